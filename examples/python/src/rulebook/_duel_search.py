"""The duel's bot, as a search that rates every legal move."""

from dataclasses import dataclass
from typing import Self

from ._c import ffi, lib
from ._calls import CData, call, check, get, produce
from ._duel import Duel
from ._duel_values import DuelMove
from ._handles import synchronized
from ._keys import Level
from ._thinking import Thinker, bot_options, not_started


@dataclass(frozen=True)
class DuelLine:
    """A legal move of a duel, and how good it looks."""

    move: DuelMove
    expected: float
    """The mover's chance of winning after it, from 0 to 1. A draw counts as half a win."""
    samples: int
    """How many samples it was tried in. With 0 the chance is a first guess."""

    def __str__(self) -> str:
        return f"{self.expected:.0%} {self.move}"


@synchronized
class DuelSearch(Thinker):
    """The duel's bot. `start()` it, let it `think()`, and read `best_move` or `lines` at any point.

    It uses only what the player to move has seen, and the two deck lists.
    """

    _free = staticmethod(lib.rbk_duel_search_free)
    _slice, _timed_slice = 2_000, 40

    def __init__(self) -> None:
        self._handle = produce("rbk_duel_search *", lib.rbk_duel_search_new, ffi.NULL)

    def start(
        self,
        duel: Duel,
        *,
        level: Level | str | None = None,
        nodes: int | None = None,
        seed: int | None = None,
    ) -> Self:
        """Start on a full duel or a sample, which may then change freely, and return the search.

        It plays as a bot of `level`, by default a medium one. `nodes` is about how many moves to
        try, in place of the level's own budget. Without a `seed` its play varies.
        """
        if not isinstance(duel, Duel):
            raise TypeError(f"expected a Duel, not {type(duel).__name__}")
        options = bot_options(level, seed, nodes)
        with duel._handle_lock:
            call(lib.rbk_duel_search_start, self._handle, duel._handle, options)
        return self

    @property
    def best_move(self) -> DuelMove:
        """The move to play. At the two lowest levels it need not be that of the first line."""
        move = ffi.new("rbk_duel_move *")
        check(lib.rbk_duel_search_get_move(self._started(), move))
        return DuelMove(move[0])

    @property
    def lines(self) -> list[DuelLine]:
        """Every legal move with its chance of winning, best first."""
        return [self._line(index) for index in range(self._info().lines)]

    def _started(self) -> CData:
        if not self._info().lines:
            raise not_started()
        return self._handle

    def _think(self, nodes: int) -> CData:
        return get("rbk_duel_search_info", lib.rbk_duel_search_think, self._started(), nodes)

    def _info(self) -> CData:
        return get("rbk_duel_search_info", lib.rbk_duel_search_get_info, self._handle)

    def _line(self, index: int) -> DuelLine:
        line = get("rbk_duel_search_line", lib.rbk_duel_search_get_line, self._handle, index)
        return DuelLine(DuelMove(line.move), line.expected / 1000, line.samples)
