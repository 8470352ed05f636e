"""What the board games share."""

import operator
import threading
from abc import abstractmethod
from collections.abc import Iterator, MutableMapping
from typing import ClassVar, NamedTuple, Self

from . import _drawing
from ._annotations import Node
from ._board import SIDES, Board, Move, MoveInfo, Outcome, Piece, board_of, outcome_of
from ._c import ffi, lib
from ._calls import (
    CData,
    Contents,
    Function,
    as_bytes,
    call,
    check,
    decode,
    encode,
    fill,
    get,
    produce,
    seed_bits,
    struct,
    text,
)
from ._errors import InvalidArgumentError, RecordWarning, RulebookError, WrongSystemError
from ._handles import Saved, synchronized, unlocked
from ._keys import Ending, PieceKind, Result, Side, Viewer
from ._tags import Tags
from .limits import MAX_MOVES, MAX_PLIES

# Allocating a list takes longer than filling it. A call borrows one, so threads never share it.
_SPARE_LISTS: list[tuple[CData, CData]] = []


class Playout(NamedTuple):
    """How a random playout went."""

    outcome: Outcome | None
    """`None` if it ran out of plies."""
    plies: int


@synchronized
class Game(Saved):
    """A game of Magister or Sashay, with its history.

    A move may be given as a `Move`, an action number or text. Squares are names such as `"c3"`.
    """

    _free = staticmethod(lib.rbk_game_free)
    _system: ClassVar[int]
    _instant_perft_depth: ClassVar[int]
    """A count this deep takes no time that a person would notice, whatever the position."""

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
    def from_pgn(cls, record: Contents) -> Self:
        """Load the first game of a record, checking every move."""
        game, record = cls._blank(), as_bytes(record)
        call(lib.rbk_game_load_record, game._handle, record, len(record), ffi.NULL)
        return game

    @classmethod
    def from_bytes(cls, save: Contents) -> Self:
        """Load a binary save, checking every move."""
        game, save = cls._blank(), as_bytes(save)
        call(lib.rbk_game_load_save, game._handle, save, len(save))
        return game

    def to_pgn(self, viewer: Viewer | str | None = None) -> str:
        """Return the record, without what `viewer` may not know.

        A running game of Sashay needs a `viewer`, unless it is a view. The referee gets both Spies.
        """
        return text(lib.rbk_game_write_record, self._handle, self._code_of(viewer), explains=True)

    def to_bytes(self, viewer: Viewer | str | None = None) -> bytes:
        """Return a binary save, which holds all that `viewer` may know, at any moment.

        A running game of Sashay needs a `viewer`, unless it is a view. The referee gets both Spies.
        """
        return bytes(fill("char", lib.rbk_game_write_save, self._handle, self._code_of(viewer)))

    def _code_of(self, viewer: Viewer | str | None) -> int:
        """Return a viewer's number. It may be left out only where that gives no secret away."""
        if viewer is not None:
            return Viewer(viewer).code
        call(lib.rbk_game_check_no_viewer, self._handle)
        return Viewer.REFEREE.code

    @property
    def warnings(self) -> list[RecordWarning]:
        """What was doubtful in the record that the game was loaded from."""
        indexes = range(lib.rbk_game_warning_count(self._handle))
        found = (get("rbk_error", lib.rbk_game_get_warning, self._handle, at) for at in indexes)
        return [RecordWarning(decode(w.message), decode(w.reason), w.line, w.column) for w in found]

    @property
    def tags(self) -> MutableMapping[str, str]:
        """The record's tags, such as `White` and `Event`."""
        return Tags(self)

    # Annotations

    def node(self, ply: int | None = None) -> Node[Self]:
        """Return the main line's node after `ply` moves: 0 is the start, the default the present.

        A negative `ply` counts back, so that -1 is the present.
        """
        try:
            return Node(self, range(self.plies + 1)[-1 if ply is None else ply])
        except IndexError:
            raise InvalidArgumentError(f"the game has no ply {ply}", "no-such-node") from None

    @property
    def has_annotations(self) -> bool:
        """Whether the game has any comment, glyph or variation."""
        return bool(lib.rbk_game_has_annotations(self._handle))

    def clear_annotations(self) -> None:
        """Delete every comment, glyph and variation, and the `warnings`."""
        check(lib.rbk_game_clear_annotations(self._handle))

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
    @unlocked
    def turn(self) -> Side:
        """The side to move."""
        return SIDES[lib.rbk_game_turn(self._handle)]

    @property
    @unlocked
    def plies(self) -> int:
        """The number of moves played."""
        return lib.rbk_game_plies(self._handle)

    @property
    def quiet_plies(self) -> int:
        """The plies since the last capture, or in Magister the last capture or Acolyte's move."""
        return lib.rbk_game_quiet_plies(self._handle)

    @property
    def first_move_number(self) -> int:
        """1, unless the starting position gave another."""
        return int(self._info().first_move_number)

    @property
    @unlocked
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return lib.rbk_game_result(self._handle) != lib.RBK_ONGOING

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
        return lib.rbk_game_revision(self._handle)

    @property
    def position_hash(self) -> int:
        """64 bits from the known pieces and the side to move, the same in every release."""
        return lib.rbk_game_hash(self._handle)

    def bitboards(self, viewer: Viewer | str | None = None) -> dict[Piece, int]:
        """Return the squares of each piece as `viewer` sees them, a bit for each of `squares`.

        A running game of Sashay needs a `viewer`, unless it is a view.
        """
        masks = fill("uint64_t", lib.rbk_game_list_pieces, self._handle, self._code_of(viewer))
        return dict(zip(self._board.pieces, masks, strict=True))

    @property
    def pieces(self) -> dict[str, Piece]:
        """The piece on each occupied square."""
        return {square: piece for square in self.squares if (piece := self.piece_at(square))}

    def piece_at(self, square: str) -> Piece | None:
        """Return the piece on a square."""
        board, side = self._board, ffi.new("int32_t *")
        kind = lib.rbk_game_piece_at(self._handle, lib.RBK_REFEREE, board.square(square), side)
        return None if kind == lib.RBK_NONE else board.piece(side[0], kind)

    # Moves

    @property
    @unlocked
    def legal_moves(self) -> list[Move]:
        """The legal moves, with draw requests and accepting. None in setup or after the end."""
        try:
            buffer, count = borrowed = _SPARE_LISTS.pop()
        except IndexError:
            buffer, count = borrowed = ffi.new("rbk_move[]", MAX_MOVES), ffi.new("size_t *")
        if status := lib.rbk_game_list_moves(self._handle, buffer, MAX_MOVES, count):
            check(status)
        numbers, moves = ffi.unpack(buffer, count[0]), board_of(self._system).moves
        _SPARE_LISTS.append(borrowed)
        return [moves[number] for number in numbers]

    def destinations(self, square: str) -> frozenset[str]:
        """Return the squares to which the piece on `square` can move now."""
        board = self._board
        return board.square_set(lib.rbk_game_destinations(self._handle, board.square(square)))

    def parse_move(self, move: Move | int | str) -> Move:
        """Return the `Move` for text or a number. Only Magister's short form must be legal."""
        moves = self._board.moves
        if isinstance(move, str):
            number = ffi.new("rbk_move *")
            self._call(lib.rbk_game_read_move, encode(move), number)
            return moves[int(number[0])]
        if isinstance(move, Move) and move._system != self._system:
            raise WrongSystemError(f"{move} is a move of the other game", "wrong-system")
        if not 0 <= operator.index(move) < len(moves):
            message = f"{move} is no action number from 0 to {len(moves) - 1}"
            raise InvalidArgumentError(message, "no-such-move")
        return moves[move]

    def find_move(self, origin: str, destination: str, *, request_draw: bool = False) -> Move:
        """Return the `Move` between two squares, legal or not."""
        flags = lib.RBK_MOVE_REQUESTS if request_draw else 0
        if (move := self._board.find_move(origin, destination, flags)) is None:
            raise InvalidArgumentError("this game has no such move", "no-such-move")
        return move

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

    @unlocked
    def play(self, move: Move | int | str) -> None:
        """Play a move for the side to move."""
        with self._handle_lock:
            if type(move) is not Move or move._system != self._system:
                move = self.parse_move(move)
            # A refusal changes nothing, so only a refused move pays for the details.
            if lib.rbk_game_play(self._handle, move, ffi.NULL):
                self._call(lib.rbk_game_play, move)

    def submit(self, side: Side | str, move: Move | int | str, revision: int) -> None:
        """Play a client's move, unless it is out of turn or the game has left `revision`.

        `revision` is the last that the client was sent.
        """
        if not isinstance(revision, int) or isinstance(revision, bool):
            raise TypeError(f"revision must be a whole number, not {revision!r}")
        # A late or untimely move is refused as such, whatever its text would mean here.
        is_timely = revision == self.revision and Side(side) is self.turn
        number = self.parse_move(move) if is_timely else 0
        self._call(lib.rbk_game_submit, Side(side).code, number, revision)

    def undo(self) -> None:
        """Take back the last move or ending."""
        call(lib.rbk_game_undo, self._handle)

    def history(self) -> Iterator[MoveInfo]:
        """Iterate over the moves played so far, from the first."""
        return self.copy()._moves_from(0)

    @property
    def last_move(self) -> MoveInfo | None:
        """The latest move played."""
        return next(self._moves_from(self.plies - 1)) if self.plies else None

    def playout(self, seed: int | None = None, max_plies: int = MAX_PLIES) -> Playout:
        """Play random moves on a scratch position. A view must be sampled first."""
        random, played = ffi.new("uint64_t *", seed_bits(seed)), struct("rbk_playout")
        call(lib.rbk_game_playout, self._handle, random, max_plies, played)
        return Playout(outcome_of(played.result, played.ending), played.plies)

    @unlocked
    def perft(self, depth: int) -> int:
        """Count the legal sequences of `depth` moves, without draw requests or accepting.

        Other threads run meanwhile, and Ctrl-C stops it.
        """
        with self._handle_lock:
            if not self._instant_perft_depth < depth <= lib.RBK_MAX_PERFT_DEPTH:
                return self._count(depth)
            game = self.copy()
        if threading.current_thread() is not threading.main_thread():  # Only that hears Ctrl-C.
            return game._count(depth)
        if game._count(1) and game.is_over:
            game.undo()  # A resignation or the like does not stop the library's count.
        return game._count_in_slices(depth)

    def _count(self, depth: int) -> int:
        return int(produce("uint64_t", lib.rbk_game_perft, self._handle, depth))

    def _count_in_slices(self, depth: int) -> int:
        if depth == self._instant_perft_depth:
            return self._count(depth)
        total = 0
        for move in self.legal_moves:
            if not (move.requests_draw or move.accepts_draw):
                self.play(move)
                total += self._count_in_slices(depth - 1)
                self.undo()
        return total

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

    def _moves_from(self, first: int) -> Iterator[MoveInfo]:
        info, read = struct("rbk_move_info"), self._board.move_info
        for ply in range(first, self.plies):
            if status := lib.rbk_game_get_move(self._handle, ply, info):
                check(status)
            yield read(info)

    def _call(self, function: Function, *arguments: object) -> None:
        self._board.call(function, self._handle, *arguments)


def sides_in(bits: int) -> frozenset[Side]:
    return frozenset(side for side in Side if bits >> side.code & 1)
