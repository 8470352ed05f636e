"""Players for tournaments and environments."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any, ClassVar, TypeAlias, overload

from ._board import Move
from ._c import lib
from ._calls import produce, seed_bits, text
from ._duel import Duel
from ._duel_values import DuelMove
from ._game import Game
from ._keys import Level, Side
from ._thinking import bot_options, require_positive
from .search import DuelSearch, Search

__all__ = ["Bot", "DuelPlayer", "MonteCarloPlayer", "Player", "random_player"]

# From this many nodes a bot could keep Ctrl-C waiting, so it thinks in a `Search`. With the memory
# that the library's bot would take, that finds the same move.
_MANY_NODES = 400_000
_BOT_MEMORY = 3 * 1024 * 1024
_MOST_NODES_FOR_A_DRAW = 2_000_000

Player: TypeAlias = Callable[[Game, Random], Move | int | str]
"""Chooses a move from its own view of the game, which it may change, with seeded randomness.

If it has a method `choose_setup(side, seed)`, as a `Bot` does, it also lays out its Sashay pieces.
"""

DuelPlayer: TypeAlias = Callable[[Duel, Random], int | str]
"""The same for a duel.

If its `needs_sample` is true it gets a sample in place of its view, and so both deck lists.
"""


@dataclass(frozen=True)
class Bot:
    """The library's computer player. It never sees the other Spy, or a card that is hidden.

    `nodes` is about how many positions to look at, in place of the level's own budget.
    """

    level: Level | str = Level.MEDIUM
    nodes: int | None = None
    needs_sample: ClassVar[bool] = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "level", Level(self.level))
        require_positive(nodes=self.nodes)

    @overload
    def __call__(self, view: Game, random: Random) -> Move: ...

    @overload
    def __call__(self, view: Duel, random: Random) -> DuelMove: ...

    def __call__(self, view: Game | Duel, random: Random) -> Move | DuelMove:
        return self.choose_move(view, random.getrandbits(64))

    @overload
    def choose_move(self, game: Game, seed: int | None = None) -> Move: ...

    @overload
    def choose_move(self, game: Duel, seed: int | None = None) -> DuelMove: ...

    def choose_move(self, game: Game | Duel, seed: int | None = None) -> Move | DuelMove:
        """Return a move for whoever is to move.

        In a board game it may request a draw, or accept one on offer. A duel must be a full one or
        a sample, since a view lacks the other deck list.
        """
        if isinstance(game, Duel):
            started = DuelSearch().start(game, level=self.level, nodes=self.nodes, seed=seed)
            return started.think().best_move
        game, seed = game.copy(), seed_bits(seed)
        if self.nodes >= _MANY_NODES if self.nodes else self.level is Level.EXPERT:
            search = Search(_BOT_MEMORY)
            search.start(game, viewer=game.turn, level=self.level, nodes=self.nodes, seed=seed)
            return search.think().best_move
        options = bot_options(self.level, seed, self.nodes)
        return game.parse_move(produce("rbk_move", lib.rbk_bot_choose_move, game._handle, options))

    def accepts_draw(self, game: Game, side: Side | str, seed: int | None = None) -> bool:
        """Return whether it would take a draw now as `side`, after 2,000,000 nodes at most."""
        game = game.copy()
        options = bot_options(
            self.level, seed, self.nodes and min(self.nodes, _MOST_NODES_FOR_A_DRAW)
        )
        code = Side(side).code
        return bool(produce("int32_t", lib.rbk_bot_answer_offer, game._handle, code, options))

    @staticmethod
    def choose_setup(side: Side | str, seed: int | None = None) -> str:
        """Return a Sashay setup with no open column, and no piece that one move could capture."""
        return text(lib.rbk_bot_write_setup, Side(side).code, seed_bits(seed))


@overload
def random_player(view: Game, random: Random) -> Move: ...


@overload
def random_player(view: Duel, random: Random) -> DuelMove: ...


def random_player(view: Game | Duel, random: Random) -> Move | DuelMove:
    """Choose any legal move."""
    moves: Sequence[Move | DuelMove] = view.legal_moves
    return random.choice(moves)


@dataclass(frozen=True)
class MonteCarloPlayer:
    """Chooses the move that scores best in random playouts, each with a new guess at secrets."""

    playouts: int = 8
    """For each legal move."""
    max_plies: int = 100
    """The length at which a playout counts as a draw. A duel's playouts run to the end."""
    needs_sample: ClassVar[bool] = True

    @overload
    def __call__(self, view: Game, random: Random) -> Move: ...

    @overload
    def __call__(self, view: Duel, random: Random) -> DuelMove: ...

    def __call__(self, view: Any, random: Random) -> Move | DuelMove:
        side, is_duel = view.turn, isinstance(view, Duel)
        moves: list[Move | DuelMove] = view.legal_moves
        if is_duel and len(moves) == 1:
            return moves[0]
        sample, limit = (
            (partial(view.sample, side), None) if is_duel else (view.sample, self.max_plies)
        )
        scores = dict.fromkeys(random.sample(moves, len(moves)), 0)
        for _ in range(self.playouts):
            world = sample(random.getrandbits(64))
            for move in moves:
                world.play(move)
                outcome = world.outcome
                if outcome is None:
                    outcome = world.playout(random.getrandbits(64), limit).outcome
                scores[move] += outcome.score(side) if outcome else 0
                world.undo()
        return max(scores, key=scores.__getitem__)
