"""What the board games share."""

import operator
from abc import abstractmethod
from collections.abc import Iterator, MutableMapping
from typing import ClassVar, NamedTuple, Self

from . import _drawing
from ._board import Board, Move, MoveInfo, Outcome, Piece, board_of, outcome_of
from ._c import ffi, lib
from ._calls import (
    CData,
    Function,
    Saved,
    as_bytes,
    call,
    check,
    encode,
    fill,
    get,
    produce,
    seed_bits,
    struct,
    text,
)
from ._errors import InvalidArgumentError, RulebookError, WrongSystemError
from ._keys import Ending, PieceKind, Result, Side, Viewer
from ._tags import Tags

_SIDES = tuple(Side)
_MOVE_LIST = ffi.typeof(f"rbk_move[{lib.RBK_MAX_MOVES}]")
_COUNT = ffi.typeof("size_t *")


class Playout(NamedTuple):
    """How a random playout went."""

    outcome: Outcome | None
    """`None` if it ran out of plies."""
    plies: int


class Game(Saved):
    """A game of Magister or Sashay, with its history.

    A move may be given as a `Move`, an action number or text. Squares are names such as `"c3"`.
    """

    _free = staticmethod(lib.rbk_game_free)
    _system: ClassVar[int]

    @abstractmethod
    def __init__(self) -> None:
        """Make a `Magister` or a `Sashay`."""

    @property
    def _board(self) -> Board:
        return board_of(self._system)

    # Loading and saving

    @classmethod
    def _blank(cls) -> Self:
        if not hasattr(cls, "_system"):
            raise TypeError("use Magister or Sashay, or rulebook.load() for whichever it is")
        return cls._adopt(produce("rbk_game *", lib.rbk_game_new, cls._system, ffi.NULL, ffi.NULL))

    @classmethod
    def _read(cls, record: bytes, offset: CData) -> Self:
        game = cls._blank()
        call(lib.rbk_game_load_record, game._handle, record, len(record), offset)
        return game

    @classmethod
    def from_pgn(cls, record: str | bytes) -> Self:
        """Load the first game of a record, checking every move."""
        return cls._read(as_bytes(record), ffi.NULL)

    @classmethod
    def from_bytes(cls, save: bytes) -> Self:
        """Load a binary save, checking every move."""
        game, save = cls._blank(), as_bytes(save)
        call(lib.rbk_game_load_save, game._handle, save, len(save))
        return game

    def to_pgn(self) -> str:
        """Return the record. To keep a secret back, write a `view()`."""
        return text(lib.rbk_game_write_record, self._handle, lib.RBK_REFEREE, explains=True)

    def to_bytes(self) -> bytes:
        """Return a binary save, which holds all of the game at any moment."""
        return bytes(fill("char", lib.rbk_game_write_save, self._handle, lib.RBK_REFEREE))

    @property
    def tags(self) -> MutableMapping[str, str]:
        """The record's tags, such as `White` and `Event`."""
        return Tags(self)

    # Copying and restarting

    def _clone(self) -> CData:
        return produce("rbk_game *", lib.rbk_game_clone, self._handle)

    def view(self, viewer: Viewer | str) -> Self:
        """Return a game made of what `viewer` may know, which is safe to hand to that viewer."""
        code = Viewer(viewer).code
        return self._adopt(produce("rbk_game *", lib.rbk_game_view, self._handle, code))

    def sample(self, seed: int | None = None) -> Self:
        """Return a full game that agrees with this view. Each possible Spy is equally likely."""
        world = self._blank()
        call(lib.rbk_game_sample, self._handle, seed_bits(seed), world._handle)
        return world

    def reset(self, seed: int | None = None) -> None:
        """Return to the start. Setups are awaited anew, or drawn from `seed`."""
        random = ffi.NULL if seed is None else ffi.new("uint64_t *", seed_bits(seed))
        check(lib.rbk_game_reset(self._handle, random))

    # Looking

    @property
    def files(self) -> int:
        """The width of the board."""
        return self._board.files

    @property
    def ranks(self) -> int:
        """The height of the board."""
        return self._board.ranks

    @property
    def squares(self) -> tuple[str, ...]:
        """Every square, in the order of the bits of a bitboard: a1, b1 and so on."""
        return self._board.squares

    @property
    def piece_kinds(self) -> tuple[PieceKind, ...]:
        """The game's kinds of piece, in the order of observation planes."""
        return self._board.kinds

    @property
    def actions(self) -> tuple[Move, ...]:
        """Every move that has an action number, legal or not, at that index."""
        return self._board.moves

    @property
    def options(self) -> dict[str, str]:
        """The options that are not at their default, as a record has them."""
        written = text(lib.rbk_game_write_options, self._handle)
        return dict(option.split("=") for option in written.split())

    @property
    def position(self) -> str:
        """The position as text. Assigning one starts again from there."""
        return text(lib.rbk_game_write_position, self._handle, lib.RBK_REFEREE)

    @position.setter
    def position(self, position: str) -> None:
        self._call(lib.rbk_game_set_position, encode(position))

    @property
    def turn(self) -> Side:
        """The side to move."""
        side: Side = _SIDES[lib.rbk_game_turn(self._handle)]
        return side

    @property
    def plies(self) -> int:
        """The number of moves played."""
        return int(lib.rbk_game_plies(self._handle))

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return bool(lib.rbk_game_result(self._handle))

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended; `None` while it goes on."""
        return outcome_of(lib.rbk_game_result(self._handle), lib.rbk_game_ending(self._handle))

    @property
    def viewer(self) -> Viewer:
        """Whose view this is; the referee's for a full game."""
        return Viewer.from_code(self._info().viewer)

    @property
    def revision(self) -> int:
        """A number that rises with every change, undoing included."""
        return int(lib.rbk_game_revision(self._handle))

    @property
    def position_hash(self) -> int:
        """64 bits from the known pieces and the side to move, the same in every release."""
        return int(lib.rbk_game_hash(self._handle))

    def bitboards(self, viewer: Viewer | str = Viewer.REFEREE) -> dict[Piece, int]:
        """Return the squares of each piece as `viewer` sees them, a bit for each of `squares`."""
        masks = fill("uint64_t", lib.rbk_game_list_pieces, self._handle, Viewer(viewer).code)
        return dict(zip(self._board.pieces, masks, strict=True))

    @property
    def pieces(self) -> dict[str, Piece]:
        """The piece on each occupied square."""
        return {square: piece for square in self.squares if (piece := self.piece_at(square))}

    def piece_at(self, square: str) -> Piece | None:
        """Return the piece on a square."""
        board, side = self._board, ffi.new("int32_t *")
        kind: int = lib.rbk_game_piece_at(self._handle, lib.RBK_REFEREE, board.square(square), side)
        return (
            None if kind == lib.RBK_NONE else board.pieces[int(side[0]) * len(board.kinds) + kind]
        )

    # Moves

    @property
    def legal_moves(self) -> list[Move]:
        """The legal moves, with draw requests and accepting. None in setup or after the end."""
        buffer, count = ffi.new(_MOVE_LIST), ffi.new(_COUNT)
        check(lib.rbk_game_list_moves(self._handle, buffer, len(buffer), count))
        moves = board_of(self._system).moves
        return [moves[number] for number in ffi.unpack(buffer, count[0])]

    def destinations(self, square: str) -> frozenset[str]:
        """Return the squares to which the piece on `square` can move now."""
        board = self._board
        return board.square_set(lib.rbk_game_destinations(self._handle, board.square(square)))

    def parse_move(self, move: Move | int | str) -> Move:
        """Return the `Move` for text or a number. Only Magister's short form must be legal."""
        moves = self._board.moves
        if isinstance(move, str):
            return moves[
                int(produce("rbk_move", lib.rbk_game_read_move, self._handle, encode(move)))
            ]
        if isinstance(move, Move) and move._system != self._system:
            raise WrongSystemError(f"{move} is a move of the other game", "wrong-system")
        if not 0 <= operator.index(move) < len(moves):
            message = f"{move} is no action number from 0 to {len(moves) - 1}"
            raise InvalidArgumentError(message, "no-such-move")
        return moves[move]

    def is_legal(self, move: Move | int | str) -> bool:
        """Return whether `play()` would take the move. `preview()` says why not."""
        try:
            return not lib.rbk_game_check(self._handle, self.parse_move(move), ffi.NULL, ffi.NULL)
        except RulebookError:
            return False

    def preview(self, move: Move | int | str) -> MoveInfo:
        """Return what a move would do, or raise what `play()` would."""
        info = struct("rbk_move_info")
        self._call(lib.rbk_game_check, self.parse_move(move), info)
        return self._board.move_info(info)

    def play(self, move: Move | int | str) -> None:
        """Play a move for the side to move."""
        if type(move) is not Move or move._system != self._system:
            move = self.parse_move(move)
        # A refusal changes nothing, so only a refused move pays for the details.
        if lib.rbk_game_play(self._handle, move, ffi.NULL):
            self._call(lib.rbk_game_play, move)

    def submit(self, side: Side | str, move: Move | int | str, revision: int | None = None) -> None:
        """Play a client's move, unless it is out of turn or the game has left `revision`."""
        self._call(lib.rbk_game_submit, Side(side).code, self.parse_move(move), revision or 0)

    def undo(self) -> None:
        """Take back the last move or ending."""
        call(lib.rbk_game_undo, self._handle)

    def history(self) -> Iterator[MoveInfo]:
        """Iterate over the moves played, from the first."""
        return map(self._move_at, range(self.plies))

    @property
    def last_move(self) -> MoveInfo | None:
        """The latest move played."""
        return self._move_at(self.plies - 1) if self.plies else None

    def playout(self, seed: int | None = None, max_plies: int = 1000) -> Playout:
        """Play random moves on a scratch position. A view must be sampled first."""
        random, played = ffi.new("uint64_t *", seed_bits(seed)), struct("rbk_playout")
        call(lib.rbk_game_playout, self._handle, random, max_plies, played)
        return Playout(outcome_of(played.result, played.ending), played.plies)

    def perft(self, depth: int) -> int:
        """Count the legal sequences of `depth` moves, without draw requests or accepting."""
        return int(produce("uint64_t", lib.rbk_game_perft, self._handle, depth))

    # Other ways to end

    @property
    def draw_offers(self) -> frozenset[Side]:
        """The sides whose offer of a draw stands."""
        return sides_in(self._info().offers)

    def offer_draw(self, side: Side | str) -> None:
        """Offer a draw, which stands until the other side moves."""
        call(lib.rbk_game_offer_draw, self._handle, Side(side).code)

    def accept_draw(self, side: Side | str) -> None:
        """Accept the other side's offer or request."""
        call(lib.rbk_game_accept_draw, self._handle, Side(side).code)

    def resign(self, side: Side | str) -> None:
        """Resign for `side`."""
        call(lib.rbk_game_resign, self._handle, Side(side).code)

    def end(self, result: Result | str, ending: Ending | str = Ending.ADJUDICATION) -> None:
        """End the game as its host: by timeout, abandonment or adjudication."""
        call(lib.rbk_game_end, self._handle, Result(result).code, Ending(ending).code)

    # Showing

    @property
    def status(self) -> str:
        """One English line: who is to move, or how the game ended."""
        if self.is_over:
            return text(lib.rbk_game_describe_result, self._handle)
        if awaited := sides_in(self._info().awaited):
            return " and ".join(side.title() for side in Side if side in awaited) + " to set up"
        return f"{self.turn.title()} to move"

    def to_svg(self, *, bottom: Side | str = Side.WHITE) -> str:
        """Return a picture of the board and the last move, with one side at the bottom."""
        return _drawing.svg(self._board, self.pieces, self.last_move, self.status, Side(bottom))

    def _repr_svg_(self) -> str:
        return self.to_svg(bottom=Side.BLACK if self.viewer is Viewer.BLACK else Side.WHITE)

    def __str__(self) -> str:
        return _drawing.diagram(self._board, self.pieces)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.position}>"

    def _info(self) -> CData:
        return get("rbk_game_info", lib.rbk_game_get_info, self._handle)

    def _move_at(self, ply: int) -> MoveInfo:
        return self._board.move_info(get("rbk_move_info", lib.rbk_game_get_move, self._handle, ply))

    def _call(self, function: Function, *arguments: object) -> None:
        self._board.call(function, self._handle, *arguments)


def sides_in(bits: int) -> frozenset[Side]:
    return frozenset(side for side in Side if bits >> side.code & 1)
