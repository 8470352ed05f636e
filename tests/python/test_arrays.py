import pickle

import numpy as np
import pytest

import rulebook
from project import OTHER_BLACK_SPY, SASHAY, SPY_ARRIVES, both_games
from rulebook import Magister, Result, Sashay, Side
from rulebook.arrays import Batch, mask, planes, turned_move


@pytest.mark.parametrize("start", both_games(move_limit=7), ids=repr)
def test_a_batchs_arrays_show_its_games(start):
    batch = Batch(start, 3, seed=1)
    for _ in range(10):
        for game, seen, legal in zip(batch, batch.planes(), batch.masks(), strict=True):
            expected = np.zeros((2 * len(game.piece_kinds) + 1, game.ranks, game.files))
            expected[-1] = game.turn is Side.BLACK
            for square, piece in game.view(game.turn).pieces.items():
                plane = piece.side.code * len(game.piece_kinds) + game.piece_kinds.index(piece.kind)
                expected[plane, int(square[1]) - 1, "abcdef".index(square[0])] = 1
            assert np.array_equal(seen, expected)
            assert np.array_equal(planes(game), expected)
            assert np.array_equal(mask(game), legal)
            assert legal.nonzero()[0].tolist() == sorted(game.legal_moves)
        assert batch.turns().tolist() == [game.turn.code for game in batch]
        batch.step()


def test_planes_keep_the_other_spy_secret():
    one, other = Sashay(SASHAY), Sashay(OTHER_BLACK_SPY)
    assert np.array_equal(planes(one), planes(other))
    assert not np.array_equal(planes(one, "black"), planes(other, "black"))


def test_turned_arrays_show_black_what_white_would_see():
    white, black = Magister(), Magister("gksmb/aaaaa/5/AAAAA/GKSMB b")
    assert np.array_equal(planes(black, turned=True)[:-1], planes(white)[:-1])
    assert np.array_equal(mask(black, turned=True), mask(white))
    assert turned_move(black, white.parse_move("b1c3")) == black.parse_move("b5c3")


def test_a_turned_batch_takes_the_moves_of_its_masks_and_shows_suspects():
    batch = Batch(Sashay(), 3, seed=1, turned=True, suspects=True)
    for _ in range(5):
        batch.step(batch.masks().argmax(axis=1))
    batch = pickle.loads(pickle.dumps(batch))
    assert batch.planes().shape == (3, 9, 8, 6)
    for game, seen in zip(batch, batch.planes(), strict=True):
        assert np.array_equal(seen, planes(game, turned=True, suspects=True))
        assert seen[7:].sum(axis=(1, 2)).tolist() == [1, len(game.view("black").suspects("white"))]


def test_a_batchs_state_from_release_1_0_is_taken():
    batch = Batch.__new__(Batch)
    batch.__setstate__([(Sashay(SASHAY), 1)])
    assert np.array_equal(batch.planes()[0], planes(Sashay(SASHAY)))


def test_a_game_that_ends_is_reported_and_starts_again():
    game = Sashay(SPY_ARRIVES)
    batch = Batch(game, 2, seed=1)
    results = batch.step([game.parse_move("f7f8"), game.parse_move("f7f6")])
    assert list(map(Result.from_code, results)) == [Result.WHITE, Result.ONGOING]
    assert (batch[0].position, batch[-1].plies) == (SPY_ARRIVES, 1)


def test_a_game_can_stay_as_it_ended():
    game = Sashay(SPY_ARRIVES)
    batch = Batch(game, 1, seed=1)
    assert batch.bitboards().ravel().tolist() == list(game.bitboards("white").values())
    for _ in range(2):
        assert batch.step([game.parse_move("f7f8")], restart=False).tolist() == [Result.WHITE.code]
    assert batch[0].is_over


def test_a_seed_or_a_pickle_gives_the_same_games():
    batch, twin = Batch(Sashay(move_limit=3), 4, seed=1), Batch(Sashay(move_limit=3), 4, seed=1)
    batch.step()
    twin.step()
    twin = pickle.loads(pickle.dumps(twin))
    for _ in range(5):
        batch.step()
        twin.step()
    assert [game.position for game in batch] == [game.position for game in twin]
    assert len({game.position for game in batch}) == 4


@pytest.mark.parametrize(
    ("moves", "subject"),
    [([135, 0], 1), ([135, 2**32 + 135], 1), ([-1, 135], 0), ([135], None), ([135.0, 135.0], None)],
)
def test_one_bad_move_plays_none(moves, subject):
    batch = Batch(Magister(), 2, seed=1)
    with pytest.raises(rulebook.RulebookError) as caught:
        batch.step(moves)
    assert caught.value.subject == subject
    assert [game.plies for game in batch] == [0, 0]


def test_a_batch_starts_from_copies_of_given_games():
    leaves = [Sashay(SPY_ARRIVES), Sashay(seed=1), Sashay(SASHAY, move_limit=2)]
    leaves[2].play("a3a4")
    positions = [leaf.position for leaf in leaves]
    batch = Batch.of(iter(leaves), seed=1, turned=True)
    assert np.array_equal(batch.planes(), [planes(leaf, turned=True) for leaf in leaves])
    moves = batch.masks().argmax(axis=1)
    moves[0] = leaves[0].parse_move("f7f8")
    results = batch.step(moves, restart=False)
    assert list(map(Result.from_code, results)) == [Result.WHITE, Result.ONGOING, Result.DRAW]
    assert [leaf.position for leaf in leaves] == positions


def test_a_batch_of_given_games_names_the_one_that_does_not_fit():
    for stray, error in (
        (Magister(), rulebook.WrongSystemError),
        (Sashay(SASHAY).view("white"), rulebook.SecretError),
    ):
        with pytest.raises(error) as caught:
            Batch.of([Sashay(SASHAY), stray])
        assert caught.value.subject == 1
    with pytest.raises(rulebook.InvalidArgumentError):
        Batch.of([])
    with pytest.raises(TypeError):
        Batch.of([SASHAY])


def test_a_batch_needs_full_games():
    with pytest.raises(rulebook.SecretError):
        Batch(Sashay(SASHAY).view("white"), 2, seed=1)
    with pytest.raises(rulebook.InvalidArgumentError):
        Batch(Magister(), 0)
    with pytest.raises(IndexError):
        Batch(Magister(), 2, seed=1)[2]
