"""Cards and players: live references, which read and write through to their table."""

from collections.abc import Collection, Iterator, Mapping, MutableMapping
from threading import RLock
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, overload

from .._c import ffi, lib
from .._calls import CData, encode, get, numbers, seed_bits, struct, truth
from .._errors import InvalidArgumentError, LimitError
from .._handles import synchronized
from ._codecs import NAME, NUMBER, TRUTH, Codec, find_name, key, key_set, optional, several
from ._keys import CardFlag, Direction, Stat, Zone
from ._rules import name_has_bonus
from ._text import Cards, Statement

if TYPE_CHECKING:
    from ._table import Table
    from ._values import Ability

Got = TypeVar("Got")
Given = TypeVar("Given")

_STATS = ("cost", "power", "life", "level")
_OTHER_PRINTED_FIELDS = ("tag", "element", "types", "subtypes", "mastery_icon", "direction_icons")


class _Reference:
    """Equal to another reference to the same thing on the same table."""

    __slots__ = ("id", "table")

    def __init__(self, table: "Table", id: int) -> None:
        self.table = table
        self.id = id

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.table is other.table and self.id == other.id

    def __hash__(self) -> int:
        return hash(self.id)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.table, self.id)

    @property
    def _handle_lock(self) -> RLock:
        return self.table._handle_lock

    @classmethod
    def _id_of(cls, table: "Table", value: object) -> int:
        if not isinstance(value, cls):
            raise TypeError(f"expected a {cls.__name__}, not {type(value).__name__}")
        if value.table is not table:
            message = f"{cls.__name__} {value.id} belongs to another table"
            raise InvalidArgumentError(message, "other-table")
        return value.id

    def _read(self) -> CData:
        raise NotImplementedError

    def _write(self, fields: CData) -> None:
        raise NotImplementedError


class _Reading(Generic[Got]):
    """A field of a reference's struct, which is read afresh each time."""

    def __init__(self, codec: Codec) -> None:
        self.codec = codec

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, reference: None, owner: type) -> Self: ...
    @overload
    def __get__(self, reference: _Reference, owner: type) -> Got: ...
    def __get__(self, reference: _Reference | None, owner: type) -> Any:
        if reference is None:
            return self
        with reference._handle_lock:
            return self.codec.read(reference.table, getattr(reference._read(), self.name))


class _Field(_Reading[Got], Generic[Got, Given]):
    """A field that can be laid out too."""

    def __set__(self, reference: _Reference, value: Given) -> None:
        with reference._handle_lock:
            fields = reference._read()
            self.put(reference.table, fields, value)
            reference._write(fields)

    def put(self, table: "Table", fields: CData, value: object) -> None:
        setattr(fields, self.name, self.codec.write(table, value))


class _Names(_Field[tuple[str, ...], Collection[str]]):
    """A field that is a short array of names."""

    def __init__(self) -> None:
        super().__init__(
            Codec(
                lambda table, codes: tuple(NAME.read(table, code) for code in codes if code),
                lambda table, names: [NAME.write(table, name) for name in several(names)],
            )
        )

    def put(self, table: "Table", fields: CData, value: object) -> None:
        codes, room = self.codec.write(table, value), len(getattr(fields, self.name))
        if len(codes) > room:
            raise LimitError(f"a card has at most {room} {self.name}", "too-many-names")
        setattr(fields, self.name, codes + [0] * (room - len(codes)))


@synchronized
class Counters(MutableMapping[str, int]):
    """The counters in one place, by kind. As in `collections.Counter`, a missing kind counts 0."""

    def __init__(self, table: "Table", place: int, id: int) -> None:
        self._table = table
        self._where = (place, id)

    def __getitem__(self, kind: str) -> int:
        name = find_name(self._table, kind)
        return lib.rbk_mastery_count_counters(self._table._handle, *self._where, name)

    def __setitem__(self, kind: str, count: int) -> None:
        name = NAME.write(self._table, kind)
        self._table._change(lib.rbk_mastery_set_counters, *self._where, name, count)

    def __delitem__(self, kind: str) -> None:
        self[kind] = 0

    def __contains__(self, kind: object) -> bool:
        return isinstance(kind, str) and self[kind] > 0

    def __iter__(self) -> Iterator[str]:
        return iter(self._kinds())

    def __len__(self) -> int:
        return len(self._kinds())

    def __repr__(self) -> str:
        return repr(dict(self))

    @property
    def _handle_lock(self) -> RLock:
        return self._table._handle_lock

    def _kinds(self) -> list[str]:
        names = numbers(lib.rbk_mastery_list_counters, self._table._handle, *self._where)
        return [NAME.read(self._table, name) for name in names]


