import copy
import pickle
import random
from xml.etree import ElementTree

import pytest

import rulebook
from project import OTHER_BLACK_SPY, SASHAY, SPY_ARRIVES, both_games, played, vectors
from rulebook import Ending, Magister, Outcome, PieceKind, Result, Sashay, Side

COPIERS = [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]


@pytest.mark.parametrize("kind", [Magister, Sashay])
def test_move_counts_match_the_vectors(kind):
    def count(game, depth):
        total = 0
        for move in game.legal_moves:
            game.play(move)
            total += count(game, depth - 1) if depth > 1 else 1
            game.undo()
        return total

    rows = [row for row in vectors(f"{kind.__name__.lower()}-perft.tsv") if row[1] == "2"]
    assert rows
    for position, _, expected, *_ in rows:
        assert count(kind(position), 2) == kind(position).perft(2) == int(expected)


@pytest.mark.parametrize("game", both_games(move_limit=60), ids=repr)
def test_every_way_to_ask_about_a_move_agrees(game):
    choose, positions = random.Random(1).choice, []
    while not game.is_over:
        legal = game.legal_moves
        if game.plies % 20 == 0:
            assert sorted(legal) == [move for move in game.actions if game.is_legal(move)]
        move = choose(legal)
        assert game.parse_move(str(move)) is game.parse_move(int(move)) is move
        assert move.destination in game.destinations(move.origin)
        preview = game.preview(move)
        positions.append(game.position)
        game.play(move)
        assert (game.last_move.move, game.last_move.path) == (move, preview.path)
    assert game.legal_moves == []
    assert len(list(game.history())) == game.plies == len(positions)
    for position in reversed(positions):
        game.undo()
        assert game.position == position


@pytest.mark.parametrize(
    ("move", "error"),
    [
        ("a1a3", rulebook.IllegalMoveError),
        ("a4a3", rulebook.WrongPlayerError),
        ("accept", rulebook.IllegalActionError),
        ("nonsense", rulebook.UnreadableError),
        ("a2a3\0", rulebook.UnreadableError),
        (-1, rulebook.InvalidArgumentError),
        (2**32 + 135, rulebook.InvalidArgumentError),
        (Sashay(SASHAY).actions[135], rulebook.WrongSystemError),  # Magister's 135 is a2a3.
    ],
)
def test_a_refused_move_raises_its_kind_and_changes_nothing(move, error):
    game = Magister()
    with pytest.raises(error) as caught:
        game.play(move)
    assert type(caught.value) is error
    assert caught.value.reason
    assert not game.is_legal(move)
    assert game.to_bytes() == Magister().to_bytes()


@pytest.mark.parametrize("move", [None, 135.0, b"a2a3"])
def test_a_move_of_another_type_is_a_type_error(move):
    with pytest.raises(TypeError):
        Magister().play(move)


def test_errors_keep_their_details_across_processes():
    with pytest.raises(rulebook.IllegalMoveError) as caught:
        Magister().preview("a1a3")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.reason, error.subject, str(error)) == ("blocked", "a2", str(caught.value))


def test_looking_at_the_board():
    game = played(Magister(), "Kc3")
    knight = game.piece_at(" C3 ")
    assert knight == (Side.WHITE, PieceKind.GRIFFIN_KNIGHT, "K")
    assert game.bitboards()[knight] == 1 << game.squares.index("c3")
    assert (game.piece_at("b1"), len(game.pieces)) == (None, 20)
    assert game.attackers("black", "c3") == {"b4", "d4", "b5"}
    assert game.position_hash == Magister(game.position).position_hash != Magister().position_hash
    with pytest.raises(rulebook.UnreadableError, match="a1 to e5"):
        game.piece_at("f1")


def test_options_reach_the_rules():
    game = played(Magister(mate="played-out", move_limit=2), "a3 b3")
    assert game.options == {"mate": "played-out", "move-limit": "2"}
    assert game.outcome == Outcome(Result.DRAW, Ending.MOVE_LIMIT)
    assert (game.outcome.winner, game.outcome.score("white")) == (None, 0)
    game = Sashay(seed=1, first="black", both_spies="draw", arrival="must-survive")
    assert game.options == {"first": "black", "both-spies": "draw", "arrival": "must-survive"}
    assert game.turn is Side.BLACK
    with pytest.raises(ValueError, match="wins, played-out, draws"):
        Magister(mate="loses")


def test_house_rules_and_counters():
    game = played(Magister("m4/5/5/5/1M3 w - - 3 12", quiet_limit=4), "b1c1")
    assert (game.quiet_plies, game.first_move_number) == (4, 12)
    assert game.outcome.ending == "quiet-limit"
    assert Magister("m4/5/5/5/1M3 w", bare_magisters="draw").outcome.ending == "bare-magisters"
    assert Sashay(quiet_limit=9).options == {"quiet-limit": "9"}


