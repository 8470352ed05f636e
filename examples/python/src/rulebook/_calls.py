"""The library's conventions, each written once: statuses, sized structs and buffers."""

import operator
import os
import secrets
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from . import _errors
from ._c import ffi, lib

T = TypeVar("T")
CData: TypeAlias = Any
Function: TypeAlias = Callable[..., int]
Contents: TypeAlias = str | bytes | os.PathLike[str]

# Allocating an output takes longer than most calls. So a call takes a spare one and puts it back,
# and no two threads ever have the same.
SPARE_STRUCTS: defaultdict[str, list[CData]] = defaultdict(list)
_SPARE_ERRORS = SPARE_STRUCTS["rbk_error"]
_SPARE_BUFFERS: defaultdict[str, list[tuple[CData, CData]]] = defaultdict(list)
_BUFFER_BYTES = 2**16


def decode(text: CData) -> str:
    return str(ffi.string(text), "utf-8")


def encode(text: str) -> bytes:
    """Return text for a `const char *`, which a NUL would silently cut short."""
    if not isinstance(text, str):
        raise TypeError(f"expected text, not {type(text).__name__}")
    if "\0" in text:
        raise _errors.UnreadableError("the text holds a NUL character", "nul")
    return text.encode()


def as_bytes(data: Contents) -> bytes:
    """Return a file's contents as bytes. `bytes()` alone would take a number for a length."""
    if isinstance(data, os.PathLike):
        return Path(data).read_bytes()
    if isinstance(data, str):
        return data.encode()
    return data if isinstance(data, bytes) else bytes(memoryview(data))


def seed_bits(seed: int | None) -> int:
    """Return the 64 bits of a seed; without one, bits that nobody can guess."""
    return secrets.randbits(64) if seed is None else operator.index(seed) % 2**64


@cache
def _struct_type(name: str) -> tuple[CData, list[int]]:
    return ffi.typeof(f"{name} *"), [ffi.sizeof(name)]


def struct(name: str, **fields: object) -> CData:
    ctype, only_size = _struct_type(name)
    return ffi.new(ctype, {"size": only_size[0], **fields} if fields else only_size)


def frozen(kind: type[T], fields: dict[str, Any]) -> T:
    """Make a frozen dataclass without its slow `__init__`. Missing fields have their defaults."""
    value = object.__new__(kind)
    object.__setattr__(value, "__dict__", fields)
    return value


def refusal(status: int, error: CData = None) -> Exception:
    """Return the exception for a status: `illegal-move` gives an `IllegalMoveError`."""
    if status == lib.RBK_OUT_OF_MEMORY:
        return MemoryError()
    key = decode(lib.rbk_status_key(status))
    kind: type[_errors.RulebookError] = getattr(_errors, key.title().replace("-", "") + "Error")
    if error is None:
        return kind(decode(lib.rbk_status_message(status)), key)
    subject = error.subject if error.subject >= 0 else None
    place = (error.line or None, error.column or None)
    return kind(decode(error.message), decode(error.reason), *place, subject)


def bits_if(wanted: dict[int, bool]) -> int:
    """Return the flags that are wanted, as one number."""
    return sum(flag for flag, is_wanted in wanted.items() if is_wanted)


def check(status: int) -> None:
    if status:
        raise refusal(status)


def truth(answer: int) -> bool:
    """Return a yes or no that the table had to work out. It gives -1 if that passed a limit."""
    if answer < 0:
        raise refusal(lib.RBK_LIMIT)
    return bool(answer)


def call(function: Function, *arguments: object) -> None:
    """Call a function whose last parameter is an `rbk_error`."""
    try:
        error = _SPARE_ERRORS.pop()
    except IndexError:
        error = struct("rbk_error")
    if status := function(*arguments, error):
        raise refusal(status, error)
    _SPARE_ERRORS.append(error)


def produce(ctype: str, function: Function, *arguments: object) -> Any:
    """Return the output of a function that ends with one output and an `rbk_error`."""
    output = ffi.new(f"{ctype} *")
    call(function, *arguments, output)
    return output[0]


def get(name: str, function: Function, *arguments: object) -> CData:
    """Return the struct that a function fills in."""
    output = struct(name)
    check(function(*arguments, output))
    return output


def fill(ctype: str, function: Function, *arguments: object, explains: bool = False) -> Any:
    """Return what a function writes to a buffer: bytes for `char`, and a list for other types."""
    spares = _SPARE_BUFFERS[ctype]
    try:
        buffer, needed = spare = spares.pop()
    except IndexError:
        room = _BUFFER_BYTES // ffi.sizeof(ctype)
        buffer, needed = spare = ffi.new(f"{ctype}[]", room), ffi.new("size_t *")
    error = (struct("rbk_error"),) if explains else ()
    while status := function(*arguments, buffer, len(buffer), needed, *error):
        if status != lib.RBK_SHORT_BUFFER:
            raise refusal(status, *error)
        buffer = ffi.new(f"{ctype}[]", needed[0])
    written = ffi.unpack(buffer, needed[0])
    spares.append(spare)
    return written


def text(function: Function, *arguments: object, explains: bool = False) -> str:
    written: bytes = fill("char", function, *arguments, explains=explains)
    return written[:-1].decode()


def numbers(function: Function, *arguments: object) -> list[int]:
    listed: list[int] = fill("uint32_t", function, *arguments)
    return listed
