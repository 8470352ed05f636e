# Generated from the C headers by cmake/bindings/generate. Do not edit.
"""The fields that the values take from the C structs."""

from dataclasses import KW_ONLY, dataclass

from ..mastery import _meanings as meanings
from . import mastery_keys as keys


@dataclass(frozen=True, repr=False)
class EventFields:
    kind: meanings.EventKind
    """`EventKind.MOVE` and the like."""
    _: KW_ONLY
    id: meanings.Number = 0
    """Read only. Its number in the log."""
    card: meanings.MaybeCard = None
    """The card that it happens to."""
    source: meanings.MaybeCard = None
    """The card that does it; by default the resolving entry's source."""
    target: meanings.MaybeCard = None
    """The defender, or the card that counters move to."""
    entry: meanings.Number = 0
    """The stack entry that it happens to."""
    amount: meanings.Number = 0
    """How much or how many."""
    flags: meanings.EventFlags = frozenset()
    """`EventFlag.TOGETHER` and the like."""
    tag: meanings.Number = 0
    """A number of the host's choice, or the tag of the entry or ability. Every player can see
    it.
    """
    ability: meanings.Number = 0
    """Read only. The ability concerned; 0 in a view."""
    attack: meanings.Number = 0
    """Read only. The attack that was under way."""
    former_alias: meanings.Number = 0
    """Read only. The alias that `card` had before it moved."""
    cause_entry: meanings.Number = 0
    """Read only. The entry that was resolving."""
    cause_event: meanings.Number = 0
    """Read only. The event that led to it, or that triggered its entry."""
    player: meanings.MaybePlayer = None
    """The player it happens to. If it happens to a card, this is by default the card's
    controller.
    """
    from_: meanings.Place = None
    """The zone or direction that it starts from, or what its kind says."""
    to: meanings.Place = None
    """The zone or direction that it ends in."""
    counter: meanings.Name = None
    """A kind of counter."""
    mastery: meanings.Name = None
    """A mastery."""
    label: meanings.Name = None
    """The name of a custom event, or the entry's or ability's label."""
    cause: meanings.MaybeCause = None
    """Read only. `Cause.HOST` and the like."""
    card_name: meanings.Name = None
    """Read only. The name of `card`."""
    source_name: meanings.Name = None
    """Read only. The name of `source`."""
    target_name: meanings.Name = None
    """Read only. The name of `target`."""
    cause_label: meanings.Name = None
    """Read only. The label of `cause_entry`, or else its source's name."""


