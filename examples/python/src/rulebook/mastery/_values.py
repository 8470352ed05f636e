"""Events, abilities, entries, decisions and stops: frozen values with the C structs' fields.

`None`, 0 or an empty set is a field's default. `from` and `except` are `from_` and `except_`.
Where an enumeration's key is given as text, the value that is read back has the member.
"""

from collections.abc import Collection, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields
from typing import Annotated, TypeAlias

from ._codecs import NAME, NUMBER, TRUTH, key, key_set, optional
from ._keys import (
    AbilityFlag,
    AbilityKind,
    Cause,
    DecisionKind,
    Direction,
    EntryFlag,
    EntryKind,
    EventFlag,
    EventKind,
    StopKind,
    Until,
    Who,
    Zone,
)
from ._objects import CARD, PLAYER, Card, Player

PLACE = object()
"""Marks a field that holds a zone or directions, depending on the kind of event."""

_Number: TypeAlias = Annotated[int, NUMBER]
_Name: TypeAlias = Annotated[str | None, NAME]
_Card: TypeAlias = Annotated[Card | None, CARD]
_Player: TypeAlias = Annotated[Player | None, PLAYER]
_Zone: TypeAlias = Annotated[Zone | str | None, optional(key(Zone))]
_Place: TypeAlias = Annotated[Zone | Direction | Collection[str] | None, PLACE]
_Who: TypeAlias = Annotated[Who | str, key(Who)]
_Cause: TypeAlias = Annotated[Cause | None, optional(key(Cause))]
_EventFlags: TypeAlias = Annotated[Collection[EventFlag | str], key_set(EventFlag)]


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


@dataclass(frozen=True, repr=False)
class Event(_Value):
    """An action to propose, or an event of the log. The table fills in the fields from `id`."""

    kind: Annotated[EventKind | str, key(EventKind)]
    _: KW_ONLY
    player: _Player = None
    card: _Card = None
    source: _Card = None
    target: _Card = None
    entry: _Number = 0
    amount: _Number = 0
    from_: _Place = None
    to: _Place = None
    counter: _Name = None
    mastery: _Name = None
    label: _Name = None
    flags: _EventFlags = frozenset()
    tag: _Number = 0
    id: _Number = 0
    ability: _Number = 0
    attack: _Number = 0
    former_alias: _Number = 0
    cause: _Cause = None
    cause_entry: _Number = 0
    cause_event: _Number = 0
    cause_label: _Name = None
    card_name: _Name = None
    source_name: _Name = None
    target_name: _Name = None


@dataclass(frozen=True, repr=False)
class Ability(_Value):
    """An ability or effect: data that says when it applies. What a trigger does is the host's code.

    It belongs to a card (`holder`), to a `mastery`, or to neither (`controller`).
    """

    kind: Annotated[AbilityKind | str, key(AbilityKind)]
    _: KW_ONLY
    holder: _Card = None
    mastery: _Name = None
    controller: _Player = None
    label: _Name = None
    tag: _Number = 0
    flags: Annotated[Collection[AbilityFlag | str], key_set(AbilityFlag)] = frozenset()
    zone: _Zone = None
    duration: Annotated[Until | str, key(Until)] = Until.REMOVED
    amount: _Number = 0
    destination: _Zone = None
    modes: _Number = 0

    event: Annotated[EventKind | str | None, optional(key(EventKind))] = None
    card: _Card = None
    subject: _Who = Who.ANY
    agent: _Who = Who.ANY
    type: _Name = None
    subtype: _Name = None
    except_: _Name = None
    about: _Name = None
    from_: _Place = None
    to: _Place = None
    with_flags: _EventFlags = frozenset()
    without_flags: _EventFlags = frozenset()
    card_counter: _Name = None

    needs_bonus: _Name = None
    needs_mastery: _Name = None
    needs_counter: _Name = None
    needs_count: _Number = 0
    needs_facing: Annotated[Collection[Direction | str], key_set(Direction)] = frozenset()
    needs_marker: _Name = None

    id: _Number = 0
    uses: _Number = 0

    def __index__(self) -> int:
        return self.id


@dataclass(frozen=True, repr=False)
class Entry(_Value):
    """Something that waits, is on the stack, or is resolving. The table fills in from `id`."""

    kind: Annotated[EntryKind | str, key(EntryKind)]
    _: KW_ONLY
    controller: _Player = None
    source: _Card = None
    target: _Card = None
    ability: _Number = 0
    label: _Name = None
    tag: _Number = 0
    amount: _Number = 0
    flags: Annotated[Collection[EntryFlag | str], key_set(EntryFlag)] = frozenset()
    mode: _Number = 0
    modes: _Number = 0
    id: _Number = 0
    uses: _Number = 0
    source_name: _Name = None
    mastery: _Name = None
    mastery_id: _Number = 0
    event: Event | None = None
    """The event that triggered it."""

    def __index__(self) -> int:
        return self.id


Option: TypeAlias = bool | int | Direction | str | Card | Entry | Ability | None
"""An option of a decision. `None` passes Opportunity, or keeps the direction."""


@dataclass(frozen=True, repr=False)
class Decision(_Value):
    """A question for a player, whose answer is from `least` to `most` of the options."""

    kind: Annotated[DecisionKind | str, key(DecisionKind)]
    player: Annotated[Player, PLAYER]
    options: Sequence[Option] = ()
    """Empty in another player's view."""
    _: KW_ONLY
    least: _Number = 0
    most: _Number = 0
    label: _Name = None
    tag: _Number = 0
    id: _Number = 0
    entry: _Number = 0
    is_host: Annotated[bool, TRUTH] = False
    option_texts: Sequence[str] = field(default=(), compare=False)
    """A few English words for each option."""


@dataclass(frozen=True, repr=False, kw_only=True)
class Stop(_Value):
    """Where a table has stopped, with all that the host needs to serve it."""

    kind: Annotated[StopKind, key(StopKind)]
    player: _Player = None
    source: _Card = None
    label: _Name = None
    tag: _Number = 0
    stage: _Number = 0
    ability: _Number = 0
    cause: _Cause = None
    entry: Entry | None = None
    """The entry that is resolving, or that needs a target."""
    event: Event | None = None
    """The action at `replace` and `request`; otherwise the triggering event."""
    decision: Decision | None = None

    def __str__(self) -> str:
        about = self.decision or self.entry or self.event or self.cause
        return f"{self.kind}: {about}" if about else str(self.kind)


@dataclass(frozen=True, repr=False, kw_only=True)
class Attack(_Value):
    """The attack under way."""

    id: _Number
    attacker: _Card
    defenders: tuple[Card, ...]
    power: _Number
    """The damage that it would deal now, `bonus` included."""
    bonus: _Number
    is_dealt: Annotated[bool, TRUTH]


@dataclass(frozen=True, repr=False)
class Definition(_Value):
    """What a mastery is, apart from its abilities."""

    name: Annotated[str, NAME]
    _: KW_ONLY
    class_name: _Name = None
    type: _Name = None
    direction: Annotated[Direction | str | None, optional(key(Direction))] = None
    """Where it faces at first."""
