"""Random play from Python, in CPU time: batched beside the C API, and unbatched beside ffish.

usage: random_games.py BENCH_PLIES
"""

import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from rulebook import Magister, Sashay
from rulebook.arrays import Batch

ROUNDS = 7
LONGEST = 200  # As in plies.c.
SIZES, PLIES = (64, 256, 1024), 2**20
GAMES = 500


def batched(kind, size):
    batch = Batch(kind(move_limit=LONGEST), size, seed=1)
    start = time.process_time()
    for _ in range(PLIES // size):
        batch.step()
    return PLIES / (time.process_time() - start)


def unbatched():
    game, choose, plies = Magister(), random.Random(1).choice, 0
    start = time.process_time()
    for _ in range(GAMES):
        game.reset()
        for _ in range(LONGEST):
            if not (moves := game.legal_moves):
                break
            game.play(choose(moves))
        plies += game.plies
    return plies / (time.process_time() - start)


def printed_by(*command):
    return float(subprocess.check_output(list(map(str, command))))


def report(title, rival, rounds):
    ours, theirs = (median(rates) / 1e6 for rates in zip(*rounds, strict=True))
    ratio = median(one / other for one, other in rounds)
    print(f"{title}: {ours:.3f} million plies a second, {rival} {theirs:.3f}; ratio {ratio:.2f}")


def main(bench_plies):
    for kind in (Magister, Sashay):
        name = kind.__name__.lower()
        rounds = [
            (printed_by(bench_plies, name), {size: batched(kind, size) for size in SIZES})
            for _ in range(ROUNDS)
        ]
        for size in SIZES:
            pairs = [(ours[size], theirs) for theirs, ours in rounds]
            report(f"{name} from Python in batches of {size}", "the C API", pairs)
    ffish = ("node", Path(__file__).with_name("ffish.cjs"), GAMES, LONGEST)
    rounds = [(unbatched(), printed_by(*ffish)) for _ in range(ROUNDS)]
    report("magister from Python, unbatched", "ffish", rounds)


if __name__ == "__main__":
    main(*sys.argv[1:])
