"""Board games as NumPy arrays: observation planes, legal-move masks and batches."""

from collections.abc import Iterator
from random import Random
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._board import Board
from ._c import ffi, lib
from ._calls import CData, Owner, call, check, produce, seed_bits, struct
from ._errors import InvalidArgumentError
from ._game import Game
from ._keys import Viewer

__all__ = ["Batch", "mask", "planes"]

G = TypeVar("G", bound=Game)


def mask(game: Game) -> NDArray[np.int8]:
    """Return 1 for each legal action number and 0 for the others."""
    legal = np.empty(len(game.actions), np.int8)
    check(
        lib.rbk_game_write_mask(
            game._handle, ffi.from_buffer("uint8_t[]", legal), legal.size, ffi.NULL
        )
    )
    return legal


def planes(game: Game, viewer: Viewer | str | None = None) -> NDArray[np.int8]:
    """Return the board as `viewer`, by default the side to move, sees it: `[plane, rank, file]`.

    White has a plane for each of `game.piece_kinds`, then Black. The last plane is all 1 when
    Black is to move.
    """
    bitboards = game.bitboards(game.turn if viewer is None else viewer).values()
    return _planes(game._board, np.fromiter(bitboards, np.uint64), np.array(game.turn.code))


class Batch(Owner, Generic[G]):
    """`size` games that move together, with the options and start of `game`.

    Each starts again as soon as it ends. Sashay games draw new setups each time, unless `game`
    began from a position. Every array that a batch returns is new, and is the caller's to keep.
    """

    def __init__(self, game: G, size: int, seed: int | None = None) -> None:
        if size < 1:
            raise InvalidArgumentError(f"a batch needs at least one game, not {size}", "size")
        seeds = Random(seed_bits(seed))
        self.__setstate__([(game, seeds.getrandbits(64)) for _ in range(size)])
        for index, handle in enumerate(self._handle):
            check(lib.rbk_game_reset(handle, self._random + index))
        self._run(lib.RBK_BATCH_LOOK)  # Refuses a view now rather than at the first step.

    @staticmethod
    def _free(games: CData) -> None:
        for game in games:
            lib.rbk_game_free(game)

    def __len__(self) -> int:
        return len(self._handle)

    def __getitem__(self, index: int) -> G:
        """Return a copy of one game."""
        handle = self._handle[range(len(self))[index]]
        return self._type._adopt(produce("rbk_game *", lib.rbk_game_clone, handle))

    def __iter__(self) -> Iterator[G]:
        return (self[index] for index in range(len(self)))

    def __getstate__(self) -> list[tuple[G, int]]:
        return list(zip(self, self._random, strict=True))

    def __setstate__(self, state: list[tuple[G, int]]) -> None:
        games, random = zip(*state, strict=True)
        self._type: type[G] = type(games[0])
        self._board: Board = games[0]._board
        self._random = ffi.new("uint64_t[]", random)
        self._handle = ffi.new("rbk_game *[]", len(games))
        for index, game in enumerate(games):
            self._handle[index] = game._clone()

    def step(self, moves: ArrayLike | None = None) -> NDArray[np.int32]:
        """Play a move in each game, by default a random one, and return each `Result.code`.

        If one move is refused none is played, and the error's `subject` is that game's index.
        """
        results = np.empty(len(self), np.int32)
        chosen = ffi.NULL if moves is None else ffi.from_buffer("rbk_move[]", self._numbers(moves))
        self._run(lib.RBK_BATCH_RESET, moves=chosen, results=ffi.from_buffer("int32_t[]", results))
        return results

    def turns(self) -> NDArray[np.int32]:
        """Return the `Side.code` of the side to move in each game."""
        turns = np.empty(len(self), np.int32)
        self._run(lib.RBK_BATCH_LOOK, turns=ffi.from_buffer("int32_t[]", turns))
        return turns

    def masks(self) -> NDArray[np.int8]:
        """Return the `mask()` of each game."""
        masks = np.empty((len(self), len(self._board.moves)), np.int8)
        self._run(lib.RBK_BATCH_LOOK, masks=ffi.from_buffer("uint8_t[]", masks))
        return masks

    def planes(self) -> NDArray[np.int8]:
        """Return the `planes()` of each game, as its side to move sees it."""
        bitboards = np.empty((len(self), len(self._board.pieces)), np.uint64)
        self._run(lib.RBK_BATCH_LOOK, pieces=ffi.from_buffer("uint64_t[]", bitboards))
        return _planes(self._board, bitboards, self.turns())

    def _numbers(self, moves: ArrayLike) -> NDArray[np.uint32]:
        numbers, limit = np.asarray(moves), len(self._board.moves)
        if numbers.shape != (len(self),) or numbers.dtype.kind not in "iu":
            message = f"expected {len(self)} action numbers, not {numbers.dtype}{numbers.shape}"
            raise InvalidArgumentError(message, "shape")
        # Narrowing would turn a number out of range into some other move.
        if (strays := np.flatnonzero((numbers < 0) | (numbers >= limit))).size:
            message = f"{numbers[strays[0]]} is no action number from 0 to {limit - 1}"
            raise InvalidArgumentError(message, "no-such-move", subject=int(strays[0]))
        return np.ascontiguousarray(numbers, np.uint32)

    def _run(self, flags: int, **arrays: CData) -> None:
        batch = struct("rbk_batch", flags=flags, random=self._random, **arrays)
        call(lib.rbk_game_step_batch, self._handle, len(self), batch)


def _planes(board: Board, bitboards: NDArray[np.uint64], turns: NDArray[Any]) -> NDArray[np.int8]:
    everywhere = turns.astype(np.uint64)[..., None] * np.uint64(2 ** len(board.squares) - 1)
    words = np.concatenate([bitboards, everywhere], axis=-1).astype("<u8", copy=False)
    octets = words[..., None].view(np.uint8)
    bits = np.unpackbits(octets, axis=-1, count=len(board.squares), bitorder="little")
    return bits.view(np.int8).reshape(*words.shape, board.ranks, board.files)
