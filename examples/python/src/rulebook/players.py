"""Players for tournaments and environments."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import TypeAlias

from ._board import Move
from ._game import Game

__all__ = ["MonteCarloPlayer", "Player", "random_player"]

Player: TypeAlias = Callable[[Game, Random], Move | int | str]
"""Chooses a move from its own view of the game, which it may change, with seeded randomness."""


def random_player(view: Game, random: Random) -> Move:
    """Choose any legal move."""
    return random.choice(view.legal_moves)


@dataclass(frozen=True)
class MonteCarloPlayer:
    """Chooses the move that scores best over random playouts, guessing the Spy anew for each."""

    playouts: int = 8
    """For each legal move."""
    max_plies: int = 100
    """The length at which a playout counts as a draw."""

    def __call__(self, view: Game, random: Random) -> Move:
        side = view.turn
        moves = view.legal_moves
        scores = dict.fromkeys(random.sample(moves, len(moves)), 0)
        for _ in range(self.playouts):
            world = view.sample(random.getrandbits(64))
            for move in moves:
                world.play(move)
                outcome = world.outcome
                if outcome is None:
                    outcome = world.playout(random.getrandbits(64), self.max_plies).outcome
                scores[move] += outcome.score(side) if outcome else 0
                world.undo()
        return max(scores, key=scores.__getitem__)
