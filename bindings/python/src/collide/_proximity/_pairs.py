"""The search for pairs, and its result."""

import weakref
from collections.abc import Hashable
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from .. import _arguments, _c, _svg
from .._attributes import lazy
from .._library import Function
from ._links import VECTOR, Floats, Indices, Links, copy_of
from ._options import MAX_PAIRS, WrapLike, options

# The order of some pairs that were selected from a search's. "found" is the search's own.
Order: TypeAlias = Literal["found", "sorted", "exclusive"]


class Pairs(Links, _svg.Shown):
    """Pairs of points, each once, in an order that depends on the input alone.

    The arrays have a row for each pair, and are read-only. Iterating gives `(a, b, distance)`.
    Later changes to the points or the swarm change nothing here. Unpickling repeats the search.
    """

    _get_view, _write_column = _c.pairs_get_view, _c.pairs_column.releasing_gil

    def __init__(self, handle: _c.Pairs, r: float | None, order: Order | None = None) -> None:
        """For the library's use. Pairs come from `pairs_within` and from a `Swarm`."""
        self._r, self._order = r, order
        super().__init__(handle)

    @property
    def a(self) -> Indices:
        """The lower index of each pair, or in a swarm the lower id."""
        return self._ends[0]

    @property
    def b(self) -> Indices:
        """The higher index or id."""
        return self._ends[1]

    @lazy
    def start(self) -> Floats:
        """Where each `a` is. On a torus, `start + offset` may be outside the box."""
        return self._column(_c.COLUMN_START, VECTOR)

    @lazy
    def direction(self) -> Floats:
        """The unit vector from each `a` towards its `b`, or (1, 0) at distance 0."""
        return self._column(_c.COLUMN_DIRECTION, VECTOR)

    @lazy
    def limit(self) -> Floats:
        """The greatest distance at which each would be a pair: `r`, or the sum of two radii."""
        return self._column(_c.COLUMN_LIMIT)

    @lazy
    def closeness(self) -> Floats:
        """`1 - distance / limit`, or 1 where the limit is 0."""
        return self._column(_c.COLUMN_CLOSENESS)

    @lazy
    def radii(self) -> Floats | None:
        """The radius of each of `points`, if the search was for touching atoms."""
        radii = self._view().radii
        return copy_of(radii, np.float64) if radii.count else None

    def to_svg(self, *, groups: ArrayLike | None = None, view: _svg.View = None) -> str:
        """A picture of the points, with a line for each pair: the closer, the thicker.

        `groups` colours the points by a whole number for each index, or in a swarm each id.
        `view` is the `(x, y, w, h)` to show, and by default everything.
        """
        return _svg.draw(_c.pairs_to_svg, self._handle, groups=groups, view=view)

    def sorted(self) -> "Pairs":
        """The same pairs, ordered by `(a, b)`."""
        return self._select(_c.pairs_sorted, "sorted")

    def exclusive(self) -> "Pairs":
        """A selection in which each point has at most one partner.

        It goes through the pairs by `(distance, a, b)`, and keeps each whose points are both free.
        """
        return self._select(_c.pairs_exclusive, "exclusive")

    def changes_since(self, previous: "Pairs") -> "Changes":
        """The pairs that began and ended since an earlier result for the same swarm or array."""
        if not isinstance(previous, Pairs):
            raise _arguments.wrong_type("previous", previous, "Pairs")
        began, ended = _c.pairs_new(), _c.pairs_new()
        _c.pairs_changes_since.releasing_gil(self._handle, previous._handle, began, ended)
        return Changes(Pairs(began, self._r, "sorted"), Pairs(ended, previous._r, "sorted"))

    def _select(self, select: Function, order: Order, *arguments: object) -> "Pairs":
        handle = _c.pairs_new()
        select.releasing_gil(self._handle, *arguments, handle)
        return Pairs(handle, self._r, order)


class Changes(NamedTuple):
    """The difference between two results, each part ordered by `(a, b)`."""

    began: Pairs
    """The pairs that are new."""
    ended: Pairs
    """The pairs that are gone, as they were last measured. Removing an atom ends its pairs."""


# Fresh memory costs about as much as the search that fills it, so that of the last dropped result
# is kept for the next search of its kind. Another kind of search might need far less of it.
_spare: dict[Hashable, _c.Pairs] = {}
_SPARE_BYTES = range(100_000, 100_000_000)


def _keep_spare(kind: Hashable, handle: _c.Pairs) -> None:
    _spare.clear()
    _spare[kind] = handle


def search(call: Function, *arguments: object, count: int, r: float | None) -> Pairs:
    """The result of `call(*arguments, pairs)`, which searches `count` points within `r`."""
    kind = (call, count.bit_length(), r)
    handle = _spare.pop(kind, None) or _c.pairs_new()
    call.releasing_gil(*arguments, handle)
    pairs = Pairs(handle, r)
    if 32 * count + 8 * len(pairs) in _SPARE_BYTES:
        weakref.finalize(pairs, _keep_spare, kind, handle).atexit = False
    return pairs


def pairs_within(
    points: ArrayLike,
    r: float,
    *,
    wrap: WrapLike = None,
    threads: int = 1,
    max_pairs: int = MAX_PAIRS,
) -> Pairs:
    """Every pair of the n x 2 `points` that are at most `r` apart.

    `wrap=(width, height)` makes a torus, and `None` in it leaves that axis open. `threads=0` uses
    every core. Raises ValueError for a number that is NaN or beyond 1e15, for a negative `r`, and
    as soon as there are more than `max_pairs`.
    """
    array, r = _arguments.points("points", points), _arguments.number("r", r)
    settings = options(threads, max_pairs, wrap)
    return search(_c.pairs_within, array.ctypes, len(array), r, settings, count=len(array), r=r)
