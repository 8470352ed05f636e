# Generated from the C headers by cmake/bindings/generate. Do not edit.
"""The board games' enumerations."""

from enum import IntEnum

from .._words import Key, ResultKey, SideKey, Word


class Side(SideKey):
    """A player of a board game."""

    __prefix__ = "RBK_"
    WHITE = "white"
    """Starts on the low ranks."""
    BLACK = "black"
    """Starts on the high ranks."""


class Viewer(Key):
    """Who looks at a game. A `Side` does as well."""

    __prefix__ = "RBK_"
    WHITE = "white"
    """Starts on the low ranks."""
    BLACK = "black"
    """Starts on the high ranks."""
    SPECTATOR = "spectator"
    """A viewer who knows neither side's secrets."""
    REFEREE = "referee"
    """A viewer who knows both sides' secrets."""


class Result(ResultKey):
    """Who won. `Result.WHITE` equals `Side.WHITE`."""

    __prefix__ = "RBK_"
    ONGOING = "ongoing"
    """The game has not ended."""
    WHITE = "white"
    """White has won."""
    BLACK = "black"
    """Black has won."""
    DRAW = "draw"
    """The game has ended without a winner."""


class Ending(Key):
    """How a board game ended."""

    __prefix__ = "RBK_ENDING_"
    CAPTURE = "capture"
    """A Magister was captured."""
    MATE = "mate"
    """The side to move is attacked and has no lawful move."""
    STALEMATE = "stalemate"
    """The side to move is not attacked, but has no lawful move."""
    SPY_ARRIVED = "spy-arrived"
    """A Spy reached its last rank."""
    SPY_CAPTURED = "spy-captured"
    """One side's Spy was captured."""
    BOTH_SPIES_CAPTURED = "both-spies-captured"
    """One move captured both Spies."""
    REPETITION = "repetition"
    """A draw request was accepted."""
    AGREEMENT = "agreement"
    """A draw offer was accepted."""
    RESIGNATION = "resignation"
    """A side resigned."""
    MOVE_LIMIT = "move-limit"
    """The last allowed ply was played."""
    TIMEOUT = "timeout"
    """The host declared that time ran out."""
    ABANDONMENT = "abandonment"
    """The host declared the game abandoned."""
    ADJUDICATION = "adjudication"
    """The host decided the result."""
    BARE_MAGISTERS = "bare-magisters"
    """A house rule drew the game, as only the Magisters remain."""
    QUIET_LIMIT = "quiet-limit"
    """A house rule drew the game. See rbk_game_quiet_plies()."""


class Mate(Key):
    """What follows when an attacked side has no lawful move."""

    __prefix__ = "RBK_MAGISTER_MATE_"
    WINS = "wins"
    """The attacker wins at once."""
    PLAYED_OUT = "played-out"
    """The mated side may make any move that its pieces can, and then loses by the capture of its
    Magister.
    """
    DRAWS = "draws"
    """The game is drawn, as the letter of the rules has it."""


class BareMagisters(Key):
    """What follows when only the Magisters remain."""

    __prefix__ = "RBK_MAGISTER_BARE_"
    PLAY_ON = "play-on"
    """The game goes on, as the letter of the rules has it."""
    DRAW = "draw"
    """The game is drawn, unless one Magister can capture the other at once."""


class BothSpies(Key):
    """What follows when both Spies fall at once."""

    __prefix__ = "RBK_SASHAY_BOTH_SPIES_"
    MOVER_LOSES = "mover-loses"
    """The side that moved loses."""
    MOVER_WINS = "mover-wins"
    """The side that moved wins."""
    DRAW = "draw"
    """The game is drawn."""


class Arrival(Key):
    """What follows when a Spy is captured as it arrives."""

    __prefix__ = "RBK_SASHAY_ARRIVAL_"
    WINS = "wins"
    """The arrival counts, and the Spy's side wins."""
    MUST_SURVIVE = "must-survive"
    """The Spy counts as captured, and not as arrived."""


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
    """Follows captures and direct threats to their end."""
    MEDIUM = "medium"
    """Sees short combinations. This is the default."""
    HARD = "hard"
    """Seldom makes a mistake."""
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
    """`M`: a Master, which waltzes, glides and pirouettes."""
    DANCER = "dancer"
    """`D`: a Dancer, which sashays. A hidden Spy looks like one."""
    SPY = "spy"
    """`S`: the Spy, a Dancer that wins by reaching its last rank."""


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
