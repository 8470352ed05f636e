"""A duel as NumPy arrays, from one viewer's side."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._c import ffi, lib
from ._calls import call, encode
from ._duel import Duel, DuelViewer
from ._errors import InvalidArgumentError
from ._keys import Viewer
from .limits import DUEL_MAX_ROWS, DUEL_USUAL_ITEMS, DUEL_USUAL_MOVES

_PLAYERS_START = lib.RBK_DUEL_STATE_COLUMNS
_ITEMS_START = _PLAYERS_START + 2 * lib.RBK_DUEL_PLAYER_COLUMNS


class DuelObservation(NamedTuple):
    """What one viewer knows of a duel. Unused rows are all 0."""

    state: NDArray[np.int32]
    """A number for each `StateColumn`."""
    players: NDArray[np.int32]
    """The viewer's row and then the opponent's, by `PlayerColumn`."""
    items: NDArray[np.int32]
    """A row for each card, entry and so on, by `ItemColumn`. Row 0 stands for none."""
    moves: NDArray[np.int32]
    """A row for each of the viewer's `legal_moves`, by `MoveColumn`."""

    @property
    def mask(self) -> NDArray[np.int8]:
        """1 for each row of `moves` that is a legal move."""
        return self.moves[:, lib.RBK_DUEL_MOVE_KIND].astype(bool).view(np.int8)


def observe(
    duel: Duel,
    viewer: DuelViewer | None = None,
    *,
    item_rows: int = DUEL_USUAL_ITEMS,
    move_rows: int = DUEL_USUAL_MOVES,
) -> DuelObservation:
    """Return what player 1 or 2 or the spectator knows.

    The default viewer is a view's own, and else the player to move. A duel with more items or moves
    than there are rows raises `LimitError`, whose `subject` is the number that it needs.
    """
    if not isinstance(duel, Duel):
        raise TypeError(f"expected a Duel, not {duel!r}. A board game has planes()")
    if item_rows < 0 or move_rows < 0:
        raise InvalidArgumentError("a number of rows cannot be negative", "rows")
    # One row too many is enough for the library to refuse, and needs little memory.
    item_rows, move_rows = min(item_rows, DUEL_MAX_ROWS + 1), min(move_rows, DUEL_MAX_ROWS + 1)
    moves_start = _ITEMS_START + item_rows * lib.RBK_DUEL_ITEM_COLUMNS
    numbers = np.empty(moves_start + move_rows * lib.RBK_DUEL_MOVE_COLUMNS, np.int32)
    output = ffi.from_buffer("int32_t[]", numbers), numbers.size, ffi.NULL
    with duel._handle_lock:
        player = _number_of(duel, viewer)
        call(lib.rbk_duel_write_observation, duel._handle, player, item_rows, move_rows, *output)
    return DuelObservation(
        numbers[:_PLAYERS_START],
        numbers[_PLAYERS_START:_ITEMS_START].reshape(2, lib.RBK_DUEL_PLAYER_COLUMNS),
        numbers[_ITEMS_START:moves_start].reshape(item_rows, lib.RBK_DUEL_ITEM_COLUMNS),
        numbers[moves_start:].reshape(move_rows, lib.RBK_DUEL_MOVE_COLUMNS),
    )


def name_code(name: str) -> int:
    """Return the number that stands for a name in observations, the same in every release."""
    return lib.rbk_duel_name_code(encode(name))


def _number_of(duel: Duel, viewer: DuelViewer | None) -> int:
    if viewer is None:
        viewer = duel.viewer
        if viewer is Viewer.REFEREE:
            viewer = duel.turn or Viewer.SPECTATOR
    if viewer == Viewer.SPECTATOR:
        return 0
    if viewer not in (1, 2):
        message = f"the viewer is 1, 2 or spectator, not {viewer!r}"
        raise InvalidArgumentError(message, "no-such-player")
    return int(viewer)
