"""Events, abilities, entries, decisions and stops: frozen values with the C structs' fields.

`None`, 0 or an empty set is a field's default. `from` and `except` are `from_` and `except_`.
Where an enumeration's key is given as text, the value that is read back has the member.
"""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, fields
from functools import wraps
from typing import TypeAlias, TypeVar

from .._generated import fields as _fields
from ._keys import Direction
from ._objects import Card


@dataclass(frozen=True, repr=False)
class _Value:
    text: str = field(default="", compare=False, kw_only=True)
    """One English line, where the table has one for a value that was read from it."""

    def __str__(self) -> str:
        return self.text or repr(self)

    def __repr__(self) -> str:
        changed = (f for f in fields(self) if f.compare and getattr(self, f.name) != f.default)
        shown = ", ".join(f"{f.name}={getattr(self, f.name)!r}" for f in changed)
        return f"{type(self).__name__}({shown})"


V = TypeVar("V", bound=_Value)


def _sparse(value_type: type[V]) -> type[V]:
    """Have a value store only the fields that it is given, of the many that it has.

    The others are found on its class, where a dataclass keeps the defaults.
    """
    store_all = value_type.__init__
    keywords = {each.name for each in fields(value_type)} - {"kind"}

    @wraps(store_all)
    def store_given(self: V, /, *arguments: object, **given: object) -> None:
        if len(arguments) == 1 and keywords.issuperset(given):
            given["kind"] = arguments[0]
            object.__setattr__(self, "__dict__", given)
        else:
            store_all(self, *arguments, **given)  # type: ignore[arg-type]

    value_type.__init__ = store_given  # type: ignore[method-assign, assignment]
    return value_type


@_sparse
@dataclass(frozen=True, repr=False)
class Event(_Value, _fields.EventFields):
    """An action to propose, or an event of the log.

    `from_` and `to` are zones, or directions for a turn. In `replace` and `fail`, `from_` is the
    action's kind. A `custom` event takes numbers too, and shows one that a zone has as that zone.
    """


@_sparse
@dataclass(frozen=True, repr=False)
class Ability(_Value, _fields.AbilityFields):
    """An ability or effect: data that says when it applies.

    It belongs to a card (`holder`), to a `mastery`, or to neither (`controller`).
    """

    def __index__(self) -> int:
        return self.id


@dataclass(frozen=True, repr=False, kw_only=True)
class Entry(_Value, _fields.EntryFields):
    """Something that waits, is on the stack, or is resolving."""

    event: Event | None = None
    """Read only. The event that triggered it."""
    targets: tuple[Card, ...] = ()
    """Read only. The targets that it still has."""

    def __index__(self) -> int:
        return self.id


@dataclass(frozen=True, repr=False)
class Target(_Value, _fields.TargetFields):
    """One target of an entry, with the clause that it was chosen for."""


@dataclass(frozen=True, repr=False)
class KnownCard(_Value, _fields.KnownCardFields):
    """A hidden card that a viewer has seen, and where they can be sure that it is now."""


Option: TypeAlias = bool | int | Direction | str | Card | Entry | Ability | None
"""An option of a decision.

`None` passes Opportunity, keeps the direction, plays in the usual way, or is a hidden card.
"""


@dataclass(frozen=True, repr=False)
class Decision(_Value, _fields.DecisionFields):
    """A question for a player, whose answer is from `least` to `most` of the options."""

    options: Sequence[Option] = ()
    """Empty in another player's view."""
    _: KW_ONLY
    option_texts: Sequence[str] = field(default=(), compare=False)
    """A few English words for each option."""


@dataclass(frozen=True, repr=False, kw_only=True)
class Stop(_Value, _fields.StopFields):
    """Where a table has stopped, with all that the host needs to serve it."""

    entry: Entry | None = None  # type: ignore[assignment]
    """The entry that is resolving, or that needs a target."""
    event: Event | None = None
    """The action at `replace`, `request` and `hand-off`; otherwise the triggering event."""
    decision: Decision | None = None

    def __str__(self) -> str:
        about = self.decision or self.entry or self.event or self.cause
        return f"{self.kind}: {about}" if about else str(self.kind)


@dataclass(frozen=True, repr=False, kw_only=True)
class Attack(_Value, _fields.AttackFields):
    """The attack under way."""

    defenders: tuple[Card, ...]


@dataclass(frozen=True, repr=False)
class Definition(_Value, _fields.DefinitionFields):
    """What a mastery is, apart from its abilities."""
