"""What things are called in C#. No name may also be in the namespace Godot or UnityEngine."""

from collections.abc import Iterable

from ...model import Type

# Groups of constants that become public enumerations. The rest stay internal.
BOARD_ENUMS = {
    "status": "Status",
    "system": "GameSystem",
    "format": "StorageFormat",
    "result": "GameResult",
    "ending": "Ending",
    "move_flag": "MoveFlags",
    "glyph": "Glyph",
    "plane_flag": "PlaneFlags",
    "bot_level": "BotLevel",
    "magister_mate": "MateRule",
    "magister_bare": "BareMagistersRule",
    "sashay_kind": "MoveKind",
    "sashay_both_spies": "BothSpiesRule",
    "sashay_arrival": "ArrivalRule",
}
MASTERY_ENUMS = {
    "mastery_flag": "TableFlags",
    "ability": "AbilityKind",
    "ability_flag": "AbilityFlags",
    "who": "Who",
    "until": "Until",
    "per": "Per",
    "shared": "Shared",
    "zone": "Zone",
    "card_flag": "CardFlags",
    "state": "CardStates",
    "printed": "Printed",
    "speed": "Speed",
    "phase": "Phase",
    "decision": "DecisionKind",
    "event": "EventKind",
    "event_flag": "EventFlags",
    "holds": "Holds",
    "cause": "Cause",
    "direction": "Direction",
    "deck": "DeckPart",
    "entry": "EntryKind",
    "entry_flag": "EntryFlags",
    "stat": "Stat",
    "stop": "StopKind",
    "statement_flag": "StatementFlags",
    "duel_result": "DuelResult",
    "duel_ending": "DuelEnding",
    "duel_kind": "DuelMoveKind",
    "duel_start": "DuelStart",
    "state_column": "StateColumn",
    "player_column": "PlayerColumn",
    "item_column": "ItemColumn",
    "item_kind": "ItemKind",
    "move_column": "MoveColumn",
}
ENUMS = BOARD_ENUMS | MASTERY_ENUMS

# Structs that become public records. The hand-written classes read the rest themselves.
BOARD_RECORDS = {
    "rbk_magister_options": "MagisterOptions",
    "rbk_sashay_options": "SashayOptions",
    "rbk_playout": "Playout",
    "rbk_bot_options": "Bot",
    "rbk_search_options": "SearchOptions",
    "rbk_search_info": "SearchProgress",
}
MASTERY_RECORDS = {
    "rbk_mastery_info": "TableInfo",
    "rbk_player": "Player",
    "rbk_definition": "Definition",
    "rbk_card": "Card",
    "rbk_stats": "CardStats",
    "rbk_ability": "Ability",
    "rbk_entry": "Entry",
    "rbk_event": "TableEvent",
    "rbk_event_kind": "EventKindInfo",
    "rbk_attack": "Attack",
    "rbk_decision": "Decision",
    "rbk_stop": "Stop",
    "rbk_statement": "Statement",
    "rbk_target": "Target",
    "rbk_known_card": "KnownCard",
    "rbk_turn": "Turn",
    "rbk_deck_row": "DeckRow",
    "rbk_duel_info": "DuelInfo",
    "rbk_duel_move_info": "DuelMoveInfo",
    "rbk_duel_outcome": "DuelPlayout",
    "rbk_duel_search_info": "DuelSearchProgress",
}
RECORDS = BOARD_RECORDS | MASTERY_RECORDS

# The fields of those structs that are more than numbers: `field` of any, or `struct.field`.
FIELDS_BY_TYPE = {
    "AbilityFlags": "rbk_ability.flags",
    "AbilityId": "ability rbk_ability.id",
    "AbilityKind": "rbk_ability.kind",
    "ArrivalRule": "arrival",
    "BareMagistersRule": "bare_magisters",
    "BotLevel": "rbk_bot_options.level rbk_search_options.level",
    "BothSpiesRule": "both_spies",
    "CardFlags": "rbk_card.flags",
    "CardId": "card source target holder attacker champion alias former_alias rbk_card.id",
    "CardStates": "states",
    "Cause": "cause",
    "DecisionKind": "rbk_decision.kind rbk_duel_move_info.decision",
    "DeckPart": "part",
    "Direction": "direction direction_icons needs_facing",
    "DuelEnding": "rbk_duel_outcome.ending",
    "DuelMove": "rbk_duel_move_info.move",
    "DuelMoveKind": "rbk_duel_move_info.kind",
    "DuelResult": "rbk_duel_outcome.result",
    "Ending": "ending",
    "EntryFlags": "rbk_entry.flags",
    "EntryId": "entry cause_entry rbk_entry.id",
    "EntryKind": "rbk_entry.kind",
    "EventFlags": "with_flags without_flags rbk_event.flags rbk_event_kind.flags",
    "EventKind": "event rbk_event.kind",
    "GameResult": "result",
    "Holds": "rbk_event_kind.from rbk_event_kind.to",
    "MasteryId": "mastery_id",
    "MateRule": "mate",
    "Per": "per",
    "Phase": "phase next_phase",
    "Place": "from to",
    "PlayerSide": "first",
    "Printed": "printed",
    "Shared": "needs_shared",
    "Speed": "speed",
    "Stat": "stats",
    "StatementFlags": "rbk_statement.flags",
    "StopKind": "rbk_stop.kind",
    "TableFlags": "rbk_mastery_info.flags",
    "Until": "duration",
    "Who": "subject agent target_who given_who",
    "Zone": "zone target_zone given_zone other_zone destination",
    "bool": (
        "done has_lost is_over is_view is_dealt is_host is_action can_trigger is_distorted"
        " is_routine is_waivable"
    ),
}
FIELD_TYPES = {field: name for name, fields in FIELDS_BY_TYPE.items() for field in fields.split()}

SCALARS = {
    "void": "void",
    "function": "void",
    "char": "byte",
    "uint8_t": "byte",
    "uint16_t": "ushort",
    "int32_t": "int",
    "uint32_t": "uint",
    "uint64_t": "ulong",
    "size_t": "nuint",
}


def scalar(type: Type) -> str:
    """Return the C# for a type without its pointers. A struct keeps its name."""
    return SCALARS.get(type.base, type.base)


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


def variable(name: str) -> str:
    keywords = ("event", "ref", "out", "in", "base", "params", "object")
    return f"@{name}" if name in keywords else name


def indent(lines: Iterable[str]) -> list[str]:
    return [f"    {line}" if line else "" for line in lines]


def block(head: str, *members: list[str]) -> list[str]:
    """Put members in braces, with a blank line between each two."""
    body = [line for member in members for line in ["", *member]][1:]
    return [head, "{", *indent(body), "}"]
