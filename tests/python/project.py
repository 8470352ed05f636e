"""The project's files, and positions that several tests use."""

from pathlib import Path

import rulebook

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
