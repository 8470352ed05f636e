"""The mastery system of Grand Archive: a table that runs masteries inside a host's card game."""

from ._keys import (
    AbilityFlag,
    AbilityKind,
    CardFlag,
    Cause,
    DecisionKind,
    DeckPart,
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
from ._objects import Card, Player
from ._rules import OmenBonus, check_deck_card, name_has_bonus, omen_bonus
from ._table import Table
from ._values import Ability, Attack, Decision, Definition, Entry, Event, Option, Stop

__all__ = [
    "Ability",
    "AbilityFlag",
    "AbilityKind",
    "Attack",
    "Card",
    "CardFlag",
    "Cause",
    "Decision",
    "DecisionKind",
    "DeckPart",
    "Definition",
    "Direction",
    "Entry",
    "EntryFlag",
    "EntryKind",
    "Event",
    "EventFlag",
    "EventKind",
    "OmenBonus",
    "Option",
    "Player",
    "Stop",
    "StopKind",
    "Table",
    "Until",
    "Who",
    "Zone",
    "check_deck_card",
    "name_has_bonus",
    "omen_bonus",
]
