"""The project's files, and positions and tables that several tests use."""

import subprocess
import sys
from pathlib import Path

import rulebook
from rulebook.mastery import Table

ROOT = Path(__file__).resolve().parents[2]
SASHAY = "m4m/1d2d1/ddsddd/6/6/DDDSDD/1D2D1/M4M w"
OTHER_BLACK_SPY = "m4m/1d2d1/ddddsd/6/6/DDDSDD/1D2D1/M4M w"
SPY_ARRIVES = "s5/5S/6/6/6/6/6/6 w"  # By f7f8.


def vectors(name):
    lines = (ROOT / "tests" / "data" / name).read_text().splitlines()
    return [line.split("\t") for line in lines[1:]]


def played(game, moves):
    for move in moves.split():
        game.play(move)
    return game


def both_games(**options):
    return [rulebook.Magister(**options), rulebook.Sashay(seed=1, **options)]


def seated(champion, held=None, **options):
    table = Table(**{"auto_pass": True, **options})
    for player, name in zip(table.players, [champion, "Rival"], strict=True):
        player.add_card(name, "field", types=["Champion"], power=2, life=20)
    table.players[0].mastery = held
    return table, *table.players


def settle(table, *actions):
    for action in actions:
        table.act(action)
        assert list(table.stops()) == []


def read_everything(table):
    stop = table.stop
    return repr(
        (stop, str(stop), str(table), table.stack, table.waiting, table.attack, *table.log())
    )


def run_python(code, folder):
    """Run code in a fresh interpreter that ignores PYTHONPATH and the library search path."""
    command = [sys.executable, "-I", "-X", "dev", "-c", code]
    done = subprocess.run(command, cwd=folder, env={}, capture_output=True, text=True, timeout=600)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout
