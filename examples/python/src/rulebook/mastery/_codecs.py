"""How the fields of the library's structs become Python values, and back."""

import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from .._c import lib
from .._calls import encode, produce, text
from .._words import Key, members_by_code

if TYPE_CHECKING:
    from ._table import Table


@dataclass(frozen=True)
class Codec:
    """Converts one type of field. Names and ids mean something only on their own table."""

    read: Callable[["Table", Any], Any]
    write: Callable[["Table", Any], Any]


def optional(codec: Codec) -> Codec:
    """Extend a codec so that the library's 0 is `None`."""
    return Codec(
        lambda table, code: codec.read(table, code) if code else None,
        lambda table, value: 0 if value is None else codec.write(table, value),
    )


def key(keys: type[Key]) -> Codec:
    members = members_by_code(keys)
    codes = {member.value: code for code, member in members.items()}

    def write(_: "Table", value: Any) -> int:
        return codes[value] if isinstance(value, str) and value in codes else keys(value).code

    return Codec(lambda _, code: members[code], write)


def key_set(keys: type[Key]) -> Codec:
    return Codec(
        lambda _, bits: keys._in_bits(bits),
        lambda _, values: sum({keys(value).code for value in several(values)}),
    )


def several(words: str | Iterable[str]) -> list[str]:
    """Take one word for a list of one, rather than for its letters."""
    return [words] if isinstance(words, str) else list(words)


def find_name(table: "Table", name: str) -> int:
    """Return a name's number without adding it to the table; 0 if it is not known."""
    return lib.rbk_mastery_find_name(table._handle, encode(name))


def _read_name(table: "Table", code: int) -> str | None:
    try:
        return table._spellings[code]
    except KeyError:
        name = table._spellings[code] = text(lib.rbk_mastery_write_name, table._handle, code)
        return name


def _write_name(table: "Table", name: str | None) -> int:
    if name is None:
        return 0
    return find_name(table, name) or int(
        produce("rbk_name", lib.rbk_mastery_intern, table._handle, encode(name))
    )


NUMBER = Codec(lambda _, code: code, lambda _, value: operator.index(value))
TRUTH = Codec(lambda _, code: bool(code), lambda _, value: int(bool(value)))
POSITIONS = Codec(
    lambda _, bits: frozenset(at for at in range(bits.bit_length()) if bits >> at & 1),
    lambda _, positions: sum(1 << at for at in set(positions)),
)
NAME = Codec(_read_name, _write_name)
