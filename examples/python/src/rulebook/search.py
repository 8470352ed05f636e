"""The bots' engine: best moves, scores and lines, and beliefs about Sashay's Spies."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self, overload

from ._board import Board, Move
from ._c import ffi, lib
from ._calls import CData, call, check, fill, get, numbers, produce, seed_bits, struct
from ._duel import Duel
from ._duel_search import DuelLine, DuelSearch
from ._errors import IllegalMoveError, InvalidArgumentError
from ._game import Game
from ._handles import synchronized
from ._keys import Level, Side, Viewer
from ._thinking import Thinker, not_started, require_positive

__all__ = ["DuelLine", "DuelSearch", "Line", "Search", "analyse"]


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
class Search(Thinker):
    """A search that uses `memory` bytes, 16 MiB by default, and remembers from move to move.

    `start()` it on a game, let it `think()`, and read `best_move` or `lines` at any point.
    """

    _free = staticmethod(lib.rbk_search_free)
    _slice, _timed_slice = 50_000, 2_000

    def __init__(self, memory: int | None = None) -> None:
        require_positive(memory=memory)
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
        seed: int | None = None,
    ) -> Self:
        """Start on the game's position, which may then change freely, and return the search.

        It knows what `viewer` does: by default a view's own viewer, or else the side to move. It
        plays as a bot of `level`, or at full strength, and is done after `nodes` or `depth`. It
        scores the best `lines` among `moves`, by default among all. Without a `seed`, a level
        varies its play, and full strength repeats it.
        """
        require_positive(nodes=nodes, depth=depth, lines=lines)
        options = struct(
            "rbk_search_options",
            level=0 if level is None else Level(level).code,
            seed=0 if seed is None and level is None else seed_bits(seed),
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

    def clear(self) -> None:
        """Forget all, so that the next search goes as it would in a new `Search`."""
        check(lib.rbk_search_clear(self._handle))
        self._started = None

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

    def _think(self, nodes: int) -> CData:
        self._board()
        return get("rbk_search_info", lib.rbk_search_think, self._handle, nodes)

    def _board(self) -> Board:
        if self._started is None:
            raise not_started()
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


@overload
def analyse(
    game: Game,
    *,
    nodes: int | None = None,
    depth: int | None = None,
    seconds: float | None = None,
    lines: int = 1,
    viewer: Viewer | str | None = None,
) -> list[Line]: ...


@overload
def analyse(
    game: Duel, *, nodes: int | None = None, seconds: float | None = None, lines: int = 1
) -> list[DuelLine]: ...


def analyse(
    game: Game | Duel,
    *,
    nodes: int | None = None,
    depth: int | None = None,
    seconds: float | None = None,
    lines: int = 1,
    viewer: Viewer | str | None = None,
) -> list[Line] | list[DuelLine]:
    """Return the best lines, as `Search` or `DuelSearch` finds them.

    With no limit it looks at 200,000 nodes of a board game, and at a duel as a medium bot does.
    """
    if isinstance(game, Duel):
        if depth is not None or viewer is not None:
            raise InvalidArgumentError("a duel's analysis takes no depth or viewer", "bot-options")
        require_positive(lines=lines)
        if nodes is None and seconds is not None:
            nodes = 2**63  # Only the clock stops it.
        return DuelSearch().start(game, nodes=nodes, seed=0).think(seconds=seconds).lines[:lines]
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
