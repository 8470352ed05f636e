"""A game as a tree of moves, with comments and glyphs."""

from collections.abc import Iterable, Iterator
from threading import RLock
from typing import TYPE_CHECKING, Generic, Self, TypeVar

from ._board import Move, MoveInfo
from ._c import ffi, lib
from ._calls import CData, call, encode, fill, get, produce, text
from ._handles import synchronized, unlocked
from ._keys import Glyph

if TYPE_CHECKING:
    from ._game import Game

G = TypeVar("G", bound="Game")

_NAMED_GLYPHS: dict[int, int] = {glyph.value: glyph for glyph in Glyph}


@synchronized
class Node(Generic[G]):
    """A move and the position after it. It reads and writes through to its game.

    In the main line `id` is the ply. In a variation it lasts until that is deleted or promoted.
    """

    def __init__(self, game: G, id: int) -> None:
        self.game = game
        self.id = id

    # The tree

    @property
    def parent(self) -> Self | None:
        """The node before it."""
        return self._link(self._info().parent)

    @property
    def next(self) -> Self | None:
        """The node that continues its line."""
        return self._link(self._info().next)

    @property
    def children(self) -> list[Self]:
        """`next`, and then the variations that replace that."""
        children, child = [], self.next
        while child:
            children.append(child)
            child = self._link(child._info().alternative)
        return children

    @unlocked
    def line(self) -> Iterator[Self]:
        """Iterate over the nodes that follow it in its line."""
        node: Self | None = self
        while node and (node := node.next):
            yield node

    @property
    def is_main_line(self) -> bool:
        """Whether it is among the moves that were played."""
        return bool(self._info().flags & lib.RBK_NODE_MAIN_LINE)

    @property
    def is_unplayable(self) -> bool:
        """Whether it stands for a record's illegal variation, whose text is its `comment`."""
        return bool(self._info().flags & lib.RBK_NODE_UNPLAYABLE)

    def add(self, move: Move | int | str) -> Self:
        """Add a move after this node, and return its node.

        At the end of a line, the main line included, that continues the line. Elsewhere it starts
        a variation, unless the move is there already.
        """
        number = (self.to_game() if isinstance(move, str) else self.game).parse_move(move)
        added = ffi.new("int32_t *")
        self.game._call(lib.rbk_game_add_move, self.id, number, added)
        return type(self)(self.game, added[0])

    def promote(self) -> Self:
        """Swap its variation with the line that it replaces, and return the node's new place."""
        id = produce("int32_t", lib.rbk_game_promote_variation, self.game._handle, self.id)
        return type(self)(self.game, id)

    def delete(self) -> None:
        """Delete a node of a variation, and all that follows it."""
        call(lib.rbk_game_delete_variation, self.game._handle, self.id)

    # The move

    @property
    def move(self) -> MoveInfo | None:
        """What its move does; `None` for the start and for an unplayable node."""
        if self.id == 0 or self.is_unplayable:
            return None
        info = get("rbk_move_info", lib.rbk_game_get_node_move, self.game._handle, self.id)
        return self.game._board.move_info(info)

    @property
    def ply(self) -> int:
        """The number of moves from the start up to and including its own."""
        return int(self._info().ply)

    @property
    def move_number(self) -> int:
        """Its move's number in a record; 0 for the start."""
        return int(self._info().move_number)

    def to_game(self) -> G:
        """Return a new game that has been played up to here, without annotations."""
        game = self.game
        return game._adopt(produce("rbk_game *", lib.rbk_game_clone_at, game._handle, self.id))

    # Comments and glyphs

    @property
    def comment(self) -> str:
        """The comment after the move, with commands such as `[%clk 0:05:00]`."""
        return self._comment(lib.RBK_COMMENT_AFTER)

    @comment.setter
    def comment(self, comment: str) -> None:
        self._set_comment(lib.RBK_COMMENT_AFTER, comment)

    @property
    def comment_before(self) -> str:
        """The comment before the move, which is how a variation is introduced."""
        return self._comment(lib.RBK_COMMENT_BEFORE)

    @comment_before.setter
    def comment_before(self, comment: str) -> None:
        self._set_comment(lib.RBK_COMMENT_BEFORE, comment)

    @property
    def glyphs(self) -> tuple[int, ...]:
        """PGN's numbers from 1 to 255, of which `Glyph` names the commonest."""
        numbers = fill("uint8_t", lib.rbk_game_list_glyphs, self.game._handle, self.id)
        return tuple(_NAMED_GLYPHS.get(number, number) for number in numbers)

    @glyphs.setter
    def glyphs(self, glyphs: Iterable[int]) -> None:
        numbers = ffi.new("uint8_t[]", list(glyphs))
        call(lib.rbk_game_set_glyphs, self.game._handle, self.id, numbers, len(numbers))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Node) and self.game is other.game and self.id == other.id

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"<Node {self.id}>"

    @property
    def _handle_lock(self) -> RLock:
        return self.game._handle_lock

    def _info(self) -> CData:
        return get("rbk_node_info", lib.rbk_game_get_node, self.game._handle, self.id)

    def _link(self, id: int) -> Self | None:
        return None if id == lib.RBK_NONE else type(self)(self.game, id)

    def _comment(self, place: int) -> str:
        return text(lib.rbk_game_write_comment, self.game._handle, self.id, place)

    def _set_comment(self, place: int, comment: str) -> None:
        call(lib.rbk_game_set_comment, self.game._handle, self.id, place, encode(comment))
