"""Sashay: hidden Spies and capture by surrounding."""

from typing import NamedTuple

from ._board import board_of
from ._c import ffi, lib
from ._calls import encode, produce, seed_bits, struct, text
from ._errors import InvalidArgumentError
from ._game import Game, sides_in
from ._handles import synchronized
from ._keys import Arrival, BothSpies, Side


class Advice(NamedTuple):
    """What the rules advise against in a setup, though they allow it."""

    open_files: frozenset[str]
    """The columns that no piece blocks."""
    exposed: frozenset[str]
    """The squares whose pieces one enemy move could capture."""


@synchronized
class Sashay(Game):
    """A game of Sashay, which awaits both setups unless it has a `position` or a `seed` for them.

    It shows both Spies. Hand players a `view()`. Whoever knows the seed knows the Spies.
    """

    _system = lib.RBK_SYSTEM_SASHAY
    _instant_perft_depth = 4

    def __init__(
        self,
        position: str | None = None,
        *,
        seed: int | None = None,
        first: Side | str = Side.WHITE,
        both_spies: BothSpies | str = BothSpies.MOVER_LOSES,
        arrival: Arrival | str = Arrival.WINS,
        move_limit: int = 0,
        quiet_limit: int = 0,
    ) -> None:
        if position is not None and seed is not None:
            raise InvalidArgumentError("give a position or a seed, not both", "position-and-seed")
        options = struct(
            "rbk_sashay_options",
            first=Side(first).code,
            both_spies=BothSpies(both_spies).code,
            arrival=Arrival(arrival).code,
            move_limit=move_limit,
            quiet_limit=quiet_limit,
        )
        sashay = produce("rbk_sashay *", lib.rbk_sashay_new, options, ffi.NULL)
        self._handle = lib.rbk_sashay_game(sashay)
        if position is not None:
            self.position = position
        if seed is not None:
            self.reset(seed)

    @property
    def awaited(self) -> frozenset[Side]:
        """The sides whose setup is not in."""
        return sides_in(self._info().awaited)

    @property
    def draw_requester(self) -> Side | None:
        """The side whose request for a draw by repetition is pending."""
        code = self._info().requester
        return None if code == lib.RBK_NONE else Side.from_code(code)

    def set_up(self, side: Side | str, setup: str) -> None:
        """Place one side's three ranks, such as `DDDSDD/1D2D1/M4M`."""
        sashay = lib.rbk_sashay_of(self._handle)
        self._board.call(lib.rbk_sashay_set_up, sashay, Side(side).code, encode(setup))

    def suspects(self, side: Side | str) -> frozenset[str]:
        """Return the squares where `side`'s Spy can be, for all that this game or view knows."""
        bits = lib.rbk_sashay_suspects(lib.rbk_sashay_of(self._handle), Side(side).code)
        return self._board.square_set(bits)

    @staticmethod
    def random_setup(side: Side | str, seed: int | None = None) -> str:
        """Return one of all the legal setups, each equally likely."""
        return text(lib.rbk_sashay_write_random_setup, Side(side).code, seed_bits(seed))

    @classmethod
    def check_setup(cls, side: Side | str, setup: str) -> Advice:
        """Return advice on a legal setup, or raise what `set_up()` would."""
        board, advice = board_of(cls._system), struct("rbk_sashay_advice")
        board.call(lib.rbk_sashay_check_setup, Side(side).code, encode(setup), advice)
        files = frozenset(square[0] for square in board.square_set(advice.open_files))
        return Advice(files, board.square_set(advice.exposed))
