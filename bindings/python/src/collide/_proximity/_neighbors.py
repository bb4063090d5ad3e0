"""The searches from query points, and their result."""

from ctypes import byref, c_double, c_size_t, string_at
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _arguments, _c
from .._attributes import lazy
from .._library import Function, failure
from .._results import borrowed_result
from ._links import VECTOR, Floats, Indices, Links, copy_of, frozen
from ._options import MAX_PAIRS, SIZE_MAX, WrapLike, lengths, options

# A call into the library costs more than a small query, so one call reads this many neighbours.
_FEW = 64
_FIRST_FEW = c_size_t(0), c_size_t(_FEW)
_NEIGHBOR = np.dtype(_c.Neighbor)


class Neighbors(Links):
    """The points that were found for some queries, in the order of the queries.

    The arrays have a row for each neighbour, and are read-only. Iterating gives
    `(query, point, distance)`. Later changes to the input change nothing here. Unpickling
    repeats the search.
    """

    _get_view, _write_column = _c.neighbors_get_view, _c.neighbors_column.releasing_gil

    def __init__(self, handle: _c.Neighbors, k: int | None, r: Any, exclude_self: bool) -> None:
        """For the library's use. Neighbors come from `neighbors_within` and `nearest`."""
        self._handle, self._k, self._r, self._exclude_self = handle, k, r, exclude_self

    @lazy
    def _few(self) -> NDArray[Any] | None:
        """All the neighbours as a table, unless there are more than a few."""
        span, read = _c.Span(), _c.neighbors_list.unchecked
        with borrowed_result() as result:
            if status := read(self._handle, *_FIRST_FEW, result, byref(span)):
                raise failure(status)
            if span.count == _FEW:
                return None
            return np.frombuffer(string_at(span.data, span.count * span.stride), _NEIGHBOR)

    @lazy
    def query(self) -> Indices:
        """The index of each neighbour's query, or its id if a swarm's own atoms asked."""
        few = self._few
        return self._both_ends[0] if few is None else frozen(few["query"].astype(np.int64))

    @lazy
    def point(self) -> Indices:
        """The index of each neighbour's point, or in a swarm its id."""
        few = self._few
        return self._both_ends[1] if few is None else frozen(few["point"].astype(np.int64))

    @lazy
    def distance(self) -> Floats:
        """The length of each `offset`."""
        few = self._few
        return self._column(_c.COLUMN_DISTANCE) if few is None else frozen(few["distance"].copy())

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


def ask(
    call: Function,
    subject: list[Any],
    queries: ArrayLike | None,
    own: Any,
    settings: _c.SearchOptions,
    k: int | None,
    r: Any,
) -> Neighbors:
    """Asks `subject` for the nearest `k`, or for all within `r`. `own` is for `queries=None`.

    A single query takes less time than ctypes' conversions would, so it is done without them.
    """
    settings.exclude_self = exclude_self = queries is None
    places = own if queries is None else _arguments.points("queries", queries)
    if k is None:
        r = lengths("r", r).tobytes()
        limits: tuple[Any, Any] = r, c_size_t(len(r) // 8)
    else:
        r = None if r is None else _arguments.number("within", r)
        limits = c_size_t(k), None if r is None else byref(c_double(r))
    handle, search = _c.Neighbors(), call.releasing_gil.unchecked
    asked = places.tobytes(), c_size_t(len(places)), *limits, byref(settings), handle
    if status := _c.neighbors_new.unchecked(byref(handle)) or search(*subject, *asked):
        raise failure(status)
    return Neighbors(handle, k, r, exclude_self)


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
    array, settings = _arguments.points("points", points), options(threads, max_pairs, wrap)
    subject = [array.ctypes, c_size_t(len(array))]
    return ask(_c.neighbors_within_each, subject, queries, array, settings, None, r)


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
    array, settings = _arguments.points("points", points), options(threads, max_pairs, wrap)
    subject = [array.ctypes, c_size_t(len(array))]
    return ask(_c.nearest, subject, queries, array, settings, k, within)
