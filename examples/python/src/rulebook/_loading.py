"""Loading a record or save without knowing which game it holds."""

from collections.abc import Iterator

from ._c import ffi, lib
from ._calls import as_bytes, call
from ._errors import WrongSystemError
from ._game import Game
from ._magister import Magister
from ._sashay import Sashay

_GAMES: dict[int, type[Game]] = {game._system: game for game in (Magister, Sashay)}


def load_all(data: str | bytes) -> Iterator[Game]:
    """Iterate over the board games in the contents of a file: PGN records, or a binary save."""
    data = as_bytes(data)
    offset, system, form = ffi.new("size_t *"), ffi.new("int32_t *"), ffi.new("int32_t *")
    while True:
        call(lib.rbk_peek, data, len(data), offset[0], system, form)
        if system[0] not in _GAMES:
            message = "this is a mastery table: load it with rulebook.mastery.Table.from_bytes()"
            raise WrongSystemError(message, "wrong-system")
        if form[0] == lib.RBK_FORMAT_SAVE:
            yield _GAMES[system[0]].from_bytes(data)
            return
        yield _GAMES[system[0]]._read(data, offset)
        if offset[0] == len(data):
            return


def load(data: str | bytes) -> Game:
    """Return the first board game in the contents of a file: PGN records, or a binary save."""
    return next(load_all(data))
