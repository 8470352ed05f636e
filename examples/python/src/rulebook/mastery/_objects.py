"""Cards and players: live references, which read and write through to their table."""

from collections.abc import Collection, Mapping, MutableMapping
from typing import TYPE_CHECKING, NamedTuple, SupportsIndex

from .._c import ffi, lib
from .._calls import (
    CData,
    Function,
    call,
    check,
    encode,
    get,
    numbers,
    produce,
    seed_bits,
    struct,
    truth,
)
from .._handles import synchronized
from ._codecs import NAME, NUMBER, TRUTH, Codec, find_name, key, key_set, optional
from ._keys import CardFlag, CardState, Direction, Printed, Speed, Stat, Zone
from ._references import Cost, Counters, Durability, Field, Names, Reading, Reference
from ._rules import name_has_bonus
from ._text import Cards, Statement

if TYPE_CHECKING:
    from ._values import Ability

_STATS = ("power", "life", "level", "durability")
_OTHER_PRINTED_FIELDS = (
    *("tag", "element", "more_elements", "types", "classes", "subtypes"),
    *("durability", "speed", "back", "mastery_icon", "direction_icons"),
)


class Play(NamedTuple):
    """A card to play, or an activated ability with the card that has it."""

    card: "Card | None"
    ability: "Ability | None" = None


class Funds(NamedTuple):
    """The greatest costs that a player could pay."""

    reserve: int
    memory: int


ZONE = key(Zone)
CARD = Codec(
    lambda table, id: Card(table, id) if id else None,
    lambda table, card: 0 if card is None else Card._id_of(table, card),
)
PLAYER = Codec(
    lambda table, id: Player(table, id) if id else None,
    lambda table, player: 0 if player is None else Player._id_of(table, player),
)


@synchronized
class Card(Reference):
    """A card or token. Assigning to a field lays it out: that logs and triggers nothing."""

    __slots__ = ()
    _struct, _get = "rbk_card", staticmethod(lib.rbk_mastery_get_card)

    name = Field[str | None, str | None](NAME)
    owner: Reading["Player"] = Reading(PLAYER)
    controller: Field["Player", "Player"] = Field(PLAYER)
    zone = Field[Zone, Zone | str](ZONE)
    types = Names()
    classes = Names()
    subtypes = Names()
    element = Field[str | None, str | None](NAME)
    more_elements = Names()
    """Its elements after the first."""
    cost = Cost()
    """Its reserve cost or memory cost. `stats` says which it has, if either."""
    durability = Durability()
    speed = Field[Speed | None, Speed | str | None](optional(key(Speed)))
    """The speed that is printed on it. `Table.speed()` gives the speed that it has now."""
    back = Field[str | None, str | None](NAME)
    """The name of the definition that is its back face."""
    printed = Field[frozenset[Printed], Collection[str]](key_set(Printed))
    states = Field[frozenset[CardState], Collection[str]](key_set(CardState))
    power = Field[int, int](NUMBER)
    life = Field[int, int](NUMBER)
    level = Field[int, int](NUMBER)
    damage = Field[int, int](NUMBER)
    flags = Field[frozenset[CardFlag], Collection[str]](key_set(CardFlag))
    tag = Field[int, int](NUMBER)
    """The host's number for the printed card."""
    mastery_icon = Field[str | None, str | None](NAME)
    direction_icons = Field[frozenset[Direction], Collection[str]](key_set(Direction))
    alias = Reading[int](NUMBER)
    """Its `id` in views, which is new with each change of zone."""

    @property
    def counters(self) -> MutableMapping[str, int]:
        """The counters on it."""
        return Counters(self.table, lib.RBK_ON_CARD, self.id)

    @property
    def last_counters(self) -> Mapping[str, int]:
        """The counters that were on it just before its latest change of zone."""
        return Counters(self.table, lib.RBK_ON_LAST_KNOWN, self.id)

    @property
    def abilities(self) -> list["Ability"]:
        """Its printed, given and granted abilities, without those that are locked or lost."""
        ids = numbers(lib.rbk_mastery_list_card_abilities, self.table._handle, self.id)
        return [self.table.ability(id) for id in ids]

    @property
    def stats(self) -> dict[Stat, int]:
        """The stats that it has, as continuous effects leave them. Its fields are base values."""
        stats = get("rbk_stats", lib.rbk_mastery_get_stats, self.table._handle, self.id)
        return {stat: getattr(stats, stat) for stat in Stat if stats.stats & stat.code}

    def has_keyword(self, keyword: str) -> bool:
        """Return whether it has a working keyword, such as `Cleave`, printed or given."""
        return self.keyword_amount(keyword) is not None

    def keyword_amount(self, keyword: str) -> int | None:
        """Return the sum of a keyword's amounts, as for Retort 2; `None` without the keyword."""
        name, amount = find_name(self.table, keyword), ffi.new("int32_t *")
        has = name and lib.rbk_mastery_has_keyword(self.table._handle, self.id, name, amount)
        return int(amount[0]) if truth(has) else None

    def is_a(self, trait: str) -> bool:
        """Return whether it is face up and now has this type, class, subtype or element."""
        name = find_name(self.table, trait)
        return bool(name and lib.rbk_mastery_card_is(self.table._handle, self.id, name))

    @property
    def linked_object(self) -> "Card | None":
        """The object that it is linked to, if it has Link."""
        id = lib.rbk_mastery_linked_object(self.table._handle, self.id)
        return Card(self.table, id) if id else None

    @property
    def loaded(self) -> list["Card"]:
        """The cards that are loaded into it."""
        return self._list(lib.rbk_mastery_list_loaded)

    def check_attack(self, target: "Card | None" = None, weapon: "Card | None" = None) -> int:
        """Return the reserve that its attack would cost, or raise why it may not declare one.

        What is left out is still to be chosen. For an attack with no weapon, give the attacker.
        """
        cards = self.id, CARD.write(self.table, weapon), CARD.write(self.table, target)
        return int(produce("int32_t", lib.rbk_mastery_check_attack, self.table._handle, *cards))

    def weapons(self) -> list["Card"]:
        """Return the weapons with which it may attack now."""
        return self._list(lib.rbk_mastery_list_weapons)

    def attack_targets(self, weapon: "Card | None" = None) -> list["Card"]:
        """Return the objects that it may attack now. `weapon` is as in `check_attack()`."""
        return self._list(lib.rbk_mastery_list_attack_targets, CARD.write(self.table, weapon))

    def check_retaliation(self) -> None:
        """Raise why it may not retaliate against the attack under way."""
        call(lib.rbk_mastery_check_retaliation, self.table._handle, self.id)

    def __repr__(self) -> str:
        fields = struct("rbk_card")
        lib.rbk_mastery_get_card(self.table._handle, self.id, fields)  # A stale card has no name.
        return f"<Card {self.id} {NAME.read(self.table, fields.name) or '?'}>"

    def _list(self, function: Function, *arguments: int) -> list["Card"]:
        return self.table._cards(function, self.id, *arguments)

    def _write(self, fields: CData) -> None:
        self.table._change(lib.rbk_mastery_set_card, fields)


