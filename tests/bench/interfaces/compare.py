"""Times the same tasks through C and through each binding, and prints a table of the ratios.

usage: compare.py [TASK...] -- LANGUAGE=COMMAND..., with C first

Each command is a worker. For a line `TASK SIZE SECONDS` it prepares the task, repeats it for that
much processor time, and answers with the task's result and the seconds for one repetition. The
workers take turns, so that a busy machine slows them alike, and their results must agree.
"""

import shlex
import subprocess
import sys
from statistics import median

ROUNDS = 5
WARMING_SECONDS = 0.15  # Lets a compiler that works at run time do so.
ROUND_SECONDS = 0.03

# Each task's name, what it does, and its sizes.
TASKS = [
    ("magister", "Magister: list and play up to {} plies", (20, 200)),
    ("sashay", "Sashay: list and play up to {} plies", (20, 200)),
    ("playout", "{} playouts of Magister", (2, 100)),
    ("batch", "Step a batch of {:,}, with masks", (16, 1_024)),
    ("history", "The history of {} plies", (20, 200)),
    ("write-record", "Write a record of {} plies", (20, 200)),
    ("read-record", "Read a record of {} plies", (20, 200)),
    ("game-save", "Save and load {} plies", (20, 200)),
    ("bot", "A bot's move, from {:,} nodes", (100, 10_000)),
    ("hand", "Names, zones and costs of a hand of {}", (7, 60)),
    ("act", "100 actions, each with a step, among {} cards", (12, 120)),
    ("log", "Read a table's log of {} events", (10, 200)),
    ("lay-out", "Lay out {} defined cards", (12, 120)),
    ("table-view", "A view of a table of {} cards", (12, 120)),
    ("table-save", "Save and load a table of {} cards", (12, 120)),
    ("compile", "Compile {} cards", (3, 300)),
    ("deck", "Read {} deck lists", (2, 8)),
    ("duel", "A random duel, move by move, up to {:,} moves", (100, 10_000)),
    ("duel-view", "A duel's view after {} moves", (10, 300)),
    ("duel-sample", "A duel's sample after {} moves", (10, 300)),
    ("observe", "A duel's observation after {} moves", (10, 300)),
    ("duel-log", "A duel's log after {} moves", (10, 300)),
    ("duel-bot", "The duel's bot, from up to {:,} nodes", (100, 3_000)),
    ("duel-save", "Save and load a duel after {} moves", (10, 300)),
]


class Worker:
    def __init__(self, command):
        self.process = subprocess.Popen(
            shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def time(self, task, size, seconds):
        print(task, size, seconds, file=self.process.stdin, flush=True)
        result, each = self.process.stdout.readline().split()
        return int(result), float(each)

    def stop(self):
        self.process.communicate()


def measure(workers, task, size):
    """Return C's seconds, and how many times as long each other worker takes."""
    results = {name: each.time(task, size, WARMING_SECONDS)[0] for name, each in workers.items()}
    if len(set(results.values())) > 1:
        sys.exit(f"The interfaces disagree about {task} {size}: {results}")
    rounds = [
        [each.time(task, size, ROUND_SECONDS)[1] for each in workers.values()]
        for _ in range(ROUNDS)
    ]
    ratios = [median(times[at] / times[0] for times in rounds) for at in range(1, len(workers))]
    return median(times[0] for times in rounds), ratios


def main(arguments):
    wanted, commands = arguments[: arguments.index("--")], arguments[arguments.index("--") + 1 :]
    workers = {name: Worker(command) for name, command in (each.split("=", 1) for each in commands)}
    print("| Task | C, in microseconds |", " | ".join(list(workers)[1:]), "|")
    print("|---" * (len(workers) + 1) + "|")
    for task, title, sizes in TASKS:
        for size in sizes if task in wanted or not wanted else ():
            seconds, ratios = measure(workers, task, size)
            cells = [title.format(size), f"{float(f'{seconds * 1e6:.2g}'):,g}"]
            cells += [f"{ratio:.{int(ratio < 10)}f}" for ratio in ratios]
            print("|", " | ".join(cells), "|", flush=True)
    for each in workers.values():
        each.stop()


if __name__ == "__main__":
    main(sys.argv[1:])
