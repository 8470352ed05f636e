"""Python: what cffi compiles, the types of the result, the enumerations and the values' fields."""

import keyword
import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar

from ..model import Constant, Field, Function, Interface, Type
from . import NOTICE

Commented = TypeVar("Commented", Constant, Field)

# These can take long, so they release the interpreter's lock. For the rest that would cost more
# than the call. Whoever calls one must hold the lock of each handle that another thread can reach.
LONG_CALLS = (
    "rbk_bot_answer_offer",
    "rbk_bot_choose_move",
    "rbk_cards_compile",
    "rbk_duel_playout",
    "rbk_duel_search_think",
    "rbk_game_clone_at",
    "rbk_game_load_record",
    "rbk_game_load_save",
    "rbk_game_perft",
    "rbk_game_playout",
    "rbk_game_step_batch",
    "rbk_game_write_record",
    "rbk_mastery_load_save",
    "rbk_mastery_step",
    "rbk_read_game",
    "rbk_search_clear",
    "rbk_search_new",
    "rbk_search_think",
    "rbk_skip_game",
)


class Enumeration(NamedTuple):
    name: str
    group: str
    doc: str
    base: str = "Key"
    without: tuple[str, ...] = ()


BOARD_ENUMERATIONS = [
    Enumeration(
        "Side", "side", "A player of a board game.", "SideKey", ("none", "spectator", "referee")
    ),
    Enumeration("Viewer", "side", "Who looks at a game. A `Side` does as well.", "Key", ("none",)),
    Enumeration("Result", "result", "Who won. `Result.WHITE` equals `Side.WHITE`.", "ResultKey"),
    Enumeration("Ending", "ending", "How a board game ended.", "Key", ("none",)),
    Enumeration("Mate", "magister_mate", "What follows when an attacked side has no lawful move."),
    Enumeration("BareMagisters", "magister_bare", "What follows when only the Magisters remain."),
    Enumeration("BothSpies", "sashay_both_spies", "What follows when both Spies fall at once."),
    Enumeration("Arrival", "sashay_arrival", "What follows when a Spy is captured as it arrives."),
    Enumeration("MoveKind", "sashay_kind", "How a piece moves in Sashay."),
    Enumeration("Level", "bot_level", "How well a bot plays."),
]
MASTERY_ENUMERATIONS = [
    Enumeration("TableFlag", "mastery_flag", "A choice that a table was made with."),
    Enumeration("Direction", "direction", "Where a mastery faces.", "DirectionKey"),
    Enumeration("Zone", "zone", "Where a card is."),
    Enumeration("CardFlag", "card_flag", "A state of a card."),
    Enumeration("CardState", "state", "What a card has become, until it changes zone."),
    Enumeration("Printed", "printed", "What a card's numbers alone cannot say."),
    Enumeration("Speed", "speed", "When a card or ability may be played."),
    Enumeration("Phase", "phase", "A part of a turn."),
    Enumeration("Stat", "stat", "A number that a card has."),
    Enumeration("DeckPart", "deck", "A part of a deck list."),
    Enumeration("EventKind", "event", "What happens.", "EventKey"),
    Enumeration("EventFlag", "event_flag", "A detail of an action or event."),
    Enumeration("Cause", "cause", "Why something happened, or which limit was reached."),
    Enumeration("AbilityKind", "ability", "What an ability is."),
    Enumeration("AbilityFlag", "ability_flag", "A detail of an ability."),
    Enumeration("Who", "who", "Whose card or event fits, as the ability's controller sees it."),
    Enumeration("Until", "until", "How long an ability lasts."),
    Enumeration("Per", "per", "What an ability's amount is multiplied by."),
    Enumeration("Shared", "shared", "What a card must share with the champion."),
    Enumeration("EntryKind", "entry", "What a stack entry is."),
    Enumeration("EntryFlag", "entry_flag", "A detail of a stack entry."),
    Enumeration("StopKind", "stop", "Why a table has stopped."),
    Enumeration("DecisionKind", "decision", "What a player is asked."),
    Enumeration("StatementFlag", "statement_flag", "A detail of a script's statement."),
]
DUEL_ENUMERATIONS = [
    Enumeration("DuelResult", "duel_result", "Who won a duel."),
    Enumeration("DuelEnding", "duel_ending", "How a duel ended.", "Key", ("none",)),
    Enumeration("DuelMoveKind", "duel_kind", "What a move of a duel does."),
    Enumeration("DuelStart", "duel_start", "Where a duel starts on a table that is laid out."),
]
# These index arrays or stand in them, so they are numbers and not keys.
DUEL_COLUMNS = ("state_column", "player_column", "item_column", "item_kind", "move_column")