@synchronized
class Player(Reference):
    """A player, whose `id` counts from 1 in turn order. Assigning to a field lays it out."""

    __slots__ = ()
    _struct, _get = "rbk_player", staticmethod(lib.rbk_mastery_get_player)

    name = Field[str | None, str | None](NAME)
    mastery = Field[str | None, str | None](NAME)
    direction = Field[Direction | None, Direction | str | None](optional(key(Direction)))
    champion = Reading[Card | None](CARD)
    mastery_id = Reading[int](NUMBER)
    """New each time a mastery is gained; 0 without one."""
    has_lost = Reading[bool](TRUTH)

    @property
    def counters(self) -> MutableMapping[str, int]:
        """The counters on the player's mastery."""
        return Counters(self.table, lib.RBK_ON_MASTERY, self.id)

    @property
    def abilities(self) -> list["Ability"]:
        """The abilities of the player's mastery, locked or not."""
        ids = numbers(lib.rbk_mastery_list_mastery_abilities, self.table._handle, self.id)
        return [self.table.ability(id) for id in ids]

    @property
    def effects(self) -> list["Ability"]:
        """The effects that the player controls, and that no card or mastery has."""
        ids = numbers(lib.rbk_mastery_list_effects, self.table._handle, self.id)
        return [self.table.ability(id) for id in ids]

    @property
    def sheen(self) -> int:
        """The sheen on the player's Fractured Memories. Sheen X+ holds from X upwards."""
        return lib.rbk_mastery_count_sheen(self.table._handle, self.id)

    def omens(self, trait: str | None = None) -> list[Card]:
        """Return the player's omens, or those of one type, subtype or element."""
        ids = numbers(lib.rbk_mastery_list_omens, self.table._handle, self.id, 0)
        omens = [Card(self.table, id) for id in ids]
        return [omen for omen in omens if trait is None or omen.is_a(trait)]

    def has_bonus(self, bonus: str) -> bool:
        """Return whether the player's champion unlocks a Name Bonus, such as `Ciel`."""
        if known := find_name(self.table, bonus):
            return bool(lib.rbk_mastery_has_bonus(self.table._handle, self.id, known))
        name = self.champion.name if self.champion else None
        return name is not None and name_has_bonus(name, bonus)

    def cards(self, zone: Zone | str) -> list[Card]:
        """Return a zone's cards: a deck from the top, others by arrival."""
        return self.table._cards(lib.rbk_mastery_list_cards, self.id, ZONE.write(self.table, zone))

    def count(self, zone: Zone | str) -> int:
        """Return the number of cards in a zone, which a view knows of hidden zones too."""
        return lib.rbk_mastery_count_cards(self.table._handle, self.id, Zone(zone).code)

    @property
    def empowerment(self) -> int:
        """How many more levels the next Spell card that the player activates this turn has."""
        return lib.rbk_mastery_empowerment(self.table._handle, self.id)

    def is_enabled(self, element: str) -> bool:
        """Return whether an element is enabled for the player."""
        if self.table.is_view and not find_name(self.table, element):
            return element.lower() == "norm"  # A view takes no new name.
        name = NAME.write(self.table, element)
        return truth(lib.rbk_mastery_is_enabled(self.table._handle, self.id, name))

    def check_elements(self, card: Card) -> None:
        """Raise `IllegalActionError` if a card has an element that the player needs and lacks."""
        id = Card._id_of(self.table, card)
        call(lib.rbk_mastery_check_elements, self.table._handle, self.id, id)

    def funds(self, card: Card | None = None) -> Funds:
        """Return the greatest costs that the player could pay, perhaps for a given card."""
        reserve, memory = ffi.new("int32_t *"), ffi.new("int32_t *")
        payer = self.table._handle, self.id, CARD.write(self.table, card)
        check(lib.rbk_mastery_get_funds(*payer, reserve, memory))
        return Funds(reserve[0], memory[0])

    def plays(self) -> list[Play]:
        """Return every play that the player could complete now, cards before abilities."""
        table = self.table
        ids = numbers(lib.rbk_mastery_list_plays, table._handle, self.id)
        return [
            Play(CARD.read(table, card), table.ability(ability) if ability else None)
            for card, ability in zip(ids[::2], ids[1::2], strict=True)
        ]

    def play(self, card: Card | None, ability: SupportsIndex | None = None) -> None:
        """Begin to play a card, or one of its abilities, with all its costs. Step next."""
        self.table._change(lib.rbk_mastery_play, self.id, *self.table._play_ids(card, ability))

    def check_play(self, card: Card | None, ability: SupportsIndex | None = None) -> None:
        """Raise what `play()` would."""
        ids = self.table._play_ids(card, ability)
        call(lib.rbk_mastery_check_play, self.table._handle, self.id, *ids)

    def concede(self) -> None:
        """Have the player concede, which works at every stop."""
        self.table._change(lib.rbk_mastery_concede, self.id)

    def add_card(
        self,
        name: str,
        zone: Zone | str = Zone.DECK,
        *,
        cards: Cards | None = None,
        clauses: Statement | None = None,
        **fields: object,
    ) -> Card:
        """Lay out a card of the player's at the end of a zone, with any other fields of `Card`.

        With `cards` it is the card of that name there, abilities and all. Each field then replaces
        the printed value, even with 0, `None` or an empty list. Flags and `printed` are added.
        `clauses` is a script's `card` or `cards` command, whose clauses are applied last.
        """
        card, id = struct("rbk_card", owner=self.id), ffi.new("uint32_t *")
        named = {"name": name} if cards is None else {}
        for field_name, value in {**named, "zone": zone, **fields}.items():
            field = vars(Card).get(field_name)
            if not isinstance(field, Field):
                raise TypeError(f"add_card() got an unexpected keyword argument {field_name!r}")
            field.put(self.table, card, value)
        if clauses is not None:
            command = clauses.cards._handle, clauses.number, struct("rbk_event", player=self.id)
            self.table._change(lib.rbk_mastery_fill_card, *command, card, card)
        if cards is None:
            self.table._change(lib.rbk_mastery_add_card, card, id)
            return Card(self.table, id[0])

        # The library takes an empty field for one that was left out. It can be told of a real 0
        # for a stat, and the other fields are cleared afterwards.
        for stat in _STATS:
            if stat in fields and getattr(card, stat) == 0:
                setattr(card, stat, lib.RBK_ZERO_STAT)
        self.table._change(lib.rbk_mastery_add_defined_card, cards._handle, encode(name), card, id)
        added = Card(self.table, id[0])
        for field_name in _OTHER_PRINTED_FIELDS:
            if field_name in fields and not fields[field_name]:
                setattr(added, field_name, fields[field_name])
        return added

    def shuffle(self, seed: int | None = None) -> None:
        """Shuffle the player's main deck."""
        self.table._change(lib.rbk_mastery_shuffle, self.id, seed_bits(seed))

    def __str__(self) -> str:
        return self.name or f"Player {self.id}"

    def __repr__(self) -> str:
        return f"<Player {self.id}>"

    def _write(self, fields: CData) -> None:
        if fields.mastery != self._read().mastery:
            fields.direction = 0  # The old mastery's direction must not pass to the new one.
        self.table._change(lib.rbk_mastery_set_player, self.id, fields)
