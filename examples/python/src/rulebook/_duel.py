"""The duel: a whole two-player game of Grand Archive, with every move checked."""

import json
import operator
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, Self, SupportsIndex, TypeAlias

from ._c import ffi, lib
from ._calls import (
    CData,
    Contents,
    as_bytes,
    bits_if,
    call,
    fill,
    get,
    numbers,
    produce,
    seed_bits,
    struct,
    text,
)
from ._decks import DeckList
from ._duel_values import (
    DuelMove,
    DuelMoveInfo,
    DuelOutcome,
    DuelPlayout,
    move_info,
    move_of,
    outcome_of,
)
from ._errors import InvalidArgumentError, RulebookError
from ._generated.duel_keys import DuelStart
from ._handles import Saved, synchronized, unlocked
from ._keys import Viewer
from ._thinking import require_positive
from .mastery import Table, TableFlag

DuelViewer: TypeAlias = int | Viewer | str
"""Player 1 or 2, `"spectator"` or `"referee"`."""

_FEW_MOVES = 12


@synchronized
class Duel(Saved):
    """A duel between players 1 and 2, or one viewer's view of one.

    A deck is a `DeckList`, or the name of one that comes with the package. The two must have been
    read with the same cards. Keep the seed secret from the players: it shuffles, and by default
    picks who begins. The last three keywords are members of `TableFlag`.

    A move may be given as a `DuelMove`, as its number or as its word.
    """

    # As a slot it stays out of copies and pickles, which would have to carry all the cards.
    __slots__ = ("_deal",)
    _deal: Callable[..., "Duel"]
    _free = staticmethod(lib.rbk_duel_free)

    def __init__(
        self,
        deck_1: DeckList | str,
        deck_2: DeckList | str,
        *,
        seed: int | None = None,
        first_player: int | None = None,
        may_2026: bool = False,
        august_2026: bool = False,
        reasons: bool = False,
    ) -> None:
        one, two = _deck_of(deck_1), _deck_of(deck_2)
        require_positive(first_player=first_player)
        flags = bits_if(
            {
                TableFlag.MAY_2026.code: may_2026,
                TableFlag.AUGUST_2026.code: august_2026,
                TableFlag.REASONS.code: reasons,
            }
        )
        options = struct("rbk_duel_options", flags=flags, first_player=first_player or 0)
        handles = one.cards._handle, one._handle, two._handle
        self._handle = produce(
            "rbk_duel *", lib.rbk_duel_new, *handles, seed_bits(seed), options, ffi.NULL
        )
        if seed is None:
            editions = {"may_2026": may_2026, "august_2026": august_2026, "reasons": reasons}
            self._deal = partial(type(self), one, two, first_player=first_player, **editions)

    @classmethod
    def from_table(cls, table: Table, start: DuelStart | str = DuelStart.MID_GAME) -> Self:
        """Start a duel on a copy of a table that has been laid out."""
        with table._handle_lock:
            code = DuelStart(start).code
            return cls._adopt(produce("rbk_duel *", lib.rbk_duel_from_table, table._handle, code))

    # Copies, views and saves

    def _clone(self) -> CData:
        return produce("rbk_duel *", lib.rbk_duel_clone, self._handle)

    @unlocked
    def copy_into(self, other: "Duel") -> None:
        """Overwrite another duel with this one, without its log and undo. It is the cheap copy."""
        first, second = sorted((self, other), key=id)  # Every thread locks them in one order.
        with first._handle_lock, second._handle_lock:
            call(lib.rbk_duel_copy, self._handle, other._handle)

    def view(self, viewer: DuelViewer) -> Self:
        """Return a duel made of what `viewer` may know, which is safe to hand to that viewer."""
        if not isinstance(viewer, str):
            return self._adopt(produce("rbk_duel *", lib.rbk_duel_view, self._handle, viewer))
        if _is_referee(viewer):
            return self.copy()
        return self._adopt(produce("rbk_duel *", lib.rbk_duel_spectate, self._handle))

    def sample(self, player: int, seed: int | None = None) -> Self:
        """Return a full duel that agrees with all that `player` has seen. A view cannot."""
        world = self._adopt(self._clone())
        call(lib.rbk_duel_sample, self._handle, player, seed_bits(seed), world._handle)
        return world

    @classmethod
    def from_bytes(cls, save: Contents) -> Self:
        """Load a saved duel or view. Undo stops there."""
        save = as_bytes(save)
        return cls._adopt(produce("rbk_duel *", lib.rbk_duel_read_save, save, len(save), ffi.NULL))

    def to_bytes(self, viewer: DuelViewer | None = None) -> bytes:
        """Return a binary save. A running duel needs a `viewer`, unless it is a view."""
        seen = self._seen_by(viewer)
        return bytes(fill("char", lib.rbk_duel_write_save, seen._handle))

    # Looking

    @property
    @unlocked
    def turn(self) -> int | None:
        """The player to move, who need not be the turn player; `None` after the end."""
        return lib.rbk_duel_turn(self._handle) or None

    @property
    @unlocked
    def is_over(self) -> bool:
        """Whether the duel has ended."""
        return bool(lib.rbk_duel_result(self._handle))

    @property
    def outcome(self) -> DuelOutcome | None:
        """How the duel ended; `None` while it goes on."""
        return outcome_of(lib.rbk_duel_result(self._handle), lib.rbk_duel_ending(self._handle))

    @property
    def status(self) -> str:
        """One English line: what the player to move is asked, or how the duel ended."""
        is_over = self.is_over
        describe = lib.rbk_duel_describe_result if is_over else lib.rbk_duel_describe_question
        return text(describe, self._handle)

    @property
    def viewer(self) -> int | Viewer:
        """Whose view this is; the referee's for a full duel."""
        info = self._info()
        return int(info.viewer) or (Viewer.SPECTATOR if info.is_view else Viewer.REFEREE)

    @property
    def revision(self) -> int:
        """A number that rises with every change, undoing included."""
        return lib.rbk_duel_revision(self._handle)

    @property
    def move_count(self) -> int:
        """The moves so far. A play counts as one, however many choices it took."""
        return int(self._info().moves)

    @property
    def undoable(self) -> int:
        """How many times `undo()` would succeed."""
        return int(self._info().undoable)

    @property
    def half_made(self) -> int:
        """How many moves `take_back()` would take back."""
        return int(self._info().half_made)

    @property
    def picks(self) -> int:
        """How many options of the table's decision, from its first, have been chosen."""
        return int(self._info().picks)

    @property
    def is_routine(self) -> bool:
        """Whether this Opportunity is seldom used, so that a standing order may pass it."""
        return bool(self._info().is_routine)

    @property
    def is_waivable(self) -> bool:
        """Whether a player who is done with this turn would pass this Opportunity."""
        return bool(self._info().is_waivable)

    @property
    def last_event(self) -> int:
        """The id of the latest event, for `log()`."""
        return int(self._info().last_event)

    def table(self) -> Table:
        """Return a copy of its table as it stands. That of a view is a table's view."""
        table = lib.rbk_duel_table(self._handle)
        return Table._adopt(produce("rbk_mastery *", lib.rbk_mastery_clone, table))

    def position(self, viewer: DuelViewer | None = None) -> dict[str, Any]:
        """Return the position as JSON's values. `viewer` is as for `to_bytes()`."""
        seen = self._seen_by(viewer)
        return dict(json.loads(text(lib.rbk_duel_write_position, seen._handle)))

    def log(self, viewer: DuelViewer | None = None, *, after: int = 0) -> list[str]:
        """Return a line for each event since a `last_event`. `viewer` is as for `to_bytes()`."""
        seen = self._seen_by(viewer)
        return text(lib.rbk_duel_write_log, seen._handle, after).split("\n")[:-1]

    def deck_text(self, player: int) -> str:
        """Return the list that a player began with. A view has only its own."""
        return text(lib.rbk_duel_write_deck, self._handle, player)

    # Moves

    @property
    @unlocked
    def legal_moves(self) -> list[DuelMove]:
        """The legal moves, of which there are none only after the end."""
        handle = self._handle
        with self._handle_lock:
            # Most positions have one move or a few, for which a buffer would cost more.
            count = lib.rbk_duel_count_moves(handle)
            if count == 1:
                return [DuelMove(lib.rbk_duel_move_at(handle, 0))]
            if 1 < count <= _FEW_MOVES:
                return [DuelMove(lib.rbk_duel_move_at(handle, at)) for at in range(count)]
            return list(map(DuelMove, numbers(lib.rbk_duel_list_moves, handle)))

    @staticmethod
    def parse_move(move: int | str) -> DuelMove:
        """Return the `DuelMove` for a word or a number, legal or not."""
        return move_of(move)

    def is_legal(self, move: int | str) -> bool:
        """Return whether `play()` would take the move. `preview()` says why not."""
        try:
            return not lib.rbk_duel_check(self._handle, move_of(move), ffi.NULL, ffi.NULL)
        except (RulebookError, OverflowError):
            return False

    def preview(self, move: int | str) -> DuelMoveInfo:
        """Return what a move is, or raise what `play()` would."""
        move, info = move_of(move), struct("rbk_duel_move_info")
        call(lib.rbk_duel_check, self._handle, move, info)
        return move_info(info, text(lib.rbk_duel_describe_move, self._handle, move))

    def check_play(self, card: int, ability: SupportsIndex = 0) -> None:
        """Raise why the player to move cannot play a card or its ability, by their ids."""
        call(lib.rbk_duel_check_play, self._handle, card, operator.index(ability))

    def check_attack(self, unit: int) -> None:
        """Raise why the player to move cannot attack with the unit that has this id."""
        call(lib.rbk_duel_check_attack, self._handle, unit)

    @unlocked
    def play(self, move: int | str) -> None:
        """Play a move for the player to move, and run to the next choice."""
        if type(move) is not DuelMove:
            move = move_of(move)
        with self._handle_lock:
            # A refusal changes nothing, so only a refused move pays for the details.
            if lib.rbk_duel_play(self._handle, move, ffi.NULL):
                call(lib.rbk_duel_play, self._handle, move)

    def submit(self, player: int, move: int | str, revision: int) -> None:
        """Play a client's move, unless it is out of turn or the duel has left `revision`."""
        if not isinstance(revision, int) or isinstance(revision, bool):
            raise TypeError(f"revision must be a whole number, not {revision!r}")
        call(lib.rbk_duel_submit, self._handle, player, move_of(move), revision)

    def take_back(self) -> None:
        """Take back all of a half-made play, attack or choice. Nobody has learned of it."""
        call(lib.rbk_duel_take_back, self._handle)

    def undo(self) -> None:
        """Take back the last move or resignation."""
        call(lib.rbk_duel_undo, self._handle)

    def resign(self, player: int) -> None:
        """Resign for `player`, whoever is to move."""
        call(lib.rbk_duel_resign, self._handle, player)

    def playout(self, seed: int | None = None, max_moves: int | None = None) -> DuelPlayout:
        """Play random moves on a copy, by default to the end."""
        random, played = ffi.new("uint64_t *", seed_bits(seed)), struct("rbk_duel_outcome")
        most = 2**32 - 1 if max_moves is None else max_moves
        call(lib.rbk_duel_playout, self._handle, random, most, played)
        return DuelPlayout(outcome_of(played.result, played.ending), played.moves)

    def __repr__(self) -> str:
        return f"<Duel after {self.move_count} moves: {self.outcome or 'ongoing'}>"

    def _dealt_anew(self, random: Random) -> "Duel":
        """Return a copy, or a new deal if nobody has chosen this one's seed or played in it."""
        if self.revision == 1 and hasattr(self, "_deal"):
            return self._deal(seed=random.getrandbits(64))
        return self.copy()

    def _past_turns(self) -> int:
        table = lib.rbk_duel_table(self._handle)
        return int(get("rbk_mastery_info", lib.rbk_mastery_get_info, table).turn) - 1

    def _info(self) -> CData:
        return get("rbk_duel_info", lib.rbk_duel_get_info, self._handle)

    def _seen_by(self, viewer: DuelViewer | None) -> Self:
        """Return the duel or a view. The viewer may be left out only where that tells no secret."""
        if viewer is None:
            call(lib.rbk_duel_check_no_viewer, self._handle)
        if viewer is None or (isinstance(viewer, str) and _is_referee(viewer)):
            return self
        return self.view(viewer)


def _is_referee(viewer: str) -> bool:
    if Viewer(viewer) not in (Viewer.SPECTATOR, Viewer.REFEREE):
        message = f"the players of a duel are 1 and 2, not {viewer}"
        raise InvalidArgumentError(message, "no-such-player")
    return Viewer(viewer) is Viewer.REFEREE


def _deck_of(deck: object) -> DeckList:
    if isinstance(deck, str):
        return DeckList.shipped(deck)
    if not isinstance(deck, DeckList):
        raise TypeError(f"expected a DeckList or a shipped deck's name, not {deck!r}")
    return deck
