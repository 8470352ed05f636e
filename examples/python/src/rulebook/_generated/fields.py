# Generated from the C headers by cmake/bindings/generate. Do not edit.
"""The fields that the values take from the C structs."""

from dataclasses import KW_ONLY, dataclass

from ..mastery import _meanings as meanings
from . import mastery_keys as keys


@dataclass(frozen=True, repr=False)
class EventFields:
    kind: meanings.EventKind
    """`RBK_EVENT_MOVE` and the like."""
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
    """`RBK_FLAG_TOGETHER` and the like."""
    tag: meanings.Number = 0
    """The host's own number, or the entry's or ability's. It is public."""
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
    """Whom it happens to. Where `card` is enough: its controller."""
    from_: meanings.Place = None
    """What rbk_event_kind::from says."""
    to: meanings.Place = None
    """What rbk_event_kind::to says."""
    counter: meanings.Name = None
    """A kind of counter."""
    mastery: meanings.Name = None
    """A mastery."""
    label: meanings.Name = None
    """The name of a custom event, or the entry's or ability's label."""
    cause: meanings.MaybeCause = None
    """Read only. `RBK_CAUSE_HOST` and the like."""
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
    """`RBK_ABILITY_TRIGGERED` and the like."""
    _: KW_ONLY
    id: meanings.Number = 0
    """Read only. Its id."""
    holder: meanings.MaybeCard = None
    """The card that has it."""
    card: meanings.MaybeCard = None
    """Filter: the event's card is this one. Without `holder` or `mastery`, it ends when that
    moves.
    """
    tag: meanings.Number = 0
    """The host's number, by which it knows what to do."""
    amount: meanings.Number = 0
    """What its kind says."""
    needs_count: meanings.Number = 0
    """Restriction: this many `needs_counter` on the controller's mastery."""
    uses: meanings.Number = 0
    """Read only. How often it has been activated, triggered or applied."""
    with_flags: meanings.EventFlags = frozenset()
    """Filter: the event has all these, such as `RBK_FLAG_COMBAT`."""
    without_flags: meanings.EventFlags = frozenset()
    """Filter: it has none of these."""
    flags: meanings.AbilityFlags = frozenset()
    """`RBK_ABILITY_FLAG_OPTIONAL` and the like."""
    label: meanings.Name = None
    """What descriptions call it."""
    mastery: meanings.Name = None
    """The mastery that has it."""
    controller: meanings.MaybePlayer = None
    """Whose effect it is. *Out* for a card's or a mastery's."""
    zone: meanings.MaybeZone = None
    """Where its holder must be; the field by default."""
    duration: meanings.Until = keys.Until.REMOVED
    """`RBK_UNTIL_REMOVED` and the like."""
    event: meanings.MaybeEventKind = None
    """The kind of event that it triggers on, repeats or replaces."""
    subject: meanings.Who = keys.Who.ANY
    """Filter: `RBK_WHO_SELF` or the like, for the event's card or player."""
    agent: meanings.Who = keys.Who.ANY
    """Filter: likewise, for its source, or else who is resolving."""
    type: meanings.Name = None
    """Filter: the card has this type, subtype or element."""
    subtype: meanings.Name = None
    """Filter: it has this one too."""
    except_: meanings.Name = None
    """Filter: it lacks this one."""
    about: meanings.Name = None
    """Filter: the event's `counter`, `mastery` or `label`."""
    from_: meanings.Place = None
    """Filter: the event's `from`."""
    to: meanings.Place = None
    """Filter: the event's `to`."""
    needs_bonus: meanings.Name = None
    """Restriction: a Name Bonus."""
    needs_mastery: meanings.Name = None
    """Restriction: the controller has this mastery."""
    needs_counter: meanings.Name = None
    """The kind of counter for `needs_count`."""
    needs_facing: meanings.Directions = frozenset()
    """Restriction: the mastery faces one of this set of directions."""
    needs_marker: meanings.Name = None
    """Restriction: its holder has such a counter, as an omen does."""
    card_counter: meanings.Name = None
    """A kind of counter on the event's card. A trigger notes in rbk_entry::amount how many the
    card has, or had if it moved. A replacement needs one there and removes it, as bulwark
    does. A continuous effect covers only cards that have one.
    """
    destination: meanings.MaybeZone = None
    """The zone for `RBK_ABILITY_REDIRECT`."""
    modes: meanings.Number = 0
    """'Choose one': a trigger's number of modes, up to 16."""
    source: meanings.MaybeCard = None
    """The card that made an effect, and is the source of its triggers."""
    stats: meanings.Stats = frozenset()
    """The stats that it changes: `RBK_STAT_POWER` and the like."""
    per: meanings.MaybePer = None
    """`RBK_PER_OMEN` or the like, to make `amount` a count."""
    counter: meanings.Name = None
    """The kind of counter that `per` counts, or that a card enters with."""
    needs_level: meanings.Number = 0
    """Restriction: Level N+, up to 255."""
    needs_shared: meanings.Shared = frozenset()
    """Restriction: `RBK_SHARED_CLASS` and the like."""
    whose_turn: meanings.MaybePlayer = None
    """Whose next turn `duration` means; its controller's by default."""
    given_zone: meanings.MaybeZone = None
    """If set, it is given to a live set of cards, and each uses it as its own: those in this
    zone. A keyword, trigger, activated ability or replacement can be given.
    """
    given_who: meanings.Who = keys.Who.ANY
    """The set holds `RBK_WHO_YOU`'s cards, or the like."""
    given_type: meanings.Name = None
    """They have this type, subtype or element."""
    given_marker: meanings.Name = None
    """They have such a counter."""
    least_targets: meanings.Number = 0
    """This and the rest go to its entries: see `rbk_entry`."""
    most_targets: meanings.Number = 0
    """Likewise."""
    target_who: meanings.Who = keys.Who.ANY
    """Likewise."""
    target_zone: meanings.MaybeZone = None
    """Likewise."""
    target_type: meanings.Name = None
    """Likewise."""
    target_except: meanings.Name = None
    """Likewise."""


