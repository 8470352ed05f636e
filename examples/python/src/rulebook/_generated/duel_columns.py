# Generated from the C headers by cmake/bindings/generate. Do not edit.
"""The numbers that index a duel's observation."""

from enum import IntEnum


class StateColumn(IntEnum):
    """The columns of an observation's state, which is one row."""

    ITEMS = 0
    """How many rows of the items are in use, with row 0."""
    MOVES = 1
    """How many moves the viewer has; 0 out of turn."""
    TURN = 2
    """The number of the turn."""
    TURN_SIDE = 3
    """The side whose turn it is."""
    PHASE = 4
    """The phase, such as `Phase.MAIN`."""
    TO_MOVE = 5
    """The side that is to move; 0 after the end."""
    WINNER = 6
    """The side that has won."""
    DECISION = 7
    """The decision, such as `DecisionKind.PAYMENT`; 0 for the chance to materialize."""
    ENTRY = 8
    """The item of the entry that the decision is about."""
    CARD = 9
    """The item of the card that the viewer's decision is about."""
    LABEL = 10
    """The code of the wording of the viewer's decision."""
    LEAST = 11
    """The fewest options that the viewer has to choose."""
    MOST = 12
    """The most options that the viewer may choose."""
    PICKS = 13
    """How many options the viewer has chosen so far."""
    COMBAT = 14
    """In combat: 1 before retaliation, 2 before damage, 3 after."""
    POWER = 15
    """The power of the attack."""


class PlayerColumn(IntEnum):
    """The columns of an observation's players, which are two rows: the viewer's, then the other."""

    DECK = 0
    """How many cards are in the main deck."""
    MATERIAL = 1
    """How many cards are in the material deck."""
    HAND = 2
    """How many cards are in the hand."""
    MEMORY = 3
    """How many cards are in memory."""
    FIELD = 4
    """How many objects are on the field."""
    GRAVEYARD = 5
    """How many cards are in the graveyard."""
    BANISHMENT = 6
    """How many cards are in banishment."""
    CHAMPION = 7
    """The item of the champion."""
    MASTERY = 8
    """The code of the mastery."""
    DIRECTION = 9
    """Where the mastery faces, such as `Direction.NORTH`."""
    EMPOWERMENT = 10
    """The levels that Empower adds to the next Spell card."""


class ItemKind(IntEnum):
    """The kinds of item. The rows come in this order of kinds."""

    CARD = 1
    """A card that the viewer sees, if only from the back."""
    ENTRY = 2
    """An entry that is stacked, waiting or resolving."""
    TARGET = 3
    """One target of an entry."""
    COUNTERS = 4
    """A mastery's counters, or a card's further kind."""
    EFFECT = 5
    """A lasting effect that a resolution has left."""
    KNOWN = 6
    """A hidden card that the viewer remembers."""


class ItemColumn(IntEnum):
    """The columns of an observation's items."""

    KIND = 0
    """`ItemKind.CARD` and the like; 0 in an unused row."""
    SIDE = 1
    """The side that controls it."""
    ZONE = 2
    """The zone of a card or a known card. An entry has the stack's, unless it is still waiting."""
    NAME = 3
    """The code of a card, or of the source of an entry or an effect."""
    LABEL = 4
    """The code of the label of an entry or an effect, or of a kind of counter. A card has the
    oldest kind that is on it.
    """
    PARENT = 5
    """The item that it belongs to: what a card is loaded into or linked to, the source of an
    entry or an effect, the entry of a target, or the card that counters are on.
    """
    TARGET = 6
    """The item that is targeted, or that an effect is on."""
    DETAIL = 7
    """An entry's kind, such as `EntryKind.TRIGGER`, or an effect's kind of ability."""
    AMOUNT = 8
    """An entry's X, an effect's amount, or how many counters."""
    MODES = 9
    """An entry's chosen modes, with bit `n` for mode `n`."""
    PLACE = 10
    """From 1 at the top: an entry's place on the stack, or the highest place that a known card
    can have in its deck. A known card in the hand has 1, and one in memory 2.
    """
    LAST_PLACE = 11
    """The lowest place that a known card can have."""
    PICK = 12
    """Its place, from 1, in the viewer's answer so far."""
    COST = 13
    """A card's printed cost."""
    LEVEL = 14
    """A card's level: on the field as it is, else as printed."""
    POWER = 15
    """A card's power: on the field as it is, else as printed."""
    LIFE = 16
    """A card's life: on the field as it is, else as printed."""
    DAMAGE = 17
    """The damage on a card."""
    STATES = 18
    """The sum of a card's states, such as `CardState.DISTANT`."""
    RESTED = 19
    """1 for a rested card."""
    FACE_DOWN = 20
    """1 for a face-down card."""
    TOKEN = 21
    """1 for a token."""
    EPHEMERAL = 22
    """1 for an ephemeral card."""
    ATTACKING = 23
    """1 for the attacker and the weapons that it wields."""
    DEFENDING = 24
    """1 for a defender."""
    RETALIATING = 25
    """1 for a unit that retaliates."""


class MoveColumn(IntEnum):
    """The columns of an observation's moves, whose rows are in the order of
    rbk_duel_list_moves().
    """

    KIND = 0
    """`DuelMoveKind.PASS` and the like; 0 in an unused row."""
    ITEM = 1
    """The item of the card or entry that it plays, uses or chooses."""
    NAME = 2
    """The code of that item's name, or of the name that it chooses."""
    LABEL = 3
    """The code of the label of the ability that it uses or chooses."""
    NUMBER = 4
    """The number in its word: a number, mode, direction or option, or which ability of a card."""
