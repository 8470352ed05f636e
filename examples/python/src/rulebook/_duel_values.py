"""The plain values of a duel: its moves, and how it ended."""

import operator
from dataclasses import dataclass
from typing import NamedTuple

from ._board import Move
from ._c import lib
from ._calls import CData, encode, produce, text
from ._errors import WrongSystemError
from ._generated.duel_keys import DuelEnding, DuelMoveKind, DuelResult
from .mastery import DecisionKind


class DuelMove(int):
    """A move's number, which prints as one word such as `attack-41`.

    It means the same on a duel's copies and saves, and on the view of the player who is to move.
    """

    __slots__ = ()

    def __str__(self) -> str:
        return text(lib.rbk_duel_write_move, self)

    def __repr__(self) -> str:
        return f"<DuelMove {self}>"


@dataclass(frozen=True)
class DuelMoveInfo:
    """What a legal move is. Its ids are those of `Duel.table()`."""

    move: DuelMove
    kind: DuelMoveKind
    player: int
    decision: DecisionKind | None
    """The table's decision that waits."""
    card: int | None
    """The card that it plays or chooses, or whose ability it uses."""
    ability: int | None
    option: int
    """The decision's option that it chooses."""
    text: str
    """One English line, which tells like cards apart."""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class DuelOutcome:
    """How a duel ended."""

    result: DuelResult
    ending: DuelEnding

    @property
    def winner(self) -> int | None:
        """The player who won; `None` for a draw."""
        return None if self.result is DuelResult.DRAW else self.result.code

    def score(self, player: int) -> int:
        """Return 1 if `player` won, -1 if they lost, and 0 for a draw."""
        if player not in (1, 2):
            raise ValueError(f"the players of a duel are 1 and 2, not {player!r}")
        return 0 if self.winner is None else 1 if self.winner == player else -1

    def __str__(self) -> str:
        return f"{self.result} {self.ending}"


class DuelPlayout(NamedTuple):
    """How a random playout went."""

    outcome: DuelOutcome | None
    """`None` if it ran out of moves."""
    moves: int


def move_of(move: int | str) -> DuelMove:
    if type(move) is DuelMove:
        return move
    if isinstance(move, str):
        return DuelMove(produce("rbk_duel_move", lib.rbk_duel_read_move, encode(move)))
    if isinstance(move, Move):
        raise WrongSystemError(f"{move} is a move of a board game", "wrong-system")
    return DuelMove(operator.index(move))


def move_info(info: CData, line: str) -> DuelMoveInfo:
    return DuelMoveInfo(
        DuelMove(info.move),
        DuelMoveKind.from_code(info.kind),
        info.player,
        DecisionKind.from_code(info.decision) if info.decision else None,
        info.card or None,
        info.ability or None,
        info.option,
        line,
    )


def outcome_of(result: int, ending: int) -> DuelOutcome | None:
    if not result:
        return None
    return DuelOutcome(DuelResult.from_code(result), DuelEnding.from_code(ending))
