import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from distributed import Client, LocalCluster

import rulebook
from project import ROOT, SPY_ARRIVES
from rulebook import Duel, Magister, Sashay, tournament
from rulebook.mastery import Cards, Table
from rulebook.players import Bot, MonteCarloPlayer, random_player

PLAYERS = {"random": random_player, "playouts": MonteCarloPlayer(1, 20), "too": random_player}


def records(seed, executor=None):
    return [
        tournament.play(start, PLAYERS, seed=seed, max_plies=30, executor=executor).to_pgn()
        for start in (Magister(), Sashay())
    ]


def test_a_process_pool_plays_the_same_games():
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert records(1, pool) == records(1) != records(2)


def test_a_dask_cluster_plays_the_same_games(tmp_path):
    local = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path}
    # Even without a dashboard the scheduler opens an HTTP port, by default on every interface.
    http = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, scheduler_kwargs=http, **local) as cluster,
        Client(cluster) as client,
    ):
        assert records(1, client.get_executor()) == records(1)


def test_the_standings_count_each_game_and_the_bar_shows_them(capsys):
    players = {"wanders": lambda view, _: "f7f6" if view.turn == "white" else "a8a7"}
    players["runs"] = lambda view, _: "f7f8" if view.turn == "white" else "a8a1"
    standings = tournament.play(Sashay(SPY_ARRIVES), players, rounds=2, seed=1)
    assert list(standings.scores.items()) == [("runs", (4, 0, 0)), ("wanders", (0, 0, 4))]
    assert str(standings).splitlines()[1].split() == ["runs", "4.0", "4", "0", "0"]
    rounds = [game.tags["Round"] for game in rulebook.load_all(standings.to_pgn())]
    assert rounds == ["1", "1", "2", "2"]
    assert "4/4" in capsys.readouterr().err


def test_a_player_alone_meets_itself_and_sees_only_its_own_spy():
    def player(view, random):
        assert (view.viewer, len(view.suspects(view.turn.opponent))) == (view.turn, 8)
        return random_player(view, random)

    standings = tournament.play(Sashay(), {"self": player}, seed=1, max_plies=2)
    assert standings.scores == {"self": (0, 2, 0)}
    assert standings.games[0].outcome.ending == "adjudication"


def test_an_illegal_move_names_its_player():
    with ThreadPoolExecutor(1) as pool, pytest.raises(rulebook.IllegalMoveError) as caught:
        tournament.play(Magister(), {"clumsy": lambda *_: "a1a3"}, seed=1, executor=pool)
    assert "clumsy" in caught.value.__notes__[0]


def duels(seed, executor=None, **options):
    start = Duel("ciel-starter", "merlin-starter", **options)
    entrants = {"random": random_player, "too": random_player}
    return tournament.play(start, entrants, seed=seed, executor=executor, max_plies=4)


def positions(standings):
    return [duel.position("referee") for duel in standings.games]


def test_a_duel_with_no_seed_is_dealt_anew_for_each_game_on_any_executor():
    standings = duels(1)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert positions(duels(1, pool)) == positions(standings) != positions(duels(2))
    assert standings.pairs == [("random", "too"), ("too", "random")]
    assert standings.scores == {"random": (0, 2, 0), "too": (0, 2, 0)}
    assert [position["turn"] for position in positions(standings)] == [5, 5]
    with pytest.raises(rulebook.InvalidArgumentError, match="PGN"):
        standings.to_pgn()


@pytest.mark.parametrize(("seed", "deals"), [(None, 3), (7, 1)])
def test_a_duels_player_gets_its_view_of_a_new_deal_unless_the_seed_is_set(seed, deals):
    openings = set()

    def player(view, random):
        assert view.viewer == view.turn
        if not view.move_count:
            openings.add(str(view.position()))
        return "pass"

    start = Duel("ciel-starter", "merlin-starter", seed=seed)
    tournament.play(start, {"self": player}, rounds=3, seed=1, max_plies=1)
    assert len(openings) == deals


@pytest.mark.parametrize("player", [Bot("easy"), MonteCarloPlayer(1)], ids=repr)
def test_a_player_that_searches_samples_of_a_duel_beats_one_that_passes(player):
    def idle(view, random):
        return view.legal_moves[0]

    cards, table = Cards((ROOT / "tests/data/bindings.cards").read_text()), Table()
    for seat in table.players:
        seat.add_card("Hero", "field", cards=cards, damage=18)
        for name, zone in (("Bolt", "hand"), ("Wall", "hand"), ("Wall", "deck")):
            seat.add_card(name, zone, cards=cards)
    standings = tournament.play(Duel.from_table(table), {"idle": idle, "keen": player}, seed=1)
    assert standings.scores["keen"] == (2, 0, 0)
