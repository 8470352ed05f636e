"""Games as NumPy arrays: planes, masks and batches of board games, and observations of duels."""

import operator
from collections.abc import Iterable, Iterator
from random import Random
from threading import RLock
from typing import Generic, Self, SupportsIndex, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._board import Board
from ._c import ffi, lib
from ._calls import CData, bits_if, call, check, produce, seed_bits, struct
from ._duel_arrays import DuelObservation, name_code, observe
from ._errors import InvalidArgumentError
from ._game import Game
from ._generated.duel_columns import ItemColumn, ItemKind, MoveColumn, PlayerColumn, StateColumn
from ._handles import Owner, synchronized, unlocked
from ._keys import Viewer

__all__ = [
    "Batch",
    "DuelObservation",
    "ItemColumn",
    "ItemKind",
    "MoveColumn",
    "PlayerColumn",
    "StateColumn",
    "mask",
    "name_code",
    "observe",
    "planes",
    "turned_move",
]

G = TypeVar("G", bound=Game)


def mask(game: Game, *, turned: bool = False) -> NDArray[np.int8]:
    """Return 1 for each legal action number and 0 for the others.

    `turned` gives the numbers of `turned_move()`.
    """
    legal = np.empty(len(game.actions), np.int8)
    write = lib.rbk_game_write_turned_mask if turned else lib.rbk_game_write_mask
    check(write(game._handle, ffi.from_buffer("uint8_t[]", legal), legal.size, ffi.NULL))
    return legal


def planes(
    game: Game, viewer: Viewer | str | None = None, *, turned: bool = False, suspects: bool = False
) -> NDArray[np.int8]:
    """Return the board as `viewer`, by default the side to move, sees it: `[plane, rank, file]`.

    White has a plane for each of `game.piece_kinds`, then Black. The next plane is all 1 when
    Black is to move. In Sashay, `suspects` adds one for each side's possible Spies. For Black,
    `turned` reverses the ranks and puts Black's planes before White's.
    """
    flags = _plane_flags(turned, suspects)
    seen = np.empty(_plane_shape(game._handle, game._board, flags), np.int8)
    buffer = ffi.from_buffer("uint8_t[]", seen)
    with game._handle_lock:
        code = game.turn.code if viewer is None else Viewer(viewer).code
        check(lib.rbk_game_write_planes(game._handle, code, flags, buffer, seen.size, ffi.NULL))
    return seen


def turned_move(game: Game, action: SupportsIndex) -> int:
    """Return an action's number on the board turned to the side to move, or turn one back."""
    return lib.rbk_game_turned_move(game._handle, operator.index(action))


