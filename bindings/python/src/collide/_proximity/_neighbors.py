"""The searches from query points, and their result."""

from ctypes import byref, c_double
from typing import Any

from numpy.typing import ArrayLike

from .. import _arguments, _c
from .._attributes import lazy
from .._library import Function
from .._results import borrowed_result
from ._links import VECTOR, Floats, Indices, Links, copy_of
from ._options import MAX_PAIRS, SIZE_MAX, WrapLike, options


class Neighbors(Links):
    """The points that were found for some queries, in the order of the queries.

    The arrays have a row for each neighbour, and are read-only. Iterating gives
    `(query, point, distance)`. Later changes to the input change nothing here. Unpickling
    repeats the search.
    """

    _get_view, _write_column = _c.neighbors_get_view, _c.neighbors_column.releasing_gil

    def __init__(self, handle: _c.Neighbors, k: int | None, r: float | None) -> None:
        """For the library's use. Neighbors come from `neighbors_within` and `nearest`."""
        self._k, self._r = k, r
        super().__init__(handle)

    @property
    def query(self) -> Indices:
        """The index of each neighbour's query."""
        return self._ends[0]

    @property
    def point(self) -> Indices:
        """The index of each neighbour's point."""
        return self._ends[1]

    @lazy
    def queries(self) -> Floats:
        """All the queries, as they were given."""
        return copy_of(self._view().queries, VECTOR)

    def of(self, query: int) -> list[tuple[int, int, float]]:
        """The `(query, point, distance)` of each neighbour of one query."""
        query = _arguments.whole("query", query, 0, SIZE_MAX)
        with borrowed_result() as result:
            found = _c.neighbors_of(self._handle, query, result).items(_c.Neighbor)
            return [(one.query, one.point, one.distance) for one in found]


def _found_by(search: Function, points: ArrayLike, queries: ArrayLike, *rest: object) -> Any:
    points, queries = _arguments.points("points", points), _arguments.points("queries", queries)
    handle = _c.neighbors_new()
    search.releasing_gil(points.ctypes, len(points), queries.ctypes, len(queries), *rest, handle)
    return handle


def neighbors_within(
    points: ArrayLike,
    queries: ArrayLike,
    r: float,
    *,
    wrap: WrapLike = None,
    threads: int = 1,
    max_pairs: int = MAX_PAIRS,
) -> Neighbors:
    """For each query, the points that are at most `r` from it, in the order of their indices.

    Both arrays are n x 2. The options and the errors are those of `pairs_within`.
    """
    r = _arguments.number("r", r)
    settings = options(threads, max_pairs, wrap)
    return Neighbors(_found_by(_c.neighbors_within, points, queries, r, settings), None, r)


def nearest(
    points: ArrayLike,
    queries: ArrayLike,
    k: int = 1,
    *,
    within: float | None = None,
    wrap: WrapLike = None,
    threads: int = 1,
    max_pairs: int = MAX_PAIRS,
) -> Neighbors:
    """For each query, the `k` nearest points, nearest first. Ties go to the lower index.

    A query gets fewer if there are no more points, or no more that are at most `within` from it.
    Both arrays are n x 2. The other options and the errors are those of `pairs_within`.
    """
    k = _arguments.whole("k", k, 0, SIZE_MAX)
    r = None if within is None else _arguments.number("within", within)
    reach, settings = None if r is None else byref(c_double(r)), options(threads, max_pairs, wrap)
    return Neighbors(_found_by(_c.nearest, points, queries, k, reach, settings), k, r)
