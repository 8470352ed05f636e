"""Cards written as text, which a table runs with no code of the host's."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from importlib.resources import files
from typing import NamedTuple

from .._c import ffi, lib
from .._calls import Contents, as_bytes, bits_if, encode, get, numbers, produce, struct, text
from .._handles import Owner
from ._keys import StatementFlag
from ._printed import PrintedCard, read_printed


@cache
def shipped_texts(folder: str, suffix: str) -> dict[str, str]:
    """Return each text that the package carries in a folder, by its name and in that order."""
    paths = sorted((files("rulebook") / "shipped" / folder).iterdir(), key=lambda path: path.name)
    return {
        path.name.removesuffix(suffix): path.read_text("utf-8")
        for path in paths
        if path.name.endswith(suffix)
    }


class Form(NamedTuple):
    """One form of the language."""

    group: str
    pattern: str
    summary: str


@dataclass(frozen=True)
class Statement:
    """One statement of a text, for a host that runs a script."""

    cards: "Cards" = field(repr=False, compare=False)
    number: int
    """From 1. Each statement is followed by those of its block."""
    line: int
    parent: int | None
    """The statement whose block it is in."""
    next: int
    """The statement after its block, which may be one past the last."""
    flags: frozenset[StatementFlag]
    words: tuple[str, ...]
    """One that was in quotes starts with `"`."""
    slots: tuple[str, ...] = ()
    """For each word, the slot of the host's that it fills, such as `CARD`, or else `""`."""

    def __str__(self) -> str:
        return text(lib.rbk_cards_write_text, self.cards._handle, self.number)


class Cards(Owner, Mapping[str, str]):
    """A compiled text, from a `Path` or a file's contents. It maps each name to its definition.

    It never changes, so any number of tables and threads can share it. A `script` may hold commands
    as well. A fault raises `UnreadableError`, with its line and column.
    """

    _free = staticmethod(lib.rbk_cards_free)

    def __init__(self, source: Contents, script: bool = False) -> None:
        self._source, self._is_script = as_bytes(source), script
        arguments = self._source, len(self._source), bits_if({lib.RBK_CARDS_SCRIPT: script})
        self._handle = produce("rbk_cards *", lib.rbk_cards_compile, *arguments, ffi.NULL)

    @staticmethod
    @cache
    def shipped() -> "Cards":
        """Return the printed cards that come with the package."""
        return Cards(Cards.shipped_text())

    @staticmethod
    def shipped_text() -> str:
        """Return the text of `shipped()`, to add cards of your own to or to edit."""
        return "\n".join(shipped_texts("cards", ".cards").values())

    def __getitem__(self, name: str) -> str:
        return text(lib.rbk_cards_write_text, self._handle, self._find(name))

    def __iter__(self) -> Iterator[str]:
        return (text(lib.rbk_cards_write_name, self._handle, at) for at in self._definitions())

    def __len__(self) -> int:
        return len(self._definitions())

    def __repr__(self) -> str:
        return f"<Cards: {len(self)} definitions>"

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self._source, self._is_script)

    def card(self, name: str) -> PrintedCard:
        """Return what is printed on a card. A mastery raises `InvalidArgumentError`."""
        card = get("rbk_card", lib.rbk_cards_get_card, self._handle, self._find(name))
        return read_printed(card, partial(text, lib.rbk_cards_spell_name, self._handle))

    def summary(self, name: str) -> str:
        """Return the lines that tell players what a card or mastery does. There may be none."""
        return text(lib.rbk_cards_write_summary, self._handle, self._find(name))

    def statement(self, number: int) -> Statement:
        """Return a statement by its number, from 1."""
        info = get("rbk_statement", lib.rbk_cards_get_statement, self._handle, number)
        flags = StatementFlag._in_bits(info.flags)
        words = text(lib.rbk_cards_write_words, self._handle, number).split("\n")[:-1]
        lines = text(lib.rbk_cards_write_slots, self._handle, number).split("\n")[:-1]
        slots = tuple(line.partition("\t")[0] for line in lines)
        parent = info.parent or None
        return Statement(self, number, info.line, parent, info.next, flags, (*words,), slots)

    def statements(self) -> Iterator[Statement]:
        """Iterate over the statements that are in no block."""
        number, info = 1, struct("rbk_statement")
        while not lib.rbk_cards_get_statement(self._handle, number, info):
            yield self.statement(number)
            number = info.next

    @staticmethod
    def forms() -> list[Form]:
        """Return every form of the language."""
        return [Form(*line.split("\t")) for line in text(lib.rbk_cards_write_forms).splitlines()]

    def _find(self, name: str) -> int:
        if not (number := lib.rbk_cards_find(self._handle, encode(name))):
            raise KeyError(name)
        return number

    def _definitions(self) -> list[int]:
        return numbers(lib.rbk_cards_list_definitions, self._handle)
