"""What the search of the board games shares with that of the duel."""

import math
import time
from abc import abstractmethod
from typing import ClassVar, Self

from ._calls import CData, seed_bits, struct
from ._errors import IllegalActionError, InvalidArgumentError
from ._handles import Owner, synchronized, unlocked
from ._keys import Level


@synchronized
class Thinker(Owner):
    """A search that thinks in slices."""

    _slice: ClassVar[int]
    """Python hears Ctrl-C between slices of this many nodes."""
    _timed_slice: ClassVar[int]
    """It reads the clock between slices of this many."""

    @unlocked
    def think(self, nodes: int | None = None, *, seconds: float | None = None) -> Self:
        """Search until it is done, or for at most that many more nodes or seconds.

        Other threads run meanwhile. After Ctrl-C, what has been found so far can still be read.
        """
        left = math.inf if nodes is None else nodes
        deadline = math.inf if seconds is None else time.monotonic() + seconds
        size = self._slice if seconds is None else self._timed_slice
        while left > 0:
            with self._handle_lock:
                is_done = self._think(int(min(left, size))).done
            if is_done or time.monotonic() >= deadline:
                break
            left -= size
        return self

    @property
    def is_done(self) -> bool:
        """Whether it has reached a limit or a forced result, or was never started."""
        return bool(self._info().done)

    @property
    def nodes(self) -> int:
        """The positions looked at since the start."""
        return int(self._info().nodes)

    def __reduce__(self) -> tuple[object, ...]:
        raise TypeError(f"a {type(self).__name__} cannot be copied or pickled: make another")

    @abstractmethod
    def _think(self, nodes: int) -> CData:
        """Think for one slice, and return how far the search has come."""

    @abstractmethod
    def _info(self) -> CData:
        """Return how far the search has come."""


def not_started() -> IllegalActionError:
    return IllegalActionError("the search has not been started", "not-started")


def require_positive(**limits: int | None) -> None:
    """Refuse 0, which the library would take for a limit that was left out."""
    for name, limit in limits.items():
        if limit is not None and limit < 1:
            raise InvalidArgumentError(f"{name} must be at least 1, not {limit}", name)


def bot_options(level: Level | str | None, seed: int | None, nodes: int | None) -> CData:
    require_positive(nodes=nodes)
    code = 0 if level is None else Level(level).code
    return struct("rbk_bot_options", level=code, seed=seed_bits(seed), nodes=nodes or 0)
