"""Round-robin tournaments, in this process or on any `concurrent.futures` executor."""

from collections import Counter
from collections.abc import Mapping
from concurrent.futures import Executor, as_completed
from dataclasses import dataclass
from functools import partial
from itertools import permutations, product
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from ._errors import InvalidArgumentError
from ._game import Game
from ._keys import Result, Side
from ._sashay import Sashay
from .players import Player

__all__ = ["Score", "Standings", "play"]


class Score(NamedTuple):
    """One player's results."""

    wins: int
    draws: int
    losses: int

    @property
    def points(self) -> float:
        """1 for a win and a half for a draw."""
        return self.wins + self.draws / 2


@dataclass(frozen=True)
class Standings:
    """The results of a tournament, which print as a table."""

    scores: dict[str, Score]
    """Each player's, best first."""
    games: list[Game]
    """In the order of the schedule, with the tags `White`, `Black` and `Round`."""

    def __str__(self) -> str:
        width = max(map(len, ["Player", *self.scores]))
        lines = [f"{'Player':{width}}  Points   Won  Drawn   Lost"]
        for name, score in self.scores.items():
            counts = "{:5}  {:5}  {:5}".format(*score)
            lines.append(f"{name:{width}}  {score.points:6.1f} {counts}")
        return "\n".join(lines)

    def to_pgn(self) -> str:
        """Return the records of all the games."""
        return "\n".join(game.to_pgn() for game in self.games)


def play(
    start: Game,
    players: Mapping[str, Player],
    *,
    rounds: int = 1,
    seed: int | None = None,
    max_plies: int = 300,
    executor: Executor | None = None,
    progress: bool = True,
) -> Standings:
    """Have every player meet every other with each colour, `rounds` times. One alone plays itself.

    Games go on from `start`, and are adjudicated as draws after `max_plies`. An awaited setup is
    the player's own, or else random. Equal seeds give equal games on every executor, if the players
    keep no state and use only the randomness that they are handed. A player's error ends it all.
    """
    if not players or rounds < 1:
        raise InvalidArgumentError("a tournament needs a player and a round", "empty")
    pairs = list(permutations(players, 2)) or [(name, name) for name in players]
    random = Random(seed)
    tasks = []
    for number, (white, black) in product(range(1, rounds + 1), pairs):
        game = start.copy()
        game.tags.update(White=white, Black=black, Round=str(number))
        seats = {Side.WHITE: players[white], Side.BLACK: players[black]}
        tasks.append(partial(_play_game, game, seats, random.getrandbits(64), max_plies))

    bar = partial(tqdm, total=len(tasks), unit="game", disable=not progress)
    if executor is None:
        games = [task() for task in bar(tasks)]
    else:
        futures = [executor.submit(task) for task in tasks]
        try:
            for future in bar(as_completed(futures)):
                future.result()
        finally:
            for future in futures:
                future.cancel()
        games = [future.result() for future in futures]

    tallies: dict[str, Counter[int]] = {name: Counter() for name in players}
    for game, pair in zip(games, pairs * rounds, strict=True):
        for side, name in zip(Side, pair, strict=True):
            tallies[name][game.outcome.score(side) if game.outcome else 0] += 1
    scores = [(name, Score(tally[1], tally[0], tally[-1])) for name, tally in tallies.items()]
    return Standings(dict(sorted(scores, key=lambda item: -item[1].points)), games)


def _play_game(start: Game, seats: Mapping[Side, Player], seed: int, max_plies: int) -> Game:
    game, random = start.copy(), Random(seed)
    if isinstance(game, Sashay):
        for side in sorted(game.awaited):
            choose_setup = getattr(seats[side], "choose_setup", game.random_setup)
            game.set_up(side, choose_setup(side, random.getrandbits(64)))
    # Each player has randomness of its own, from which the setups cannot be read.
    randoms = {side: Random(random.getrandbits(64)) for side in Side}
    while not game.is_over and game.plies < max_plies:
        side = game.turn
        try:
            game.play(seats[side](game.view(side), randoms[side]))
        except Exception as error:
            error.add_note(f"{game.tags[side.title()]} was to move in {game.position}")
            raise
    if not game.is_over:
        game.end(Result.DRAW)
    return game
