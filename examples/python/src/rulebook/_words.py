"""What the generated enumerations can do. Their values are the library's stable keys."""

from enum import StrEnum
from functools import cache, cached_property
from typing import Any, ClassVar, Self

from ._c import lib
from ._calls import CData, get


class Word(StrEnum):
    """A member equals its text, so `"white"` does wherever `Side.WHITE` does."""

    @classmethod
    def _missing_(cls, value: object) -> Self:
        for member in cls:
            if isinstance(value, str) and member.lower() == value.strip().lower():
                return member
        raise ValueError(f"{value!r} is no {cls.__name__}: choose from {', '.join(cls)}")

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


class Key(Word):
    """A word that the library knows by number."""

    __prefix__: ClassVar[str]
    """What stands before a member's name in its C constant."""

    @cached_property
    def code(self) -> int:
        """Its number in C, and in arrays."""
        code: int = getattr(lib, self._constant())
        return code

    @classmethod
    def from_code(cls, code: int) -> Self:
        """Return the member that has this number."""
        member: Self = members_by_code(cls)[code]
        return member

    @classmethod
    def _in_bits(cls, bits: int) -> frozenset[Self]:
        return frozenset(member for member in cls if bits & member.code)

    def _constant(self) -> str:
        return self.__prefix__ + self.name


@cache
def members_by_code(keys: type[Key]) -> dict[int, Any]:
    return {member.code: member for member in keys}


class SideKey(Key):
    @cached_property
    def opponent(self) -> Self:
        """The other side."""
        return self.from_code(lib.RBK_BLACK if self.code == lib.RBK_WHITE else lib.RBK_WHITE)


class ResultKey(Key):
    def _constant(self) -> str:
        return super()._constant() + ("_WINS" if self in ("white", "black") else "")


class DirectionKey(Key):
    @property
    def clockwise(self) -> Self:
        """The next direction clockwise."""
        return self.from_code(lib.rbk_direction_clockwise(self.code))

    @property
    def opposite(self) -> Self:
        """The opposite direction."""
        return self.from_code(lib.rbk_direction_opposite(self.code))

    def is_adjacent(self, other: str) -> bool:
        """Return whether the two directions are adjacent."""
        return bool(lib.rbk_direction_is_adjacent(self.code, type(self)(other).code))


class EventKey(Key):
    @property
    def is_action(self) -> bool:
        """Whether it can be proposed, and replaced."""
        return bool(event_kind(self.code).is_action)

    @property
    def can_trigger(self) -> bool:
        """Whether abilities can trigger on it."""
        return bool(event_kind(self.code).can_trigger)

    @property
    def flags(self) -> frozenset[str]:
        """The members of `EventFlag` that an action of this kind reads."""
        from .mastery import EventFlag  # That module is built on this one.

        return EventFlag._in_bits(event_kind(self.code).flags)


@cache
def event_kind(code: int) -> CData:
    return get("rbk_event_kind", lib.rbk_event_get_kind, code)
