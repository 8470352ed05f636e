"""Gymnasium environments. Importing this registers `rulebook/Magister-v0` and `.../Sashay-v0`."""

from random import Random
from typing import Any, Generic, TypeAlias, TypeVar

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._episodes import RENDER_MODES, BoardEpisode, Info, check_render_mode, render
from ._errors import InvalidArgumentError
from ._game import Game
from ._keys import Side
from ._magister import Magister
from ._sashay import Sashay
from .players import Player, random_player

__all__ = ["MagisterEnv", "SashayEnv"]

G = TypeVar("G", bound=Game)
Observation: TypeAlias = NDArray[np.int8]

_MOST_STARTS = 100


class _BoardEnv(gymnasium.Env[Observation, np.int64 | int], Generic[G]):
    """The agent plays `side` against `opponent`; with no opponent it plays both sides in turn.

    Observations are `arrays.planes()`, actions are action numbers, and `info["action_mask"]` has
    the legal ones. The reward is 1 for a win and -1 for a loss, to the side that acted. An illegal
    action loses at once, with its reason in `info["illegal"]`. `turned` and `suspects` are as in
    `arrays.planes()`, and `turned` also holds for actions. With `placing`, a Sashay agent's first
    ten actions place its pieces. `options` go to the game.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012
    _game_type: type[G]

    def __init__(
        self,
        *,
        side: Side | str = Side.WHITE,
        opponent: Player | None = random_player,
        render_mode: str | None = None,
        turned: bool = False,
        suspects: bool = False,
        placing: bool = False,
        **options: Any,
    ) -> None:
        self.game = self._game_type(**options)
        """The referee's game, with its secrets."""
        self.render_mode = check_render_mode(render_mode)
        self.action_space = gymnasium.spaces.Discrete(len(self.game.actions))
        self._side = Side(side)
        agents = list(Side) if opponent is None else [self._side]
        self._episode = BoardEpisode(self.game, turned, suspects, agents if placing else [])
        shape = self._episode.planes(self._side).shape
        self.observation_space = gymnasium.spaces.Box(0, 1, shape, np.int8)
        self._opponent = opponent
        self._random: Random | None = None

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Start a game. If the opponent has the first move, it has been played.

        One game of Sashay in fifty ends with that move. Such a game is dropped for the next.
        `options["setups"]` maps either side, or both, to the Sashay setup that it is to have.
        """
        super().reset(seed=seed)
        choose_setup = getattr(self._opponent, "choose_setup", None)
        choosers = {self._side.opponent: choose_setup} if choose_setup else {}
        for _ in range(_MOST_STARTS):
            setups, opponent = self.np_random.integers(2**63, size=2).tolist()
            self._random = Random(opponent)
            self._episode.start(setups, options, choosers)
            self._reply(self._random)
            if not self.game.is_over:
                return self._observe()
        raise InvalidArgumentError("each game ends before the agent can move", "game-over")

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, Info]:
        """Play the agent's move and the opponent's reply."""
        if self._random is None or self.game.is_over:
            raise gymnasium.error.ResetNeeded("no game is running: call reset()")
        mover = self._episode.turn
        fault = self._episode.play(action)
        self._reply(self._random)
        outcome = self.game.outcome
        observation, info = self._observe()
        reward = float(outcome.score(mover)) if outcome else 0.0
        return observation, reward, outcome is not None, False, info | fault

    def action_masks(self) -> NDArray[np.int8]:
        """Return the legal actions, under the name that maskable learners look for."""
        return self._episode.mask()

    def render(self) -> Any:
        """Return or print the board as the agent sees it, as text."""
        return render(self.render_mode, lambda: str(self.game.view(self._agent)))

    @property
    def _agent(self) -> Side:
        return self._episode.turn if self._opponent is None else self._side

    def _reply(self, random: Random) -> None:
        game, side = self.game, self._episode.turn
        if self._opponent is not None and side is not self._side and not game.is_over:
            game.play(self._opponent(game.view(side), random))

    def _observe(self) -> tuple[Observation, Info]:
        if self.render_mode == "human":
            self.render()
        return self._episode.planes(self._agent), {"action_mask": self.action_masks()}


class MagisterEnv(_BoardEnv[Magister]):
    """Magister, with 626 actions and observations of shape (13, 5, 5)."""

    _game_type = Magister


class SashayEnv(_BoardEnv[Sashay]):
    """Sashay, with 4609 actions and observations of shape (7, 8, 6)."""

    _game_type = Sashay


for _name in ("Magister", "Sashay"):
    # Neither game's rules force an end.
    gymnasium.register(f"rulebook/{_name}-v0", f"{__name__}:{_name}Env", max_episode_steps=200)
