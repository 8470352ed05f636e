"""PettingZoo's interface for turn-based games, for any game of two players."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from copy import deepcopy
from typing import TYPE_CHECKING, Any, Self, SupportsIndex, TypeAlias

import numpy as np
from gymnasium import error, spaces
from gymnasium.utils import seeding
from numpy.typing import NDArray

from ._duel import Duel
from ._episodes import Info, check_render_mode, render
from ._errors import InvalidArgumentError
from ._game import Game

# The whole interface is written out below. Only PettingZoo's own wrappers ask for its base class.
if TYPE_CHECKING:

    class AECEnv: ...
else:
    try:
        from pettingzoo import AECEnv
    except ImportError:
        AECEnv = type("AECEnv", (), {})

Observation: TypeAlias = dict[str, Any]

# An agent's place here is its seat.
_AGENTS = ("player_0", "player_1")


class TwoPlayerEnv(AECEnv, ABC):
    """The winner gets 1 and the loser -1.

    An illegal action loses at once, with its reason in `info["illegal"]`.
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
    game: Game | Duel

    def __init__(self, render_mode: str | None, seen: spaces.Space[Any], actions: int) -> None:
        super().__init__()
        self.render_mode = check_render_mode(render_mode)
        self._random: np.random.Generator | None = None
        self.possible_agents = list(_AGENTS)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in _AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(observation=deepcopy(seen), action_mask=bits((actions,)))
            for agent in _AGENTS
        }
        self._seat([])

    @abstractmethod
    def _start(self, seed: int, options: Info | None) -> None:
        """Start the next game."""

    @abstractmethod
    def _seat_to_move(self) -> int:
        """Return 0 or 1."""

    @abstractmethod
    def _play(self, action: SupportsIndex) -> Info:
        """Play an action, which loses if it is illegal, and return what to tell its agent."""

    @abstractmethod
    def _end(self) -> tuple[int, bool] | None:
        """Return the score of seat 0 and whether a limit ended the game, or `None` before that."""

    @abstractmethod
    def _observe(self, seat: int) -> tuple[Any, NDArray[np.int8]]:
        """Return what a seat sees, and its mask."""

    @abstractmethod
    def _picture(self) -> str:
        """Return what a spectator is shown."""

    def reset(self, seed: int | None = None, options: Info | None = None) -> None:
        """Start a game. A seed decides the setups or shuffles of this game and those after it."""
        if seed is not None or self._random is None:
            self._random, _ = seeding.np_random(seed)
        self._start(int(self._random.integers(2**63)), options)
        self._seat(self.possible_agents)
        self._report()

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

        self.infos[agent] = self._play(action)
        is_over = self.game.is_over
        self.agent_selection = _AGENTS[1 - _seat_of(agent) if is_over else self._seat_to_move()]
        self._report()

    def observe(self, agent: str) -> Observation:
        """Return what an agent sees. Out of turn its mask is all 0."""
        seen, legal = self._observe(_seat_of(agent))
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

    def render(self) -> str | None:
        """Return or print the game as a spectator sees it, as text."""
        return render(self.render_mode, self._picture)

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
    def unwrapped(self) -> Self:
        """The environment itself."""
        return self

    def _seat(self, agents: list[str]) -> None:
        self.agents = list(agents)
        self.agent_selection = _AGENTS[self._seat_to_move()]
        self.rewards = dict.fromkeys(agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(agents, 0.0)
        self.terminations = dict.fromkeys(agents, False)
        self.truncations = dict.fromkeys(agents, False)
        self.infos = {agent: {} for agent in agents}

    def _report(self) -> None:
        if end := self._end():
            score, is_truncated = end
            flags = self.truncations if is_truncated else self.terminations
            for agent, reward in zip(_AGENTS, (score, -score), strict=True):
                flags[agent] = True
                self.rewards[agent] = self._cumulative_rewards[agent] = float(reward)
        if self.render_mode == "human":
            self.render()

    def _dismiss(self, agent: str) -> None:
        self.agents.remove(agent)
        del self._cumulative_rewards[agent], self.infos[agent]
        del self.terminations[agent], self.truncations[agent]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self.agent_selection = self.agents[0] if self.agents else agent


def _seat_of(agent: str) -> int:
    if agent not in _AGENTS:
        raise KeyError(agent)
    return _AGENTS.index(agent)


def bits(shape: tuple[int, ...]) -> spaces.Box:
    return spaces.Box(0, 1, shape, np.int8)
