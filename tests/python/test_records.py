import pytest

import rulebook
from project import SASHAY, played, vectors
from rulebook import Magister, Sashay
from rulebook.mastery import Table


def test_a_file_of_many_games_loads_to_the_stated_ends():
    rows = vectors("magister-games.tsv")
    text = "".join(f'[FEN "{start}"]\n\n{moves} {result}\n\n' for start, moves, result, _ in rows)
    results = {"1-0": "white", "0-1": "black", "1/2-1/2": "draw", "*": None}
    for game, (*_, result, final) in zip(rulebook.load_all(text), rows, strict=True):
        assert game.position == final
        assert (game.outcome and game.outcome.result) == results[result]


@pytest.mark.parametrize(
    "saved",
    [
        str,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: bytearray(text.strip().encode("utf-8-sig")),
    ],
)
def test_tags_and_moves_survive_as_people_save_them(saved):
    game = played(Magister(), "a3 e3")
    game.tags["Event"] = 'Zoë\'s "<b>" \\ ball'
    assert rulebook.load(saved(game.to_pgn())).to_pgn() == game.to_pgn()


def test_tags_are_a_mapping():
    tags = Magister().tags
    tags.update(White="A", Black="B")
    del tags["WHITE"]
    assert (dict(tags), tags.get("White")) == ({"Black": "B"}, None)
    with pytest.raises(KeyError):
        del tags["White"]
    with pytest.raises(rulebook.RulebookError):
        tags["Result"] = "1-0"


def test_a_fault_in_a_later_game_has_its_place_in_the_file():
    games = rulebook.load_all('[Variant "magister"]\n1. a3 *\n\n[Variant "magister"]\n1. a1a3 *')
    assert next(games).plies == 1
    with pytest.raises(rulebook.IllegalMoveError, match=r"^line 5, column 4: "):
        next(games)


def test_a_faulty_game_spoils_no_other(tmp_path):
    path, errors = tmp_path / "games.pgn", []
    path.write_text('[Event "a"]\n1. a3 *\n\n[Event "b"]\n1. a1a3 *\n\n[Event "c"]\n1. e3 *\n')
    games = rulebook.load_all(path, assume=Magister, on_error=errors.append)
    assert [game.tags["Event"] for game in games] == ["a", "c"]
    assert [(error.reason, error.line) for error in errors] == [("blocked", 5)]
    assert list(rulebook.load_all("", on_error=errors.append)) == []


@pytest.mark.parametrize("game", [Magister(), Sashay(SASHAY)], ids=repr)
def test_a_save_is_a_file_of_one_game(game):
    save = game.to_bytes("referee")
    assert [loaded.to_bytes("referee") for loaded in rulebook.load_all(save)] == [save]


@pytest.mark.parametrize("write", [Sashay.to_pgn, Sashay.to_bytes, Sashay.bitboards])
def test_a_running_game_of_sashay_needs_a_viewer_unless_it_is_a_view(write):
    game = played(Sashay(SASHAY), "a3a4")
    assert write(game.view("black")) == write(game, "black") != write(game, "referee")
    game.resign("white")
    assert write(game) == write(game, "referee")
    game.undo()
    for running in (
        game,
        game.copy(),
        game.view("referee"),
        game.view("white").sample(1),
        Sashay(),
    ):
        with pytest.raises(rulebook.InvalidArgumentError) as refusal:
            write(running)
        assert refusal.value.reason == "no-viewer"


def test_a_viewers_record_loads_as_that_view():
    view = rulebook.load(played(Sashay(SASHAY), "a3a4").view("black").to_pgn())
    assert (view.viewer, view.suspects("black"), len(view.suspects("white"))) == (
        "black",
        {"c6"},
        8,
    )


@pytest.mark.parametrize(
    ("load", "data", "error"),
    [
        (rulebook.load, "", rulebook.UnreadableError),
        (rulebook.load, 5, TypeError),
        (rulebook.load, Table().to_bytes(), rulebook.WrongSystemError),
        (Magister.from_bytes, Magister().to_bytes()[:-1], rulebook.CorruptSaveError),
        (Magister.from_bytes, Sashay().to_bytes("referee"), rulebook.WrongSystemError),
        (Sashay.from_pgn, Magister().to_pgn(), rulebook.WrongSystemError),
        (Table.from_bytes, Magister().to_bytes(), rulebook.WrongSystemError),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_what_is_no_such_game_is_refused(load, data, error):
    with pytest.raises(error):
        load(data)
