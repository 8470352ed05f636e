"""Long calls let other threads run and answer Ctrl-C, and threads can share a handle."""

import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from random import Random

import pytest

import rulebook
from project import SASHAY, played, run_python
from rulebook import Magister, Sashay
from rulebook._c import ffi, lib
from rulebook.arrays import Batch
from rulebook.mastery import Event, Table
from rulebook.players import Bot
from rulebook.search import Search


@contextmanager
def switching_every(seconds):
    usual = sys.getswitchinterval()
    sys.setswitchinterval(seconds)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)


def share(*jobs, times=1500):
    """Repeat each job on a thread of its own, switching among them as often as Python will."""
    with switching_every(1e-6), ThreadPoolExecutor(len(jobs)) as pool:
        for future in [pool.submit(lambda job: [job() for _ in range(times)], j) for j in jobs]:
            future.result()


GAME, BATCH, SEARCH, TABLE = Magister(), Batch(Magister(move_limit=50), 64, 1), Search(), Table()
RECORD, SAVE = GAME.to_pgn(), GAME.to_bytes()
LONG_CALLS = {
    "perft": lambda: GAME.perft(5),
    "playout": lambda: GAME.playout(1),
    "bot": lambda: Bot().choose_move(GAME, 1),
    "draw": lambda: Bot().accepts_draw(GAME, "white", 1),
    "search": lambda: SEARCH.start(GAME).think(1000),
    "batch": BATCH.step,
    "load": lambda: rulebook.load(RECORD),
    "from_pgn": lambda: Magister.from_pgn(RECORD),
    "from_bytes": lambda: Magister.from_bytes(SAVE),
    "to_pgn": GAME.to_pgn,
    "step": TABLE.step,
}


@pytest.mark.parametrize("name", LONG_CALLS)
def test_another_thread_runs_during_a_long_call(name):
    go, ran = threading.Event(), []
    other = threading.Thread(target=lambda: ran.append(go.wait()))
    # Python never takes the lock away now, so only a call that releases it lets the other run.
    with switching_every(1000):
        other.start()
        go.set()
        patience = time.process_time() + 20
        while not ran and time.process_time() < patience:
            LONG_CALLS[name]()
        assert ran
    other.join()


def test_ctrl_c_stops_what_would_never_end(tmp_path):
    code = """
import signal, rulebook
from rulebook.players import Bot
from rulebook.search import Search, analyse

signal.signal(signal.SIGVTALRM, signal.default_int_handler)
for game in (rulebook.Magister(), rulebook.Sashay("m4m/1d2d1/ddsddd/6/6/DDDSDD/1D2D1/M4M w")):
    before, search = game.to_bytes("referee"), Search().start(game)
    for endless in (
        lambda: game.perft(20),
        lambda: analyse(game, depth=64),
        lambda: Bot("expert", nodes=10**15).choose_move(game, 1),
        search.think,
    ):
        try:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)
            endless()
        except KeyboardInterrupt:
            print(game.to_bytes("referee") == before)
    print(game.is_legal(search.best_move))
"""
    assert run_python(code, tmp_path).split() == ["True"] * 10


@pytest.mark.parametrize(
    "game",
    [
        Magister(),
        Magister(mate="played-out"),
        Magister(move_limit=6),
        Magister(move_limit=7),
        Magister(quiet_limit=2),
        Magister("m4/5/1a3/5/1M3 w", bare_magisters="draw"),
        played(Magister(move_limit=1), "a3"),
        Sashay("s1m3/6/6/6/6/6/6/1D1M1S w", quiet_limit=4),
        played(Sashay("s1m3/6/6/6/6/6/6/1D1M1S w"), "b1b2 a8a7 b2b1 a7a8 b1b2="),
        Sashay("s5/5S/6/6/6/6/6/6 w"),
    ],
)
@pytest.mark.parametrize("resigned", [False, True])
def test_a_count_in_slices_is_the_librarys_count(game, resigned):
    game = game.copy()
    if resigned and not game.is_over:
        game.resign("white")
    depth, count = game._instant_perft_depth + 1, ffi.new("uint64_t *")
    assert not lib.rbk_game_perft(game._handle, depth, count, ffi.NULL)
    with ThreadPoolExecutor(1) as pool:
        assert game.perft(depth) == pool.submit(game.perft, depth).result() == count[0]


def test_a_deep_count_is_refused_as_a_shallow_one_is():
    for game, depth, error in [
        (Magister(), 21, rulebook.LimitError),
        (Sashay(), 9, rulebook.IllegalActionError),
        (Sashay(SASHAY).view("white"), 9, rulebook.SecretError),
    ]:
        with pytest.raises(error):
            game.perft(depth)


def test_tags_are_read_whole_while_they_change():
    game, random, values = Magister(), Random(1), {"a" * 9, "b" * 3000, "c" * 30000}
    game.tags["Event"] = "a" * 9

    def read():
        assert game.tags["Event"] in values
        assert list(game.tags) == ["Event"]

    share(lambda: game.tags.update(Event=random.choice(sorted(values))), read, read)


def test_a_game_is_seen_between_moves_and_never_during_one():
    game = Sashay("s5/5S/6/6/6/6/6/6 w")
    before, after = game.copy(), played(game.copy(), "f7f8")

    def move():
        game.play("f7f8")
        game.undo()

    def read():
        for look in (
            lambda seen: seen.outcome,
            lambda seen: seen.pieces,
            lambda seen: seen.last_move,
            lambda seen: seen.to_pgn("referee"),
            lambda seen: list(seen.history()),
        ):
            assert look(game) in (look(before), look(after))

    share(move, read, times=300)


def test_threads_share_a_batch_a_search_and_a_table():
    batch, search, table = Batch(Magister(move_limit=9), 8, 1), Search().start(GAME), Table()
    card = table.players[0].add_card("Shared", "field")

    def knock():
        with suppress(rulebook.IllegalActionError):
            table.act(Event("add-counters", card=card, counter="knock", amount=1))
        table.step()

    def raise_field(name):
        return lambda: setattr(card, name, getattr(card, name) + 1)

    share(batch.step, batch.step, batch.masks, lambda: batch[0].position, times=200)
    share(lambda: search.think(100), lambda: search.think(100), lambda: search.lines, times=200)
    share(knock, knock, raise_field("power"), raise_field("cost"), card.__repr__, times=200)

    alone = Batch(Magister(move_limit=9), 8, 1)
    for _ in range(400):
        alone.step()
    assert [game.position for game in batch] == [game.position for game in alone]
    assert search.lines == Search().start(GAME).think(40000).lines
    assert (card.counters["knock"], card.power, card.cost) == (400, 200, 200)
