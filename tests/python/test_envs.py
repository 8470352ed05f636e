import pytest

import rulebook
from project import SASHAY, SPY_ARRIVES
from rulebook.arrays import planes
from rulebook.players import Bot

pytestmark = pytest.mark.gymnasium


def make(name, **options):
    import gymnasium

    return gymnasium.make(f"rulebook.envs:rulebook/{name}-v0", **options)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", [{}, {"side": "black"}, {"opponent": None}], ids=str)
@pytest.mark.parametrize("name", ["Magister", "Sashay"])
def test_gymnasiums_own_checks_pass(name, options):
    from gymnasium.utils.env_checker import check_env

    env = make(name, render_mode="ansi", **options).unwrapped
    env.reset(seed=1)
    env.action_space.seed(1)
    check_env(env)


def test_no_seed_gives_a_game_that_is_over_before_the_agent_moves():
    env = make("Sashay", side="black")
    for seed in range(300):
        _, info = env.reset(seed=seed)
        assert info["action_mask"].any()
    hopeless = make("Sashay", position=SPY_ARRIVES, side="black", opponent=lambda *_: "f7f8")
    with pytest.raises(rulebook.InvalidArgumentError, match="before the agent"):
        hopeless.reset(seed=1)


@pytest.mark.parametrize("name", ["Magister", "Sashay"])
def test_a_bot_is_an_opponent(name):
    env = make(name, side="black", opponent=Bot("easy"))
    env.action_space.seed(1)
    (_, info), terminated = env.reset(seed=1), False
    while not terminated:
        _, reward, terminated, _, info = env.step(env.action_space.sample(info["action_mask"]))
    assert reward == -1


@pytest.mark.parametrize("options", [{}, {"turned": True, "suspects": True}], ids=str)
@pytest.mark.parametrize("name", ["Magister", "Sashay"])
def test_a_seeded_episode_of_masked_actions_repeats(name, options):
    def episode(seed):
        env = make(name, side="black", move_limit=40, **options)
        env.action_space.seed(seed)
        _, info = env.reset(seed=seed)
        terminated = False
        while not terminated:
            action = env.action_space.sample(mask=info["action_mask"])
            seen, reward, terminated, _, info = env.step(action)
            assert seen in env.observation_space
            assert "illegal" not in info
        assert reward == env.unwrapped.game.outcome.score("black")
        return env.unwrapped.game.to_pgn("referee")

    assert episode(1) == episode(1) != episode(2)


@pytest.mark.parametrize(("move", "reward"), [("f7f8", 1), ("f7f6", -1), ("a1a2", -1)])
def test_winning_losing_and_an_illegal_action(move, reward):
    env = make("Sashay", position=SPY_ARRIVES, opponent=lambda view, random: "a8a1")
    env.reset(seed=1)
    *_, earned, terminated, truncated, info = env.step(env.unwrapped.game.parse_move(move))
    assert (earned, terminated, truncated) == (reward, True, False)
    assert ("illegal" in info) == (move == "a1a2")


def test_agent_and_opponent_each_see_one_spy():
    seen = []
    env = make(
        "Sashay",
        position=SASHAY,
        side="black",
        render_mode="ansi",
        opponent=lambda view, random: seen.append(view.position) or "a3a4",
    )
    observation, _ = env.reset(seed=1)
    assert (observation == planes(env.unwrapped.game, "black")).all()
    assert ("s" in env.render(), "S" in env.render()) == (True, False)
    assert seen == [SASHAY.replace("s", "d")]


@pytest.mark.parametrize("opponent", [None, Bot("beginner")], ids=str)
def test_an_agent_places_its_pieces_or_gives_its_setup(opponent):
    env = make("Sashay", side="black", opponent=opponent, placing=True)
    game, (_, info) = env.unwrapped.game, env.reset(seed=1)
    for _ in range(10 if opponent else 20):
        assert game.awaited
        *_, info = env.step(info["action_mask"].argmax())
    assert (game.awaited, game.plies) == (frozenset(), 1 if opponent else 0)
    assert game.node(0).game.piece_at("a6").kind == "master"

    env = make("Sashay", opponent=opponent)
    env.reset(seed=1, options={"setups": {"white": "SDDDDD/1D2D1/M4M"}})
    assert env.unwrapped.game.position.endswith("/SDDDDD/1D2D1/M4M w")


def test_a_human_is_shown_each_step_as_the_agent(capsys):
    env = make("Sashay", render_mode="human")
    game, (_, info) = env.unwrapped.game, env.reset(seed=1)
    assert capsys.readouterr().out == f"{game.view('white')}\n\n"
    env.step(info["action_mask"].argmax())
    assert capsys.readouterr().out == f"{game.view('white')}\n\n"
    assert env.render() is None
