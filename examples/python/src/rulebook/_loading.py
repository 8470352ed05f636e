"""Loading a record or save without knowing which game it holds."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from ._c import ffi, lib
from ._calls import Contents, as_bytes, call, get, produce, struct
from ._errors import RulebookError, WrongSystemError
from ._game import Game
from ._magister import Magister
from ._sashay import Sashay

_GAMES: dict[int, type[Game]] = {game._system: game for game in (Magister, Sashay)}
_OTHERS = {
    lib.RBK_SYSTEM_MASTERY: (
        "this is a mastery table: load it with rulebook.mastery.Table.from_bytes()"
    ),
    lib.RBK_SYSTEM_DUEL: "this is a duel: load it with rulebook.Duel.from_bytes()",
}


def load_all(
    data: Contents,
    *,
    assume: type[Game] | None = None,
    on_error: Callable[[RulebookError], object] | None = None,
) -> Iterator[Game]:
    """Iterate over the board games in a `Path` or a file's contents: PGN records, or a save.

    `assume` is the game for records that name none, such as `Magister`. A faulty game raises its
    error, unless there is an `on_error` to hand it to: then the next game is read.
    """
    data = as_bytes(data)
    if message := _OTHERS.get(_system_of(data)):
        raise WrongSystemError(message, "wrong-system")
    if assume is not None and not hasattr(assume, "_system"):
        raise TypeError(f"assume must be Magister or Sashay, not {assume!r}")
    file = (data, len(data), bookmark := struct("rbk_bookmark"))
    while True:
        try:
            system = assume._system if assume else 0
            handle = produce("rbk_game *", lib.rbk_read_game, *file, system, ffi.NULL)
        except RulebookError as error:
            if on_error is None:
                raise
            on_error(error)
            call(lib.rbk_skip_game, *file)
        else:
            yield _GAMES[get("rbk_game_info", lib.rbk_game_get_info, handle).system]._adopt(handle)
        if bookmark.offset == len(data):
            return


def load(data: Contents, *, assume: type[Game] | None = None) -> Game:
    """Return the first game of `load_all()`."""
    return next(load_all(data, assume=assume))


def _system_of(data: bytes) -> int:
    system = ffi.new("int32_t *")
    with suppress(RulebookError):  # Reading the game reports the same fault.
        call(lib.rbk_peek, data, len(data), 0, system, ffi.NULL)
    return int(system[0])
