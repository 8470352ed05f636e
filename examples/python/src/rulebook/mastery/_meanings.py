"""The types of the values' fields, each with the codec that converts it."""

from collections.abc import Collection
from typing import Annotated, TypeAlias

from . import _keys as keys
from ._codecs import NAME, NUMBER, POSITIONS, TRUTH, key, key_set, optional
from ._objects import CARD, PLAYER, Card, Player

PLACE = object()
"""Marks `from_` and `to`, whose codec depends on the kind of event."""

Number: TypeAlias = Annotated[int, NUMBER]
Truth: TypeAlias = Annotated[bool, TRUTH]
Modes: TypeAlias = Annotated[Collection[int], POSITIONS]
Name: TypeAlias = Annotated[str | None, NAME]
GivenName: TypeAlias = Annotated[str, NAME]
MaybeCard: TypeAlias = Annotated[Card | None, CARD]
MaybePlayer: TypeAlias = Annotated[Player | None, PLAYER]
Decider: TypeAlias = Annotated[Player, PLAYER]
Place: TypeAlias = Annotated[Collection[str] | int | None, PLACE]

EventKind: TypeAlias = Annotated[keys.EventKind | str, key(keys.EventKind)]
AbilityKind: TypeAlias = Annotated[keys.AbilityKind | str, key(keys.AbilityKind)]
EntryKind: TypeAlias = Annotated[keys.EntryKind | str, key(keys.EntryKind)]
DecisionKind: TypeAlias = Annotated[keys.DecisionKind | str, key(keys.DecisionKind)]
StopKind: TypeAlias = Annotated[keys.StopKind, key(keys.StopKind)]
Who: TypeAlias = Annotated[keys.Who | str, key(keys.Who)]
Until: TypeAlias = Annotated[keys.Until | str, key(keys.Until)]

MaybeZone: TypeAlias = Annotated[keys.Zone | str | None, optional(key(keys.Zone))]
MaybeDirection: TypeAlias = Annotated[keys.Direction | str | None, optional(key(keys.Direction))]
MaybeEventKind: TypeAlias = Annotated[keys.EventKind | str | None, optional(key(keys.EventKind))]
MaybeCause: TypeAlias = Annotated[keys.Cause | None, optional(key(keys.Cause))]
MaybePer: TypeAlias = Annotated[keys.Per | str | None, optional(key(keys.Per))]

EventFlags: TypeAlias = Annotated[Collection[str], key_set(keys.EventFlag)]
AbilityFlags: TypeAlias = Annotated[Collection[str], key_set(keys.AbilityFlag)]
EntryFlags: TypeAlias = Annotated[Collection[str], key_set(keys.EntryFlag)]
Directions: TypeAlias = Annotated[Collection[str], key_set(keys.Direction)]
Shared: TypeAlias = Annotated[Collection[str], key_set(keys.Shared)]
Stats: TypeAlias = Annotated[Collection[str], key_set(keys.Stat)]
