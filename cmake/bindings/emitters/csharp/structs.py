"""Each struct as C lays it out, and the typed records that stand for them."""

import re
from dataclasses import dataclass, replace

from ...model import Field, Interface, Struct
from .docs import Docs
from .names import FIELD_TYPES, block, indent, pascal, scalar, variable

# These are only handed back, so they keep their bits whatever their sign.
OPAQUE_FIELDS = ("tag",)

# What C is given for a seed that was not set. A bot then varies, whereas an analysis repeats.
UNSET_SEEDS = {
    "rbk_bot_options": (
        "SeededRandom.SecretSeed()",
        "Unless it is set, every call gets a new one.",
    ),
    "rbk_search_options": (
        "Level == BotLevel.None ? 0 : SeededRandom.SecretSeed()",
        "Unless it is set, a level varies its play, and full strength repeats it.",
    ),
}

# A text can print these fields of a card, so the record remembers whether the caller set each.
PRINTED_FIELDS = (
    *("cost", "power", "life", "level", "durability", "tag", "speed", "back"),
    *("element", "more_elements", "types", "classes", "subtypes"),
    *("mastery_icon", "direction_icons"),
)
# These stats are null where a card lacks them. Each has the test that tells that from a real 0.
OPTIONAL_STATS = {
    "rbk_card.durability": "((Printed)raw.printed).HasFlag(Printed.Durability)",
    "rbk_stats.reserve": "((Stat)raw.stats).HasFlag(Stat.Reserve)",
    "rbk_stats.memory": "((Stat)raw.stats).HasFlag(Stat.Memory)",
    "rbk_stats.durability": "((Stat)raw.stats).HasFlag(Stat.Durability)",
}
EMPTY_LIST = "ValueList<string>.Empty"


def layout(struct: Struct) -> list[str]:
    def declare(field: Field) -> str:
        name, type = variable(field.name), scalar(field.type)
        if field.type.length:
            return f"internal fixed {type} {name}[{field.type.length}];"
        return f"internal {type}{'*' * field.type.pointers} {name};"

    head = f"internal unsafe struct {struct.name}"
    return ["[StructLayout(LayoutKind.Sequential)]", *block(head, [*map(declare, struct.fields)])]


def has_names(struct: Struct) -> bool:
    """Say whether converting the struct takes a table, to look its names up."""
    return any(field.type.name == "rbk_name" for field in struct.fields)


@dataclass(frozen=True)
class Property:
    """A field in a record. `pack` is a statement, and `unpack` an expression."""

    type: str
    pack: str
    unpack: str


def convert(struct: Struct, field: Field) -> Property:
    name, raw, stored = pascal(field.name), f"raw.{variable(field.name)}", scalar(field.type)

    def checked(number: str) -> str:
        if stored == "int":
            return f"{raw} = (int){name};"
        return f"{raw} = ({stored})Argument.Within({number}, {stored}.MaxValue, nameof({name}));"

    if field.type.name == "rbk_name" and (length := field.type.length):
        pack = f"table.InternAll({name}, new({raw}, {length}), nameof({name}));"
        return Property("IReadOnlyList<string>", pack, f"table.NamesOf(new({raw}, {length}))")
    if field.type.name == "rbk_name":
        return Property("string?", f"{raw} = table.Intern({name});", f"table.NameOf({raw})")

    if is_there := OPTIONAL_STATS.get(f"{struct.name}.{field.name}"):
        pack = f"{raw} = {name} == 0 ? RBK_ZERO_STAT : {name} ?? 0;"
        return Property("int?", pack, f"{raw} != 0 || {is_there} ? {raw} : null")
    if field.name == "seed":
        unset, _ = UNSET_SEEDS[struct.name]
        return Property("long", f"{raw} = (ulong)(GivenSeed.IsSet ? Seed : {unset});", "")
    if field.name == "chosen_modes":
        return Property("IReadOnlyList<int>", f"{raw} = Bits.Of({name});", f"Bits.Positions({raw})")

    number = "long" if stored == "ulong" else "int"
    type = FIELD_TYPES.get(f"{struct.name}.{field.name}", FIELD_TYPES.get(field.name, number))
    if type == "bool":
        return Property(type, f"{raw} = ({stored})({name} ? 1 : 0);", f"{raw} != 0")
    if type == "Place":
        kind = "Event" if struct.name == "rbk_ability" else "Kind"
        pack = checked(f"{name}.NumberFor({kind}, nameof({name}))")
        unpack = f"Place.Of({raw}, (EventKind)raw.{variable(kind.lower())}, nameof({name}))"
        return Property(type, pack, unpack)
    if field.name in OPAQUE_FIELDS or type.endswith("Id"):
        return Property(type, f"{raw} = ({stored}){name};", f"({type}){raw}")
    return Property(type, checked(name if type == number else f"(int){name}"), f"({type}){raw}")


