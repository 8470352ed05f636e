"""Round-robin tournaments, in this process or on any `concurrent.futures` executor."""

from collections import Counter
from collections.abc import Mapping
from concurrent.futures import Executor, as_completed
from dataclasses import dataclass, field
from functools import partial
from itertools import permutations, product
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from tqdm import tqdm

from ._duel import Duel
from ._errors import InvalidArgumentError
from ._game import Game
from ._keys import Result, Side
from ._sashay import Sashay
from .players import DuelPlayer, Player

__all__ = ["Score", "Standings", "play"]

G = TypeVar("G", bound=Game | Duel)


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
class Standings(Generic[G]):
    """The results of a tournament, which print as a table."""

    scores: dict[str, Score]
    """Each player's, best first."""
    games: list[G]
    """In the order of the schedule. A board game has the tags `White`, `Black` and `Round`."""
    pairs: list[tuple[str, str]] = field(default_factory=list)
    """Who played each game: White and Black, or players 1 and 2."""

    def __str__(self) -> str:
        width = max(map(len, ["Player", *self.scores]))
        lines = [f"{'Player':{width}}  Points   Won  Drawn   Lost"]
        for name, score in self.scores.items():
            counts = "{:5}  {:5}  {:5}".format(*score)
            lines.append(f"{name:{width}}  {score.points:6.1f} {counts}")
        return "\n".join(lines)

    def to_pgn(self) -> str:
        """Return the records of all the games."""
        records = [game.to_pgn() for game in self.games if isinstance(game, Game)]
        if len(records) < len(self.games):
            raise InvalidArgumentError("a duel has no PGN: use its log() or to_bytes()", "duel")
        return "\n".join(records)


def play(
    start: G,
    players: Mapping[str, Player | DuelPlayer],
    *,
    rounds: int = 1,
    seed: int | None = None,
    max_plies: int = 300,
    executor: Executor | None = None,
    progress: bool = True,
) -> Standings[G]:
    """Have every player meet every other with each colour, `rounds` times. One alone plays itself.

    Games go on from `start`, and are adjudicated as draws after `max_plies`. An awaited setup is
    the player's own, or else random. Equal seeds give equal games on every executor, if the players
    keep no state and use only the randomness that they are handed. A player's error ends it all.

    In a duel each seat keeps its deck, and a ply is one player's turn. A `Duel` that was made with
    no seed, and has had no move, is dealt anew for each game.
    """
    if not players or rounds < 1:
        raise InvalidArgumentError("a tournament needs a player and a round", "empty")
    pairs = list(permutations(players, 2)) or [(name, name) for name in players]
    random = Random(seed)
    tasks = []
    for number, (white, black) in product(range(1, rounds + 1), pairs):
        game_seed = random.getrandbits(64)
        game = start._dealt_anew(random) if isinstance(start, Duel) else start.copy()
        if isinstance(game, Game):
            game.tags.update(White=white, Black=black, Round=str(number))
        seats = [(name, players[name]) for name in (white, black)]
        tasks.append(partial(_play_game, game, seats, game_seed, max_plies))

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
        for side, name in zip(_sides_of(game), pair, strict=True):
            tallies[name][game.outcome.score(side) if game.outcome else 0] += 1
    scores = [(name, Score(tally[1], tally[0], tally[-1])) for name, tally in tallies.items()]
    return Standings(dict(sorted(scores, key=lambda item: -item[1].points)), games, pairs * rounds)


def _sides_of(game: Game | Duel) -> tuple[Any, ...]:
    return (1, 2) if isinstance(game, Duel) else tuple(Side)


def _play_game(start: Any, seats: list[tuple[str, Any]], seed: int, max_plies: int) -> Any:
    game, random = start.copy(), Random(seed)
    seated, is_duel = dict(zip(_sides_of(game), seats, strict=True)), isinstance(game, Duel)
    if isinstance(game, Sashay):
        for side in sorted(game.awaited):
            choose_setup = getattr(seated[side][1], "choose_setup", game.random_setup)
            game.set_up(side, choose_setup(side, random.getrandbits(64)))
    # Each player has randomness of its own, from which the setups cannot be read.
    randoms = {side: Random(random.getrandbits(64)) for side in seated}
    while not game.is_over and (game._past_turns() if is_duel else game.plies) < max_plies:
        side = game.turn
        name, player = seated[side]
        is_sampled = is_duel and getattr(player, "needs_sample", False)
        seen = game.sample(side, random.getrandbits(64)) if is_sampled else game.view(side)
        try:
            game.play(player(seen, randoms[side]))
        except Exception as error:
            error.add_note(f"{name} was to move in {game if is_duel else game.position}")
            raise
    if not game.is_over and not is_duel:
        game.end(Result.DRAW)
    return game