# The structs that become frozen values, each with the fields that are given by position.
VALUES = {
    "rbk_event": ["kind"],
    "rbk_ability": ["kind"],
    "rbk_entry": ["kind"],
    "rbk_decision": ["kind", "player"],
    "rbk_stop": ["kind"],
    "rbk_attack": [],
    "rbk_definition": ["name"],
    "rbk_target": [],
    "rbk_known_card": [],
}

# C has only numbers. The first pattern that fits `struct.field` says what one means, as a type of
# mastery/_meanings.py and its default.
MEANINGS = [
    (r"decision\.player", "Decider", ""),
    (r"definition\.name", "GivenName", ""),
    (r".*\.kind", "{Struct}Kind", ""),
    (r".*\.with(out)?_flags", "EventFlags", "frozenset()"),
    (r".*\.flags", "{Struct}Flags", "frozenset()"),
    (r".*\.(card|source|target|holder|attacker)", "MaybeCard", "None"),
    (r".*\.(player|controller|whose_turn|owner)", "MaybePlayer", "None"),
    (r".*\.(from|to)", "Place", "None"),
    (r".*(zone|destination)", "MaybeZone", "None"),
    (r".*(subject|agent|_who)", "Who", "keys.Who.ANY"),
    (r".*\.duration", "Until", "keys.Until.REMOVED"),
    (r".*\.event", "MaybeEventKind", "None"),
    (r".*\.cause", "MaybeCause", "None"),
    (r".*\.direction", "MaybeDirection", "None"),
    (r".*\.needs_facing", "Directions", "frozenset()"),
    (r".*\.needs_shared", "Shared", "frozenset()"),
    (r".*\.stats", "Stats", "frozenset()"),
    (r".*\.chosen_modes", "Modes", "frozenset()"),
    (r".*\.per", "MaybePer", "None"),
    (r".*\.is_.*", "Truth", "False"),
    (r".*", "Number", "0"),
]


def declare(type: Type, name: str) -> str:
    if type.name == "function":
        return type.spelling.replace("(*)", f"(*{name})")
    if type.length:
        return f"{type.name} {name}[{type.length}]"
    return f"{type.spelling} {name}".replace("* ", "*")


def prototype(function: Function, name: str) -> str:
    parameters = ", ".join(declare(each.type, each.name) for each in function.parameters)
    return f"{declare(function.result, name)}({parameters or 'void'})"


def declarations(interface: Interface) -> Iterator[str]:
    yield from (f"typedef {base} {name};" for name, base in interface.aliases.items())
    yield from (f"typedef struct {name} {name};" for name in interface.handles)
    yield from (f"#define {constant.name} {constant.value}" for constant in interface.constants)
    for struct in interface.structs:
        yield f"typedef struct {struct.name} {{"
        yield from (f"    {declare(field.type, field.name)};" for field in struct.fields)
        yield f"}} {struct.name};"
    yield from (f"{prototype(function, function.name)};" for function in interface.functions)


def preamble(interface: Interface) -> Iterator[str]:
    yield "#include <rulebook/rulebook.h>\n"
    yield "// cffi puts these around every call. Only the calls below release the lock."
    for macro, brace in (("Py_BEGIN_ALLOW_THREADS", "{"), ("Py_END_ALLOW_THREADS", "}")):
        yield f"#undef {macro}\n#define {macro} {brace}"
    for function in interface.functions:
        if function.name in LONG_CALLS:
            arguments = ", ".join(each.name for each in function.parameters)
            yield f"\nstatic {prototype(function, f'long_{function.name}')} {{"
            yield "    PyThreadState *thread = PyEval_SaveThread();"
            yield f"    rbk_status status = {function.name}({arguments});"
            yield "    PyEval_RestoreThread(thread);\n    return status;\n}"
            yield f"#define {function.name} long_{function.name}"


