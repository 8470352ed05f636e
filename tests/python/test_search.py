from random import Random

import pytest

import rulebook
from project import OTHER_BLACK_SPY, SASHAY, SPY_ARRIVES, both_games, played
from rulebook import Magister, Sashay, tournament
from rulebook._c import ffi, lib
from rulebook.players import Bot, random_player
from rulebook.search import Line, Search, analyse


def test_a_forced_win_is_found_and_ends_the_search():
    search = Search().start(Sashay(SPY_ARRIVES)).think()
    (line,) = search.lines
    assert (str(search.best_move), line.mate, line.expected) == ("f7f8", 1, 1)
    assert (search.is_done, str(line)) == (True, "#1 f7f8")


@pytest.mark.parametrize(("plies", "shown"), [(7, "#4"), (2, "#1"), (-2, "#-1"), (-3, "#-2")])
def test_a_line_prints_its_mate_in_moves(plies, shown):
    move = Magister().parse_move("a3")
    assert str(Line(move, 0, plies, 0, 1, (move,))) == f"{shown} a2a3"


@pytest.mark.parametrize("game", both_games(), ids=repr)
def test_slices_find_what_one_go_does_and_lines_can_be_played(game):
    sliced = Search().start(game, nodes=6000, lines=3)
    while not sliced.is_done:
        sliced.think(700)
    assert sliced.lines == analyse(game, nodes=6000, lines=3)
    assert len({line.move for line in sliced.lines}) == 3
    for line in sliced.lines:
        assert line.move == line.moves[0]
        assert game.is_legal(line.move)


def test_limits_and_first_moves():
    search = Search().start(Magister(), depth=3, moves=["a3", "e2e3"], lines=5).think(seconds=600)
    assert (search.depth, {str(line.move) for line in search.lines}) == (3, {"a2a3", "e2e3"})
    for bad in ({"moves": ["a1a3"]}, {"moves": []}, {"nodes": 0}, {"level": "grandmaster"}):
        with pytest.raises(ValueError, match=r"way|moves|nodes|grandmaster"):
            search.start(Magister(), **bad)
    assert search.depth == 3
    assert search.start(Magister()).think(1234).nodes == 1234
    assert not search.think(seconds=0).is_done
    search.clear()
    with pytest.raises(rulebook.IllegalActionError):
        search.think()


def test_a_search_knows_only_what_its_viewer_does():
    one, other = Sashay(SASHAY), Sashay(OTHER_BLACK_SPY)
    assert analyse(one, nodes=5000) == analyse(other, nodes=5000)
    assert Bot().choose_move(one, 3) == Bot().choose_move(other.view("white"), 3)
    search = Search().start(one)
    assert search.beliefs("white") == {"d3": 1}
    assert set(search.beliefs("black")) == one.view("white").suspects("black")
    assert search.start(one, viewer="referee").beliefs("black") == {"c6": 1}


@pytest.mark.parametrize("game", both_games(), ids=repr)
def test_a_bot_that_thinks_in_slices_plays_the_librarys_move(game):
    options = ffi.new("rbk_bot_options *", [ffi.sizeof("rbk_bot_options"), 5, 7, 400_000])
    move = ffi.new("rbk_move *")
    assert not lib.rbk_bot_choose_move(game._handle, options, move, ffi.NULL)
    assert Bot("expert", nodes=400_000).choose_move(game, 7) == move[0]


def test_a_bot_takes_a_draw_only_when_it_is_behind():
    game = Magister("m4/5/5/AAAAA/GKSMB w")
    assert [Bot().accepts_draw(game, side, 1) for side in ("white", "black")] == [False, True]
    with pytest.raises(rulebook.GameOverError):
        Bot()(played(Sashay(SPY_ARRIVES), "f7f8"), Random(1))


@pytest.mark.parametrize("start", [Magister(), Sashay()], ids=repr)
def test_a_bot_wins_a_tournament_against_chance(start):
    players = {"bot": Bot("medium"), "random": random_player}
    standings = tournament.play(start, players, rounds=3, seed=1, progress=False)
    assert standings.scores["bot"].wins >= 5


def test_a_bot_lays_out_its_own_setup():
    game = tournament.play(Sashay(), {"bot": Bot()}, seed=1, max_plies=0, progress=False).games[0]
    ranks = game.position.split()[0].split("/")
    for side, setup in (("black", ranks[:3]), ("white", ranks[5:])):
        assert Sashay.check_setup(side, "/".join(setup)) == (set(), set())


def test_no_memory_is_not_taken_for_the_default():
    with pytest.raises(rulebook.InvalidArgumentError, match="memory"):
        Search(0)


def test_without_a_seed_a_level_varies_and_full_strength_repeats():
    def kinds(**options):
        searches = (Search(2**18).start(Sashay(SASHAY), depth=1, **options) for _ in range(30))
        return len({search.think().best_move for search in searches})

    assert (kinds(level="beginner") > 1, kinds(level="beginner", seed=0), kinds()) == (True, 1, 1)
