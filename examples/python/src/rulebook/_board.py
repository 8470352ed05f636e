"""Moves, pieces and squares, and how the library's numbers map to them."""

from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from ._c import ffi, lib
from ._calls import CData, Function, call, check, decode, frozen, get, produce, text
from ._errors import RulebookError, UnreadableError
from ._keys import Ending, MoveKind, PieceKind, Result, Side

SIDES = tuple(Side)
_NO_SQUARES: frozenset[str] = frozenset()


class Piece(NamedTuple):
    """A piece, which prints as its letter."""

    side: Side
    kind: PieceKind
    letter: str
    """As in a position: a capital for White."""

    def __str__(self) -> str:
        return self.letter


class Move(int):
    """An action number, which indexes masks and prints as `b1c3`, `a3a4=` or `accept`."""

    origin: str | None
    """The square that it leaves; `None` when it accepts a draw."""
    destination: str | None
    """The square that it reaches; `None` when it accepts a draw."""
    requests_draw: bool
    accepts_draw: bool
    _text: str
    _system: int

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a move cannot be changed")

    def __reduce__(self) -> tuple[object, ...]:
        return _find_move, (self._system, int(self))


@dataclass(frozen=True)
class Outcome:
    """How a game ended."""

    result: Result
    ending: Ending

    @property
    def winner(self) -> Side | None:
        """The side that won; `None` for a draw."""
        return None if self.result is Result.DRAW else Side(self.result)

    def score(self, side: Side | str) -> int:
        """Return 1 if `side` won, -1 if it lost, and 0 for a draw."""
        return (self.winner is Side(side)) - (self.winner is Side(side).opponent)

    def __str__(self) -> str:
        return f"{self.result} {self.ending}"


def outcome_of(result: int, ending: int) -> Outcome | None:
    return Outcome(Result.from_code(result), Ending.from_code(ending)) if result else None


@dataclass(frozen=True)
class MoveInfo:
    """What a move does. It holds no secret, and prints as a record has it."""

    move: Move
    side: Side
    notation: str
    piece: PieceKind | None
    """A Spy is reported as a Dancer. Accepting a draw moves no piece."""
    path: tuple[str, ...]
    """The squares from origin to destination, with each step of a waltz."""
    captured: frozenset[str]
    """The squares whose pieces it captures."""
    outcome: Outcome | None
    """How it ends the game. A Sashay preview never tells."""
    captured_piece: PieceKind | None
    """Magister: the piece that it captures."""
    threatens: bool
    """Magister: the enemy Magister is attacked after it."""
    kind: MoveKind | None
    """Sashay: how the piece moves."""
    repeats: bool
    """Sashay: it repeats a board, so it may request a draw."""
    captures: tuple[tuple[str, Piece], ...] = ()
    """Each captured piece, after its square."""
    text: str = field(default="", compare=False)
    """The move in English, such as `Griffin-Knight moves from b1 to c3`."""

    def __str__(self) -> str:
        return self.notation


class Board:
    """What never changes about one system, asked of the library once."""

    def __init__(self, system: int) -> None:
        created = produce("rbk_game *", lib.rbk_game_new, system, ffi.NULL, ffi.NULL)
        game = self._blank = ffi.gc(created, lib.rbk_game_free)
        info = get("rbk_game_info", lib.rbk_game_get_info, game)
        self.system = system
        self.files: int = info.files
        self.ranks: int = info.ranks
        self.squares = tuple(
            f"{chr(ord('a') + file)}{rank + 1}"
            for rank in range(self.ranks)
            for file in range(self.files)
        )
        codes = range(info.piece_count)
        self.kinds = tuple(PieceKind(decode(lib.rbk_game_piece_name(game, code))) for code in codes)
        self._kinds_by_code = {lib.RBK_NONE: None, **dict(enumerate(self.kinds))}
        letters = [chr(lib.rbk_game_piece_letter(game, code)) for code in codes]
        self.pieces = tuple(
            Piece(side, kind, letter if side is Side.WHITE else letter.lower())
            for side in Side
            for kind, letter in zip(self.kinds, letters, strict=True)
        )
        self.moves = tuple(self._make_move(game, number) for number in range(info.action_count))

    def find_move(self, origin: str, destination: str, flags: int) -> Move | None:
        ends = self.square(origin), self.square(destination)
        number = lib.rbk_game_make_move(self._blank, *ends, flags)
        return self.moves[number] if number < len(self.moves) else None

    def _make_move(self, game: CData, number: int) -> Move:
        ends, flags = ffi.new("int32_t[2]"), ffi.new("uint32_t *")
        check(lib.rbk_game_split_move(game, number, ends, ends + 1, flags))
        accepts = bool(flags[0] & lib.RBK_MOVE_ACCEPTS)
        move = Move(number)
        vars(move).update(
            origin=None if accepts else self.squares[ends[0]],
            destination=None if accepts else self.squares[ends[1]],
            requests_draw=bool(flags[0] & lib.RBK_MOVE_REQUESTS),
            accepts_draw=accepts,
            _text=text(lib.rbk_game_write_move, game, number),
            _system=self.system,
        )
        return move

    def call(self, function: Function, *arguments: object) -> None:
        """Make a call whose refusal may be about a square."""
        try:
            call(function, *arguments)
        except RulebookError as error:
            if isinstance(error.subject, int):
                error.subject = self.squares[error.subject]
            raise

    def square(self, name: str) -> int:
        """Return the number of a square."""
        try:
            return self.squares.index(str(name).strip().lower())
        except ValueError:
            message = f"{name!r} is no square from a1 to {self.squares[-1]}"
            raise UnreadableError(message, "square") from None

    def square_set(self, bits: int) -> frozenset[str]:
        names = []
        while bits:
            bits ^= 1 << (number := bits.bit_length() - 1)
            names.append(self.squares[number])
        return frozenset(names)

    def piece(self, side: int, kind: int) -> Piece:
        return self.pieces[side * len(self.kinds) + kind]

    def move_info(self, info: CData) -> MoveInfo:
        flags, kind, result, count = info.flags, info.kind, info.result, info.capture_count
        fields = {
            "move": self.moves[info.move],
            "side": SIDES[info.side],
            "notation": decode(info.notation),
            "piece": self._kinds_by_code[info.piece],
            "path": tuple([self.squares[at] for at in ffi.unpack(info.path, info.path_length)]),
            "captured": self.square_set(info.captured) if count else _NO_SQUARES,
            "outcome": outcome_of(result, info.ending) if result else None,
            "captured_piece": self._kinds_by_code[info.captured_piece],
            "threatens": flags & lib.RBK_MOVE_THREATENS != 0,
            "kind": MoveKind.from_code(kind) if kind else None,
            "repeats": flags & lib.RBK_MOVE_REPEATS != 0,
            "captures": tuple([self._capture(info, at) for at in range(count)]) if count else (),
            "text": text(lib.rbk_game_describe_move, self._blank, info),
        }
        return frozen(MoveInfo, fields)

    def _capture(self, info: CData, index: int) -> tuple[str, Piece]:
        piece = self.piece(info.captured_sides[index], info.captured_pieces[index])
        return self.squares[info.captured_squares[index]], piece


@cache
def board_of(system: int) -> Board:
    return Board(system)


def _find_move(system: int, number: int) -> Move:
    return board_of(system).moves[number]
