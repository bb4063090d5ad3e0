"""The library's scene, with the Python object of each of its items. Hold the lock to use it."""

from collections.abc import Iterable, Mapping, Sequence
from ctypes import c_uint64
from typing import Any

import numpy as np

from .. import _c
from .._arguments import wrong_type
from .._library import Function
from .._locking import lock
from .._results import borrowed_result, read_array

KEY = np.dtype(np.uint64)


class Kind:
    """The calls that tokens, templates and walls each have, and the class of their objects."""

    item_type: Any

    def __init__(self, name: str) -> None:
        self.name = name
        self.check, self.add = getattr(_c, f"{name}_check"), getattr(_c, f"scene_add_{name}")
        self.get, self.list = getattr(_c, f"scene_{name}"), getattr(_c, f"scene_{name}s")
        self.update = getattr(_c, f"scene_update_{name}")
        self.remove = getattr(_c, f"scene_remove_{name}")

    def required(self, name: str, value: object) -> Any:
        if not isinstance(value, self.item_type):
            raise wrong_type(name, value, f"a {self.name.title()}")
        return value


KINDS = TOKEN, TEMPLATE, WALL = Kind("token"), Kind("template"), Kind("wall")


class Table:
    """The library says which items are in the scene. Those that a call adds or removes are
    `unsettled` until it has been asked, so whoever comes after an interrupt finishes the job."""

    __slots__ = ("_listed", "handle", "items", "levels", "percentage_output", "scene", "unsettled")

    def __init__(self, handle: _c.Scene, scene: object) -> None:
        self.handle, self.scene, self.percentage_output = handle, scene, False
        self.levels: tuple[str, ...] = ()
        # The items of each kind by their keys, which are the library's ids.
        self.items: dict[Kind, dict[int, Any]] = {kind: {} for kind in KINDS}
        self.unsettled: Sequence[Any] = ()
        self._listed: dict[Kind, tuple[Any, ...]] = {}

    def adopt(self, saved: Mapping[tuple[str, int], tuple[Any, Any]]) -> None:
        """Gives each item of a loaded scene its object: a saved one with its labels, or a new one.
        An item's fields are only read when they are first needed."""
        for kind in KINDS:
            for key in read_array(KEY, kind.list, self.handle).tolist():
                item, labels = saved.get((kind.name, key)) or (object.__new__(kind.item_type), {})
                item._table, item._key = self, c_uint64(key)
                item._fields, item._stale = labels, True
                self.items[kind][key] = item
        self._listed.clear()

    def key(self, item: Any) -> int:
        if item._home() is not self:
            raise ValueError(f"the {item._kind.name} belongs to another scene")
        return int(item._key.value)

    def token_keys(self, name: str, tokens: Iterable[object]) -> tuple[Any, int]:
        """A list of tokens, as the library's two arguments."""
        if not isinstance(tokens, Iterable):
            raise wrong_type(name, tokens, "a list of tokens")
        keys = [self.key(TOKEN.required(f"each of {name}", token)) for token in tokens]
        return (c_uint64 * len(keys))(*keys), len(keys)

    def objects(self, kind: Kind, keys: list[int]) -> list[Any]:
        """A finalizer may have removed an item since its key was listed, and it is left out."""
        self.settle()
        return [item for item in map(self.items[kind].get, keys) if item is not None]

    def one(self, kind: Kind, key: int) -> Any:
        """The item of a key, or None for 0."""
        self.settle()
        return self.items[kind].get(key)

    def found(self, kind: Kind, function: Function, *arguments: Any) -> list[Any]:
        """Calls a function that answers with a list of items."""
        return self.objects(kind, read_array(KEY, function, self.handle, *arguments).tolist())

    def listed(self, kind: Kind) -> tuple[Any, ...]:
        """Every item of a kind. It is kept, so that indexing it in a loop stays cheap."""
        with lock:
            self.settle()
            if (items := self._listed.get(kind)) is None:
                items = self._listed[kind] = tuple(self.found(kind, kind.list))
            return items

    def add_or_remove(self, items: Sequence[Any], function: Function, *arguments: Any) -> None:
        self.settle()
        self.unsettled = items
        try:
            for item in items:
                item._table = self
            function(self.handle, *arguments)
        finally:
            self.settle(items)

    def settle(self, items: Sequence[Any] = ()) -> None:
        for item in items or self.unsettled:
            kind, key = item._kind, item._key.value
            self._listed.pop(kind, None)
            with borrowed_result() as result:
                try:
                    kind.get(self.handle, key, result)
                except ValueError:
                    self.items[kind].pop(key, None)
                    item._table = None if item._table is self else item._table
                else:
                    self.items[kind][key], item._table = item, self
        self.unsettled = ()
