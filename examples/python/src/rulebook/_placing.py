"""A Sashay setup that an agent makes one piece at a time."""

import re
from collections.abc import Set

from ._errors import InvalidPositionError
from ._keys import PieceKind, Side
from ._sashay import Sashay

_CAMP_RANKS = 3
_ORDER = (PieceKind.MASTER, PieceKind.MASTER, PieceKind.SPY, *[PieceKind.DANCER] * 7)


class Placing:
    """The two Masters come first, then the Spy, then the Dancers. Squares are numbers from a1."""

    def __init__(self, game: Sashay, side: Side) -> None:
        self._side, self._files, self._names = side, game.files, game.squares
        size = _CAMP_RANKS * game.files
        first = 0 if side is Side.WHITE else len(game.squares) - size
        self._camp = range(first, first + size)
        self.squares: list[int] = []
        self.choices = set(self._camp)
        """The squares for the next piece that still allow a legal setup; none after the last."""

    @property
    def pieces(self) -> dict[int, PieceKind]:
        return dict(zip(self.squares, _ORDER, strict=False))

    @property
    def setup(self) -> str:
        return self._text(self.squares)

    def place(self, square: int) -> None:
        self.squares.append(square)
        free = set(self._camp) - set(self.squares) if len(self.squares) < len(_ORDER) else set()
        self.choices = {at for at in free if self._can_finish([*self.squares, at], free - {at})}

    def _can_finish(self, placed: list[int], free: Set[int]) -> bool:
        """Try any ending. If that surrounds a piece, one of the pieces there has to stay away."""
        missing = len(_ORDER) - len(placed)
        if len(free) < missing:
            return False
        added = sorted(free)[:missing]
        try:
            Sashay.check_setup(self._side, self._text(placed + added))
        except InvalidPositionError as error:
            rank, file = divmod(self._names.index(str(error.subject)), self._files)
            return any(
                self._can_finish(placed, free - {at})
                for at in added
                if abs(at // self._files - rank) <= 1 and abs(at % self._files - file) <= 1
            )
        return True

    def _text(self, squares: list[int]) -> str:
        letters = {at: kind[0].upper() for at, kind in zip(squares, _ORDER, strict=True)}
        row = "".join(letters.get(at, ".") for at in self._camp)
        ranks = [row[at : at + self._files] for at in range(0, len(row), self._files)]
        text = re.sub(r"\.+", lambda gap: str(len(gap[0])), "/".join(reversed(ranks)))
        return text if self._side is Side.WHITE else text.lower()