def test_a_move_says_what_it_captures():
    game = played(Magister(), "Kc3")
    capture = game.preview(game.find_move("b4", "c3"))
    assert capture.captures == (("c3", game.piece_at("c3")),)
    assert "Griffin-Knight" in capture.text
    assert str(Sashay().find_move("a3", "a4", request_draw=True)) == "a3a4="
    with pytest.raises(rulebook.InvalidArgumentError):
        game.find_move("a2", "a3", request_draw=True)


def test_offers_submissions_and_the_hosts_endings():
    game = Magister()
    revision = game.revision
    with pytest.raises(rulebook.WrongPlayerError):
        game.submit("black", "a2a3", revision)
    game.offer_draw("white")
    assert game.draw_offers == {Side.WHITE}
    # A late move is stale even if it can no longer be read as a legal one.
    for move, late in (("a2a3", revision), ("a2a3", 0), ("Kxc3", revision)):
        with pytest.raises(rulebook.StaleError):
            game.submit("white", move, late)
    for missing in ([], [None], [False], [True], ["2"]):
        with pytest.raises(TypeError, match="revision"):
            game.submit("white", "a2a3", *missing)
    game.submit("white", "a2a3", game.revision)
    game.accept_draw("black")
    assert game.outcome.ending is Ending.AGREEMENT
    game.undo()
    game.end(Side.BLACK, "timeout")
    assert (game.outcome.winner, game.outcome.score("white")) == (Side.BLACK, -1)
    with pytest.raises(rulebook.GameOverError):
        game.play("b3")


def test_a_repeating_move_requests_a_draw():
    game = played(Sashay(SASHAY), "a3a4 a6a5 a4a3 a5a6")
    assert game.preview("a3a4").repeats
    game.play("a3a4=")
    assert game.last_move.move.requests_draw
    assert game.draw_requester is Side.WHITE
    (accept,) = [move for move in game.legal_moves if move.accepts_draw]
    assert (str(accept), accept.origin, game.preview(accept).path) == ("accept", None, ())
    game.play(accept)
    assert str(game.outcome) == "draw repetition"


def test_setups():
    game = Sashay()
    assert (game.legal_moves, game.status) == ([], "White and Black to set up")
    with pytest.raises(rulebook.InvalidPositionError):
        game.set_up("white", "DDDDDD/1D2D1/M4M")
    game.set_up("white", Sashay.random_setup("white", 5))
    assert game.awaited == {Side.BLACK}
    assert game.position.endswith(Sashay.random_setup("white", 5) + " w")
    game.reset(seed=2)
    assert game.position == Sashay(seed=2).position != Sashay(seed=3).position
    assert Sashay.check_setup("white", "1DDSDD/1D1DD1/1M3M").open_files == {"a"}


@pytest.mark.parametrize(
    "show",
    [str, repr, pickle.dumps, Sashay.to_pgn, Sashay.to_svg, lambda game: game.sample(1).position],
)
def test_a_view_shows_nothing_of_the_other_spy(show):
    one, other = (played(Sashay(position), "a3a4 c6c5") for position in (SASHAY, OTHER_BLACK_SPY))
    assert show(one.view("white")) == show(other.view("white"))
    assert show(one.view("black")) != show(other.view("black"))


def test_a_view_needs_a_sample_to_play_out():
    view = Sashay(SASHAY).view("spectator")
    with pytest.raises(rulebook.SecretError):
        view.playout(1)
    world = view.sample(1)
    assert world.playout(7) == world.playout(7)
    assert world.playout(7, max_plies=1) == (None, 1)
    assert not Sashay(SPY_ARRIVES).preview("f7f8").outcome


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("game", both_games(), ids=repr)
def test_copies_go_their_own_way(game, copier):
    game.play(game.legal_moves[0])
    game.tags["Event"] = "Copies"
    game.note = "an attribute of the user's"
    twin, before = copier(game), game.to_bytes("referee")
    assert (type(twin), twin.to_bytes("referee"), twin.note) == (type(game), before, game.note)
    assert copier(game.last_move.move) is game.last_move.move
    twin.undo()
    assert game.to_bytes("referee") == before != twin.to_bytes("referee")


def test_the_picture_has_each_piece_and_turns_round():
    def centres(svg):
        groups = ElementTree.fromstring(svg).findall("{*}g")
        return {group[0].text: int(group[1].get("cy")) for group in groups}

    game = played(Sashay(SASHAY), "a3a4")
    upright, turned = centres(game._repr_svg_()), centres(game.view("black")._repr_svg_())
    assert len(upright) == len(turned) == 20
    assert upright["White Spy on d3"] > upright["Black Spy on c6"]
    assert turned["White Dancer on d3"] < turned["Black Spy on c6"]
