"""What the Gymnasium and PettingZoo environments share."""

import operator
from typing import SupportsIndex

from ._errors import IllegalActionError, InvalidArgumentError
from ._game import Game
from .arrays import turned_move


def check_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "ansi"):
        raise InvalidArgumentError(f"{mode!r} is no render mode: use 'ansi'", "mode")
    return mode


def play_action(game: Game, action: SupportsIndex, *, turned: bool) -> dict[str, str]:
    """Play an agent's action, which loses if it is illegal, and return what to tell the agent."""
    move = game.parse_move(operator.index(action))
    try:
        game.play(turned_move(game, move) if turned else move)
    except IllegalActionError as error:
        game.end(game.turn.opponent)
        return {"illegal": error.reason}
    return {}
