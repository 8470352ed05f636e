"""Each function as an import, and as a method that takes and returns C#'s own types.

A method holds its handles for the length of the call, grows its buffer, returns its outputs, and
throws on failure. It learns which to do from the conventions that core.h states.
"""

from ...model import Function, Interface, Parameter, Type
from .names import RECORDS, block, indent, scalar, variable
from .structs import has_names

HANDLES = {
    "rbk_game": "GameHandle",
    "rbk_magister": "GameHandle",
    "rbk_sashay": "GameHandle",
    "rbk_search": "SearchHandle",
    "rbk_mastery": "TableHandle",
    "rbk_cards": "CardsHandle",
    "rbk_deck": "DeckHandle",
    "rbk_duel": "DuelHandle",
    "rbk_duel_search": "DuelSearchHandle",
}
# These are held as an `rbk_game`, and converted for each call.
TYPED_GAMES = ("rbk_magister", "rbk_sashay")

# C's types cannot say these things of a parameter.
READ_AND_WRITTEN = ("offset", "bookmark")
RANDOM_STATES = ("random", "state")
MAY_BE_NULL = ("rbk_game_set_tag.value",)

# Training loops call these, so they get a second method that writes to the caller's span.
HOT = (
    "rbk_game_list_moves",
    "rbk_game_write_mask",
    "rbk_game_write_turned_mask",
    "rbk_game_write_planes",
    "rbk_duel_write_observation",
)
# A refusal is an ordinary answer from these, so they get a second method that returns it.
DRY_RUNS = (
    "rbk_game_check",
    "rbk_game_read_move",
    "rbk_sashay_check_setup",
    "rbk_mastery_check_push",
    "rbk_mastery_check_play",
    "rbk_mastery_check_attack",
    "rbk_mastery_check_retaliation",
    "rbk_mastery_check_elements",
    "rbk_deck_check",
    "rbk_duel_check",
    "rbk_duel_check_play",
    "rbk_duel_check_attack",
    "rbk_duel_read_move",
    "rbk_mastery_check_deck_card",
    "rbk_mastery_get_card",
    "rbk_mastery_get_definition",
    "rbk_mastery_quote",
    "rbk_cards_get_statement",
)


def imports(interface: Interface) -> list[str]:
    def spell(type: Type) -> str:
        if type.name in interface.handles:
            return "IntPtr" + "*" * (type.pointers - 1)
        return scalar(type) + "*" * type.pointers

    def declare(function: Function) -> list[str]:
        parameters = ", ".join(f"{spell(p.type)} {variable(p.name)}" for p in function.parameters)
        return [
            '[DllImport("rulebook", CallingConvention = CallingConvention.Cdecl)]',
            f"internal static extern {spell(function.result)} {function.name}({parameters});",
        ]

    return block("internal static unsafe class Imports", *map(declare, interface.functions))


