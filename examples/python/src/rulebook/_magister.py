"""Magister: a chess-like game on five squares by five."""

from ._c import ffi, lib
from ._calls import produce, struct
from ._game import Game
from ._handles import synchronized
from ._keys import BareMagisters, Mate, Side


@synchronized
class Magister(Game):
    """A game of Magister, from the usual start or from `position`.

    With a `move_limit` it is drawn after that many plies, and with a `quiet_limit` when
    `quiet_plies` reaches it.
    """

    _system = lib.RBK_SYSTEM_MAGISTER
    _instant_perft_depth = 6

    def __init__(
        self,
        position: str | None = None,
        *,
        mate: Mate | str = Mate.WINS,
        move_limit: int = 0,
        quiet_limit: int = 0,
        bare_magisters: BareMagisters | str = BareMagisters.PLAY_ON,
    ) -> None:
        options = struct(
            "rbk_magister_options",
            mate=Mate(mate).code,
            move_limit=move_limit,
            quiet_limit=quiet_limit,
            bare_magisters=BareMagisters(bare_magisters).code,
        )
        magister = produce("rbk_magister *", lib.rbk_magister_new, options, ffi.NULL)
        self._handle = lib.rbk_magister_game(magister)
        if position is not None:
            self.position = position

    def attackers(self, side: Side | str, square: str) -> frozenset[str]:
        """Return the squares whose pieces of `side` attack `square`. Pinned pieces count."""
        magister, board = lib.rbk_magister_of(self._handle), self._board
        bits = lib.rbk_magister_attackers(magister, Side(side).code, board.square(square))
        return board.square_set(bits)