@dataclass(frozen=True, repr=False)
class AbilityFields:
    kind: meanings.AbilityKind
    """`AbilityKind.TRIGGERED` and the like."""
    _: KW_ONLY
    id: meanings.Number = 0
    """Read only. Its id."""
    holder: meanings.MaybeCard = None
    """The card that has it."""
    card: meanings.MaybeCard = None
    """Filter: it applies only to this card, or to events that happen to it. An effect with
    neither `holder` nor `mastery` ends when this card changes zone.
    """
    tag: meanings.Number = 0
    """A number of the host's choice, which tells it at a stop what the ability does."""
    amount: meanings.Number = 0
    """Its number, whose meaning depends on `kind`."""
    needs_count: meanings.Number = 0
    """Restriction: its controller's mastery has at least this many counters of the kind
    `needs_counter`.
    """
    uses: meanings.Number = 0
    """Read only. How often it has been activated, triggered or applied."""
    with_flags: meanings.EventFlags = frozenset()
    """Filter: the event has all these, such as `EventFlag.COMBAT`."""
    without_flags: meanings.EventFlags = frozenset()
    """Filter: the event has none of these flags."""
    flags: meanings.AbilityFlags = frozenset()
    """`AbilityFlag.OPTIONAL` and the like."""
    label: meanings.Name = None
    """What descriptions call it."""
    mastery: meanings.Name = None
    """The mastery that has it."""
    controller: meanings.MaybePlayer = None
    """The player whose effect it is. *Out*, if a card or a mastery has the ability."""
    zone: meanings.MaybeZone = None
    """Where its holder must be; the field by default."""
    duration: meanings.Until = keys.Until.REMOVED
    """`Until.REMOVED` and the like."""
    event: meanings.MaybeEventKind = None
    """The kind of event that it triggers on, repeats or replaces."""
    subject: meanings.Who = keys.Who.ANY
    """Filter: whose card the event happens to, or which player: `Who.SELF` or the like."""
    agent: meanings.Who = keys.Who.ANY
    """Filter: whose card is the event's source: `Who.SELF` or the like. For an event with no
    source, it tests the controller of the entry that is resolving.
    """
    type: meanings.Name = None
    """Filter: the card has this type, subtype or element."""
    subtype: meanings.Name = None
    """Filter: the card also has this type, subtype or element."""
    except_: meanings.Name = None
    """Filter: the card does not have this type, subtype or element."""
    about: meanings.Name = None
    """Filter: the event has this name as its `counter`, `mastery` or `label`."""
    from_: meanings.Place = None
    """Filter: the event starts from this zone or direction."""
    to: meanings.Place = None
    """Filter: the event ends in this zone or direction."""
    needs_bonus: meanings.Name = None
    """Restriction: its controller has this Name Bonus."""
    needs_mastery: meanings.Name = None
    """Restriction: the controller has this mastery."""
    needs_counter: meanings.Name = None
    """The kind of counter for `needs_count`."""
    needs_facing: meanings.Directions = frozenset()
    """Restriction: the mastery faces one of this set of directions."""
    needs_marker: meanings.Name = None
    """Restriction: its holder has a counter of this kind, such as `omen`."""
    card_counter: meanings.Name = None
    """A kind of counter on the card that the ability applies to. A trigger's rbk_entry::amount
    is how many of them that card has, or had before it moved. A replacement applies only if
    the card has one, and removes it, as for a bulwark counter. A continuous effect covers
    only the cards that have one.
    """
    destination: meanings.MaybeZone = None
    """The zone for `AbilityKind.REDIRECT`."""
    modes: meanings.Number = 0
    """'Choose one': a trigger's number of modes, up to 16."""
    source: meanings.MaybeCard = None
    """The card that made an effect, and is the source of its triggers."""
    stats: meanings.Stats = frozenset()
    """The stats that it changes: `Stat.POWER` and the like."""
    per: meanings.MaybePer = None
    """What `amount` is multiplied by: `Per.OMEN` or the like; or 0."""
    counter: meanings.Name = None
    """The kind of counter that `per` counts, or that a card enters with."""
    needs_level: meanings.Number = 0
    """Restriction: Level N+, up to 255."""
    needs_shared: meanings.Shared = frozenset()
    """Restriction: `Shared.CLASS` and the like."""
    whose_turn: meanings.MaybePlayer = None
    """Whose next turn `duration` means; its controller's by default."""
    given_zone: meanings.MaybeZone = None
    """If this is set, the ability is given to other cards, as in 'allies you control have
    Taunt'. Whichever cards are in this zone and pass the three fields below have it, for as
    long as they do. A keyword, trigger, activated ability or replacement can be given.
    """
    given_who: meanings.Who = keys.Who.ANY
    """Whose cards it is given to: `Who.YOU` or the like."""
    given_type: meanings.Name = None
    """It is given only to cards with this type, subtype or element."""
    given_marker: meanings.Name = None
    """It is given only to cards with a counter of this kind."""
    least_targets: meanings.Number = 0
    """The fewest targets that its entries need; 0 for 'up to'."""
    most_targets: meanings.Number = 0
    """The most targets that its entries may have: see `rbk_entry`."""
    target_who: meanings.Who = keys.Who.ANY
    """Whose cards it may target: `Who.YOU` or the like; anyone's by default."""
    target_zone: meanings.MaybeZone = None
    """The zone that a target must be in; the field by default."""
    target_type: meanings.Name = None
    """A type, subtype or element that a target must have."""
    target_except: meanings.Name = None
    """A type, subtype or element that a target must not have."""


@dataclass(frozen=True, repr=False)
class EntryFields:
    kind: meanings.EntryKind
    """`EntryKind.CARD` and the like."""
    _: KW_ONLY
    id: meanings.Number = 0
    """Read only. Its id."""
    source: meanings.MaybeCard = None
    """The card that was activated, or that has the ability; 0 if a mastery has the ability."""
    target: meanings.MaybeCard = None
    """The card that it targets, or the first of several."""
    ability: meanings.Number = 0
    """The ability that it comes from; 0 in a view."""
    tag: meanings.Number = 0
    """A number of the host's choice, which tells it at `StopKind.RESOLVE` what the entry does."""
    amount: meanings.Number = 0
    """Its X. A trigger takes this from the event that triggered it. A view shows 0 for an X that
    came from hidden cards.
    """
    uses: meanings.Number = 0
    """Read only. Which use of its ability this is, from 1."""
    mastery_id: meanings.Number = 0
    """Read only. The rbk_player::mastery_id of the mastery that it comes from."""
    controller: meanings.MaybePlayer = None
    """Its controller; by default its source's."""
    flags: meanings.EntryFlags = frozenset()
    """`EntryFlag.OPTIONAL` and the like."""
    mode: meanings.Number = 0
    """The chosen mode, from 1."""
    label: meanings.Name = None
    """What descriptions call it."""
    source_name: meanings.Name = None
    """Read only. The name of `source`, as last known."""
    mastery: meanings.Name = None
    """Read only. The name of the mastery that it comes from."""
    modes: meanings.Number = 0
    """How many modes it has, up to 16. Unless `mode` is set, its controller chooses one."""
    least_targets: meanings.Number = 0
    """The fewest targets that it needs; 0 for 'up to'."""
    most_targets: meanings.Number = 0
    """The most targets that it may have."""
    target_who: meanings.Who = keys.Who.ANY
    """Whose cards it may target: `Who.YOU` or the like; anyone's by default."""
    target_zone: meanings.MaybeZone = None
    """The zone that a target must be in; the field by default."""
    target_type: meanings.Name = None
    """A type, subtype or element that a target must have."""
    target_except: meanings.Name = None
    """A type, subtype or element that a target must not have."""
    chosen_modes: meanings.Modes = frozenset()
    """Read only. All its chosen modes, with bit `n` for mode `n`. `mode` is the lowest of them."""


