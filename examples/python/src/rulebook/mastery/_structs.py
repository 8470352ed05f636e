"""Packing values into the library's structs, and reading them from a table."""

import operator
import re
from collections.abc import Callable, Iterable
from dataclasses import fields
from typing import TYPE_CHECKING, Any

from .._c import ffi, lib
from .._calls import CData, Function, frozen, get, numbers, struct, text
from .._errors import SecretError, StaleError
from .._words import event_kind, members_by_code
from ._codecs import NAME, NUMBER, Codec, key, key_set, optional
from ._keys import DecisionKind, Direction, EventKind, StopKind, Zone
from ._meanings import PLACE
from ._objects import CARD, Card
from ._values import Decision, Entry, Event, Option, Stop, V, _Value

if TYPE_CHECKING:
    from ._table import Table

_DIRECTION_SET = key_set(Direction)


def _read_directions(table: "Table", bits: int) -> object:
    return Direction.from_code(bits) if bits.bit_count() == 1 else _DIRECTION_SET.read(table, bits)


def _write_zone_or_number(_: "Table", value: Any) -> int:
    return Zone(value).code if isinstance(value, str) else operator.index(value)


def _write_truth(_: "Table", answer: object) -> int:
    if answer not in (False, True):
        raise TypeError(f"expected True or False, not {answer!r}")
    return int(lib.RBK_YES if answer else lib.RBK_NO)


def _by_id(find: Callable[["Table", int], object]) -> Codec:
    """An option that is an entry or ability. One that is gone, or hidden, is just its id."""

    def read(table: "Table", id: int) -> object:
        try:
            return find(table, id)
        except StaleError:
            return id

    return Codec(read, NUMBER.write)


_PLACES = {
    lib.RBK_HOLDS_ZONE: optional(key(Zone)),
    lib.RBK_HOLDS_DIRECTION: optional(Codec(_read_directions, _DIRECTION_SET.write)),
    lib.RBK_HOLDS_EVENT: optional(key(EventKind)),
}
_HOSTS_PLACE = optional(
    Codec(lambda _, code: members_by_code(Zone).get(code, code), _write_zone_or_number)
)
_ENTRY = _by_id(lambda table, id: table.entry(id))
_ABILITY = _by_id(lambda table, id: table.ability(id))
_OPTIONS: dict[str, Codec] = {
    DecisionKind.OPPORTUNITY: optional(NUMBER),
    DecisionKind.YES_NO: Codec(lambda _, code: code == lib.RBK_YES, _write_truth),
    DecisionKind.DIRECTION: optional(key(Direction)),
    DecisionKind.MODE: NUMBER,
    DecisionKind.ORDER_TRIGGERS: _ENTRY,
    DecisionKind.ORDER_CARDS: CARD,
    DecisionKind.REPLACEMENT: _ABILITY,
    DecisionKind.CARDS: CARD,
    DecisionKind.NUMBERS: NUMBER,
    DecisionKind.TARGETS: CARD,
    DecisionKind.ORDER_RETALIATORS: CARD,
    DecisionKind.PAYMENT: CARD,
    DecisionKind.WAY: optional(_ABILITY),
    DecisionKind.GLIMPSE: CARD,
    DecisionKind.WEAPON: CARD,
    DecisionKind.ATTACK_TARGET: CARD,
    DecisionKind.RETALIATORS: CARD,
    DecisionKind.ENTRY_TARGETS: _ENTRY,
    DecisionKind.CALLING: CARD,
    DecisionKind.NAMES: NAME,
    DecisionKind.CARD_NAME: NAME,
}

_IDLE, _IDLE_CODE = Stop(StopKind.IDLE), StopKind.IDLE.code


def _layout(kind: type[_Value]) -> dict[str, tuple[str, Codec]]:
    """Return, by each field's name, its name in C and the codec that it is annotated with."""
    return {
        field.name: (field.name.rstrip("_"), codec)
        for field in fields(kind)
        for codec in getattr(field.type, "__metadata__", ())
    }


_LAYOUTS = {kind: _layout(kind) for kind in _Value.__subclasses__()}
_STRUCTS = {kind: "rbk" + re.sub("[A-Z]", r"_\g<0>", kind.__name__).lower() for kind in _LAYOUTS}


