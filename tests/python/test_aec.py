"""PettingZoo's documented interface, which needs no PettingZoo to follow."""

import numpy as np
import pytest

import rulebook
from project import OTHER_BLACK_SPY, SASHAY, SPY_ARRIVES, run_python

pytestmark = pytest.mark.gymnasium


def make(name, **options):
    from rulebook import aec

    return getattr(aec, f"{name}Env")(**options)


def episode(env, seed):
    """Play by PettingZoo's loop, checking its rules, and return each agent's last step."""
    assert env.reset(seed=seed) is None
    owed, ends = dict.fromkeys(env.possible_agents, 0), {}
    for agent in env.possible_agents:
        env.action_space(agent).seed(seed)
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, info = env.last()
        assert seen in env.observation_space(agent)
        assert env.state() in env.state_space
        assert (reward, info, env.last(observe=False)[0]) == (owed[agent], {}, None)
        if terminated or truncated:
            ends[agent] = (reward, terminated, truncated)
            env.step(None)
        else:
            env.step(env.action_space(agent).sample(seen["action_mask"]))
        owed = {
            each: (0 if each == agent else owed[each]) + env.rewards[each] for each in env.agents
        }
        for table in (env.rewards, env.terminations, env.truncations, env.infos):
            assert list(table) == env.agents
        assert env.num_agents == env.max_num_agents - len(ends)
    return ends


@pytest.mark.parametrize("options", [{}, {"turned": False, "suspects": True}], ids=str)
@pytest.mark.parametrize("name", ["Magister", "Sashay"])
def test_seeded_episodes_repeat_and_reward_the_result(name, options):
    env, records = make(name, **options), []
    for seed in (1, 2, 3, 1):
        ends = episode(env, seed)
        score = env.game.outcome.score("white")
        assert (ends["player_0"][0], ends["player_1"][0]) == (score, -score)
        records.append(env.game.to_pgn("referee"))
    assert (len(set(records)), records[0]) == (3, records[3])


def test_a_move_limit_truncates_and_a_draw_by_the_rules_terminates():
    assert set(episode(make("Magister", move_limit=2), 1).values()) == {(0, False, True)}
    bare = make("Magister", position="m4/5/5/5/1M3 w", quiet_limit=1)
    assert set(episode(bare, 1).values()) == {(0, True, False)}


def test_each_mover_sees_the_board_from_its_own_side():
    white, black = make("Magister"), make("Magister", position="gksmb/aaaaa/5/AAAAA/GKSMB b")
    white.reset(seed=1)
    black.reset(seed=1)
    (one, *_), (other, *_) = white.last(), black.last()
    assert (white.agent_selection, black.agent_selection) == ("player_0", "player_1")
    assert np.array_equal(one["observation"][:-1], other["observation"][:-1])
    assert np.array_equal(one["action_mask"], other["action_mask"])
    assert not white.observe("player_1")["action_mask"].any()
    black.step(np.int32(white.game.parse_move("b1c3")))
    assert str(black.game.last_move.move) == "b5c3"


def test_an_agent_never_sees_the_other_spy():
    envs = [make("Sashay", position=at, render_mode="ansi") for at in (SASHAY, OTHER_BLACK_SPY)]
    for env in envs:
        env.reset(seed=1)
    for agent, is_same in (("player_0", True), ("player_1", False)):
        assert np.array_equal(*(env.observe(agent)["observation"] for env in envs)) == is_same
    assert envs[0].render() == envs[1].render()
    assert not np.array_equal(*(env.state() for env in envs))


def test_an_illegal_action_loses_and_misuse_is_refused():
    from gymnasium.error import ResetNeeded

    env = make("Sashay", position=SPY_ARRIVES)
    with pytest.raises(ResetNeeded):
        env.step(0)
    env.reset(seed=1)
    for action in (None, -1, 4609):
        with pytest.raises(rulebook.InvalidArgumentError):
            env.step(action)
    env.step(0)
    assert (env.rewards, "illegal" in env.infos["player_0"]) == (
        {"player_0": -1, "player_1": 1},
        True,
    )
    with pytest.raises(rulebook.InvalidArgumentError):
        env.step(0)


def test_it_takes_pettingzoos_base_class_where_that_is_installed(tmp_path):
    code = """
import sys, types
base = type("AECEnv", (), {})
sys.modules["pettingzoo"] = types.SimpleNamespace(AECEnv=base)
from rulebook.aec import SashayEnv
print(isinstance(SashayEnv(), base))
"""
    assert run_python(code, tmp_path) == "True\n"
