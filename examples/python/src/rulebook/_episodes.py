"""What the Gymnasium and PettingZoo environments share: rendering, and a board game's episode."""

import operator
from collections.abc import Callable, Collection, Mapping
from random import Random
from typing import Any, Generic, SupportsIndex, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from ._errors import IllegalActionError, InvalidArgumentError
from ._game import Game
from ._keys import Side
from ._placing import Placing
from ._sashay import Sashay
from .arrays import mask, planes, turned_move

G = TypeVar("G", bound=Game)
Info: TypeAlias = dict[str, Any]
SetupChooser: TypeAlias = Callable[[Side, int], str]

RENDER_MODES = ["ansi", "human"]


def check_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise InvalidArgumentError(f"{mode!r} is no render mode: use 'ansi' or 'human'", "mode")
    return mode


def render(mode: str | None, picture: Callable[[], str]) -> str | None:
    """Return the picture for `ansi`, and print it for `human`."""
    if mode == "human":
        print(picture(), end="\n\n", flush=True)
    return picture() if mode == "ansi" else None


class BoardEpisode(Generic[G]):
    """A game as agents play it: in arrays and action numbers, with any setups that they place."""

    def __init__(self, game: G, turned: bool, suspects: bool, placers: Collection[Side]) -> None:
        self.game = game
        self._turned, self._suspects, self._placers = turned, suspects, placers
        self._placings: dict[Side, Placing] = {}
        if placers:
            self._awaiting()

    def start(self, seed: int, options: Info | None, choosers: Mapping[Side, SetupChooser]) -> None:
        """Start again. A setup is from `options`, or else is placed, chosen or random."""
        given = {Side(side): setup for side, setup in (options or {}).get("setups", {}).items()}
        for side, setup in given.items():
            Sashay.check_setup(side, setup)
        is_chosen = given or self._placers or choosers
        self.game.reset(None if is_chosen else seed)
        self._placings = {}
        if not given and not (isinstance(self.game, Sashay) and self.game.awaited):
            return
        game, seeds = self._awaiting(), Random(seed)
        for side in sorted(Side, key=lambda side: side in choosers):
            choose, own_seed = choosers.get(side, game.random_setup), seeds.getrandbits(64)
            if side in self._placers and side not in given:
                self._placings[side] = Placing(game, side)
            else:
                game.set_up(side, given.get(side) or choose(side, own_seed))

    @property
    def turn(self) -> Side:
        return next(iter(self._placings), self.game.turn)

    def planes(self, side: Side) -> NDArray[np.int8]:
        seen = planes(self.game, side, turned=self._turned, suspects=self._suspects)
        if placing := self._placings.get(side):
            kinds = self.game.piece_kinds
            first = 0 if self._turned else side.code * len(kinds)
            for square, kind in placing.pieces.items():
                seen[first + kinds.index(kind)].flat[self._as_seen(square)] = 1
        return seen

    def mask(self) -> NDArray[np.int8]:
        if not self._placings or self.game.is_over:
            return mask(self.game, turned=self._turned)
        legal = np.zeros(len(self.game.actions), np.int8)
        legal[list(self._placements())] = 1
        return legal

    def play(self, action: SupportsIndex) -> Info:
        """Play an agent's action, which loses if it is illegal, and return what to tell it."""
        game, side = self.game, self.turn
        move = game.parse_move(operator.index(action))
        try:
            if self._placings:
                self._place(move)
            else:
                game.play(turned_move(game, move) if self._turned else move)
        except IllegalActionError as error:
            game.end(side.opponent)
            return {"illegal": error.reason}
        return {}

    def _awaiting(self) -> Sashay:
        if not isinstance(self.game, Sashay) or not self.game.awaited:
            message = "only a game of Sashay that starts from no position has setups to choose"
            raise InvalidArgumentError(message, "no-setups")
        return self.game

    def _as_seen(self, square: int) -> int:
        rank, file = divmod(square, self.game.files)
        is_turned = self._turned and self.turn is Side.BLACK
        return (self.game.ranks - 1 - rank) * self.game.files + file if is_turned else square

    def _placements(self) -> dict[int, int]:
        """Map actions to squares. To place a piece is to "move" from its square to that square."""
        step = len(self.game.squares) + 1
        return {self._as_seen(at) * step: at for at in self._placings[self.turn].choices}

    def _place(self, action: int) -> None:
        side, squares = self.turn, self._placements()
        if action not in squares:
            raise IllegalActionError("the next piece cannot be placed so", "bad-placement")
        placing = self._placings[side]
        placing.place(squares[action])
        if not placing.choices:
            self._awaiting().set_up(side, placing.setup)
            del self._placings[side]
