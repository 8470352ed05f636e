# Generated from the C headers by cmake/bindings/generate. Do not edit.
"""The board games' enumerations."""

from enum import IntEnum

from ._words import Key, ResultKey, SideKey, Word


class Side(SideKey):
    """A player of a board game."""

    __prefix__ = "RBK_"
    WHITE = "white"
    """Starts on the low ranks."""
    BLACK = "black"


class Viewer(Key):
    """Who looks at a game. A `Side` does as well."""

    __prefix__ = "RBK_"
    WHITE = "white"
    """Starts on the low ranks."""
    BLACK = "black"
    SPECTATOR = "spectator"
    """A viewer who knows neither side's secrets."""
    REFEREE = "referee"
    """A viewer who knows both."""


class Result(ResultKey):
    """Who won. `Result.WHITE` equals `Side.WHITE`."""

    __prefix__ = "RBK_"
    ONGOING = "ongoing"
    WHITE = "white"
    BLACK = "black"
    DRAW = "draw"


class Ending(Key):
    """How a board game ended."""

    __prefix__ = "RBK_ENDING_"
    CAPTURE = "capture"
    """`capture` of a Magister."""
    MATE = "mate"
    STALEMATE = "stalemate"
    SPY_ARRIVED = "spy-arrived"
    SPY_CAPTURED = "spy-captured"
    BOTH_SPIES_CAPTURED = "both-spies-captured"
    REPETITION = "repetition"
    """A draw request was accepted."""
    AGREEMENT = "agreement"
    """A draw offer was accepted."""
    RESIGNATION = "resignation"
    MOVE_LIMIT = "move-limit"
    TIMEOUT = "timeout"
    """`timeout`, by the host."""
    ABANDONMENT = "abandonment"
    """`abandonment`, by the host."""
    ADJUDICATION = "adjudication"
    """`adjudication`, by the host."""
    BARE_MAGISTERS = "bare-magisters"
    """`bare-magisters`, a house rule."""
    QUIET_LIMIT = "quiet-limit"
    """`quiet-limit`, a house rule."""


class Mate(Key):
    """What follows when an attacked side has no lawful move."""

    __prefix__ = "RBK_MAGISTER_MATE_"
    WINS = "wins"
    """The attacker wins at once."""
    PLAYED_OUT = "played-out"
    """Any move will do, until the capture."""
    DRAWS = "draws"
    """A draw, by the letter of the rules."""


class BareMagisters(Key):
    """What follows when only the Magisters remain."""

    __prefix__ = "RBK_MAGISTER_BARE_"
    PLAY_ON = "play-on"
    """`play-on`, by the letter of the rules."""
    DRAW = "draw"
    """`draw`, unless one can capture the other at once."""


class BothSpies(Key):
    """What follows when both Spies fall at once."""

    __prefix__ = "RBK_SASHAY_BOTH_SPIES_"
    MOVER_LOSES = "mover-loses"
    MOVER_WINS = "mover-wins"
    DRAW = "draw"


class Arrival(Key):
    """What follows when a Spy is captured as it arrives."""

    __prefix__ = "RBK_SASHAY_ARRIVAL_"
    WINS = "wins"
    """The arrival comes first."""
    MUST_SURVIVE = "must-survive"
    """The capture comes first."""


class MoveKind(Key):
    """How a piece moves in Sashay."""

    __prefix__ = "RBK_SASHAY_"
    SASHAY = "sashay"
    """A Dancer slides along a rank or file."""
    WALTZ = "waltz"
    """A Master zigzags along open diagonals."""
    GLIDE = "glide"
    """A Master steps along a rank or file."""
    PIROUETTE = "pirouette"
    """A Master trades places with a Dancer beside it."""


class Level(Key):
    """How well a bot plays."""

    __prefix__ = "RBK_BOT_"
    BEGINNER = "beginner"
    """Overlooks simple threats."""
    EASY = "easy"
    MEDIUM = "medium"
    """The default."""
    HARD = "hard"
    EXPERT = "expert"
    """May think for a few seconds."""


class PieceKind(Word):
    """A kind of piece, in either game."""

    MAGISTER = "magister"
    """`M`: slides in any line, and must not be exposed."""
    GOLEM = "golem"
    """`G`: slides along ranks and files."""
    GRIFFIN_KNIGHT = "griffin-knight"
    """`K`: leaps in an L."""
    SORCERER = "sorcerer"
    """`S`: slides along diagonals."""
    BASILISK = "basilisk"
    """`B`: steps one square any way."""
    ACOLYTE = "acolyte"
    """`A`: steps forward, captures diagonally forward."""
    MASTER = "master"
    """`M`"""
    DANCER = "dancer"
    """`D`, which is also how a hidden Spy looks."""
    SPY = "spy"
    """`S`"""


class Glyph(IntEnum):
    """The commonest of PGN's glyphs."""

    GOOD = 1
    """`!`"""
    MISTAKE = 2
    """`?`"""
    BRILLIANT = 3
    """`!!`"""
    BLUNDER = 4
    """`??`"""
    SPECULATIVE = 5
    """`!?`"""
    DUBIOUS = 6
    """`?!`"""
