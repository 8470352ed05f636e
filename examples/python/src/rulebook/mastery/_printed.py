"""A card as a text prints it, apart from any table."""

from collections.abc import Callable
from dataclasses import dataclass

from .._c import lib
from .._calls import CData
from ._keys import CardFlag, Direction, Printed, Speed

_COSTS = lib.RBK_PRINTED_COST | lib.RBK_PRINTED_RESERVE | lib.RBK_PRINTED_MEMORY | lib.RBK_PRINTED_X


@dataclass(frozen=True, kw_only=True)
class PrintedCard:
    """What a `define card` prints, with the fields of `Card`. A stat that it lacks is `None`."""

    name: str
    types: tuple[str, ...]
    classes: tuple[str, ...]
    subtypes: tuple[str, ...]
    element: str | None
    more_elements: tuple[str, ...]
    cost: int | None
    power: int | None
    life: int | None
    level: int | None
    durability: int | None
    speed: Speed | None
    printed: frozenset[Printed]
    flags: frozenset[CardFlag]
    back: str | None
    tag: int
    mastery_icon: str | None
    direction_icons: frozenset[Direction]


def stat_of(value: int, is_there: object) -> int | None:
    """Return a stat. The library has 0 for one that is lacking, and marks a real 0 elsewhere."""
    return value if value or is_there else None


def read_printed(card: CData, spell: Callable[[int], str]) -> PrintedCard:
    def names(codes: CData) -> tuple[str, ...]:
        return tuple(spell(code) for code in codes if code)

    return PrintedCard(
        name=spell(card.name),
        types=names(card.types),
        classes=names(card.classes),
        subtypes=names(card.subtypes),
        element=spell(card.element) or None,
        more_elements=names(card.more_elements),
        cost=stat_of(card.cost, card.printed & _COSTS),
        power=stat_of(card.power, card.flags & lib.RBK_CARD_HAS_POWER),
        life=stat_of(card.life, card.flags & lib.RBK_CARD_HAS_LIFE),
        level=stat_of(card.level, lib.RBK_NAME_CHAMPION in list(card.types)),
        durability=stat_of(card.durability, card.printed & lib.RBK_PRINTED_DURABILITY),
        speed=Speed.from_code(card.speed) if card.speed else None,
        printed=Printed._in_bits(card.printed),
        flags=CardFlag._in_bits(card.flags),
        back=spell(card.back) or None,
        tag=card.tag,
        mastery_icon=spell(card.mastery_icon) or None,
        direction_icons=Direction._in_bits(card.direction_icons),
    )
