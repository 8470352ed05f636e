"""The library's conventions, each written once: statuses, sized structs, buffers and handles."""

import operator
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cache
from typing import Any, Self, TypeAlias

from . import _errors
from ._c import ffi, lib

CData: TypeAlias = Any
Function: TypeAlias = Callable[..., int]


def decode(text: CData) -> str:
    return str(ffi.string(text), "utf-8")


def encode(text: str) -> bytes:
    """Return text for a `const char *`, which a NUL would silently cut short."""
    if not isinstance(text, str):
        raise TypeError(f"expected text, not {type(text).__name__}")
    if "\0" in text:
        raise _errors.UnreadableError("the text holds a NUL character", "nul")
    return text.encode()


def as_bytes(data: str | bytes) -> bytes:
    """Return a record or save as bytes. `bytes()` alone would take a number for a length."""
    if isinstance(data, str):
        return data.encode()
    return data if isinstance(data, bytes) else bytes(memoryview(data))


def seed_bits(seed: int | None) -> int:
    """Return the 64 bits of a seed; without one, bits that nobody can guess."""
    return secrets.randbits(64) if seed is None else operator.index(seed) % 2**64


@cache
def _struct_type(name: str) -> tuple[CData, int]:
    return ffi.typeof(f"{name} *"), ffi.sizeof(name)


def struct(name: str, **fields: object) -> CData:
    ctype, fields["size"] = _struct_type(name)
    return ffi.new(ctype, fields)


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


def check(status: int) -> None:
    if status:
        raise refusal(status)


def call(function: Function, *arguments: object) -> None:
    """Call a function whose last parameter is an `rbk_error`."""
    error = struct("rbk_error")
    if status := function(*arguments, error):
        raise refusal(status, error)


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
    needed = ffi.new("size_t *", 512)
    error = [struct("rbk_error")] if explains else []
    status = lib.RBK_SHORT_BUFFER
    while status == lib.RBK_SHORT_BUFFER:
        buffer = ffi.new(f"{ctype}[]", needed[0])
        status = function(*arguments, buffer, len(buffer), needed, *error)
    if status:
        raise refusal(status, *error)
    return ffi.unpack(buffer, needed[0])


def text(function: Function, *arguments: object, explains: bool = False) -> str:
    return str(fill("char", function, *arguments, explains=explains)[:-1], "utf-8")


def numbers(function: Function, *arguments: object) -> list[int]:
    listed: list[int] = fill("uint32_t", function, *arguments)
    return listed


class Owner(ABC):
    """Frees its handle when it is collected.

    Another object's finalizer may still reach it afterwards. With `ffi.gc` that would read freed
    memory; here the handle falls back to null, which the library refuses.
    """

    _handle: CData = ffi.NULL

    @staticmethod
    @abstractmethod
    def _free(handle: CData, /) -> None:
        """Free a handle."""

    def __del__(self) -> None:
        if handle := vars(self).pop("_handle", None):
            self._free(handle)

    @classmethod
    def _adopt(cls, handle: CData) -> Self:
        owner = cls.__new__(cls)
        owner._handle = handle
        return owner


class Saved(Owner):
    """An owner that `copy` and `pickle` work on, with the attributes that a subclass adds."""

    @abstractmethod
    def _clone(self) -> CData:
        """Return a copy of the handle."""

    @classmethod
    @abstractmethod
    def from_bytes(cls, save: bytes) -> Self:
        """Load a binary save."""

    @abstractmethod
    def to_bytes(self) -> bytes:
        """Return a binary save."""

    def copy(self) -> Self:
        """Return an independent copy."""
        twin = self._adopt(self._clone())
        vars(twin).update(self.__getstate__())
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_handle"}

    def __reduce__(self) -> tuple[object, ...]:
        return type(self).from_bytes, (self.to_bytes(),), self.__getstate__()
