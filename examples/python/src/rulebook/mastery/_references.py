"""What cards and players are made of: fields and counters that go through to their table."""

from collections.abc import Callable, Collection, Iterator, MutableMapping
from operator import attrgetter
from threading import RLock
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar, overload

from .._c import lib
from .._calls import SPARE_STRUCTS, CData, Function, check, get, numbers, struct
from .._errors import InvalidArgumentError, LimitError
from .._handles import synchronized
from ._codecs import NAME, NUMBER, Codec, find_name, several
from ._printed import stat_of

if TYPE_CHECKING:
    from ._table import Table

Got = TypeVar("Got")
Given = TypeVar("Given")


class Reference:
    """Equal to another reference to the same thing on the same table."""

    __slots__ = ("id", "table")
    _struct: ClassVar[str]
    _get: ClassVar[Function]
    """The function that fills in that struct."""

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
        return get(self._struct, self._get, self.table._handle, self.id)

    def _write(self, fields: CData) -> None:
        raise NotImplementedError


class Reading(Generic[Got]):
    """A field of a reference's struct, which is read afresh each time."""

    def __init__(self, codec: Codec) -> None:
        self.codec = codec

    def __set_name__(self, owner: type[Reference], name: str) -> None:
        self.name, self.fill, self.spares = name, owner._get, SPARE_STRUCTS[owner._struct]
        self.take: Callable[[CData], Any] = attrgetter(name)

    @overload
    def __get__(self, reference: None, owner: type) -> Self: ...
    @overload
    def __get__(self, reference: Reference, owner: type) -> Got: ...
    def __get__(self, reference: Reference | None, owner: type) -> Any:
        if reference is None:
            return self
        table, spares = reference.table, self.spares
        try:
            fields = spares.pop()
        except IndexError:
            fields = struct(reference._struct)
        with table._handle_lock:
            if status := self.fill(table._handle, reference.id, fields):
                check(status)
            value = self.codec.read(table, self.take(fields))
        spares.append(fields)
        return value


class Field(Reading[Got], Generic[Got, Given]):
    """A field that can be laid out too."""

    def __set__(self, reference: Reference, value: Given) -> None:
        with reference._handle_lock:
            fields = reference._read()
            self.put(reference.table, fields, value)
            reference._write(fields)

    def put(self, table: "Table", fields: CData, value: object) -> None:
        setattr(fields, self.name, self.codec.write(table, value))


class Names(Field[tuple[str, ...], Collection[str]]):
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


class Cost(Field[int, int]):
    """A card's cost. A 0 that is given is a cost of 0, and not the lack of one."""

    def __init__(self) -> None:
        super().__init__(Codec(NUMBER.read, _write_stat))


class Durability(Field[int | None, int | None]):
    """A card's durability, which is `None` if it has no such stat."""

    def __init__(self) -> None:
        super().__init__(Codec(NUMBER.read, _write_stat))

    def __set_name__(self, owner: type[Reference], name: str) -> None:
        super().__set_name__(owner, name)
        self.take = lambda card: stat_of(card.durability, card.printed & lib.RBK_PRINTED_DURABILITY)

    def put(self, table: "Table", fields: CData, value: object) -> None:
        fields.printed &= ~lib.RBK_PRINTED_DURABILITY
        fields.durability = 0 if value is None else self.codec.write(table, value)


def _write_stat(table: "Table", value: object) -> int:
    return int(NUMBER.write(table, value) or lib.RBK_ZERO_STAT)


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
