"""Owning the library's handles, and sharing them among threads.

A short call keeps the interpreter's lock, so nothing can come between its start and its end. All
else needs the handle's own lock: a change, a long call, and a result made of several calls.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import wraps
from threading import RLock
from types import FunctionType
from typing import Any, Self, TypeVar

from ._c import ffi
from ._calls import CData

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

_LOCKED_OPERATORS = {
    *("__len__", "__iter__", "__contains__", "__getitem__", "__setitem__", "__delitem__"),
    *("__str__", "__repr__", "__getstate__"),
}
_unlocked: set[object] = set()


def synchronized(cls: type[T]) -> type[T]:
    """Have each public method and property of a class hold `self._handle_lock`."""
    for name, member in list(vars(cls).items()):
        if name.startswith("_") and name not in _LOCKED_OPERATORS:
            continue
        if isinstance(member, FunctionType):
            setattr(cls, name, _locked(member))
        elif isinstance(member, property):
            setattr(cls, name, property(_locked(member.fget), _locked(member.fset)))
    return cls


def unlocked(method: F) -> F:
    """Exempt a method that reads with one short call, or that takes the lock itself."""
    _unlocked.add(method)
    return method


def _locked(method: Any) -> Any:
    if method is None or method in _unlocked:
        return method

    @wraps(method)
    def locked(self: Any, /, *arguments: object, **keywords: object) -> object:
        with self._handle_lock:
            return method(self, *arguments, **keywords)

    return locked


class Owner(ABC):
    """Frees its handle when it is collected.

    Another object's finalizer may still reach it afterwards. With `ffi.gc` that would read freed
    memory; here the handle falls back to null, which the library refuses.
    """

    _handle: CData = ffi.NULL
    _handle_lock: RLock

    def __new__(cls, *arguments: object, **keywords: object) -> Self:
        owner = super().__new__(cls)
        owner._handle_lock = RLock()
        return owner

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


@synchronized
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
    def to_bytes(self, viewer: str | None = None) -> bytes:
        """Return a binary save. That of the referee has every secret."""

    def copy(self) -> Self:
        """Return an independent copy."""
        twin = self._adopt(self._clone())
        vars(twin).update(self.__getstate__())
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __getstate__(self) -> dict[str, object]:
        private = ("_handle", "_handle_lock")
        return {name: value for name, value in vars(self).items() if name not in private}

    def __reduce__(self) -> tuple[object, ...]:
        return type(self).from_bytes, (self.to_bytes("referee"),), self.__getstate__()
