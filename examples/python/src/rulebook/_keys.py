"""Enumerations whose values are the library's stable keys."""

from enum import StrEnum, auto
from functools import cache
from typing import Any, ClassVar, Self

from ._c import lib


class Word(StrEnum):
    """A member equals its text, so `"white"` does wherever `Side.WHITE` does."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[Any]) -> str:
        return name.lower().replace("_", "-")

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

    __constant__: ClassVar[str]
    """The name of a member's C constant, with `{}` for the member's name."""

    @property
    def code(self) -> int:
        """Its number in C, and in arrays."""
        code: int = getattr(lib, self._constant())
        return code

    @classmethod
    def from_code(cls, code: int) -> Self:
        """Return the member that has this number."""
        member: Self = _members_by_code(cls)[code]
        return member

    def _constant(self) -> str:
        return self.__constant__.format(self.name)


@cache
def _members_by_code(keys: type[Key]) -> dict[int, Any]:
    return {member.code: member for member in keys}


class Side(Key):
    """A player of a board game."""

    __constant__ = "RBK_{}"
    WHITE = auto()
    BLACK = auto()

    @property
    def opponent(self) -> "Side":
        """The other side."""
        return Side.BLACK if self is Side.WHITE else Side.WHITE


class Viewer(Key):
    """Someone who looks at a board game. A `Side` does as well."""

    __constant__ = "RBK_{}"
    WHITE = auto()
    BLACK = auto()
    SPECTATOR = auto()
    REFEREE = auto()


class Result(Key):
    """Who has won. `Result.WHITE` equals `Side.WHITE`."""

    __constant__ = "RBK_{}"
    ONGOING = auto()
    WHITE = auto()
    BLACK = auto()
    DRAW = auto()

    def _constant(self) -> str:
        return super()._constant() + ("_WINS" if self.name in Side.__members__ else "")


class Ending(Key):
    """How a board game ended."""

    __constant__ = "RBK_ENDING_{}"
    CAPTURE = auto()
    MATE = auto()
    STALEMATE = auto()
    SPY_ARRIVED = auto()
    SPY_CAPTURED = auto()
    BOTH_SPIES_CAPTURED = auto()
    REPETITION = auto()
    AGREEMENT = auto()
    RESIGNATION = auto()
    MOVE_LIMIT = auto()
    TIMEOUT = auto()
    ABANDONMENT = auto()
    ADJUDICATION = auto()
    BARE_MAGISTERS = auto()
    QUIET_LIMIT = auto()


class PieceKind(Word):
    """A kind of piece, in either game."""

    MAGISTER = auto()
    GOLEM = auto()
    GRIFFIN_KNIGHT = auto()
    SORCERER = auto()
    BASILISK = auto()
    ACOLYTE = auto()
    MASTER = auto()
    DANCER = auto()
    SPY = auto()


class Mate(Key):
    """Magister: what follows when an attacked side has no lawful move."""

    __constant__ = "RBK_MAGISTER_MATE_{}"
    WINS = auto()
    PLAYED_OUT = auto()
    DRAWS = auto()


class BothSpies(Key):
    """Sashay: what follows when one move captures both Spies."""

    __constant__ = "RBK_SASHAY_BOTH_SPIES_{}"
    MOVER_LOSES = auto()
    MOVER_WINS = auto()
    DRAW = auto()


class Arrival(Key):
    """Sashay: what follows when a Spy is captured as it reaches its last rank."""

    __constant__ = "RBK_SASHAY_ARRIVAL_{}"
    WINS = auto()
    MUST_SURVIVE = auto()


class MoveKind(Key):
    """Sashay: how a piece moves."""

    __constant__ = "RBK_SASHAY_{}"
    SASHAY = auto()
    WALTZ = auto()
    GLIDE = auto()
    PIROUETTE = auto()
