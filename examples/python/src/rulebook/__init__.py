"""The rules of Magister, Sashay and Grand Archive.

The board games and the duel are here. `rulebook.mastery` has the mastery table, `rulebook.players`
the bots, `rulebook.search` their engine, and `rulebook.tournament` plays matches. `rulebook.arrays`
needs NumPy, and the environments of `rulebook.envs` and `rulebook.aec` need Gymnasium.
"""

from . import _c, _calls, limits
from ._annotations import Node
from ._board import Move, MoveInfo, Outcome, Piece
from ._decks import DeckList, DeckRow
from ._duel import Duel
from ._duel_values import DuelMove, DuelMoveInfo, DuelOutcome, DuelPlayout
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
    RecordWarning,
    RulebookError,
    SecretError,
    StaleError,
    UnreadableError,
    WrongPlayerError,
    WrongSystemError,
)
from ._game import Game, Playout
from ._generated.duel_keys import DuelEnding, DuelMoveKind, DuelResult, DuelStart
from ._keys import (
    Arrival,
    BareMagisters,
    BothSpies,
    Ending,
    Glyph,
    Level,
    Mate,
    MoveKind,
    PieceKind,
    Result,
    Side,
    Viewer,
)
from ._loading import load, load_all
from ._magister import Magister
from ._sashay import Advice, Sashay

__version__ = _calls.decode(_c.lib.rbk_version_string())

__all__ = [
    "Advice",
    "AmbiguousError",
    "Arrival",
    "BareMagisters",
    "BothSpies",
    "CorruptSaveError",
    "DeckList",
    "DeckRow",
    "Duel",
    "DuelEnding",
    "DuelMove",
    "DuelMoveInfo",
    "DuelMoveKind",
    "DuelOutcome",
    "DuelPlayout",
    "DuelResult",
    "DuelStart",
    "Ending",
    "Game",
    "GameOverError",
    "Glyph",
    "IllegalActionError",
    "IllegalAnswerError",
    "IllegalMoveError",
    "InvalidArgumentError",
    "InvalidPositionError",
    "Level",
    "LimitError",
    "Magister",
    "Mate",
    "Move",
    "MoveInfo",
    "MoveKind",
    "NewerSaveError",
    "Node",
    "Outcome",
    "Piece",
    "PieceKind",
    "Playout",
    "RecordWarning",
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
    "limits",
    "load",
    "load_all",
]
