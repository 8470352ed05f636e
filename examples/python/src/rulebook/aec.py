"""Two-player environments with PettingZoo's interface for turn-based games, the AEC API."""

import operator
from functools import partial
from typing import Any, Generic, SupportsIndex, TypeVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._decks import DeckList
from ._duel import Duel
from ._episodes import RENDER_MODES, BoardEpisode, Info
from ._errors import InvalidArgumentError
from ._game import Game
from ._generated.duel_keys import DuelEnding
from ._keys import Ending, Side, Viewer
from ._magister import Magister
from ._sashay import Sashay
from ._two_players import TwoPlayerEnv, bits
from .arrays import observe, planes
from .limits import DUEL_USUAL_ITEMS, DUEL_USUAL_MOVES

__all__ = ["DuelEnv", "MagisterEnv", "SashayEnv"]

G = TypeVar("G", bound=Game)
_SIDES = tuple(Side)


def _numbers(shape: tuple[int, ...]) -> spaces.Box:
    return spaces.Box(-(2**31), 2**31 - 1, shape, np.int32)


def _metadata(name: str) -> dict[str, Any]:
    return {"name": name, "render_modes": RENDER_MODES, "render_fps": 1, "is_parallelizable": False}


class _BoardEnv(TwoPlayerEnv, Generic[G]):
    """`player_0` is White and `player_1` is Black.

    An observation has `arrays.planes()` from that agent's side as `observation`, and its legal
    actions as `action_mask`. Unless `turned` is off, both agents see themselves moving up the
    board, and actions are numbered to match. After `move_limit` plies the episode is truncated.
    With `placing`, each Sashay agent's first ten actions place its pieces, and
    `reset(options={"setups": ...})` can give either side its setup. `options` go to the game.
    """

    game: G
    """The referee's game, with its secrets."""
    _game_type: type[G]

    def __init__(
        self,
        *,
        render_mode: str | None = None,
        turned: bool = True,
        suspects: bool = False,
        move_limit: int = 400,
        placing: bool = False,
        **options: Any,
    ) -> None:
        self.game = self._game_type(**options | {"move_limit": move_limit})
        if self.game.is_over:
            raise InvalidArgumentError("the game is over before it starts", "game-over")
        self._episode = BoardEpisode(self.game, turned, suspects, _SIDES if placing else [])
        self.state_space = bits(planes(self.game).shape)
        seen = bits(self._episode.planes(Side.WHITE).shape)
        super().__init__(render_mode, seen, len(self.game.actions))

    def state(self) -> NDArray[np.int8]:
        """Return the referee's planes, which show both Spies, for a centralized critic."""
        return planes(self.game, Viewer.REFEREE)

    def _start(self, seed: int, options: Info | None) -> None:
        self._episode.start(seed, options, {})

    def _seat_to_move(self) -> int:
        return self._episode.turn.code

    def _play(self, action: SupportsIndex) -> Info:
        return self._episode.play(action)

    def _end(self) -> tuple[int, bool] | None:
        end = self.game.outcome
        return (end.score(Side.WHITE), end.ending is Ending.MOVE_LIMIT) if end else None

    def _observe(self, seat: int) -> tuple[Any, NDArray[np.int8]]:
        legal = self._episode.mask()
        if seat != self._seat_to_move():
            legal.fill(0)
        return self._episode.planes(_SIDES[seat]), legal

    def _picture(self) -> str:
        return str(self.game.view(Viewer.SPECTATOR))


class MagisterEnv(_BoardEnv[Magister]):
    """Magister, with 626 actions and planes of shape (13, 5, 5)."""

    metadata = _metadata("magister_v0")
    _game_type = Magister


class SashayEnv(_BoardEnv[Sashay]):
    """Sashay, with 4609 actions and planes of shape (7, 8, 6)."""

    metadata = _metadata("sashay_v0")
    _game_type = Sashay


class DuelEnv(TwoPlayerEnv):
    """Duels in which `player_0` plays `deck_1` as player 1, and `player_1` plays `deck_2`.

    An `observation` is a dictionary of the arrays of `arrays.observe()`, and action `n` is the move
    in row `n` of its `moves`. One agent may have several steps in a row. With `skip_forced`, a move
    that is the only legal one is played without a step. `options` go to each `Duel`.
    """

    metadata = _metadata("duel_v0")
    game: Duel
    """The full duel, with its secrets. Each `reset()` makes a new one."""

    def __init__(
        self,
        deck_1: DeckList | str,
        deck_2: DeckList | str,
        *,
        render_mode: str | None = None,
        item_rows: int = DUEL_USUAL_ITEMS,
        move_rows: int = DUEL_USUAL_MOVES,
        skip_forced: bool = False,
        **options: Any,
    ) -> None:
        if "seed" in options:
            raise InvalidArgumentError("give the seed to reset()", "seed")
        self._deal = partial(Duel, deck_1, deck_2, **options)
        self._arrays = partial(observe, item_rows=item_rows, move_rows=move_rows)
        self._skips_forced, self._last_shown = skip_forced, 0
        self.game = self._deal(seed=0)
        arrays = self._arrays(self.game)._asdict()
        self.state_space = _numbers(self.state().shape)
        seen = spaces.Dict({name: _numbers(array.shape) for name, array in arrays.items()})
        super().__init__(render_mode, seen, move_rows)

    def state(self) -> NDArray[np.int32]:
        """Return a row for each agent with all its arrays end to end, for a centralized critic."""
        both = (self._arrays(self.game, player) for player in (1, 2))
        return np.stack([np.concatenate(arrays, axis=None) for arrays in both])

    def _start(self, seed: int, options: Info | None) -> None:
        self.game, self._last_shown = self._deal(seed=seed), 0
        self._skip_forced()

    def _seat_to_move(self) -> int:
        return int(self.game.turn == 2)

    def _play(self, action: SupportsIndex) -> Info:
        row, moves = operator.index(action), self.game.legal_moves
        if row not in self.action_spaces[self.agent_selection]:
            raise InvalidArgumentError(f"{row} is no row of the moves", "no-such-move")
        if row >= len(moves):
            self.game.resign(self._seat_to_move() + 1)
            return {"illegal": "no-such-move"}
        self.game.play(moves[row])
        self._skip_forced()
        return {}

    def _skip_forced(self) -> None:
        while self._skips_forced and len(moves := self.game.legal_moves) == 1:
            self.game.play(moves[0])

    def _end(self) -> tuple[int, bool] | None:
        end = self.game.outcome
        return (end.score(1), end.ending is DuelEnding.LIMIT) if end else None

    def _observe(self, seat: int) -> tuple[Any, NDArray[np.int8]]:
        arrays = self._arrays(self.game, seat + 1)
        return arrays._asdict(), arrays.mask

    def _picture(self) -> str:
        """Tell what has happened since the last picture, and what is asked now."""
        view = self.game.view(Viewer.SPECTATOR)
        lines, self._last_shown = view.log(after=self._last_shown), view.last_event
        return "\n".join([*lines, view.status])
