"""The bots' engine: best moves, scores and lines, and beliefs about Sashay's Spies."""

import math
import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from ._board import Board, Move
from ._c import ffi, lib
from ._calls import CData, call, check, fill, get, numbers, produce, seed_bits, struct
from ._errors import IllegalActionError, IllegalMoveError, InvalidArgumentError
from ._game import Game
from ._handles import Owner, synchronized, unlocked
from ._keys import Level, Side, Viewer

__all__ = ["Line", "Search", "analyse"]

# Python hears Ctrl-C and reads the clock between slices of this many nodes.
_SLICE = 50_000
_TIMED_SLICE = 2_000


@dataclass(frozen=True)
class Line:
    """One of the best moves, and how play would go on. Its numbers are for the side to move."""

    move: Move
    score: int
    """0 is level, 100 a clear lead, and beyond 29000 a forced result."""
    mate: int | None
    """The plies to a forced win, or minus those to a forced loss."""
    expected: float
    """The expected result: 0 for a loss, 0.5 for a draw, 1 for a win."""
    depth: int
    moves: tuple[Move, ...]
    """The whole line, from `move`."""

    def __str__(self) -> str:
        score = f"{self.score / 100:+.2f}"
        if self.mate is not None:  # Chess programs count a mate in moves.
            score = f"#{(self.mate + 1) // 2 if self.mate > 0 else self.mate // 2}"
        return " ".join([score, *map(str, self.moves)])


@synchronized
class Search(Owner):
    """A search that uses `memory` bytes, 16 MiB by default, and remembers from move to move.

    `start()` it on a game, let it `think()`, and read `best_move` or `lines` at any point.
    """

    _free = staticmethod(lib.rbk_search_free)

    def __init__(self, memory: int | None = None) -> None:
        if memory is not None and memory < 1:  # The library would take 0 for its default.
            raise InvalidArgumentError(f"memory must be at least 1, not {memory}", "memory")
        self._handle = produce("rbk_search *", lib.rbk_search_new, memory or 0, ffi.NULL)
        self._started: Board | None = None

    def start(
        self,
        game: Game,
        *,
        viewer: Viewer | str | None = None,
        level: Level | str | None = None,
        nodes: int | None = None,
        depth: int | None = None,
        lines: int = 1,
        moves: Iterable[Move | int | str] | None = None,
        seed: int = 0,
    ) -> Self:
        """Start on the game's position, which may then change freely, and return the search.

        It knows what `viewer` does: by default a view's own viewer, or else the side to move. It
        plays as a bot of `level`, or at full strength, and is done after `nodes` or `depth`. It
        scores the best `lines` among `moves`, by default among all. `seed` settles ties.
        """
        for name, limit in (("nodes", nodes), ("depth", depth), ("lines", lines)):
            if limit is not None and limit < 1:  # The library would take 0 for no limit.
                raise InvalidArgumentError(f"{name} must be at least 1, not {limit}", name)
        options = struct(
            "rbk_search_options",
            level=0 if level is None else Level(level).code,
            seed=seed_bits(seed),
            nodes=nodes or 0,
            depth=depth or 0,
            lines=lines,
        )
        game = game.copy()
        if viewer is None:
            viewer = game.turn if game.viewer is Viewer.REFEREE else game.viewer
        first_moves = None if moves is None else _first_moves(game, moves)
        call(lib.rbk_search_start, self._handle, game._handle, Viewer(viewer).code, options)
        self._started = game._board
        if first_moves is not None:
            call(lib.rbk_search_restrict, self._handle, first_moves, len(first_moves))
        return self

    @unlocked
    def think(self, nodes: int | None = None, *, seconds: float | None = None) -> Self:
        """Search until it is done, or for at most that many more nodes or seconds.

        Other threads run meanwhile. After Ctrl-C, what has been found so far can still be read.
        """
        left = math.inf if nodes is None else nodes
        deadline = math.inf if seconds is None else time.monotonic() + seconds
        size, info = _SLICE if seconds is None else _TIMED_SLICE, struct("rbk_search_info")
        while left > 0 and not info.done:
            with self._handle_lock:
                self._board()
                check(lib.rbk_search_think(self._handle, int(min(left, size)), info))
            left -= size
            if time.monotonic() >= deadline:
                break
        return self

    def clear(self) -> None:
        """Forget all, so that the next search goes as it would in a new `Search`."""
        check(lib.rbk_search_clear(self._handle))
        self._started = None

    @property
    def is_done(self) -> bool:
        """Whether it has reached a limit or a forced result, or was never started."""
        return bool(self._info().done)

    @property
    def nodes(self) -> int:
        """The positions looked at since the start."""
        return int(self._info().nodes)

    @property
    def depth(self) -> int:
        """The last depth that is complete."""
        return int(self._info().depth)

    @property
    def best_move(self) -> Move:
        """The move to play. Unlike a line's, it may request a draw or accept one."""
        board, move = self._board(), ffi.new("rbk_move *")
        check(lib.rbk_search_get_move(self._handle, move))
        return board.moves[int(move[0])]

    @property
    def lines(self) -> list[Line]:
        """The best lines found so far, best first."""
        return [self._line(index) for index in range(self._info().lines)]

    def beliefs(self, side: Side | str) -> dict[str, float]:
        """Return the chance that `side`'s Spy is on each square where it can be."""
        squares = self._board().squares
        chances = fill("uint32_t", lib.rbk_search_list_beliefs, self._handle, Side(side).code)
        return {name: share / 1000 for name, share in zip(squares, chances, strict=True) if share}

    def __reduce__(self) -> tuple[object, ...]:
        raise TypeError("a Search cannot be copied or pickled: make another")

    def _board(self) -> Board:
        if self._started is None:
            raise IllegalActionError("the search has not been started", "not-started")
        return self._started

    def _info(self) -> CData:
        return get("rbk_search_info", lib.rbk_search_get_info, self._handle)

    def _line(self, index: int) -> Line:
        moves = self._board().moves
        line = get("rbk_search_line", lib.rbk_search_get_line, self._handle, index)
        return Line(
            move=moves[line.move],
            score=line.score,
            mate=line.mate or None,
            expected=line.expected / 1000,
            depth=line.depth,
            moves=tuple(moves[n] for n in numbers(lib.rbk_search_list_line, self._handle, index)),
        )


def analyse(
    game: Game,
    *,
    nodes: int | None = None,
    depth: int | None = None,
    seconds: float | None = None,
    lines: int = 1,
    viewer: Viewer | str | None = None,
) -> list[Line]:
    """Return the best lines, as `Search` finds them. With no limit it looks at 200,000 nodes."""
    if nodes is None and depth is None and seconds is None:
        nodes = 200_000
    search = Search().start(game, viewer=viewer, nodes=nodes, depth=depth, lines=lines)
    return search.think(seconds=seconds).lines


def _first_moves(game: Game, moves: Iterable[Move | int | str]) -> list[Move]:
    """Check the moves before the start, so that a refusal leaves the search as it was."""
    checked = [game.preview(move).move for move in ([moves] if isinstance(moves, str) else moves)]
    if not checked or any(move.accepts_draw or move.requests_draw for move in checked):
        raise IllegalMoveError("give one or more moves, and none that is about a draw", "moves")
    return checked
