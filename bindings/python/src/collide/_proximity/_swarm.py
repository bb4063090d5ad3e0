"""Atoms that keep their ids from frame to frame."""

import operator
from collections.abc import Callable, Iterable
from typing import Any, SupportsIndex, TypeVar, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _arguments, _c, _pickling, _svg
from .._library import Function
from .._locking import lock
from .._results import read_bytes
from .._version1 import _proximity as _version1
from ._links import VECTOR, Floats, Indices, copy_of, view_of
from ._neighbors import Neighbors, ask
from ._options import (
    MAX_PAIRS,
    SIZE_MAX,
    Wrap,
    WrapLike,
    excluding_self,
    lengths,
    options,
    wrap_from_c,
    wrap_to_c,
)
from ._pairs import Pairs, search

_S = TypeVar("_S", bound="Swarm")


def _ids(value: Any) -> NDArray[np.uintp]:
    """One id or any collection of them, in the shape that it has."""
    is_collection = isinstance(value, Iterable) and not hasattr(value, "__array__")
    array = np.asarray(list(value) if is_collection else value)
    if array.size and array.dtype.kind == "b":
        raise TypeError("ids must be whole numbers, not a mask: use swarm.ids[mask]")
    if array.size and (array.dtype.kind not in "iu" or array.min() < 0):
        ids = [_arguments.whole(f"ids[{i}]", one, 0, SIZE_MAX) for i, one in enumerate(array.flat)]
        array = np.array(ids, np.uintp).reshape(array.shape)
    return np.require(array, np.uintp, ["C", "A"])


