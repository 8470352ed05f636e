from random import Random

import numpy as np
import pytest

import rulebook
from rulebook import Duel
from rulebook.arrays import ItemColumn, MoveColumn, PlayerColumn, StateColumn, name_code, observe


def started():
    return Duel("ciel-starter", "merlin-starter", seed=1, first_player=1)


def are_same(one, other):
    return all(map(np.array_equal, one, other))


def test_the_arrays_have_the_legal_moves_and_no_more_than_the_view():
    duel, random = started(), Random(1)
    for _ in range(150):
        seen, view = observe(duel), duel.view(duel.turn)
        assert are_same(seen, observe(view))
        assert are_same(observe(duel, "spectator"), observe(duel.view("spectator")))
        assert seen.mask.sum() == seen.state[StateColumn.MOVES] == len(duel.legal_moves)
        for row, move in zip(seen.moves, duel.legal_moves, strict=False):
            info = view.preview(move)
            assert row[MoveColumn.KIND] == info.kind.code
            if info.card:
                name = view.table().card(info.card).name
                assert seen.items[row[MoveColumn.ITEM], ItemColumn.NAME] == name_code(name)
        duel.play(random.choice(duel.legal_moves))


def test_the_shapes_follow_the_rows_and_too_few_rows_are_refused():
    duel = started()
    assert [array.shape for array in observe(duel)] == [(16,), (2, 11), (256, 26), (128, 5)]
    seen = observe(duel, 2, item_rows=40, move_rows=0)
    assert (seen.items.shape, seen.moves.shape) == ((40, 26), (0, 5))
    assert seen.items[seen.players[:, PlayerColumn.CHAMPION], ItemColumn.SIDE].tolist() == [1, -1]
    with pytest.raises(rulebook.LimitError) as caught:
        observe(duel, 2, item_rows=5)
    assert caught.value.subject == seen.state[StateColumn.ITEMS]


def test_mistakes_are_refused():
    duel = started()
    for options in ({"viewer": "referee"}, {"viewer": 0}, {"item_rows": -1}):
        with pytest.raises(rulebook.InvalidArgumentError):
            observe(duel, **options)
    with pytest.raises(rulebook.LimitError):
        observe(duel, move_rows=2**40)
    with pytest.raises(rulebook.SecretError):
        observe(duel.view(1), 2)
    with pytest.raises(TypeError, match="planes"):
        observe(rulebook.Magister())
