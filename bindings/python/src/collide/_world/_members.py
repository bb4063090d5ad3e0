"""What lets a shape be in several worlds, and know that its fields are those of the library."""

import operator
from collections.abc import Iterable
from ctypes import Array
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from .. import _c
from .._arguments import wrong_type
from .._library import Struct
from .._locking import lock

ALL = _c.ALL
"""The mask that matches every layer."""

_M = TypeVar("_M", bound="Member")


class Link:
    """Stands for a world in its members, which must not keep it alive."""

    __slots__ = ("last_batch", "pending")

    def __init__(self) -> None:
        # The shapes that were written since the world's last call, by their ids.
        self.pending: dict[int, Any] = {}
        # The movers of the last batch and their ids, while all are still in this world alone.
        self.last_batch: tuple[list[Any], NDArray[np.uint64]] | None = None

    def home_ids(self, shapes: list[Any]) -> NDArray[np.uint64] | None:
        """Their ids, if all are in this world alone. Mostly they are those of the last batch."""
        last = self.last_batch
        if last and len(shapes) == len(last[0]) and all(map(operator.is_, shapes, last[0])):
            return last[1]
        try:
            found = [shape._home_id for shape in shapes if shape._home is self]
        except AttributeError:
            return None
        if len(found) < len(shapes):
            return None
        ids = np.frombuffer(b"".join(found), np.uint64)
        if not last or 4 * len(shapes) > len(last[0]):  # a few bullets do not displace a crowd
            self.last_batch = shapes, ids
        return ids


# The worlds that are in the middle of a call with callbacks, on the thread that holds the lock.
calling: list[Link] = []
# The mirrors that may differ from their worlds. Whoever reads a cached field repairs these first.
stale: dict[Any, None] = {}


def repair_stale() -> None:
    with lock:
        for mirror in list(stale):
            mirror.repair()


class Member:
    """A shape or a tile layer: what a world can hold."""

    __slots__ = ("__dict__", "__weakref__", "_ids")
    _ids: dict[Link, int]  # its id in each world that holds it

    def __new__(cls: type[_M], *_arguments: Any, **_options: Any) -> _M:
        member = object.__new__(cls)
        member._ids = {}
        return member

    def _join(self, link: Link, known: int) -> None:
        self._ids[link] = known

    def _leave(self, link: Link) -> None:
        self._ids.pop(link, None)

    def _place(self, x: float, y: float, source: Link | None) -> None:
        """Takes the position that the world `source` has given it."""
        raise NotImplementedError

    def _c_item(self, link: Link) -> _c.Item:
        """How C names it. The id is 0 if it is not in the world that `link` stands for."""
        return _c.Item(self._ids.get(link, 0))

    def _require_writable(self) -> None:
        if calling and not self._ids.keys().isdisjoint(calling):
            raise RuntimeError("a shape cannot change inside a callback of a world that holds it")


Members: TypeAlias = Member | Iterable[Member]


def member(name: str, value: object) -> Member:
    if not isinstance(value, Member):
        raise wrong_type(name, value, "a Rectangle, another shape or a tile layer")
    return value


def members(name: str, value: Members) -> list[Member]:
    """One member or many, as a list."""
    if isinstance(value, Member):
        return [value]
    if not isinstance(value, Iterable):
        raise wrong_type(name, value, "a shape, a tile layer or a list of those")
    return [member(f"each of {name}", each) for each in value]


def c_items(link: Link, items: Iterable[Member | None]) -> "Array[_c.Item]":
    structs = [_c.Item() if each is None else each._c_item(link) for each in items]
    return (_c.Item * len(structs))(*structs)


def point_at_ignored(options: Struct, link: Link, ignore: Members) -> None:
    """Fills the fields `ignore` and `ignore_count`."""
    options.point_at("ignore", items := c_items(link, members("ignore", ignore)))
    options.ignore_count = len(items)