class Swarm(_svg.Shown):
    """Atoms with ids, positions and radii.

    Ids count up from 0 and are never reused, so they can index your own arrays. The atoms stand in
    rows, in the order of their ids. A bad number, a list of the wrong length and an unknown id
    raise ValueError, and change nothing. Threads may share a swarm, and it can be pickled.
    """

    __slots__ = ("__dict__", "__weakref__", "_columns", "_handle")

    def __init__(self, *, wrap: WrapLike = None) -> None:
        """`wrap=(width, height)` makes a torus, and `None` in it leaves that axis open."""
        self._own(_c.swarm_new(wrap_to_c(wrap)))

    def _own(self, handle: _c.Swarm) -> None:
        self._handle = handle
        self._columns: dict[str, Any] | None = {}

    def _view(self) -> Any:
        with lock:
            return view_of(_c.swarm_get_view, self._handle)

    def _cached(self, name: str, read: Callable[[], Any]) -> Any:
        with lock:
            cache = {} if self._columns is None else self._columns
            return cache[name] if name in cache else cache.setdefault(name, read())

    def _copy(self) -> Any:
        """The atoms as they are now. Nothing changes this copy, so it is read without the lock."""
        return self._cached("copy", lambda: _c.swarm_clone(self._handle))

    def _column(self, name: str, item: Any) -> NDArray[Any]:
        def read() -> NDArray[Any]:
            copy = self._copy()
            return copy_of(getattr(view_of(_c.swarm_get_view, copy), name), item)

        return np.asarray(self._cached(name, read))

    def _change(self, change: Function, array: NDArray[Any], *more: object) -> Any:
        """Nothing is cached during the change, so an interrupt cannot leave anything stale."""
        with lock:
            self._columns = None
            answer = change.releasing_gil(self._handle, array.ctypes, len(array), *more)
            self._columns = {}
            return answer

    @property
    def wrap(self) -> Wrap:
        """The wrap that the swarm was made with."""
        return wrap_from_c(self._view().wrap)

    @property
    def next_id(self) -> int:
        """The id that the next atom will get."""
        return int(self._view().next_id)

    @property
    def ids(self) -> Indices:
        """The id in each row, as a read-only copy. They rise."""
        return self._column("ids", np.intp)

    @property
    def positions(self) -> Floats:
        """The position in each row, inside the box, as a read-only copy. Assign to set them all."""
        return self._column("positions", VECTOR)

    @positions.setter
    def positions(self, positions: ArrayLike) -> None:
        self._change(_c.swarm_set_positions, _arguments.points("positions", positions))

    @property
    def radii(self) -> Floats:
        """The radius in each row, as a read-only copy. Assign one number, or one for each row."""
        return self._column("radii", np.float64)

    @radii.setter
    def radii(self, radii: ArrayLike) -> None:
        self._change(_c.swarm_set_radii, lengths("radii", radii))

    def add(self, points: ArrayLike, *, radius: ArrayLike = 0) -> Indices:
        """Adds an atom at each of n x 2 points, with one radius or one each. Returns their ids."""
        points, radii = _arguments.points("points", points), lengths("radius", radius)
        first = self._change(_c.swarm_add, points, radii.ctypes, len(radii))
        return np.arange(first, first + len(points), dtype=np.int64)

    def remove(self, ids: SupportsIndex | Iterable[SupportsIndex]) -> None:
        """Removes atoms, and keeps the order of the other rows. An id may be listed twice.

        This takes O(n) time, so remove a frame's atoms in one call.
        """
        self._change(_c.swarm_remove, _ids(ids).reshape(-1))

    def move_by(self, steps: ArrayLike) -> None:
        """Moves each row by its row of the n x 2 `steps`, around the box if it wraps."""
        self._change(_c.swarm_move_by, _arguments.points("steps", steps))

    @overload
    def index(self, ids: int) -> int: ...
    @overload
    def index(self, ids: Iterable[SupportsIndex]) -> Indices: ...
    def index(self, ids: int | Iterable[SupportsIndex]) -> int | Indices:
        """The row of one id, or the rows of many."""
        wanted = _ids(ids)
        rows = np.empty(wanted.shape, np.intp)
        with lock:
            _c.swarm_index(self._handle, wanted.ctypes, wanted.size, rows.ctypes)
        return rows if rows.ndim else int(rows)

    def pairs_within(self, r: float, *, threads: int = 1, max_pairs: int = MAX_PAIRS) -> Pairs:
        """As `collide.pairs_within` on the atoms' centres. `a` and `b` are ids."""
        r, settings = _arguments.number("r", r), options(threads, max_pairs)
        return search(_c.swarm_pairs_within, self._copy(), r, settings, count=len(self), r=r)

    def touching(self, *, threads: int = 1, max_pairs: int = MAX_PAIRS) -> Pairs:
        """The atoms whose distance is at most the sum of their radii. `a` and `b` are ids."""
        settings = options(threads, max_pairs)
        return search(_c.swarm_touching, self._copy(), settings, count=len(self), r=None)

    def neighbors_within(
        self,
        queries: ArrayLike | None,
        r: ArrayLike,
        *,
        threads: int = 1,
        max_pairs: int = MAX_PAIRS,
    ) -> Neighbors:
        """As `collide.neighbors_within` on the atoms' centres. See `nearest`."""
        return self._ask(_c.swarm_neighbors_within, queries, options(threads, max_pairs), None, r)

    def nearest(
        self,
        queries: ArrayLike | None = None,
        k: int = 1,
        *,
        within: float | None = None,
        threads: int = 1,
        max_pairs: int = MAX_PAIRS,
    ) -> Neighbors:
        """As `collide.nearest` on the atoms' centres.

        `point` is an id. Without `queries` every atom asks, and `query` is its id. The swarm keeps
        its tree until atoms are added, moved or removed, so single queries are quick.
        """
        k = _arguments.whole("k", k, 0, SIZE_MAX)
        return self._ask(_c.swarm_nearest, queries, options(threads, max_pairs), k, within)

    def _ask(
        self, call: Function, queries: Any, settings: _c.SearchOptions, k: int | None, r: Any
    ) -> Neighbors:
        with lock:
            if queries is None:
                queries, settings = self.positions, excluding_self(settings)
            # Results hold on to the tree, so the recent ones go with the cache.
            recent = [] if self._columns is None else self._columns.setdefault("recent", [])
            return ask(call, (self._handle,), queries, settings, k, r, recent)

    def to_svg(
        self, pairs: Pairs | None = None, *, groups: ArrayLike | None = None, view: _svg.View = None
    ) -> str:
        """A picture of the atoms at their own sizes, with `pairs` if given. See `Pairs.to_svg`."""
        if not isinstance(pairs, Pairs | None):
            raise _arguments.wrong_type("pairs", pairs, "Pairs or None")
        found = None if pairs is None else pairs._handle
        return _svg.draw(_c.swarm_to_svg, self._copy(), found, groups=groups, view=view)

    def to_bytes(self) -> bytes:
        """The swarm as bytes that every language loads. Your own attributes are left out."""
        with lock:
            return read_bytes(_c.swarm_to_bytes, self._handle)

    @classmethod
    def from_bytes(cls: type[_S], data: bytes) -> _S:
        """The swarm that `to_bytes` saved. Raises ValueError for damaged, cut or newer data."""
        swarm = cls.__new__(cls)
        swarm._own(_c.swarm_from_bytes(*_arguments.saved_bytes(data)))
        return swarm

    def __len__(self) -> int:
        return int(self._view().count)

    def __contains__(self, atom: SupportsIndex) -> bool:
        atom = operator.index(atom)
        with lock:
            return 0 <= atom <= SIZE_MAX and bool(_c.swarm_contains(self._handle, atom))

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {len(self):,} atoms, wrap={self.wrap}>"

    def __getstate__(self) -> dict[str, Any]:
        return _pickling.save(self, data=self.to_bytes())

    def __setstate__(self, state: dict[str, Any]) -> None:
        _pickling.restore(self, state)
        if state["version"] == 1:
            _version1.fill(self, state)
        else:
            self._own(_c.swarm_from_bytes(*_arguments.saved_bytes(state["data"])))

    def _restore(self, wrap: Wrap, ids: bytes, points: bytes, radii: bytes, next_id: int) -> None:
        """Takes its rows from pickled columns, whose numbers have 8 bytes and are little-endian."""
        if not len(points) == 2 * len(radii) == 2 * len(ids):
            raise ValueError("the ids, positions and radii were saved with unequal lengths")
        rows = np.frombuffer(ids, "<u8").astype(np.uintp)
        numbers = (np.frombuffer(column, "<f8").astype(float).ctypes for column in (points, radii))
        self._own(_c.swarm_restore(wrap_to_c(wrap), rows.ctypes, *numbers, len(rows), next_id))
