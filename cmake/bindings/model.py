"""The description that emitters read. Every list is in the order of the headers.

A `doc` is the header's comment without its frame. It still has Doxygen's `::` before names.
"""

from dataclasses import dataclass
from typing import Literal

# No public struct has hidden padding, so layouts differ only with the size of a pointer.
Target = Literal["wasm32", "x86_64"]


@dataclass(frozen=True)
class Type:
    """A C type. The remarks are for `const rbk_move *`."""

    spelling: str  # `const rbk_move *`
    name: str  # `rbk_move`, or `function` for the allocator's callback
    base: str  # `uint32_t`: `name`, with the library's own names for integers resolved
    is_const: bool  # True: what it points to is constant
    pointers: int  # 1
    length: int  # 0, or the length of an array


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type


@dataclass(frozen=True)
class Function:
    name: str
    result: Type
    parameters: list[Parameter]
    doc: str


@dataclass(frozen=True)
class Field:
    name: str
    type: Type
    offset: dict[Target, int]
    doc: str


@dataclass(frozen=True)
class Struct:
    name: str
    fields: list[Field]
    size: dict[Target, int]
    doc: str


@dataclass(frozen=True)
class Constant:
    """A named number. The remarks are for `RBK_EVENT_MOVE_ALL`."""

    name: str
    value: int
    member: str  # `MOVE_ALL`: the name without its group's prefix
    key: str  # `move-all`: the key that its comment starts with, or else `member` spelled as one
    doc: str


@dataclass(frozen=True)
class Group:
    """The constants of one `enum`."""

    name: str  # Such as `event`, `event_flag` or `bot_level`
    constants: list[Constant]
    is_bits: bool  # Several can be combined
    key_function: str | None  # Such as `rbk_event_key`
    doc: str


@dataclass(frozen=True)
class Interface:
    version: str
    aliases: dict[str, str]  # `rbk_move` is `uint32_t`
    handles: list[str]  # The incomplete structs, such as `rbk_game`
    structs: list[Struct]
    groups: list[Group]
    numbers: list[Constant]  # The constants of no group: limits, and the version's macros
    functions: list[Function]

    @property
    def constants(self) -> list[Constant]:
        return [constant for group in self.groups for constant in group.constants] + self.numbers
