"""The rules that need no table."""

from contextlib import nullcontext
from typing import TYPE_CHECKING, NamedTuple

from .._c import ffi, lib
from .._calls import call, encode
from ._keys import DeckPart

if TYPE_CHECKING:
    from ._table import Table


class OmenBonus(NamedTuple):
    """What Servile Possessions gives an attack."""

    power: int
    draws: int


def omen_bonus(omens: int) -> OmenBonus:
    """Return what Servile Possessions gives for a number of omens."""
    return OmenBonus(lib.rbk_omen_power(omens), lib.rbk_omen_draws(omens))


def name_has_bonus(champion: str, bonus: str) -> bool:
    """Return whether a champion of that full name unlocks that Name Bonus."""
    return bool(lib.rbk_name_has_bonus(encode(champion), encode(bonus)))


def check_deck_card(
    name: str, part: DeckPart | str = DeckPart.MAIN, table: "Table | None" = None
) -> None:
    """Raise `IllegalActionError` for a mastery's card. A `table` adds its host's masteries."""
    with nullcontext() if table is None else table._handle_lock:
        handle = ffi.NULL if table is None else table._handle
        call(lib.rbk_mastery_check_deck_card, handle, DeckPart(part).code, encode(name))
