"""The searches from query points, and their result."""

import struct
import weakref
from ctypes import byref, c_char, c_double, c_size_t
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _arguments, _c
from .._attributes import lazy
from .._library import Function, Handle, failure
from .._results import borrowed_result
from ._links import VECTOR, Floats, Indices, Links, copy_of
from ._options import MAX_PAIRS, SIZE_MAX, WrapLike, excluding_self, lengths, options

# A single query takes less time than ctypes' conversions would, so it is done without them.
_new, _get_len = _c.neighbors_new.unchecked, _c.neighbors_len.unchecked
_write_few, _pack_length = _c.neighbors_column.unchecked, struct.Struct("d").pack
_FEW = 64
_FewNumbers = c_char * (8 * _FEW)
_ONE, _SIZES = c_size_t(1), [c_size_t(8 * count) for count in range(_FEW + 1)]
_INDEX, _FLOAT = np.dtype(np.int64), np.dtype(np.float64)

# `k`, `within` or the bytes of `r`, and whether the points themselves asked.
Question: TypeAlias = tuple[int | None, Any, bool]


class Neighbors(Links):
    """The points that were found for some queries, in the order of the queries.

    The arrays have a row for each neighbour, and are read-only. Iterating gives
    `(query, point, distance)`. Later changes to the input change nothing here. Unpickling
    repeats the search.
    """

    _get_view, _write_column = _c.neighbors_get_view, _c.neighbors_column.releasing_gil

    def __init__(self, handle: Handle, count: int, question: Question) -> None:
        self._handle = Handle.require(handle, "Neighbors come from neighbors_within or nearest")
        self._count, self._question = count, question

    def _numbers(self, column: int, item: np.dtype[Any]) -> NDArray[Any]:
        """A column of 8-byte numbers. A short one is quickest to read as bytes."""
        count = self._count
        if count > _FEW:
            return self._column(column, item)
        out = _FewNumbers()
        if status := _write_few(self._handle, column, out, _SIZES[count]):
            raise failure(status)
        return np.frombuffer(out.raw, item, count)

    @lazy
    def query(self) -> Indices:
        """The index of each neighbour's query, or its id if a swarm's own atoms asked."""
        return self._numbers(_c.COLUMN_FROM, _INDEX)

    @lazy
    def point(self) -> Indices:
        """The index of each neighbour's point, or in a swarm its id."""
        return self._numbers(_c.COLUMN_TO, _INDEX)

    @lazy
    def distance(self) -> Floats:
        """The length of each `offset`."""
        return self._numbers(_c.COLUMN_DISTANCE, _FLOAT)

    def _ends(self) -> list[Indices]:
        return [self.query, self.point]

    @lazy
    def queries(self) -> Floats:
        """All the queries, as they were given."""
        return copy_of(self._view().queries, VECTOR)

    def of(self, query: int) -> list[tuple[int, int, float]]:
        """The `(query, point, distance)` of each neighbour that has this `query`."""
        query = _arguments.whole("query", query, 0, SIZE_MAX)
        with borrowed_result() as result:
            found = _c.neighbors_of(self._handle, query, result).items(_c.Neighbor)
            return [(one.query, one.point, one.distance) for one in found]


# A new native result costs as much as a small query, so a swarm keeps its last two, and refills
# the older if that has been dropped. A loop still holds the newer one while it asks again.
Recent: TypeAlias = list[tuple[weakref.ref[Any], Handle]]


def ask(
    call: Function,
    subject: tuple[Any, ...],
    queries: ArrayLike,
    settings: _c.SearchOptions,
    k: int | None,
    r: Any,
    recent: Recent,
) -> Neighbors:
    """Asks `subject` for the nearest `k`, or for all within `r`."""
    places = _arguments.points("queries", queries)
    limits: tuple[Any, Any]
    if k is not None:
        r = None if r is None else _arguments.number("within", r)
        limits = c_size_t(k), None if r is None else byref(c_double(r))
    elif isinstance(r, (float, int)):
        limits = (r := _pack_length(_arguments.number("r", r))), _ONE
    else:
        limits = (r := lengths("r", r).tobytes()), c_size_t(len(r) // 8)

    if len(recent) > 1 and (older := recent.pop(0))[0]() is None:
        handle, status = older[1], 0
    else:
        status = _new(byref(handle := _c.Neighbors()))
    count, search = c_size_t(len(places)), call.releasing_gil.unchecked
    asked = *subject, places.tobytes(), count, *limits, byref(settings), handle
    if status := status or search(*asked) or _get_len(handle, byref(count)):
        raise failure(status)
    found = Neighbors(handle, count.value, (k, r, settings.exclude_self))
    if found._count <= _FEW:
        recent.append((weakref.ref(found._lease()), handle))
    return found


def _ask_points(
    call: Function,
    points: ArrayLike,
    queries: Any,
    settings: _c.SearchOptions,
    k: int | None,
    r: Any,
) -> Neighbors:
    array = _arguments.points("points", points)
    if queries is None:
        queries, settings = array, excluding_self(settings)
    subject = array.ctypes, c_size_t(len(array))
    return ask(call, subject, queries, settings, k, r, [])


def neighbors_within(
    points: ArrayLike,
    queries: ArrayLike | None,
    r: ArrayLike,
    *,
    wrap: WrapLike = None,
    threads: int = 1,
    max_pairs: int = MAX_PAIRS,
) -> Neighbors:
    """For each query, the points that are at most `r` from it, in the order of their indices.

    Both arrays are n x 2, and `r` is one number or one for each query. If `queries` is None, every
    point asks and leaves itself out. The options and the errors are those of `pairs_within`.
    """
    settings = options(threads, max_pairs, wrap)
    return _ask_points(_c.neighbors_within_each, points, queries, settings, None, r)


def nearest(
    points: ArrayLike,
    queries: ArrayLike | None = None,
    k: int = 1,
    *,
    within: float | None = None,
    wrap: WrapLike = None,
    threads: int = 1,
    max_pairs: int = MAX_PAIRS,
) -> Neighbors:
    """For each query, the `k` nearest points, nearest first. Ties go to the lower index.

    A query gets fewer if there are no more points, or no more that are at most `within` from it.
    Both arrays are n x 2. Without `queries`, every point asks and leaves itself out. The other
    options and the errors are those of `pairs_within`.
    """
    k = _arguments.whole("k", k, 0, SIZE_MAX)
    return _ask_points(_c.nearest, points, queries, options(threads, max_pairs, wrap), k, within)