@dataclass(frozen=True, repr=False)
class EntryFields:
    kind: meanings.EntryKind
    """`RBK_ENTRY_CARD` and the like."""
    _: KW_ONLY
    id: meanings.Number = 0
    """Read only. Its id."""
    source: meanings.MaybeCard = None
    """The card that it is, or comes from; 0 for a mastery's own."""
    target: meanings.MaybeCard = None
    """The card that it targets, or the first of several."""
    ability: meanings.Number = 0
    """The ability that it comes from; 0 in a view."""
    tag: meanings.Number = 0
    """The host's number, by which it knows what to do."""
    amount: meanings.Number = 0
    """Its X; a trigger's is from its event. 0 in a view if it is secret."""
    uses: meanings.Number = 0
    """Read only. Which use of its ability this is, from 1."""
    mastery_id: meanings.Number = 0
    """Read only. The gained mastery that it comes from."""
    controller: meanings.MaybePlayer = None
    """Its controller; by default its source's."""
    flags: meanings.EntryFlags = frozenset()
    """`RBK_ENTRY_FLAG_OPTIONAL` and the like."""
    mode: meanings.Number = 0
    """The chosen mode, from 1."""
    label: meanings.Name = None
    """What descriptions call it."""
    source_name: meanings.Name = None
    """Read only. The name of `source`, as last known."""
    mastery: meanings.Name = None
    """Read only. The name of the mastery that it comes from."""
    modes: meanings.Number = 0
    """Up to 16. Without `mode`, its controller chooses among that many."""
    least_targets: meanings.Number = 0
    """The targets that it needs; 0 for 'up to'."""
    most_targets: meanings.Number = 0
    """The targets that it may have."""
    target_who: meanings.Who = keys.Who.ANY
    """A legal target is `RBK_WHO_YOU`'s or the like; anyone's by default."""
    target_zone: meanings.MaybeZone = None
    """It is in this zone; the field by default."""
    target_type: meanings.Name = None
    """It has this type, subtype or element."""
    target_except: meanings.Name = None
    """It lacks this one."""


@dataclass(frozen=True, repr=False)
class DecisionFields:
    kind: meanings.DecisionKind
    """`RBK_DECISION_YES_NO` and the like; 0 if nothing is asked."""
    player: meanings.Decider
    """Who decides."""
    _: KW_ONLY
    id: meanings.Number = 0
    """Read only. New each time anything is asked. Refuse a remote answer to another."""
    entry: meanings.Number = 0
    """Read only. The entry that it is about; for Opportunity, the top one."""
    tag: meanings.Number = 0
    """The host's number for its own question."""
    least: meanings.Number = 0
    """The fewest options in an answer."""
    most: meanings.Number = 0
    """The most. When asking, 0 means exactly one, or all for an order."""
    label: meanings.Name = None
    """The wording of the host's question."""
    is_host: meanings.Truth = False
    """Read only. 1 if the host asked it."""


@dataclass(frozen=True, repr=False)
class StopFields:
    kind: meanings.StopKind
    """`RBK_STOP_IDLE` and the like."""
    _: KW_ONLY
    entry: meanings.Number = 0
    """The entry that is resolving, or that needs a target."""
    ability: meanings.Number = 0
    """The ability of that entry, or the one to confirm or to apply."""
    source: meanings.MaybeCard = None
    """Its source."""
    tag: meanings.Number = 0
    """Its tag."""
    stage: meanings.Number = 0
    """How far the host has got with this entry or action, from 0. It rises by one when the stop
    comes back after a question, and at `resolve` and `target` after any change too.
    """
    player: meanings.MaybePlayer = None
    """Its controller; or who decides, or has won."""
    cause: meanings.MaybeCause = None
    """At `limit`, which one: `RBK_CAUSE_ENDLESS_LOOP` and the like."""
    label: meanings.Name = None
    """The label of the entry or ability."""


@dataclass(frozen=True, repr=False)
class AttackFields:
    _: KW_ONLY
    id: meanings.Number = 0
    """0 outside combat, and then so is the rest."""
    attacker: meanings.MaybeCard = None
    """The attacking card; 0 once it has left the field or changed sides."""
    power: meanings.Number = 0
    """The damage it would deal now, `bonus` included."""
    bonus: meanings.Number = 0
    """The part that comes from `RBK_ABILITY_POWER` effects."""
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
