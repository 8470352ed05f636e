"""The mastery system's enumerations. The C headers say what each member means."""

from enum import auto

from .._c import lib
from .._keys import Key


class Direction(Key):
    """Where a mastery faces."""

    __constant__ = "RBK_{}"
    NORTH = auto()
    EAST = auto()
    SOUTH = auto()
    WEST = auto()

    @property
    def clockwise(self) -> "Direction":
        """The next direction clockwise."""
        return self.from_code(lib.rbk_direction_clockwise(self.code))

    @property
    def opposite(self) -> "Direction":
        """The opposite direction."""
        return self.from_code(lib.rbk_direction_opposite(self.code))

    def is_adjacent(self, other: "Direction | str") -> bool:
        """Return whether the two directions are adjacent."""
        return bool(lib.rbk_direction_is_adjacent(self.code, Direction(other).code))


class Zone(Key):
    """Where a card is."""

    __constant__ = "RBK_ZONE_{}"
    DECK = auto()
    MATERIAL = auto()
    HAND = auto()
    MEMORY = auto()
    FIELD = auto()
    GRAVEYARD = auto()
    BANISHMENT = auto()
    LINEAGE = auto()
    STACK = auto()
    OUTSIDE = auto()
    GONE = auto()
    ANY = auto()


class CardFlag(Key):
    """A state of a card."""

    __constant__ = "RBK_CARD_{}"
    TOKEN = auto()
    FACE_DOWN = auto()
    EPHEMERAL = auto()
    IMMORTAL = auto()


class DeckPart(Key):
    """A part of a deck list."""

    __constant__ = "RBK_DECK_{}"
    MAIN = auto()
    MATERIAL = auto()
    SIDEBOARD = auto()


class EventKind(Key):
    """What happens. Those up to `CUSTOM` are actions, which a host can propose."""

    __constant__ = "RBK_EVENT_{}"
    MOVE = auto()
    MOVE_ALL = auto()
    DRAW = auto()
    MILL = auto()
    DAMAGE = auto()
    ADD_COUNTERS = auto()
    REMOVE_COUNTERS = auto()
    MOVE_COUNTERS = auto()
    GAIN_MASTERY = auto()
    LOSE_MASTERY = auto()
    CHANGE_DIRECTION = auto()
    LEVEL_UP = auto()
    DELEVEL = auto()
    ATTACK = auto()
    DEFEND = auto()
    RETALIATE = auto()
    COMBAT_DAMAGE = auto()
    END_COMBAT = auto()
    BEGIN_TURN = auto()
    END_PHASE = auto()
    END_TURN = auto()
    OPEN_WINDOW = auto()
    NEGATE = auto()
    COPY = auto()
    LOSE = auto()
    CUSTOM = auto()
    ENTER = auto()
    DIE = auto()
    HIT = auto()
    KILL = auto()
    ACTIVATE = auto()
    TRIGGER = auto()
    STACK = auto()
    RESOLVE = auto()
    FINISH = auto()
    DECLINE = auto()
    DROP = auto()
    REPLACE = auto()
    PASS = auto()
    SHUFFLE = auto()
    EFFECT = auto()
    LIMIT = auto()
    GAME_OVER = auto()


class EventFlag(Key):
    """A detail of an action or event."""

    __constant__ = "RBK_FLAG_{}"
    TOGETHER = auto()
    FAILED = auto()
    COMBAT = auto()
    UNPREVENTABLE = auto()
    BOTTOM = auto()
    FACE_DOWN = auto()
    ALL = auto()
    EXACT = auto()
    OPTIONAL = auto()
    ADJACENT = auto()
    CLOCKWISE = auto()
    OPPOSITE = auto()
    MILLED = auto()
    REPLACED = auto()


class Cause(Key):
    """Why something happened, or which limit was reached."""

    __constant__ = "RBK_CAUSE_{}"
    HOST = auto()
    RESOLUTION = auto()
    REPORT = auto()
    RULES = auto()
    COMBAT = auto()
    LETHAL_DAMAGE = auto()
    EMPTY_DECK = auto()
    NO_CHAMPION = auto()
    COUNTER_LIMIT = auto()
    ENTRY_LIMIT = auto()
    ENDLESS_LOOP = auto()
    TABLE_LIMIT = auto()


class AbilityKind(Key):
    """What an ability is. Those from `FORBID` are replacement effects."""

    __constant__ = "RBK_ABILITY_{}"
    STATIC = auto()
    TRIGGERED = auto()
    ACTIVATED = auto()
    SILENCE = auto()
    POWER = auto()
    REPEAT = auto()
    FORBID = auto()
    PREVENT = auto()
    SHIELD = auto()
    ADD = auto()
    MULTIPLY = auto()
    REDIRECT = auto()
    ASK_HOST = auto()


class AbilityFlag(Key):
    """A detail of an ability."""

    __constant__ = "RBK_ABILITY_FLAG_{}"
    OPTIONAL = auto()
    UNNEGATABLE = auto()
    TARGETED = auto()
    CONDITIONAL = auto()
    GRANTED = auto()
    ONCE = auto()
    ONCE_PER_TURN = auto()
    SLOW = auto()


class Who(Key):
    """Whose card or event fits a filter, as the ability's controller sees it."""

    __constant__ = "RBK_WHO_{}"
    ANY = auto()
    SELF = auto()
    YOU = auto()
    OPPONENT = auto()


class Until(Key):
    """How long an ability lasts."""

    __constant__ = "RBK_UNTIL_{}"
    REMOVED = auto()
    END_OF_COMBAT = auto()
    END_OF_TURN = auto()
    MOVED = auto()


class EntryKind(Key):
    """What a stack entry is."""

    __constant__ = "RBK_ENTRY_{}"
    CARD = auto()
    ABILITY = auto()
    TRIGGER = auto()
    REFLEXIVE = auto()
    EFFECT = auto()


class EntryFlag(Key):
    """A detail of a stack entry."""

    __constant__ = "RBK_ENTRY_FLAG_{}"
    OPTIONAL = auto()
    UNNEGATABLE = auto()
    TARGETED = auto()
    COPY = auto()
    BUILT_IN = auto()


class StopKind(Key):
    """Why a table has stopped."""

    __constant__ = "RBK_STOP_{}"
    IDLE = auto()
    BUSY = auto()
    DECISION = auto()
    RESOLVE = auto()
    CONFIRM = auto()
    TARGET = auto()
    REPLACE = auto()
    REQUEST = auto()
    LIMIT = auto()
    GAME_OVER = auto()


class DecisionKind(Key):
    """What a player is asked."""

    __constant__ = "RBK_DECISION_{}"
    OPPORTUNITY = auto()
    YES_NO = auto()
    DIRECTION = auto()
    MODE = auto()
    ORDER_TRIGGERS = auto()
    ORDER_CARDS = auto()
    REPLACEMENT = auto()
    CARDS = auto()
    NUMBERS = auto()