CARD = optional(Codec(lambda table, id: Card(table, id), lambda *given: Card._id_of(*given)))
PLAYER = optional(Codec(lambda table, id: Player(table, id), lambda *given: Player._id_of(*given)))


@synchronized
class Card(_Reference):
    """A card or token. Assigning to a field lays it out: that logs and triggers nothing."""

    __slots__ = ()

    name = _Field[str | None, str | None](NAME)
    owner: _Reading["Player"] = _Reading(PLAYER)
    controller: _Field["Player", "Player"] = _Field(PLAYER)
    zone = _Field[Zone, Zone | str](key(Zone))
    types = _Names()
    subtypes = _Names()
    element = _Field[str | None, str | None](NAME)
    cost = _Field[int, int](NUMBER)
    power = _Field[int, int](NUMBER)
    life = _Field[int, int](NUMBER)
    level = _Field[int, int](NUMBER)
    damage = _Field[int, int](NUMBER)
    flags = _Field[frozenset[CardFlag], Collection[str]](key_set(CardFlag))
    tag = _Field[int, int](NUMBER)
    """The host's number for the printed card."""
    mastery_icon = _Field[str | None, str | None](NAME)
    direction_icons = _Field[frozenset[Direction], Collection[str]](key_set(Direction))
    alias = _Reading[int](NUMBER)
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
        """Return whether it is face up and has this type, subtype or element."""
        name = find_name(self.table, trait)
        return bool(name and lib.rbk_mastery_card_is(self.table._handle, self.id, name))

    def __repr__(self) -> str:
        fields = struct("rbk_card")
        lib.rbk_mastery_get_card(self.table._handle, self.id, fields)  # A stale card has no name.
        return f"<Card {self.id} {NAME.read(self.table, fields.name) or '?'}>"

    def _read(self) -> CData:
        return get("rbk_card", lib.rbk_mastery_get_card, self.table._handle, self.id)

    def _write(self, fields: CData) -> None:
        self.table._change(lib.rbk_mastery_set_card, fields)


@synchronized
class Player(_Reference):
    """A player, whose `id` counts from 1 in turn order. Assigning to a field lays it out."""

    __slots__ = ()

    name = _Field[str | None, str | None](NAME)
    mastery = _Field[str | None, str | None](NAME)
    direction = _Field[Direction | None, Direction | str | None](optional(key(Direction)))
    champion = _Reading[Card | None](CARD)
    mastery_id = _Reading[int](NUMBER)
    """New each time a mastery is gained; 0 without one."""
    has_lost = _Reading[bool](TRUTH)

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
        ids = numbers(lib.rbk_mastery_list_cards, self.table._handle, self.id, Zone(zone).code)
        return [Card(self.table, id) for id in ids]

    def count(self, zone: Zone | str) -> int:
        """Return the number of cards in a zone, which a view knows of hidden zones too."""
        return lib.rbk_mastery_count_cards(self.table._handle, self.id, Zone(zone).code)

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
        the printed value, even with 0, `None` or an empty list. Flags are added.
        `clauses` is a script's `card` or `cards` command, whose clauses are applied last.
        """
        card, id = struct("rbk_card", owner=self.id), ffi.new("uint32_t *")
        named = {"name": name} if cards is None else {}
        for field_name, value in {**named, "zone": zone, **fields}.items():
            field = vars(Card).get(field_name)
            if not isinstance(field, _Field):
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

    def _read(self) -> CData:
        return get("rbk_player", lib.rbk_mastery_get_player, self.table._handle, self.id)

    def _write(self, fields: CData) -> None:
        if fields.mastery != self._read().mastery:
            fields.direction = 0  # The old mastery's direction must not pass to the new one.
        self.table._change(lib.rbk_mastery_set_player, self.id, fields)
