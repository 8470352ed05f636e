"""Two-player environments with PettingZoo's interface for turn-based games, the AEC API."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Generic, SupportsIndex, TypeAlias, TypeVar

import numpy as np
from gymnasium import error, spaces
from gymnasium.utils import seeding
from numpy.typing import NDArray

from ._episodes import check_render_mode, play_action
from ._errors import InvalidArgumentError
from ._game import Game
from ._keys import Ending, Side, Viewer
from ._magister import Magister
from ._sashay import Sashay
from .arrays import mask, planes

# The whole interface is written out below. Only PettingZoo's own wrappers ask for its base class.
if TYPE_CHECKING:

    class AECEnv: ...
else:
    try:
        from pettingzoo import AECEnv
    except ImportError:
        AECEnv = type("AECEnv", (), {})

__all__ = ["MagisterEnv", "SashayEnv"]

G = TypeVar("G", bound=Game)
Observation: TypeAlias = dict[str, NDArray[np.int8]]
Info: TypeAlias = dict[str, Any]

_SIDES = {"player_0": Side.WHITE, "player_1": Side.BLACK}
_AGENTS = {side: agent for agent, side in _SIDES.items()}


class _BoardEnv(AECEnv, Generic[G]):
    """`player_0` is White and `player_1` is Black.

    An observation has `arrays.planes()` from that agent's side as `observation`, and its legal
    actions as `action_mask`. Unless `turned` is off, both agents see themselves moving up the
    board, and actions are numbered to match. The winner gets 1 and the loser -1. An illegal action
    loses at once, with its reason in `info["illegal"]`. After `move_limit` plies the episode is
    truncated. `options` go to the game.
    """

    metadata: dict[str, Any]
    agents: list[str]
    agent_selection: str
    rewards: dict[str, float]
    terminations: dict[str, bool]
    truncations: dict[str, bool]
    infos: dict[str, Info]
    action_spaces: dict[str, spaces.Space[np.int64]]
    _cumulative_rewards: dict[str, float]
    _game_type: type[G]

    def __init__(
        self,
        *,
        render_mode: str | None = None,
        turned: bool = True,
        suspects: bool = False,
        move_limit: int = 400,
        **options: Any,
    ) -> None:
        super().__init__()
        self.render_mode = check_render_mode(render_mode)
        self.game = self._game_type(**options | {"move_limit": move_limit})
        """The referee's game, with its secrets."""
        if self.game.is_over:
            raise InvalidArgumentError("the game is over before it starts", "game-over")
        self._turned, self._suspects = turned, suspects
        self._random: np.random.Generator | None = None

        actions, shape = len(self.game.actions), planes(self.game, suspects=suspects).shape
        self.possible_agents = list(_SIDES)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in _SIDES}
        self.observation_spaces = {
            agent: spaces.Dict(observation=_bits(shape), action_mask=_bits((actions,)))
            for agent in _SIDES
        }
        self.state_space = _bits(planes(self.game).shape)
        self._seat([])

    def reset(self, seed: int | None = None, options: Info | None = None) -> None:
        """Start a game. A seed decides Sashay's setups in this game and the ones after it."""
        if seed is not None or self._random is None:
            self._random, _ = seeding.np_random(seed)
        self.game.reset(int(self._random.integers(2**63)))
        self._seat(self.possible_agents)

    def step(self, action: SupportsIndex | None) -> None:
        """Play for `agent_selection`. Once the game has ended each agent steps with `None`."""
        if not self.agents:
            raise error.ResetNeeded("no game is running: call reset()")
        agent = self.agent_selection
        if self.game.is_over != (action is None):
            message = "the action must be None once an agent is done, and only then"
            raise InvalidArgumentError(message, "action")
        if action is None:
            self._dismiss(agent)
            return

        self.infos[agent] = play_action(self.game, action, turned=self._turned)
        self.agent_selection = _AGENTS[_SIDES[agent].opponent]
        if outcome := self.game.outcome:
            flags = self.truncations if outcome.ending is Ending.MOVE_LIMIT else self.terminations
            for each, side in _SIDES.items():
                flags[each] = True
                self.rewards[each] = self._cumulative_rewards[each] = float(outcome.score(side))

    def observe(self, agent: str) -> Observation:
        """Return what an agent sees. Out of turn its mask is all 0."""
        side, legal = _SIDES[agent], mask(self.game, turned=self._turned)
        if side is not self.game.turn:
            legal.fill(0)
        seen = planes(self.game, side, turned=self._turned, suspects=self._suspects)
        return {"observation": seen, "action_mask": legal}

    def last(self, observe: bool = True) -> tuple[Observation | None, float, bool, bool, Info]:
        """Return the selected agent's observation, reward, termination, truncation and info."""
        if not self.agents:
            raise error.ResetNeeded("no game is running: call reset()")
        agent = self.agent_selection
        return (
            self.observe(agent) if observe else None,
            self._cumulative_rewards[agent],
            self.terminations[agent],
            self.truncations[agent],
            self.infos[agent],
        )

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        """Yield the agent to step, until both are done."""
        while self.agents and max_iter > 0:
            max_iter -= 1
            yield self.agent_selection

    def observation_space(self, agent: str) -> spaces.Dict:
        """Return the space of an agent's observations."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[np.int64]:
        """Return the space of an agent's actions."""
        return self.action_spaces[agent]

    def state(self) -> NDArray[np.int8]:
        """Return the referee's planes, which show both Spies, for a centralized critic."""
        return planes(self.game, Viewer.REFEREE)

    def render(self) -> str | None:
        """Return the board as a spectator sees it, as text."""
        return str(self.game.view(Viewer.SPECTATOR)) if self.render_mode else None

    def close(self) -> None:
        """Do nothing: there is nothing to release."""

    @property
    def num_agents(self) -> int:
        """The agents that have yet to step with `None`."""
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        """2."""
        return len(self.possible_agents)

    @property
    def unwrapped(self) -> "_BoardEnv[G]":
        """The environment itself."""
        return self

    def _seat(self, agents: list[str]) -> None:
        self.agents = list(agents)
        self.agent_selection = _AGENTS[self.game.turn]
        self.rewards = dict.fromkeys(agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(agents, 0.0)
        self.terminations = dict.fromkeys(agents, False)
        self.truncations = dict.fromkeys(agents, False)
        self.infos = {agent: {} for agent in agents}

    def _dismiss(self, agent: str) -> None:
        self.agents.remove(agent)
        del self._cumulative_rewards[agent], self.infos[agent]
        del self.terminations[agent], self.truncations[agent]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self.agent_selection = self.agents[0] if self.agents else agent


def _bits(shape: tuple[int, ...]) -> spaces.Box:
    return spaces.Box(0, 1, shape, np.int8)


def _metadata(name: str) -> dict[str, Any]:
    return {"name": name, "render_modes": ["ansi"], "render_fps": 1, "is_parallelizable": False}


class MagisterEnv(_BoardEnv[Magister]):
    """Magister, with 626 actions and planes of shape (13, 5, 5)."""

    metadata = _metadata("magister_v0")
    _game_type = Magister


class SashayEnv(_BoardEnv[Sashay]):
    """Sashay from random setups, with 4609 actions and planes of shape (7, 8, 6)."""

    metadata = _metadata("sashay_v0")
    _game_type = Sashay