def remembering(member: str, type: str, field: Field, docs: Docs) -> list[list[str]]:
    """Return a property, and the field behind it that knows whether it was set."""
    given = f"Given{member}"
    default = f" = new({EMPTY_LIST}, IsSet: false)" if field.type.length else ""
    accessors = [f"get => {given}.Value;", f"init => {given} = new(value);"]
    return [
        [*docs.summary(field.doc), *block(f"public {type} {member}", accessors)],
        [f"private readonly Given<{type}> {given}{default};"],
    ]


def in_truth_values(doc: str) -> str:
    """C's comments say 1 and 0 where C# has true and false."""
    return re.sub(r"^1\b", "True", doc).replace("It is 1", "It is true").replace("is 0", "is false")


def record(name: str, struct: Struct, interface: Interface, docs: Docs) -> list[str]:
    uses = [p.type for f in interface.functions for p in f.parameters if p.type.name == struct.name]
    is_input = any(type.is_const for type in uses)
    is_output = any(not type.is_const for type in uses)
    fields = [field for field in struct.fields if field.name not in ("size", "reserved")]
    properties = {pascal(field.name): convert(struct, field) for field in fields}
    table = ["TableHandle table"] if has_names(struct) else []

    members = []
    for field, (member, property) in zip(fields, properties.items(), strict=True):
        setter = "init" if is_input and not field.doc.startswith("*Out:*") else "internal init"
        if struct.name == "rbk_card" and field.name in PRINTED_FIELDS:
            members += remembering(member, property.type, field, docs)
            continue
        if field.name == "seed":
            explained = replace(field, doc=f"{field.doc} {UNSET_SEEDS[struct.name][1]}")
            members += remembering(member, property.type, explained, docs)
            continue
        is_list = property.type.startswith("IReadOnlyList")
        default = f" = {property.type.replace('IReadOnly', 'Value')}.Empty;" if is_list else ""
        declaration = f"public {property.type} {member} {{ get; {setter}; }}{default}"
        doc = in_truth_values(field.doc) if property.type == "bool" else field.doc
        members.append([*docs.summary(doc), declaration])
    if is_input:
        start = f"var raw = new {struct.name} {{ size = (uint)sizeof({struct.name}) }};"
        body = [start, *(property.pack for property in properties.values()), "return raw;"]
        members.append(block(f"internal unsafe {struct.name} Pack({', '.join(table)})", body))
    if is_output:
        speller = ["NamingHandle table"] if table else []
        parameters = ", ".join([f"{struct.name} raw", *speller])
        values = indent(f"{member} = {property.unpack}," for member, property in properties.items())
        head = f"internal static unsafe {name} Unpack({parameters}) => new()"
        members.append([head, "{", *values, "};"])
    return docs.summary(struct.doc) + block(f"public sealed partial record {name}", *members)


def records(interface: Interface, names: dict[str, str], docs: Docs) -> list[list[str]]:
    return [record(names[s.name], s, interface, docs) for s in interface.structs if s.name in names]