def _place(packed: CData, end: str) -> Codec:
    """Return the codec for `from` or `to`, in an event or in an ability's filter on events."""
    code = getattr(packed, "event", packed.kind)
    if not code:
        return _PLACES[lib.RBK_HOLDS_ZONE]
    kind = event_kind(code)
    if end == "to" and getattr(kind, "from") == lib.RBK_HOLDS_EVENT and getattr(packed, "from"):
        kind = event_kind(getattr(packed, "from"))  # It tells of an action, and has its `to`.
    return _PLACES.get(getattr(kind, end), _HOSTS_PLACE)


def _place_in_order(name: str) -> int:
    """The codec of `from_` depends on the kind, and that of `to` on `from_` too."""
    return {"from_": 1, "to": 2}.get(name, 0)


def pack(table: "Table", kind: type[V], value: V) -> CData:
    if not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}(...), not {value!r}")
    packed, layout, given = struct(_STRUCTS[kind]), _LAYOUTS[kind], value.__dict__
    # A field that is not stored has its default, which is 0 in C.
    names = sorted(given, key=_place_in_order) if "to" in given or "from_" in given else given
    for name in names:
        if name not in layout:
            continue
        c_name, codec = layout[name]
        write = (_place(packed, c_name) if codec is PLACE else codec).write
        try:
            setattr(packed, c_name, write(table, given[name]))
        except (TypeError, ValueError, OverflowError) as error:
            error.add_note(f"in {kind.__name__}.{name}")
            raise
    return packed


def unpack(table: "Table", kind: type[V], packed: CData, /, **others: Any) -> V:
    for name, (c_name, codec) in _LAYOUTS[kind].items():
        if (code := getattr(packed, c_name)) or not hasattr(kind, name):
            others[name] = (_place(packed, c_name) if codec is PLACE else codec).read(table, code)
    return frozen(kind, others)


def read(table: "Table", kind: type[V], function: Function, *arguments: int, **others: Any) -> V:
    packed = get(_STRUCTS[kind], function, table._handle, *arguments)
    return unpack(table, kind, packed, **others)


def read_event(table: "Table", function: Function, *arguments: int) -> Event | None:
    event = get("rbk_event", function, table._handle, *arguments)
    if not event.kind:
        return None
    line = text(lib.rbk_mastery_describe_event, table._handle, event)
    return unpack(table, Event, event, text=line)


def read_entry(table: "Table", id: int) -> Entry:
    event = read_event(table, lib.rbk_mastery_get_entry_event, id)
    line = text(lib.rbk_mastery_describe_entry, table._handle, id)
    ids = numbers(lib.rbk_mastery_list_targets, table._handle, id)
    targets = tuple(Card(table, target) for target in ids if target)
    return read(
        table, Entry, lib.rbk_mastery_get_entry, id, event=event, targets=targets, text=line
    )


def read_options(table: "Table", kind: str, function: Function) -> tuple[Option, ...]:
    codec = _OPTIONS[DecisionKind(kind)]
    return tuple(codec.read(table, code) for code in numbers(function, table._handle))


def pack_options(table: "Table", kind: str, options: Iterable[Option]) -> tuple[CData, int]:
    codes = [_OPTIONS[DecisionKind(kind)].write(table, option) for option in options]
    return ffi.new("uint32_t[]", codes) if codes else ffi.NULL, len(codes)


def read_decision(table: "Table") -> Decision | None:
    handle = table._handle
    decision = get("rbk_decision", lib.rbk_mastery_get_decision, handle)
    if not decision.kind:
        return None
    kind = DecisionKind.from_code(decision.kind)
    try:
        options = read_options(table, kind, lib.rbk_mastery_list_options)
    except SecretError:
        options = ()
    texts = tuple(text(lib.rbk_mastery_describe_option, handle, at) for at in range(len(options)))
    line = text(lib.rbk_mastery_describe_decision, handle)
    return unpack(table, Decision, decision, options=options, option_texts=texts, text=line)


def read_stop(table: "Table", stop: CData) -> Stop:
    if stop.kind == _IDLE_CODE:
        return _IDLE
    entry = read_entry(table, stop.entry) if stop.entry else None
    event = read_event(table, lib.rbk_mastery_get_stop_event)
    return unpack(table, Stop, stop, entry=entry, event=event, decision=read_decision(table))
