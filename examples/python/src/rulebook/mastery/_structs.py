"""Packing values into the library's structs, and reading them from a table."""

from collections.abc import Iterable, Iterator
from dataclasses import fields
from typing import TYPE_CHECKING, Any, TypeVar

from .._c import ffi, lib
from .._calls import CData, Function, get, numbers, struct, text
from .._errors import SecretError
from ._codecs import NUMBER, Codec, key, key_set, optional
from ._keys import DecisionKind, Direction, EventKind, Zone
from ._objects import CARD
from ._values import PLACE, Decision, Entry, Event, Option, Stop, _Value

if TYPE_CHECKING:
    from ._table import Table

V = TypeVar("V", bound=_Value)

_DIRECTION_SET = key_set(Direction)
_ZONE = optional(key(Zone))


def _read_directions(table: "Table", bits: int) -> object:
    return Direction.from_code(bits) if bits.bit_count() == 1 else _DIRECTION_SET.read(table, bits)


def _write_truth(_: "Table", answer: object) -> int:
    if answer not in (False, True):
        raise TypeError(f"expected True or False, not {answer!r}")
    return int(lib.RBK_YES if answer else lib.RBK_NO)


_PLACES = {
    EventKind.CHANGE_DIRECTION.code: optional(Codec(_read_directions, _DIRECTION_SET.write)),
    EventKind.REPLACE.code: optional(key(EventKind)),
}
_OPTIONS: dict[str, Codec] = {
    DecisionKind.OPPORTUNITY: optional(NUMBER),
    DecisionKind.YES_NO: Codec(lambda _, code: code == lib.RBK_YES, _write_truth),
    DecisionKind.DIRECTION: optional(key(Direction)),
    DecisionKind.MODE: NUMBER,
    DecisionKind.ORDER_TRIGGERS: Codec(lambda table, id: table.entry(id), NUMBER.write),
    DecisionKind.ORDER_CARDS: CARD,
    DecisionKind.REPLACEMENT: Codec(lambda table, id: table.ability(id), NUMBER.write),
    DecisionKind.CARDS: CARD,
    DecisionKind.NUMBERS: NUMBER,
}


def _layout(kind: type[_Value]) -> Iterator[tuple[str, Codec]]:
    """Yield each field of the C struct, with the codec that it is annotated with."""
    for field in fields(kind):
        for codec in getattr(field.type, "__metadata__", ()):
            yield field.name, codec


def _codec(codec: Codec, packed: CData) -> Codec:
    if codec is not PLACE:
        return codec
    return _PLACES.get(getattr(packed, "event", packed.kind), _ZONE)


def _struct_name(kind: type[_Value]) -> str:
    return f"rbk_{kind.__name__.lower()}"


def pack(table: "Table", kind: type[V], value: V) -> CData:
    if not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}(...), not {value!r}")
    packed = struct(_struct_name(kind))
    for name, codec in _layout(kind):
        try:
            setattr(
                packed, name.rstrip("_"), _codec(codec, packed).write(table, getattr(value, name))
            )
        except (TypeError, ValueError, OverflowError) as error:
            error.add_note(f"in {kind.__name__}.{name}")
            raise
    return packed


def unpack(table: "Table", kind: type[V], packed: CData, /, **others: Any) -> V:
    for name, codec in _layout(kind):
        others[name] = _codec(codec, packed).read(table, getattr(packed, name.rstrip("_")))
    return kind(**others)


def read(table: "Table", kind: type[V], function: Function, *arguments: int, **others: Any) -> V:
    packed = get(_struct_name(kind), function, table._handle, *arguments)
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
    return read(table, Entry, lib.rbk_mastery_get_entry, id, event=event, text=line)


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
    entry = read_entry(table, stop.entry) if stop.entry else None
    event = read_event(table, lib.rbk_mastery_get_stop_event)
    return unpack(table, Stop, stop, entry=entry, event=event, decision=read_decision(table))