def identifier(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name


def annotation(type: Type) -> str:
    return "Any" if type.pointers else "None" if type.name == "void" else "int"


def stub(interface: Interface) -> Iterator[str]:
    yield "from typing import Any\n\nclass _Library:"
    yield from (f"    {constant.name}: int" for constant in interface.constants)
    for function in interface.functions:
        typed = [f"{identifier(p.name)}: {annotation(p.type)}" for p in function.parameters]
        parameters = ["self", *typed, "/"]
        head, tail = f"    def {function.name}(", f") -> {annotation(function.result)}: ..."
        line = head + ", ".join(parameters) + tail
        tall = head + "".join(f"\n        {each}," for each in parameters) + f"\n    {tail}"
        yield line if len(line) <= 100 else tall
    yield "\nffi: Any\nlib: _Library"


def docstring(doc: str, indent: str = "    ") -> Iterator[str]:
    """Yield a header's comment as a docstring, unless it has only a key."""
    text = re.sub(r"^`[a-z-]+`(: |$)", "", " ".join(doc.split())).replace("*Out:*", "Read only.")
    text = re.sub(r"(?<!\w)::(\w+)", r"`\1`", text).replace('"', "'")
    if text:
        lines = textwrap.wrap(text[0].upper() + text[1:], 94 - len(indent), break_on_hyphens=False)
        closing = f'\n{indent}"""' if len(lines) > 1 else '"""'
        yield f'{indent}"""' + f"\n{indent}".join(lines) + closing


def member_name(constant: Constant) -> str:
    return constant.key.upper().replace("-", "_")


def class_name(name: str) -> str:
    return name.title().replace("_", "")


def members(constants: Iterable[Constant]) -> Iterator[str]:
    for constant in constants:
        yield f'    {member_name(constant)} = "{constant.key}"'
        yield from docstring(constant.doc)


def numbered_members(constants: Iterable[Constant]) -> Iterator[str]:
    for constant in constants:
        yield f"    {constant.member} = {constant.value}"
        yield from docstring(constant.doc)


def enumerations(interface: Interface, wanted: list[Enumeration]) -> Iterator[str]:
    groups = {group.name: group.constants for group in interface.groups}
    for name, group, doc, base, without in wanted:
        first = groups[group][0]
        yield f'\n\nclass {name}({base}):\n    """{doc}"""\n'
        yield f'    __prefix__ = "{first.name.removesuffix(first.member)}"'
        yield from members(constant for constant in groups[group] if constant.key not in without)


def board_keys(interface: Interface) -> Iterator[str]:
    groups = {group.name: group.constants for group in interface.groups}
    yield '"""The board games\' enumerations."""\n\nfrom enum import IntEnum\n'
    yield "from .._words import Key, ResultKey, SideKey, Word"
    yield from enumerations(interface, BOARD_ENUMERATIONS)
    yield '\n\nclass PieceKind(Word):\n    """A kind of piece, in either game."""\n'
    yield from members(groups["magister_piece"] + groups["sashay_piece"])
    yield '\n\nclass Glyph(IntEnum):\n    """The commonest of PGN\'s glyphs."""\n'
    yield from numbered_members(groups["glyph"])


def mastery_keys(interface: Interface) -> Iterator[str]:
    yield '"""The mastery system\'s enumerations."""\n'
    yield "from .._words import DirectionKey, EventKey, Key"
    yield from enumerations(interface, MASTERY_ENUMERATIONS)


def duel_keys(interface: Interface) -> Iterator[str]:
    yield '"""The duel\'s enumerations."""\n\nfrom .._words import Key'
    yield from enumerations(interface, DUEL_ENUMERATIONS)


def duel_columns(interface: Interface) -> Iterator[str]:
    yield '"""The numbers that index a duel\'s observation."""\n\nfrom enum import IntEnum'
    for group in interface.groups:
        if group.name in DUEL_COLUMNS:
            yield f"\n\nclass {class_name(group.name)}(IntEnum):"
            yield from (*docstring(group.doc), "")
            yield from numbered_members(c for c in group.constants if c.member != "COLUMNS")


def value_field(struct: str, field: Field) -> Iterator[str]:
    path = f"{struct}.{field.name}"
    meaning, default = next(rest for pattern, *rest in MEANINGS if re.fullmatch(pattern, path))
    if field.type.name == "rbk_name" and default:
        meaning, default = "Name", "None"
    typed = f"{identifier(field.name)}: meanings.{meaning.format(Struct=struct.title())}"
    yield f"    {typed} = {default}" if default else f"    {typed}"
    yield from docstring(field.doc)


def value_fields(interface: Interface) -> Iterator[str]:
    yield '"""The fields that the values take from the C structs."""\n'
    yield "from dataclasses import KW_ONLY, dataclass\n"
    yield "from ..mastery import _meanings as meanings\nfrom . import mastery_keys as keys"
    structs = {struct.name: struct for struct in interface.structs}
    for c_name, positional in VALUES.items():
        name = c_name.removeprefix("rbk_")
        fields = {f.name: f for f in structs[c_name].fields if f.name not in ("size", "reserved")}
        yield "\n\n@dataclass(frozen=True, repr=False)"
        yield f"class {class_name(name)}Fields:"
        for field_name in positional:
            yield from value_field(name, fields.pop(field_name))
        yield "    _: KW_ONLY"
        for field in fields.values():
            yield from value_field(name, field)


def limits(interface: Interface) -> Iterator[str]:
    yield '"""The library\'s limits."""\n'
    for constant in interface.numbers:
        if not constant.member.startswith("VERSION_"):
            yield f"{constant.member} = {constant.value}"
            yield from docstring(constant.doc, "")


def with_python_names(interface: Interface) -> Interface:
    """Have the comments name constants as Python does, since they become its reference."""
    groups = {group.name: group.constants for group in interface.groups}
    names = {number.name: f"limits.{number.member}" for number in interface.numbers}
    for name, group, *_ in BOARD_ENUMERATIONS + MASTERY_ENUMERATIONS + DUEL_ENUMERATIONS:
        names |= {each.name: f"{name}.{member_name(each)}" for each in groups[group]}
    for group in DUEL_COLUMNS:
        names |= {each.name: f"{class_name(group)}.{each.member}" for each in groups[group]}

    def renamed(match: re.Match[str]) -> str:
        return f"`{names[match[1]]}`" if match[1] in names else match[0]

    def reworded(parts: list[Commented]) -> list[Commented]:
        return [replace(each, doc=re.sub(r"::(RBK_\w+)", renamed, each.doc)) for each in parts]

    return replace(
        interface,
        structs=[replace(each, fields=reworded(each.fields)) for each in interface.structs],
        groups=[replace(each, constants=reworded(each.constants)) for each in interface.groups],
        numbers=reworded(interface.numbers),
    )


def emit(interface: Interface) -> dict[str, str]:
    interface = with_python_names(interface)
    c_files = {"declarations.cdef": declarations(interface), "preamble.inc": preamble(interface)}
    python_files: dict[str, Iterable[str]] = {
        "__init__.py": ['"""What is written from the C headers."""'],
        "c.pyi": stub(interface),
        "keys.py": board_keys(interface),
        "version.py": [f'VERSION = "{interface.version}"'],
        "limits.py": limits(interface),
        "fields.py": value_fields(interface),
        "mastery_keys.py": mastery_keys(interface),
        "duel_keys.py": duel_keys(interface),
        "duel_columns.py": duel_columns(interface),
    }
    return {
        f"examples/python/{folder}/{name}": "\n".join([f"{comment} {NOTICE}", *lines, ""])
        for folder, comment, files in (
            ("binding/generated", "//", c_files),
            ("src/rulebook/_generated", "#", python_files),
        )
        for name, lines in files.items()
    }
