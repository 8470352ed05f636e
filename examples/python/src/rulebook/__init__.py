"""The rules of Magister, Sashay and the masteries of Grand Archive.

The board games are here. `rulebook.mastery` has the mastery table and `rulebook.tournament` plays
matches. `rulebook.arrays` needs NumPy, and `rulebook.envs` Gymnasium.
"""

from . import _c, _calls
from ._board import Move, MoveInfo, Outcome, Piece
from ._errors import (
    AmbiguousError,
    CorruptSaveError,
    GameOverError,
    IllegalActionError,
    IllegalAnswerError,
    IllegalMoveError,
    InvalidArgumentError,
    InvalidPositionError,
    LimitError,
    NewerSaveError,
    RulebookError,
    SecretError,
    StaleError,
    UnreadableError,
    WrongPlayerError,
    WrongSystemError,
)
from ._game import Game, Playout
from ._keys import Arrival, BothSpies, Ending, Mate, MoveKind, PieceKind, Result, Side, Viewer
from ._loading import load, load_all
from ._magister import Magister
from ._sashay import Advice, Sashay

__version__ = _calls.decode(_c.lib.rbk_version_string())

__all__ = [
    "Advice",
    "AmbiguousError",
    "Arrival",
    "BothSpies",
    "CorruptSaveError",
    "Ending",
    "Game",
    "GameOverError",
    "IllegalActionError",
    "IllegalAnswerError",
    "IllegalMoveError",
    "InvalidArgumentError",
    "InvalidPositionError",
    "LimitError",
    "Magister",
    "Mate",
    "Move",
    "MoveInfo",
    "MoveKind",
    "NewerSaveError",
    "Outcome",
    "Piece",
    "PieceKind",
    "Playout",
    "Result",
    "RulebookError",
    "Sashay",
    "SecretError",
    "Side",
    "StaleError",
    "UnreadableError",
    "Viewer",
    "WrongPlayerError",
    "WrongSystemError",
    "load",
    "load_all",
]
