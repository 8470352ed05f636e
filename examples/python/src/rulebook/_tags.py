"""A game's PGN tags as a mapping."""

from collections.abc import Iterator, MutableMapping

from ._c import ffi, lib
from ._calls import call, decode, encode
from ._handles import Owner, synchronized


@synchronized
class Tags(MutableMapping[str, str]):
    """Reads and writes through to the game. The letter case of a name does not count."""

    def __init__(self, game: Owner) -> None:
        self._game = game
        # The library lends its own text, which the next change frees.
        self._handle_lock = game._handle_lock

    def __getitem__(self, name: str) -> str:
        value = lib.rbk_game_tag(self._game._handle, encode(name))
        if not value:
            raise KeyError(name)
        return decode(value)

    def __setitem__(self, name: str, value: str) -> None:
        call(lib.rbk_game_set_tag, self._game._handle, encode(name), encode(value))

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        call(lib.rbk_game_set_tag, self._game._handle, encode(name), ffi.NULL)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names())

    def __len__(self) -> int:
        return len(self._names())

    def __repr__(self) -> str:
        return repr(dict(self))

    def __reduce__(self) -> tuple[object, ...]:
        return Tags, (self._game,)

    def _names(self) -> list[str]:
        names: list[str] = []
        while name := lib.rbk_game_tag_name(self._game._handle, len(names)):
            names.append(decode(name))
        return names
