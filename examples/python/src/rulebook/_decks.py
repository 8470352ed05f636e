"""Deck lists, read as players export and type them."""

from typing import NamedTuple, cast

from ._c import ffi, lib
from ._calls import Contents, as_bytes, call, get, produce, refusal, text
from ._errors import InvalidArgumentError, RulebookError
from ._handles import Owner
from .mastery import Cards, DeckPart
from .mastery._text import shipped_texts


class DeckRow(NamedTuple):
    """The copies of one card in one part of a deck."""

    name: str
    """As its definition spells it."""
    copies: int
    part: DeckPart
    line: int
    """The first line that names the card in that part, from 1."""
    definition: int
    """The number of the card's statement in the `Cards` that the list was read with."""


class DeckList(Owner):
    """A deck list, from a `Path` or a file's contents, checked against the Standard format.

    Its names are looked up in `cards`, which are by default those that come with the package. A
    list with faults is still read. It never changes, so duels and threads can share it.
    """

    _free = staticmethod(lib.rbk_deck_free)

    def __init__(self, source: Contents, cards: Cards | None = None) -> None:
        self._source, self._own_cards = as_bytes(source), cards
        arguments = self.cards._handle, self._source, len(self._source), ffi.NULL
        self._handle = produce("rbk_deck *", lib.rbk_deck_read, *arguments)

    @classmethod
    def shipped(cls, name: str, cards: Cards | None = None) -> "DeckList":
        """Return one of the lists that come with the package, read with `cards` if given."""
        texts = shipped_texts("decks", ".txt")
        if name not in texts:
            message = f"no shipped deck is called {name!r}: choose from {', '.join(texts)}"
            raise InvalidArgumentError(message, "no-such-deck")
        return cls(texts[name], cards)

    @staticmethod
    def shipped_names() -> list[str]:
        """Return the names that `shipped()` takes."""
        return list(shipped_texts("decks", ".txt"))

    @property
    def cards(self) -> Cards:
        """The cards that it was read with."""
        return Cards.shipped() if self._own_cards is None else self._own_cards

    @property
    def title(self) -> str:
        """The list's title, which may be empty."""
        return text(lib.rbk_deck_write_title, self._handle)

    @property
    def rows(self) -> list[DeckRow]:
        """Its cards, in the order of the list. An unreadable line makes no row."""
        return [self._row(index) for index in range(lib.rbk_deck_count_rows(self._handle))]

    @property
    def faults(self) -> list[RulebookError]:
        """Each fault as a `RulebookError` with its line, those of a whole part last."""
        indexes = range(lib.rbk_deck_count_faults(self._handle))
        found = (get("rbk_error", lib.rbk_deck_get_fault, self._handle, at) for at in indexes)
        return [cast(RulebookError, refusal(fault.status, fault)) for fault in found]

    def check(self) -> None:
        """Raise the first of the `faults`, if there is one."""
        call(lib.rbk_deck_check, self._handle)

    def count(self, part: DeckPart | str = DeckPart.MAIN) -> int:
        """Return how many cards are in a part. Every copy counts."""
        return lib.rbk_deck_count_cards(self._handle, DeckPart(part).code)

    def __repr__(self) -> str:
        return f"<DeckList {self.title!r}: {sum(map(self.count, DeckPart))} cards>"

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self._source, self._own_cards)

    def _row(self, index: int) -> DeckRow:
        row = get("rbk_deck_row", lib.rbk_deck_get_row, self._handle, index)
        name = text(lib.rbk_deck_write_name, self._handle, index)
        return DeckRow(name, row.copies, DeckPart.from_code(row.part), row.line, row.definition)
