"""PettingZoo's documented interface, which needs no PettingZoo to follow."""

import re
from contextlib import suppress
from itertools import combinations

import numpy as np
import pytest

import rulebook
from project import OTHER_BLACK_SPY, SASHAY, SPY_ARRIVES, run_python

pytestmark = pytest.mark.gymnasium


def make(name, **options):
    from rulebook import aec

    decks = ("ciel-starter", "merlin-starter") if name == "Duel" else ()
    return getattr(aec, f"{name}Env")(*decks, **options)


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


@pytest.mark.parametrize("skip_forced", [False, True])
def test_seeded_duels_repeat_and_reward_the_result(skip_forced):
    env, saves = make("Duel", skip_forced=skip_forced), []
    for seed in (1, 2, 1):
        ends = episode(env, seed)
        score = env.game.outcome.score(1)
        assert ends == {"player_0": (score, True, False), "player_1": (-score, True, False)}
        saves.append(env.game.to_bytes())
    assert saves[0] == saves[2] != saves[1]


def test_an_action_of_a_duel_is_a_row_of_its_moves_and_one_past_them_loses():
    env = make("Duel", skip_forced=True, first_player=2)
    env.reset(seed=1)
    for _ in range(20):
        twin, mask = env.game.copy(), env.last()[0]["action_mask"]
        assert env.agent_selection == f"player_{twin.turn - 1}"
        assert mask.sum() == len(twin.legal_moves) > 1
        assert not env.observe(f"player_{2 - twin.turn}")["action_mask"].any()
        twin.play(twin.legal_moves[-1])
        while len(twin.legal_moves) == 1:
            twin.play(twin.legal_moves[0])
        env.step(mask.sum() - 1)
        assert env.game.position("referee") == twin.position("referee")
    agent = env.agent_selection
    for action in (-1, 128):
        with pytest.raises(rulebook.InvalidArgumentError):
            env.step(action)
    env.step(127)
    assert (env.rewards[agent], env.infos[agent]) == (-1, {"illegal": "no-such-move"})


@pytest.mark.parametrize("turned", [False, True])
def test_agents_place_their_own_pieces_unseen(turned):
    env = make("Sashay", placing=True, turned=turned)
    for seed in range(8):
        env.reset(seed=seed)
        for agent in env.possible_agents:
            env.action_space(agent).seed(seed)
            expected = np.zeros((7, 8, 6), np.int8)
            first = 3 if agent == "player_1" and not turned else 0
            for kind in ["master", "master", "spy", *["dancer"] * 7]:
                seen = env.last()[0]
                assert env.agent_selection == agent
                assert np.array_equal(seen["observation"], expected)
                action = env.action_space(agent).sample(seen["action_mask"])
                expected[first + env.game.piece_kinds.index(kind)].flat[action // 49] = 1
                env.step(action)
            own = slice(first, first + 3)
            assert np.array_equal(env.observe(agent)["observation"][own], expected[own])
        assert (env.game.awaited, env.game.is_over) == (frozenset(), False)


def test_a_placement_is_offered_exactly_if_the_setup_can_still_be_legal():
    def can_finish(placed):
        for rest in combinations(set(range(18)) - set(placed), 10 - len(placed)):
            letters = dict(zip([*placed, *rest], "MMSDDDDDDD", strict=True))
            row = "".join(letters.get(square, ".") for square in range(18))
            text = re.sub(r"\.+", lambda gap: str(len(gap[0])), f"{row[12:]}/{row[6:12]}/{row[:6]}")
            with suppress(rulebook.InvalidPositionError):
                return bool(rulebook.Sashay.check_setup("white", text))
        return False

    env, refusals = make("Sashay", placing=True), 0
    for order in ([5, 17, 0, 1, 7, 2, 3, 9, 12], [0, 1, 7, 6, 13, 2, 8, 10, 16]):
        env.reset(seed=1)
        placed = []
        for square in order:
            offered = set(env.last()[0]["action_mask"].nonzero()[0] // 49)
            if len(placed) > 3:
                free = set(range(18)) - set(placed)
                assert offered == {at for at in free if can_finish([*placed, at])}
                refusals += len(free - offered)
            placed.append(square if square in offered else max(offered))
            env.step(placed[-1] * 49)
    assert refusals > 5
    env.step(placed[0] * 49)
    assert (env.rewards["player_0"], env.infos["player_0"]) == (-1, {"illegal": "bad-placement"})


def test_setups_can_be_given_only_where_they_are_awaited():
    env, setup = make("Sashay", placing=True), {"setups": {"white": "DDDSDD/1D2D1/M4M"}}
    env.reset(seed=1, options=setup)
    assert env.game.position.endswith("/DDDSDD/1D2D1/M4M w")
    assert env.agent_selection == "player_1"
    with pytest.raises(rulebook.RulebookError):
        env.reset(options={"setups": {"black": "DDDSDD/1D2D1/M4M"}})
    for name, options in (("Magister", {}), ("Sashay", {"position": SASHAY})):
        with pytest.raises(rulebook.InvalidArgumentError, match="setups"):
            make(name, placing=True, **options)
        with pytest.raises(rulebook.InvalidArgumentError, match="setups"):
            make(name, **options).reset(options=setup)


@pytest.mark.parametrize("name", ["Sashay", "Duel"])
def test_a_human_is_shown_each_step_as_a_spectator(name, capsys):
    pictures = []
    for mode in ("ansi", "human"):
        env = make(name, render_mode=mode)
        env.reset(seed=1)
        for _ in range(2):
            pictures += [env.render()] if mode == "ansi" else []
            env.step(env.last()[0]["action_mask"].argmax())
        pictures += [env.render()] if mode == "ansi" else []
    assert capsys.readouterr().out == "".join(f"{picture}\n\n" for picture in pictures)
    assert env.render() is None
    view = env.game.view("spectator")
    assert pictures[-1].endswith(view.status if name == "Duel" else str(view))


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


# PettingZoo's own checks warn of whatever is unusual, such as an observation that is a dictionary.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    ("name", "options"),
    [("Magister", {}), ("Sashay", {}), ("Sashay", {"placing": True}), ("Duel", {})],
    ids=str,
)
def test_pettingzoos_own_checks_pass(name, options):
    checks = pytest.importorskip("pettingzoo.test")
    checks.api_test(make(name, **options), num_cycles=1000)
    checks.seed_test(lambda: make(name, **options), num_cycles=200)
    checks.render_test(lambda **mode: make(name, **options, **mode))