@synchronized
class Batch(Owner, Generic[G]):
    """`size` games that move together, with the options and start of `game`.

    Each starts again as soon as it ends. Sashay games draw new setups each time, unless `game`
    began from a position. Every array that a batch returns is new, and is the caller's to keep.
    `turned` and `suspects` are as in `planes()`, and `turned` also holds for masks and moves.
    """

    def __init__(
        self,
        game: G,
        size: int,
        seed: int | None = None,
        *,
        turned: bool = False,
        suspects: bool = False,
    ) -> None:
        if size < 1:
            raise InvalidArgumentError(f"a batch needs at least one game, not {size}", "size")
        seeds = Random(seed_bits(seed))
        start = game.copy()
        games = [(start, seeds.getrandbits(64)) for _ in range(size)]
        self.__setstate__((games, _plane_flags(turned, suspects)))
        for index, handle in enumerate(self._handle):
            check(lib.rbk_game_reset(handle, self._random + index))
        self._run(lib.RBK_BATCH_LOOK)  # Refuses a view now rather than at the first step.

    @classmethod
    def of(
        cls,
        games: Iterable[G],
        seed: int | None = None,
        *,
        turned: bool = False,
        suspects: bool = False,
    ) -> Self:
        """Make a batch of copies of full games as they stand, such as the leaves of a search.

        Each keeps its own options and history, and a restart takes it to its own start.
        """
        seeds, batch = Random(seed_bits(seed)), cls.__new__(cls)
        seeded = [(game, seeds.getrandbits(64)) for game in games]
        if not seeded:
            raise InvalidArgumentError("a batch needs at least one game", "size")
        if strays := [game for game, _ in seeded if not isinstance(game, Game)]:
            raise TypeError(f"expected board games, not {strays[0]!r}")
        batch.__setstate__((seeded, _plane_flags(turned, suspects)))
        batch._run(lib.RBK_BATCH_LOOK)
        return batch

    @staticmethod
    def _free(games: CData) -> None:
        for game in games:
            lib.rbk_game_free(game)

    @unlocked
    def __len__(self) -> int:
        return len(self._handle)

    def __getitem__(self, index: int) -> G:
        """Return a copy of one game."""
        handle = self._handle[range(len(self))[index]]
        return self._type._adopt(produce("rbk_game *", lib.rbk_game_clone, handle))

    def __iter__(self) -> Iterator[G]:
        return (self[index] for index in range(len(self)))

    def __getstate__(self) -> tuple[list[tuple[G, int]], int]:
        return list(zip(self, self._random, strict=True)), self._plane_flags

    def __setstate__(self, state: tuple[list[tuple[G, int]], int] | list[tuple[G, int]]) -> None:
        # A pickle from 1.0 is the list alone.
        state, self._plane_flags = state if isinstance(state, tuple) else (state, 0)
        self._handle_lock = RLock()  # The oldest pickle protocols skip `__new__`.
        games, random = zip(*state, strict=True)
        self._type: type[G] = type(games[0])
        self._board: Board = games[0]._board
        self._random = ffi.new("uint64_t[]", random)
        self._handle = ffi.new("rbk_game *[]", len(games))
        for index, game in enumerate(games):
            self._handle[index] = game._clone()

    def step(self, moves: ArrayLike | None = None, *, restart: bool = True) -> NDArray[np.int32]:
        """Play a move in each game, by default a random one, and return each `Result.code`.

        If one move is refused none is played, and the error's `subject` is that game's index.
        Without `restart` a game that has ended stays as it is, and its move is not read.
        """
        results = np.empty(len(self), np.int32)
        chosen = ffi.NULL if moves is None else ffi.from_buffer("rbk_move[]", self._numbers(moves))
        flags = lib.RBK_BATCH_RESET if restart else 0
        self._run(flags, moves=chosen, results=ffi.from_buffer("int32_t[]", results))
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
        shape = _plane_shape(self._handle[0], self._board, self._plane_flags)
        seen = np.empty((len(self), *shape), np.int8)
        self._run(lib.RBK_BATCH_LOOK, planes=ffi.from_buffer("uint8_t[]", seen))
        return seen

    def bitboards(self) -> NDArray[np.uint64]:
        """Return each game's `bitboards()` as its side to move sees it: `[game, side, kind]`."""
        pieces = np.empty((len(self), 2, len(self._board.kinds)), np.uint64)
        self._run(lib.RBK_BATCH_LOOK, pieces=ffi.from_buffer("uint64_t[]", pieces))
        return pieces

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
        batch = struct(
            "rbk_batch", flags=flags, plane_flags=self._plane_flags, random=self._random, **arrays
        )
        call(lib.rbk_game_step_batch, self._handle, len(self), batch)


def _plane_flags(turned: bool, suspects: bool) -> int:
    return bits_if({lib.RBK_PLANES_TURNED: turned, lib.RBK_PLANES_SUSPECTS: suspects})


def _plane_shape(game: CData, board: Board, flags: int) -> tuple[int, int, int]:
    size = ffi.new("size_t *")
    lib.rbk_game_write_planes(game, lib.RBK_SPECTATOR, flags, ffi.NULL, 0, size)
    return size[0] // len(board.squares), board.ranks, board.files
