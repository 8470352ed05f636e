import pickle

import pytest

import rulebook
from project import SASHAY, played
from rulebook import Glyph, Magister, Sashay

RECORD = '[Variant "magister"]\n\n{Start} 1. a3! $99 {Fine} ({Or} 1. Kc3+ bxc3) (1. e3) 1... e3 *'


def moves(nodes):
    return [str(node.move) for node in nodes]


@pytest.mark.parametrize(
    "keep", [lambda game: game, lambda game: pickle.loads(pickle.dumps(game)), Magister.copy]
)
def test_a_records_tree_can_be_walked(keep):
    game = keep(rulebook.load(RECORD))
    start = game.node(0)
    main, knight, _ = start.children
    assert (moves(start.children), moves(start.line())) == (["a3", "Kc3+", "e3"], ["a3", "e3"])
    assert (start.comment, start.move, start.parent) == ("Start", None, None)
    assert (main.comment, main.glyphs, main.is_main_line) == ("Fine", (Glyph.GOOD, 99), True)
    assert (knight.comment_before, knight.parent, knight.is_main_line) == ("Or", start, False)
    assert (knight.next.ply, knight.next.move_number) == (2, 1)
    assert knight.next.to_game().position == played(Magister(), "Kc3 bxc3").position
    assert game.node() == game.node(-1) == main.next


def test_a_tree_can_be_built_and_rearranged():
    game = played(Magister(), "a3 e3")
    assert not game.has_annotations
    reply = game.node(0).add("Kc3").add("bxc3")
    reply.comment, reply.glyphs = "Zoë's } idea", [Glyph.BRILLIANT]
    assert game.node(0).add("b1c3") == reply.parent
    promoted = reply.promote()
    assert ([str(move) for move in game.history()], promoted) == (["Kc3+", "bxc3"], game.node())
    again = rulebook.load(game.to_pgn()).node()
    assert (again.comment, again.glyphs) == ("Zoë's } idea", (3,))
    game.node(0).children[1].delete()
    assert moves(game.node(0).children) == ["Kc3+"]
    game.clear_annotations()
    assert (game.has_annotations, game.plies) == (False, 2)


def test_bad_changes_are_refused():
    game = played(Magister(), "a3")
    with pytest.raises(rulebook.IllegalMoveError):
        game.node(0).add("a1a3")
    with pytest.raises(rulebook.InvalidArgumentError):
        game.node(2)
    with pytest.raises(rulebook.RulebookError):
        game.node(1).delete()
    with pytest.raises(OverflowError):
        game.node().glyphs = [256]
    assert not game.has_annotations


def test_an_illegal_variation_is_kept_as_text_with_a_warning():
    game = rulebook.load("1. a3 (1. a1a3) *", assume=Magister)
    _, unplayable = game.node(0).children
    assert (unplayable.is_unplayable, unplayable.move) == (True, None)
    assert unplayable.comment == "(1. a1a3)"
    assert [(warning.reason, warning.line) for warning in game.warnings] == [
        ("unplayable-variation", 1)
    ]


def test_a_viewers_record_and_save_hold_neither_spy_nor_comment():
    game = played(Sashay(SASHAY), "a3a4")
    game.node().comment = "The Spy is on c6"
    for written in (game.to_pgn("white"), game.to_bytes("white")):
        view = rulebook.load(written)
        assert (len(view.suspects("black")), view.has_annotations) == (8, False)