class Method:
    """Collects what each of a function's parameters adds to its method."""

    def __init__(self, function: Function, interface: Interface, into_span: bool = False) -> None:
        self.function = function
        self.structs = {struct.name: struct for struct in interface.structs}
        self.into_span = into_span
        self.parameters: list[str] = []
        self.setup: list[str] = []
        self.holds: list[str] = []
        self.pins: list[str] = []
        self.arguments: list[str] = []
        self.outputs: list[tuple[str, str, str]] = []  # A type, a name and a value
        self.numbers: list[str] = []  # Named in the message when the library gives none
        self.grows = False

        rest = list(function.parameters)
        while rest:
            del rest[: self.add(*rest[:3])]

    def add(self, parameter: Parameter, *following: Parameter) -> int:
        """Deal with a parameter, and return how many that took."""
        name, type = variable(parameter.name), parameter.type
        is_sized = bool(following) and following[0].type.spelling == "size_t"
        if name == "buffer":
            self.add_buffer(type)
            return 3
        if type.is_const and is_sized:
            self.add_span(name, type)
            return 2

        if type.name in HANDLES:
            self.add_handle(name, type)
        elif type.name in self.structs:
            self.add_struct(name, type)
        elif type.name == "char":
            self.add_string(name)
        else:
            self.add_number(name, type)
        return 1

    def add_buffer(self, type: Type) -> None:
        item = "byte" if type.name == "void" else scalar(type)
        self.setup.append("nuint needed = 0;")
        if self.into_span:
            self.parameters.append(f"Span<{item}> buffer")
            self.outputs.append(("int", "count", "(int)needed"))
            self.numbers += ["room for {buffer.Length}", "needed {needed}"]
        else:
            self.grows = True
            self.setup.append(f"Span<{item}> buffer = stackalloc {item}[Buffers.FirstCapacity];")
            if type.name == "char":
                self.outputs.append(("string", "text", "Utf8.Decode(buffer)"))
            else:
                self.outputs.append((f"{item}[]", "items", "buffer[..(int)needed].ToArray()"))
        self.pins.append(f"fixed ({item}* start = buffer)")
        self.arguments += ["start", "(nuint)buffer.Length", "&needed"]

    def add_span(self, name: str, type: Type) -> None:
        item = "IntPtr" if type.name in HANDLES else scalar(type).replace("void", "byte")
        self.parameters.append(f"ReadOnlySpan<{item}> {name}")
        self.pins.append(f"fixed ({item}* {name}Start = &Buffers.Start({name}))")
        self.arguments += [f"{name}Start", f"(nuint){name}.Length"]

    def add_handle(self, name: str, type: Type) -> None:
        handle, is_typed = HANDLES[type.name], type.name in TYPED_GAMES
        if type.pointers == 2:
            pointer = f"Imports.{type.name}_game({name})" if is_typed else name
            self.setup.append(f"IntPtr {name} = default;")
            self.arguments.append(f"&{name}")
            self.outputs.append((handle, name, f"new {handle}({pointer})"))
        else:
            pointer = f"{name}Hold.Pointer"
            self.parameters.append(f"{handle} {name}")
            purpose = "Read" if type.is_const else "Write"
            self.holds.append(f"using (var {name}Hold = {name}.{purpose}())")
            self.arguments.append(f"Imports.{type.name}_of({pointer})" if is_typed else pointer)

    def add_struct(self, name: str, type: Type) -> None:
        if type.name == "rbk_allocator":
            self.arguments.append("null")
            return
        raw, size = f"{name.lstrip('@')}Raw", f"(uint)sizeof({type.name})"
        record = RECORDS.get(type.name)
        # Names are numbers of the table or text that the function is about.
        speller = self.function.parameters[0].name
        table = [speller] if has_names(self.structs[type.name]) else []
        if name in READ_AND_WRITTEN:
            self.parameters.append(f"ref {type.name} {name}")
            self.setup.append(f"{name}.size = {size};")
            self.pins.append(f"fixed ({type.name}* {raw} = &{name})")
            self.arguments.append(raw)
        elif type.is_const and record:
            self.parameters.append(f"{record} {name}")
            self.setup.append(f"var {raw} = Argument.NotNull({name}).Pack({', '.join(table)});")
            self.arguments.append(f"&{raw}")
        elif type.is_const:
            self.parameters.append(f"{type.name} {name}")
            self.setup.append(f"{name}.size = {size};")
            self.arguments.append(f"&{name}")
        else:
            self.setup.append(f"var {name} = new {type.name} {{ size = {size} }};")
            self.arguments.append(f"&{name}")
            if name != "error":
                value = f"{record}.Unpack({', '.join([name, *table])})" if record else name
                self.outputs.append((record or type.name, name, value))

    def add_string(self, name: str) -> None:
        if f"{self.function.name}.{name}" in MAY_BE_NULL:
            self.parameters.append(f"string? {name}")
            text = f"{name} is null ? null : Utf8.Terminate({name})"
        else:
            self.parameters.append(f"string {name}")
            text = f"Utf8.Terminate({name})"
        self.pins.append(f"fixed (byte* {name}Start = {text})")
        self.arguments.append(f"{name}Start")

    def add_number(self, name: str, type: Type) -> None:
        number = scalar(type)
        if not type.pointers:
            self.parameters.append(f"{number} {name}")
            self.arguments.append(name)
            self.numbers.append(f"{name} {{{'(int)' if number == 'uint' else ''}{name}}}")
        elif name in RANDOM_STATES:
            # An empty span is a null pointer.
            self.parameters.append(f"Span<{number}> {name}")
            self.pins.append(f"fixed ({number}* {name}Start = {name})")
            self.arguments.append(f"{name}Start")
        elif name in READ_AND_WRITTEN:
            self.parameters.append(f"ref {number} {name}")
            self.pins.append(f"fixed ({number}* {name}Start = &{name})")
            self.arguments.append(f"{name}Start")
        else:
            self.setup.append(f"{number} {name} = 0;")
            self.arguments.append(f"&{name}")
            self.outputs.append((number, name, name))

    def call(self) -> list[str]:
        """Return the statements that leave the function's result in `returned`."""
        call = f"Imports.{self.function.name}({', '.join(self.arguments)})"
        # A returned text may be the handle's, so it is copied before the handle is let go.
        statement = f"Utf8.Decode({call});" if self.function.result.pointers else f"{call};"
        declaration = []
        if self.returned() != "void":
            statement, declaration = f"returned = {statement}", [f"{self.returned()} returned;"]
        lines = [*self.pins, *indent([statement])] if self.pins else [statement]
        if self.grows:
            lines = ["do", *indent(lines), "while (Buffers.Grow(returned, ref buffer, needed));"]
        if self.holds:
            lines = [*self.holds, *indent(lines)]
        return self.setup + declaration + lines

    def returned(self) -> str:
        return "string?" if self.function.result.pointers else scalar(self.function.result)

    def fault(self) -> str:
        if "&error" in self.arguments:
            return "Fault.Of(error)"
        plain = f'Fault.Of(returned, $"{", ".join(self.numbers)}")'
        if "_search_" in self.function.name:
            return f"returned == (int)Status.IllegalAction ? Fault.NotStarted : {plain}"
        return plain

    def throwing(self) -> list[str]:
        body, outputs = self.call(), self.outputs
        if self.function.result.name == "rbk_status":
            body += ["if (returned != 0)", f"    throw new RulebookException({self.fault()});"]
        elif self.returned() != "void":
            outputs = [(self.returned(), "returned", "returned"), *outputs]

        result = "void"
        if len(outputs) == 1:
            result, _, value = outputs[0]
            body.append(f"return {value};")
        elif outputs:
            result = f"({', '.join(f'{type} {name}' for type, name, _ in outputs)})"
            body.append(f"return ({', '.join(value for _, _, value in outputs)});")
        return self.method(f"{result} {self.function.name}", body)

    def asking(self) -> list[str]:
        body = [*self.call(), f"return returned == 0 ? null : {self.fault()};"]
        return self.method(f"Fault? {self.function.name}_fault", body)

    def method(self, head: str, body: list[str]) -> list[str]:
        return block(f"internal static {head}({', '.join(self.parameters)})", body)


def methods(interface: Interface) -> list[str]:
    members = []
    for function in interface.functions:
        # Freeing and converting handles is the business of the handles alone.
        if function.name.endswith("_free") or function.result.name in HANDLES:
            continue
        members.append(Method(function, interface).throwing())
        if function.name in HOT:
            members.append(Method(function, interface, into_span=True).throwing())
        if function.name in DRY_RUNS:
            members.append(Method(function, interface).asking())
    return block("internal static unsafe class Native", *members)
