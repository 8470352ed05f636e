"""JavaScript: a wrapper for each function of rulebook.wasm, tables, and TypeScript types."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from ..model import Field, Function, Interface, Struct, Type
from . import NOTICE

FOLDER = "examples/javascript/src/generated"

# What a buffer of each type is returned as.
BUFFERS = {
    "char": "string",
    "uint8_t": "Copy<Uint8Array>",
    "int32_t": "Copy<Int32Array>",
    "uint32_t": "number[]",
    "uint64_t": "bigint[]",
}

GETTERS = {
    "uint16_t": "getUint16",
    "int32_t": "getInt32",
    "uint32_t": "getUint32",
    "uint64_t": "getBigUint64",
}

# The structs that users see as plain objects, with the names of their types.
RECORDS = {
    "rbk_mastery_info": "TableInfo",
    "rbk_player": "Player",
    "rbk_definition": "Definition",
    "rbk_card": "Card",
    "rbk_ability": "Ability",
    "rbk_event": "EventFields",
    "rbk_event_kind": "EventKindInfo",
    "rbk_entry": "EntryFields",
    "rbk_stop": "StopFields",
    "rbk_decision": "DecisionFields",
    "rbk_attack": "AttackFields",
    "rbk_target": "Target",
    "rbk_known_card": "KnownCard",
    "rbk_turn": "Turn",
    "rbk_deck_row": "DeckRowFields",
    "rbk_duel_info": "DuelInfo",
    "rbk_duel_move_info": "DuelMoveFields",
}

# C has only integers in those. This is the group of constants that a field holds, by the field's
# name, unless it is a struct's own `kind` or `flags`.
GROUPS = {
    "agent": "who",
    "cause": "cause",
    "destination": "zone",
    "direction": "direction",
    "direction_icons": "direction",
    "duration": "until",
    "event": "event",
    "given_who": "who",
    "given_zone": "zone",
    "needs_facing": "direction",
    "needs_shared": "shared",
    "next_phase": "phase",
    "other_zone": "zone",
    "part": "deck",
    "per": "per",
    "phase": "phase",
    "printed": "printed",
    "speed": "speed",
    "states": "state",
    "stats": "stat",
    "subject": "who",
    "target_who": "who",
    "target_zone": "zone",
    "with_flags": "event_flag",
    "without_flags": "event_flag",
    "zone": "zone",
    "duel_move_info.decision": "decision",
    "duel_move_info.kind": "duel_kind",
    "event_kind.flags": "event_flag",
    "event_kind.from": "holds",
    "event_kind.to": "holds",
    "mastery_info.flags": "mastery_flag",
}

# A group's keys are a type named after it, apart from these.
KEY_TYPES = {
    "ability": "AbilityKind",
    "bot_level": "Level",
    "comment": "CommentPlace",
    "decision": "DecisionKind",
    "duel_kind": "DuelMoveKind",
    "entry": "EntryKind",
    "event": "EventKind",
    "mastery_flag": "TableFlag",
    "name": "NameKey",
    "option": "OptionKey",
    "place": "PlaceKey",
    "side": "SideKey",
    "state": "CardState",
    "stop": "StopKind",
    "system": "SystemKey",
    "until": "Duration",
}

# The pointers that a function both reads and writes.
UPDATED = {"bookmark", "offset", "random", "state"}


def camel(name: str) -> str:
    return re.sub(r"_(.)", lambda match: match[1].upper(), name.lower())


def pascal(name: str) -> str:
    return camel(f"_{name}")


def key_type(group: str) -> str:
    return KEY_TYPES.get(group, pascal(group))


def listed(items: list[str]) -> str:
    return f"[{', '.join(items)}]"


def is_hidden(field: Field) -> bool:
    return field.name in ("size", "reserved")


@dataclass(frozen=True)
class Argument:
    """One thing that a function takes or gives. Its role says what the wrapper does with it.

    value, text, struct   An input. A text or struct may be null.
    array                 An input, which stands for a pointer and a length.
    update                An input that is also returned.
    output                Is returned.
    buffer                Is returned, and stands for a pointer, a capacity and the size needed.
    allocator, error      Are supplied by the wrapper.
    """

    role: str
    type: str
    name: str


class Emitter:
    def __init__(self, interface: Interface) -> None:
        self.interface = interface
        self.groups = {group.name: group for group in interface.groups}
        self.structs = {each.name: each for each in interface.structs}
        del self.structs["rbk_allocator"]  # The module always uses its own malloc.

    def stored(self, type: Type) -> str:
        """Return what one item of a type is in wasm32's memory."""
        if type.name in self.interface.handles or type.base == "size_t":
            return "uint32_t"
        return "uint8_t" if type.base == "void" else type.base

    def arguments(self, function: Function) -> Iterator[Argument]:
        rest = iter(function.parameters)
        for parameter in rest:
            type, name = parameter.type, parameter.name
            if type.pointers == (type.name in self.interface.handles):
                role = "value"
            elif name in ("error", "allocator"):
                role = name
            elif name == "buffer":
                role = name
                next(rest), next(rest)  # The capacity, and the size needed.
            elif not type.is_const:
                role = "update" if name in UPDATED else "output"
            elif type.name in self.structs:
                role = "struct"
            elif type.name == "char" and not self.is_sized(function, name):
                role = "text"
            else:
                role = "array"
                next(rest)  # Its length.
            yield Argument(role, self.stored(type), camel(name))

    @staticmethod
    def is_sized(function: Function, name: str) -> bool:
        names = [parameter.name for parameter in function.parameters]
        return names[names.index(name) + 1 :][:1] == ["size"]

    def result(self, function: Function) -> str:
        if function.result.name in ("rbk_status", "void"):
            return function.result.name
        return self.stored(function.result)

    def meaning(self, struct: Struct, field: Field) -> tuple[str, str]:
        """Return how users see a field of a record, and its group of constants if it has one."""
        own = struct.name.removeprefix("rbk_")
        implied = {"kind": own, "flags": f"{own}_flag"}.get(field.name)
        group = GROUPS.get(f"{own}.{field.name}") or GROUPS.get(field.name) or implied
        if group:
            is_set = self.groups[group].is_bits and field.name != "direction"
            return "keys" if is_set else "key", group
        if field.name in ("from", "to"):
            return "end", ""
        if field.name == "chosen_modes":
            return "positions", ""
        if field.type.name == "rbk_name":
            return "name", ""
        return "boolean" if field.name.startswith(("is_", "has_", "can_")) else "number", ""

    def layout(self, struct: Struct, field: Field) -> str:
        type = "uint32_t" if field.type.pointers else self.stored(field.type)
        parts = [f"type: '{type}'", f"offset: {field.offset['wasm32']}"]
        if field.type.length:
            parts.append(f"length: {field.type.length}")
        if struct.name in RECORDS:
            meaning, group = self.meaning(struct, field)
            parts.append(f"meaning: '{meaning}'")
            if group:
                parts.append(f"group: '{camel(group)}'")
            if field.doc.startswith("*Out:*") or field.name == "id":
                parts.append("isOutput: true")
        return f"{camel(field.name)}: {{ {', '.join(parts)} }}"

    def limits(self) -> dict[str, int]:
        numbers = self.interface.numbers
        return {camel(each.member): each.value for each in numbers if "VERSION" not in each.name}

    def tables(self) -> Iterator[str]:
        yield "export const LIMITS = {"
        yield from (f"  {name}: {value}," for name, value in self.limits().items())
        yield "};\n\nexport const GROUPS = {"
        for name, group in self.groups.items():
            yield f"  {camel(name)}: {{"
            yield from (f"    '{each.key}': {each.value}," for each in group.constants)
            yield "  },"
        yield "};\n\nexport const STRUCTS = {"
        for name, struct in self.structs.items():
            yield f"  {name}: {{ size: {struct.size['wasm32']}, fields: {{"
            yield from (f"    {self.layout(struct, f)}," for f in struct.fields if not is_hidden(f))
            yield "  } },"
        yield "};\n\nexport const RECORDS = {"
        for name in RECORDS:
            yield from (f"  {line}" for line in self.translation(self.structs[name]))
        yield "};"

    def translation(self, struct: Struct) -> Iterator[str]:
        """Turn a record's numbers into its object. One literal is far quicker than a loop."""
        lines = []
        for field in struct.fields:
            if is_hidden(field):
                continue
            meaning, group = self.meaning(struct, field)
            name = camel(field.name)
            number, keys = f"numbers.{name}", f"by.groups.{camel(group)}"
            value = {
                "number": number,
                "boolean": f"{number} === 1",
                "key": f"{number} ? {keys}.key({number}) : null",
                "keys": f"{keys}.keysIn({number})",
                "name": f"{number} ? by.name({number}) : null",
                "names": f"by.names({number})",
                "end": f"{number} ? by.end('{name}', numbers) : null",
                "positions": f"by.positions({number})",
            }
            lines.append(f"  {name}: {value['names' if field.type.length else meaning]},")
        parameters = "numbers, by" if any(" by." in line for line in lines) else "numbers"
        yield from (f"{struct.name}: ({parameters}) => ({{", *lines, "}),")

    def reading(self, type: str, address: str, length: int = 0) -> str:
        """Return an expression for what is at an address."""
        if type in self.structs:
            return f"read_{type}({address})"
        if type == "char":
            return f"heap.text({address})"
        if length and type == "uint16_t":
            return listed([self.reading(type, f"{address} + {2 * at}") for at in range(length)])
        if length:
            return f"heap.list('{type}', {address}, {length})"
        return f"heap.data.{GETTERS[type]}({address}, true)"

    def reader(self, struct: Struct) -> Iterator[str]:
        yield f"const read_{struct.name} = (at) => ({{"
        for field in struct.fields:
            if not is_hidden(field):
                address = f"at + {field.offset['wasm32']}"
                value = self.reading(self.stored(field.type), address, field.type.length)
                yield f"  {camel(field.name)}: {value},"
        yield "});"

    def wrapper(self, function: Function) -> Iterator[str]:
        """Throw a status other than `ok`. Return several results as an array, C's own first."""
        inputs, steps, words, results = [], ["heap.begin();"], [], []
        buffer = None
        for each in self.arguments(function):
            role, type, name = each.role, each.type, each.name
            if role in ("value", "text", "struct", "update", "array"):
                inputs.append(name)
            step = {
                "value": f"{name} = {type}('{name}', {name});",
                "text": f"{name} = heap.putText('{name}', {name});",
                "struct": f"{name} = heap.put('{type}', '{name}', {name});",
                "update": f"{name} = heap.put('{type}', '{name}', {name});",
                "array": f"{name} = heap.putArray('{type}', '{name}', {name});",
                "output": f"const {name} = heap.blank('{type}');",
            }
            steps += [step[role]] if role in step else []
            word = {
                "array": f"{name}.address, {name}.length",
                "buffer": "buffer, capacity, needed",
                "allocator": "0",
                "error": "heap.error",
            }
            words.append(word.get(role, name))
            if role in ("output", "update"):
                results.append(self.reading(type, name))
            if role == "buffer":
                buffer = type

        call = f"c.{function.name}({', '.join(words)})"
        result = self.result(function)
        # Where C gives a bare status, the message shows the numbers that it was given.
        numbers = [camel(each.name) for each in function.parameters if not each.type.pointers]
        numbers = [name for name in numbers if name in inputs and "heap.error" not in words]
        context = f", {{ {', '.join(numbers)} }}" if numbers else ""
        if buffer:
            results = [f"heap.fill('{buffer}', (buffer, capacity, needed) => {call}{context})"]
        elif result in ("rbk_status", "void"):
            steps.append(f"{call};" if result == "void" else f"heap.check({call}{context});")
        else:
            # WebAssembly returns every integer as a signed one.
            forms = {
                "char": "heap.text({})",
                "uint64_t": "BigInt.asUintN(64, {})",
                "int32_t": "{}",
            }
            results.insert(0, forms.get(result, "{} >>> 0").format(call))
        if results:
            steps.append(f"return {results[0] if len(results) == 1 else listed(results)};")
        yield f"{function.name}({', '.join(inputs)}) {{"
        yield from (f"  {step}" for step in steps)
        yield "},"

    def functions(self) -> Iterator[str]:
        given = [each for function in self.interface.functions for each in self.arguments(function)]
        returned = {each.type for each in given if each.role in ("output", "update")}
        yield "import { int32_t, uint32_t, uint64_t } from '../native/integers.js';\n"
        yield "export function bind(c, heap) {"
        for struct in self.structs.values():
            if struct.name in returned:
                yield from (f"  {line}" for line in self.reader(struct))
        yield "  return {"
        for function in self.interface.functions:
            yield from (f"    {line}" for line in self.wrapper(function))
        yield "  };\n}"

    def raw_type(self, stored: str) -> str:
        if stored in self.structs:
            return stored
        return {"uint64_t": "bigint", "char": "string"}.get(stored, "number")

    def signature(self, function: Function) -> str:
        inputs, outputs = [], []
        result = self.result(function)
        if result not in ("rbk_status", "void"):
            outputs.append("string | null" if result == "char" else self.raw_type(result))
        for each in self.arguments(function):
            type = self.raw_type(each.type)
            given = f"Partial<{type}>" if each.type in self.structs else type
            taken = {
                "value": "bigint | number" if type == "bigint" else type,
                "text": "string | null",
                "struct": f"{given} | null",
                "update": f"{given} | null",
                "array": "ArrayLike<number> | Span",
            }
            if each.role in taken:
                inputs.append(f"{each.name}: {taken[each.role]}")
            if each.role in ("output", "update"):
                outputs.append(type)
            if each.role == "buffer":
                outputs.append(BUFFERS[each.type])
        returned = listed(outputs) if len(outputs) > 1 else "".join(outputs) or "void"
        return f"{function.name}({', '.join(inputs)}): {returned};"

    def table_types(self) -> Iterator[str]:
        yield "import type { Struct } from '../native/types.js';"
        yield "import type * as keys from './records.js';\n"
        yield "export const LIMITS: keys.Limits;"
        yield "export const STRUCTS: Record<string, Struct>;"
        yield "export const RECORDS: Record<string, (numbers: any, by: any) => any>;"
        yield "export const GROUPS: {"
        yield from (f"  {camel(n)}: Record<keys.{key_type(n)}, number>;" for n in self.groups)
        yield "};"

    def function_types(self) -> Iterator[str]:
        yield "import type { Memory } from '../native/memory.js';"
        yield "import type { Copy, Span } from '../native/types.js';\n"
        yield "export function bind(exports: object, heap: Memory): Functions;"
        for name, struct in self.structs.items():
            yield f"\nexport interface {name} {{"
            for field in struct.fields:
                type = "number" if field.type.pointers else self.raw_type(self.stored(field.type))
                if not is_hidden(field):
                    is_list = field.type.length and type != "string"
                    yield f"  {camel(field.name)}: {type}{'[]' if is_list else ''};"
            yield "}"
        yield "\nexport interface Functions {"
        yield from (f"  {self.signature(function)}" for function in self.interface.functions)
        yield "}"

    def comment(self, doc: str, indent: str) -> str:
        """Return a header's comment as one for editors to show, with keys for constants."""
        keys = {each.name: each.key for group in self.groups.values() for each in group.constants}
        text = re.sub(r"(?<!\w)::(\w+)", lambda match: f"`{keys.get(match[1], match[1])}`", doc)
        text = re.sub(r"`([a-z_]+)`", lambda match: f"`{camel(match[1])}`", text)
        lines = textwrap.wrap(text.split("\n\n")[0].replace("*Out:*", "Read-only."), 90)
        return f"{indent}/** " + f"\n{indent} * ".join(lines) + " */"

    def field_type(self, struct: Struct, field: Field) -> str:
        meaning, group = self.meaning(struct, field)
        path = f"{struct.name}.{field.name}"
        is_always_set = field.name in ("kind", "phase", "part") or path.endswith("card.zone")
        if path == "rbk_card.durability":
            return "number | null"
        return {
            "key": key_type(group) + ("" if is_always_set else " | null"),
            "keys": f"{key_type(group)}[]",
            "name": "string[]" if field.type.length else "string | null",
            "positions": "number[]",
            "end": "Zone | Direction | Direction[] | EventKind | null",
        }.get(meaning, meaning)

    def record_types(self) -> Iterator[str]:
        for name, group in self.groups.items():
            yield f"export type {key_type(name)} ="
            yield "\n".join(f"  | '{each.key}'" for each in group.constants) + ";\n"
        yield "export interface Limits {"
        yield from (f"  readonly {name}: number;" for name in self.limits())
        yield "}"
        for name, type in RECORDS.items():
            struct = self.structs[name]
            yield f"\n{self.comment(struct.doc, '')}\nexport interface {type} {{"
            for field in struct.fields:
                if not is_hidden(field):
                    yield self.comment(field.doc, "  ")
                    yield f"  {camel(field.name)}: {self.field_type(struct, field)};"
            yield "}"


def emit(interface: Interface) -> dict[str, str]:
    emitter = Emitter(interface)
    files = {
        "functions.js": emitter.functions(),
        "functions.d.ts": emitter.function_types(),
        "tables.js": emitter.tables(),
        "tables.d.ts": emitter.table_types(),
        "records.d.ts": emitter.record_types(),
    }
    return {
        f"{FOLDER}/{name}": "\n".join([f"// {NOTICE}\n", *lines, ""])
        for name, lines in files.items()
    }
