"""What tokens, templates and walls share: live fields, a place in a scene, and pickling."""

from collections.abc import Callable, Mapping
from ctypes import byref, c_uint64
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar, overload

from .. import _c
from .._arguments import label, text
from .._library import Function
from .._locking import lock
from .._pickling import restore, save
from .._results import borrowed_result
from ._choices import flag
from ._settings import c_options, wants_ratio
from ._table import TEMPLATE, TOKEN, Kind, Table

_T = TypeVar("_T")
_I = TypeVar("_I", bound="Item")

# An item's fields by name. A write makes a new mapping, so an old one is a copy for free.
Fields: TypeAlias = Mapping[str, Any]
# Gives the key of a token that a template names.
KeyOf: TypeAlias = Callable[[Any], int]


def no_key(token: object) -> int:
    """For a struct that is only checked, whose tokens may be in no scene."""
    return 0


class Field(Generic[_T]):
    """An attribute that the library checks, and that takes effect at once."""

    def __init__(self, convert: Callable[[str, Any], _T]) -> None:
        self._convert = convert

    def __set_name__(self, owner: type["Item"], name: str) -> None:
        self._name = name
        owner._converters = {**owner._converters, name: self._convert}

    @overload
    def __get__(self, item: None, owner: type) -> "Field[_T]": ...
    @overload
    def __get__(self, item: "Item", owner: type) -> _T: ...
    def __get__(self, item: "Item | None", owner: type) -> Any:
        return self if item is None else item._read(self._name)

    def __set__(self, item: "Item", value: _T) -> None:
        item._write(self._name, self._convert(self._name, value))


class Item:
    """A token, a template or a wall. You may give it attributes of your own.

    In a scene, `_fields` only caches what the library holds, and is read again once it is `_stale`.
    """

    __slots__ = ("__dict__", "__weakref__", "_fields", "_key", "_stale", "_table")
    _kind: ClassVar[Kind]
    # Each kind translates its fields to its C struct, and back.
    _encode: Callable[[Fields, KeyOf], Any]
    _decode: Callable[[Any, Table], Fields]
    _converters: ClassVar[Mapping[str, Callable[[str, Any], Any]]] = {}
    # The fields that a `repr` or an older pickle may leave out.
    _defaults: ClassVar[Fields]
    _fields: Fields
    _key: c_uint64
    _stale: bool
    _table: Table | None

    name = Field(text)
    """Only carried."""
    id = Field(text)
    """Your own id, or a scene file's. Only carried."""
    hidden = Field(flag)
    """Calls with `include_hidden=False` leave out a token or a template that is hidden."""

    def _define(self: _I, **fields: Any) -> _I:
        for name, value in fields.items():
            if convert := self._converters.get(name):
                fields[name] = convert(name, value)
        self._kind.check(self._encode(fields, no_key))
        return self._loosen(fields)

    def _loosen(self: _I, fields: Fields) -> _I:
        self._fields, self._stale, self._table = fields, False, None
        return self

    def _read(self, name: str) -> Any:
        return (self._current() if self._stale else self._fields)[name]

    def _write(self, name: str, value: object) -> None:
        with lock:
            self._read(name)
            fields = {**self._current(), name: value}
            if (table := self._place()) is None:
                self._kind.check(self._encode(fields, no_key))
            else:
                struct, self._stale = self._encode(fields, table.key), True
                self._kind.update(table.handle, self._key, struct)
            self._fields, self._stale = fields, False

    def _current(self) -> Fields:
        with lock:
            if self._stale:
                table = self._home()
                with borrowed_result() as result:
                    fields = self._decode(self._kind.get(table.handle, self._key, result), table)
                # The library's copy of a label has U+FFFD for what C's text cannot hold.
                own = {n: v for n, v in self._labels().items() if label(v) == label(fields[n])}
                self._fields, self._stale = {**fields, **own}, False
            return self._fields

    def _labels(self) -> Fields:
        return {name: self._fields[name] for name in ("name", "id") if name in self._fields}

    def _place(self) -> Table | None:
        if self._table is not None and self._table.unsettled:
            self._table.settle()
        return self._table

    def _home(self) -> Table:
        if (table := self._place()) is None:
            raise ValueError(f"the {self._kind.name} is in no scene: add it with scene.add")
        return table

    def _join(self, table: Table) -> None:
        if (place := self._place()) is not None:
            where = "this scene" if place is table else "another scene"
            raise ValueError(f"the {self._kind.name} is already in {where}")
        struct, self._key = self._encode(self._fields, table.key), c_uint64()
        table.add_or_remove([self], self._kind.add, struct, byref(self._key))

    def _found(self, kind: Kind, function: Function, *arguments: Any) -> list[Any]:
        with lock:
            return self._home().found(kind, function, self._key, *arguments)

    def _record(self) -> Fields:
        """Its fields as plain data."""
        return self._fields

    def _restore(self, record: Fields) -> None:
        self._loosen({**self._defaults, **record})

    def __copy__(self: _I) -> _I:
        """The same item, in no scene."""
        twin = type(self).__new__(type(self))
        restore(twin, save(self))
        return twin._loosen(self._current())

    def __getstate__(self) -> dict[str, Any]:
        # A scene keeps the fields of its items. In a cycle, it may be restored before they are.
        with lock:
            if (table := self._place()) is None:
                return save(self, scene=None, fields=self._record())
            return save(self, scene=table.scene)

    def __setstate__(self, state: dict[str, Any]) -> None:
        restore(self, state)
        if state["scene"] is None:
            self._restore(state["fields"])

    def __repr__(self) -> str:
        """Every number, and the other fields that are set."""
        fields = dict(self._current())
        call = f"{type(self).__name__}.{fields.pop('kind', '')}".rstrip(".")
        usual = {**self._defaults, "user_data": fields.get("user_data")}
        shown = (
            f"{name}={sorted(value) if isinstance(value, frozenset) else value!r}"
            for name, value in fields.items()
            if (value != usual[name] if name in usual else value or type(value) is float)
        )
        return f"{call}({', '.join(shown)})"


def collides(template: object, token: object, options: Mapping[str, Any]) -> bool | float:
    items = TEMPLATE.required("template", template), TOKEN.required("token", token)
    with lock:
        table = items[0]._home()
        function = _c.scene_ratio if wants_ratio(table, options) else _c.scene_collides
        answer: bool | float = function(table.handle, *map(table.key, items), c_options(options))
        return answer


def labelled(struct_type: Any, fields: Fields) -> Any:
    """A struct with its defaults and what every item carries. Other languages set `user_data`."""
    struct = struct_type.defaults()
    struct.name, struct.id = label(fields["name"]), label(fields["id"])
    struct.hidden, struct.user_data = fields["hidden"], fields.get("user_data", 0)
    return struct


def labels_of(struct: Any) -> dict[str, Any]:
    texts = {"name": struct.name.decode(), "id": struct.id.decode()}
    return {**texts, "hidden": bool(struct.hidden), "user_data": struct.user_data}
