"""The library's world, with the Python object of each of its bodies and tile layers.

The library's world is the truth, and the objects cache where it has them. Any bytecode can raise,
or run a finalizer or a signal handler that uses this world again. If that happens during a change,
the mirror is marked stale, and whoever comes next rebuilds it from the library.
"""

import weakref
from collections.abc import Callable
from ctypes import byref, c_uint64, c_void_p
from functools import partial
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from .. import _c
from .._library import Function, failure
from .._locking import lock
from .._results import borrowed_result, read_array, read_bytes
from ._members import Link, Member, calling, member, repair_stale, stale
from ._outlines import Pointed, shape_at
from ._rectangle import Rectangle
from ._scratch import layout
from ._tiles import Tiles

_T = TypeVar("_T")
_BODY = layout(_c.Body, "id position.x position.y size.x size.y")
VECTOR = np.dtype((np.float64, 2))
# The low half of an id is a small number, which is used again after a removal.
SLOT = 0xFFFF_FFFF


class Mirror:
    """Hold the lock around every use."""

    _free = _c.World._free

    def __init__(self, world: object, handle: _c.World) -> None:
        self.link = Link()
        # Each id's object, in the order of adding.
        self.items: dict[int, Any] = {}
        # The same by `id & SLOT`, for `move`, since a large dict misses the cache more often.
        self.by_slot: list[Any] = []
        self._world, self.options = weakref.ref(world), _c.world_get_options(handle)
        # The mirror takes the world over, so that it is freed only once no shape leads to it.
        self.address, handle.address = handle.address, 0
        self.pointer = c_void_p(self.address)
        # Counts the changes, so that one can tell that another ran inside it.
        self.changes = 0
        # What is being added, with the out-parameter that gets its id.
        self.arriving: dict[int, tuple[c_uint64, Member]] = {}
        # Ids that were removed, and stay in `items` for the calls that are still reading results.
        self._removed: list[int] = []
        # Results that look up their objects on demand, and must do so before any is forgotten.
        self._readers: set[weakref.ref[Any]] = set()
        # The objects that the first `events_seen` of the unread events name, removed or not.
        self.in_events: dict[int, Any] = {}
        self.events_seen = 0
        # A snapshot's `_put_back`, from when it is asked for until it has run to its end.
        self.restoring: Callable[[Mirror], None] | None = None

    def __del__(self) -> None:
        for owner in self.items.values():
            owner._leave(self.link)
        address, self.address, self.pointer.value = self.address, 0, 0
        self._free(address)

    def sync(self) -> None:
        """Brings both sides up to date. Every call that asks the library begins with this."""
        self.refresh()
        if self.link.pending:
            self._send_writes()

    def refresh(self) -> None:
        """Brings Python's side up to date."""
        if self.arriving:
            self._admit_arrivals()
        if stale:
            repair_stale()

    def begin_change(self) -> None:
        if self.link in calling:
            raise RuntimeError("a world cannot change inside one of its own callbacks")
        self.sync()

    def change(self, call: Callable[[], int], record: Callable[[], _T]) -> _T:
        """Runs a native `call` that gives a status, and then lets `record` update the mirror."""
        changes = self.changes = self.changes + 1
        try:
            if not (status := call()):
                answer = record()
            if self.changes != changes:
                stale[self] = None
        except BaseException:
            stale[self] = None
            raise
        if status:
            raise failure(status)
        return answer

    def id_of(self, name: str, owner: Member) -> int:
        self.refresh()
        if self.link not in owner._ids:
            raise ValueError(f"{name} is {owner!r}, which is not in this world")
        return owner._ids[self.link]

    def ids_of(self, name: str, owners: list[Member]) -> NDArray[np.uint64]:
        return np.array([self.id_of(name, owner) for owner in owners], np.uint64)

    def item_of(self, name: str, owner: object) -> _c.Item:
        """As `id_of`, for what may also be a tile."""
        self.refresh()
        if not (item := member(name, owner)._c_item(self.link)).id:
            raise ValueError(f"{name} is {owner!r}, which is not in this world")
        return item

    def positions(self, ids: NDArray[np.uint64]) -> NDArray[np.float64]:
        return read_array(VECTOR, _c.world_positions, self.pointer, ids.ctypes, len(ids))

    def read_positions(self, ids: NDArray[np.uint64]) -> None:
        """Puts the objects where the library has them."""
        for known, (x, y) in zip(ids.tolist(), self.positions(ids).tolist(), strict=True):
            self.items[known]._place(x, y, self.link)

    def read_shape(self, known: int, box: Any) -> None:
        """Gives an object the position and the size that the library has for it."""
        shape = self.items[known]
        if isinstance(shape, Pointed) and (shape._w, shape._h) != (box[2], box[3]):
            _, shape._c_shape = _c.world_shape(self.pointer, _c.Item(known))
        shape._put(box, self.link)

    def members(self) -> dict[int, Any]:
        """The objects that are in the world, by their ids."""
        self.refresh()
        link, items = self.link, self.items.copy()
        return {known: owner for known, owner in items.items() if owner._ids.get(link) == known}

    def require_all_writable(self) -> None:
        """For a change inside another world's callback, before it is known who will be moved."""
        for owner in self.members().values() if calling else ():
            owner._require_writable()

    def add(self, owner: Member, function: Function, *arguments: Any) -> None:
        """Calls a function whose last parameter gets the id that `owner` is to have."""
        new = c_uint64()
        try:
            self.arriving[id(new)] = new, owner
            arguments = self.pointer, *arguments, byref(new)
            self.change(partial(function.checked, *arguments), self._admit_arrivals)
        except BaseException:
            if not new.value:
                self.arriving.pop(id(new), None)
            raise

    def adopting(self, add: Callable[[c_void_p], _T]) -> _T:
        """Runs a native call that adds items, and makes an object for each of them."""
        with lock:
            self.begin_change()
            self.changes += 1
            stale[self] = None
            answer = add(self.pointer)
            self.repair()
            return answer

    def remove(self, known: int) -> None:
        remove = partial(_c.world_remove.unchecked, self.pointer, c_uint64(known))
        self.change(remove, partial(self._dismiss, known, self.items[known]))

    def replace_items(self, items: dict[int, Any]) -> None:
        """Takes the objects of another state of the world. A `repair` must follow."""
        for known, owner in self.items.copy().items():
            if items.get(known) is not owner:
                self._dismiss(known, owner)
        self.link.pending.clear()
        self._removed, self.items = [], items.copy()

    def add_reader(self, reader: object) -> None:
        self._readers.add(weakref.ref(reader, self._readers.discard))

    def forget_removed(self) -> None:
        """Lets go of what was removed. No other call may be under way."""
        for reference in self._readers.copy():
            if (reader := reference()) is not None:
                reader._find_owners()
            self._readers.discard(reference)
        self.note_events()
        while self._removed:
            self.items.pop(self._removed.pop(), None)

    def note_events(self) -> None:
        """Keeps the objects that unread events name, since the library keeps only their ids."""
        if not self.options.events:
            return
        seen = self.events_seen
        events = read_array(_c.Event, _c.world_unread_events, self.pointer, seen)
        for known in {*events["sensor"]["id"].tolist(), *events["body"]["id"].tolist()}:
            if known in self.items:
                self.in_events[known] = self.items[known]
        self.events_seen = seen + len(events)

    def repair(self) -> None:
        """Makes the objects agree with the library, which is told of callers' writes first."""
        changes = self.changes
        if self.address:
            if (put_back := self.restoring) is not None:
                put_back(self)
                self.restoring = None
            self._admit_arrivals()
            changes += self._send_writes()
            absent = self.items.copy()
            self._read_bodies(absent)
            self._read_layers(absent)
            for known in absent.keys() - self._removed:
                self._dismiss(known, absent[known])
        if self.changes == changes:
            stale.pop(self, None)
        else:
            stale[self] = None

    def _send_writes(self) -> int:
        """Places the shapes that were written, and tells how many changes that made."""
        pending, set_shape = self.link.pending, _c.world_set_shape.unchecked
        for known, shape in (writes := pending.copy()).items():
            self.changes += 1
            box = shape._x, shape._y, shape._w, shape._h
            status = set_shape(self.pointer, c_uint64(known), shape._placed())
            if status and _c.world_contains(self.pointer, known):
                # The write is given up, or no later call on this world could succeed.
                stale[self], error = None, failure(status)
                pending.pop(known, None)
                raise error
            pending.pop(known, None)
            if not status and box != (shape._x, shape._y, shape._w, shape._h):
                pending[known] = shape
        return len(writes)

    def _admit_arrivals(self) -> None:
        for key, (new, owner) in self.arriving.copy().items():
            if known := new.value:
                self.items[known] = owner
                self._seat(known, owner)
                self.arriving.pop(key, None)

    def _seat(self, known: int, owner: Member) -> None:
        self.by_slot += [None] * ((known & SLOT) + 1 - len(self.by_slot))
        self.by_slot[known & SLOT] = owner
        owner._join(self.link, known)

    def _dismiss(self, known: int, owner: Member) -> None:
        if owner._ids.get(self.link) == known:
            if self.by_slot[known & SLOT] is owner:
                self.by_slot[known & SLOT] = None
            owner._leave(self.link)
        self._removed.append(known)

    def _read_bodies(self, absent: dict[int, Any]) -> None:
        link, items = self.link, self.items
        for known, *box in _BODY.iter_unpack(read_bytes(_c.world_bodies, self.pointer)):
            if (shape := absent.pop(known, None)) is None:
                shape = items.setdefault(known, self._new_shape(known))
            if [shape._x, shape._y, shape._w, shape._h] != box:
                self.read_shape(known, box)
            if shape._ids.get(link) != known:
                self._seat(known, shape)

    def _read_layers(self, absent: dict[int, Any]) -> None:
        ids = read_array(np.uint64, _c.world_tile_layers, self.pointer)
        for known in ids.tolist():
            if (tiles := absent.pop(known, None)) is None:
                tiles = self.items.setdefault(known, self._new_layer(known))
            self._seat(known, tiles)
        self.read_positions(ids)

    def _new_shape(self, known: int) -> Any:
        _, c_shape = _c.world_shape(self.pointer, _c.Item(known))
        return shape_at(c_shape, 0.0, 0.0) if c_shape.address else Rectangle.__new__(Rectangle)

    def _new_layer(self, known: int) -> Tiles:
        tiles = Tiles()
        with borrowed_result() as result:
            layer = _c.world_tiles(self.pointer, known, result)
            tiles._world, tiles._shape = self._world(), (layer.rows, layer.columns)
            tiles._tile_size = layer.tile_size.x, layer.tile_size.y
            tiles._take_shapes(layer.kinds.items(_c.TileKind))
        return tiles