@dataclass(frozen=True, repr=False)
class DecisionFields:
    kind: meanings.DecisionKind
    """`DecisionKind.YES_NO` and the like; 0 if nothing is asked."""
    player: meanings.Decider
    """Who decides."""
    _: KW_ONLY
    id: meanings.Number = 0
    """Read only. An id that is new for each question. Have a remote player send it with their
    answer, so that a late answer is not taken for the next question's.
    """
    entry: meanings.Number = 0
    """Read only. The entry that it is about; for Opportunity, the top one."""
    tag: meanings.Number = 0
    """The host's number for its own question."""
    least: meanings.Number = 0
    """The fewest options in an answer."""
    most: meanings.Number = 0
    """The most options in an answer. For rbk_mastery_ask(), 0 means exactly one option, or all
    of them if the question asks for an order.
    """
    label: meanings.Name = None
    """The wording of a host's or a text's question."""
    is_host: meanings.Truth = False
    """Read only. 1 if the host asked it."""
    card: meanings.MaybeCard = None
    """Read only. The object that a question is about, if a text asks it once for each of
    several, or the object whose optional replacement is offered.
    """


@dataclass(frozen=True, repr=False)
class StopFields:
    kind: meanings.StopKind
    """`StopKind.IDLE` and the like."""
    _: KW_ONLY
    entry: meanings.Number = 0
    """The entry that is resolving, or that needs a target."""
    ability: meanings.Number = 0
    """The ability of that entry, or the one to confirm or to apply."""
    source: meanings.MaybeCard = None
    """The card that the entry or ability comes from."""
    tag: meanings.Number = 0
    """The tag of the entry or ability."""
    stage: meanings.Number = 0
    """How often the table has come back to this stop, so that the host knows how far it has got.
    It starts at 0, and rises by one after a question from rbk_mastery_ask(). At `resolve` and
    `target` it also rises whenever the host changes the table and steps.
    """
    player: meanings.MaybePlayer = None
    """The controller of the entry or ability. At `decision` it is the player who decides, and at
    `game-over` the winner.
    """
    cause: meanings.MaybeCause = None
    """At `limit`, which limit: `Cause.ENDLESS_LOOP` and the like."""
    label: meanings.Name = None
    """The label of the entry or ability."""


@dataclass(frozen=True, repr=False)
class AttackFields:
    _: KW_ONLY
    id: meanings.Number = 0
    """Its id. Outside combat this and all the fields below are 0."""
    attacker: meanings.MaybeCard = None
    """The attacking card; 0 once it has left the field or changed sides."""
    power: meanings.Number = 0
    """The damage it would deal now, `bonus` included."""
    bonus: meanings.Number = 0
    """The part of `power` from effects on the attack itself, such as that of Servile
    Possessions.
    """
    is_dealt: meanings.Truth = False
    """1 after its combat damage."""


@dataclass(frozen=True, repr=False)
class DefinitionFields:
    name: meanings.GivenName
    """Its name."""
    _: KW_ONLY
    class_name: meanings.Name = None
    """Its class, such as `RBK_NAME_MAGE`."""
    type: meanings.Name = None
    """Its type, such as `RBK_NAME_SPELL`."""
    direction: meanings.MaybeDirection = None
    """Where it faces at first; 0 if it has no direction."""


@dataclass(frozen=True, repr=False)
class TargetFields:
    _: KW_ONLY
    card: meanings.MaybeCard = None
    """The targeted card, or the source of the targeted entry."""
    entry: meanings.Number = 0
    """The targeted entry, or 0 if the target is a card."""
    mode: meanings.Number = 0
    """The mode that it was chosen for, or 0 if it is for the whole entry."""
    group: meanings.Number = 0
    """Which `targets` clause of that mode or entry it is for, from 0."""


@dataclass(frozen=True, repr=False)
class KnownCardFields:
    _: KW_ONLY
    card: meanings.MaybeCard = None
    """Its id in the view if it lies face up in a material deck, and else 0."""
    first_place: meanings.Number = 0
    """In a deck: the highest place that it can be in, where the top card has place 1. Else 0."""
    last_place: meanings.Number = 0
    """In a deck: the lowest place that it can be in. Else 0."""
    name: meanings.Name = None
    """Its name."""
    owner: meanings.MaybePlayer = None
    """Whose zone it is in."""
    zone: meanings.MaybeZone = None
    """A deck, material deck, hand or memory, or face down in banishment."""
    other_zone: meanings.MaybeZone = None
    """`Zone.MEMORY` if it may be there instead of in the hand, and else 0."""
