# Generated from the C headers by cmake/bindings/generate. Do not edit.
"""The duel's enumerations."""

from .._words import Key


class DuelResult(Key):
    """Who won a duel."""

    __prefix__ = "RBK_DUEL_RESULT_"
    ONGOING = "ongoing"
    PLAYER_1 = "player-1"
    """`player-1`"""
    PLAYER_2 = "player-2"
    """`player-2`"""
    DRAW = "draw"


class DuelEnding(Key):
    """How a duel ended."""

    __prefix__ = "RBK_DUEL_ENDING_"
    CHAMPION = "champion"
    """A champion died, or left the field."""
    EMPTY_DECK = "empty-deck"
    """A player had no card to draw."""
    EFFECT = "effect"
    """A card's text ended the game."""
    RESIGNATION = "resignation"
    LIMIT = "limit"
    """It reached `limits.DUEL_MAX_MOVES`, or a limit of its table, and is drawn."""


class DuelMoveKind(Key):
    """What a move of a duel does."""

    __prefix__ = "RBK_DUEL_KIND_"
    PASS = "pass"
    """`pass` Opportunity, or the chance to materialize."""
    ACTIVATE = "activate"
    """`activate` the `card`."""
    MATERIALIZE = "materialize"
    """`materialize` the `card`."""
    RECLAIM = "reclaim"
    """`reclaim` the preserved `card`, instead of materializing."""
    USE = "use"
    """`use` the activated `ability` of `card`, or of no card."""
    ATTACK = "attack"
    """`attack` with `card`. Its weapon and target come next."""
    TARGET = "target"
    """`target` the `card`, with an entry or an attack."""
    PAY = "pay"
    """`pay` with the `card`."""
    CHOOSE = "choose"
    """`choose` the `card`, in any other decision."""
    ENTRY = "entry"
    """Choose the entry whose id is `option`."""
    NUMBER = "number"
    """Choose the number, mode or direction `option`."""
    OPTION = "option"
    """Choose the ability or name `option`."""
    YES = "yes"
    NO = "no"
    DONE = "done"
    """Choose no more."""


class DuelStart(Key):
    """Where a duel starts on a table that is laid out."""

    __prefix__ = "RBK_DUEL_START_"
    MID_GAME = "mid-game"
    """In the table's phase, which by default is the turn player's main phase."""
    OPENING = "opening"
    """As a new duel, but with no shuffle. A player with no champion puts out their first of
    level 0, both On Enter abilities resolve, and the rules of the first two turns hold.
    """
