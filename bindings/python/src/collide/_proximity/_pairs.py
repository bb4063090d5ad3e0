"""The search for pairs, and its result."""

import weakref
from collections.abc import Hashable, Sequence
from typing import Any, Literal, NamedTuple, SupportsIndex, TypeAlias, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _arguments, _c, _svg
from .._attributes import lazy
from .._library import Function
from ._links import VECTOR, Floats, Indices, Links, copy_of
from ._options import MAX_PAIRS, WrapLike, lengths, options

# The order of some pairs that were selected from a search's. "found" is the search's own.
Order: TypeAlias = Literal["found", "sorted", "exclusive"]

_ALONG = {"offset": _c.ALONG_OFFSET, "direction": _c.ALONG_DIRECTION}


class Pairs(Links, _svg.Shown):
    """Pairs of points, each once, in an order that depends on the input alone.

    The arrays have a row for each pair, and are read-only. Iterating gives `(a, b, distance)`.
    Later changes to the points or the swarm change nothing here. Unpickling repeats the search.
    `pairs[mask]` selects by a boolean for each pair, and keeps their order.
    """

    _get_view, _write_column = _c.pairs_get_view, _c.pairs_column.releasing_gil

    def __init__(self, handle: _c.Pairs, r: float | None, order: Order | None = None) -> None:
        self._handle = _c.Pairs.require(handle, "Pairs come from pairs_within, touching or a Swarm")
        self._r, self._order = r, order

    @lazy
    def _both_ends(self) -> list[Indices]:
        """Both are nearly always read, and one large block of memory is quicker to get than two."""
        return self._columns(np.int64, _c.COLUMN_FROM, _c.COLUMN_TO)

    def _ends(self) -> list[Indices]:
        return self._both_ends

    @property
    def a(self) -> Indices:
        """The lower index of each pair, or in a swarm the lower id."""
        return self._both_ends[0]

    @property
    def b(self) -> Indices:
        """The higher index or id."""
        return self._both_ends[1]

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
        """The radius of each of `points`, if the search was for touching circles."""
        radii = self._view().radii
        return copy_of(radii, np.float64) if radii.count else None

    def sum(
        self,
        values: ArrayLike | None = None,
        *,
        weights: ArrayLike | None = None,
        power: int = 0,
        along: str | None = None,
    ) -> Floats:
        """A new array with a row for each of `points`: the sum over that point's neighbours.

        Point `i` gets `values[j] * weights[pair] * closeness[pair]**power * vector(i to j)` from
        its neighbour `j`. A factor that is not given is 1. `values` is n or n x k, and a swarm's go
        by the rows of `ids`. `along` is "offset" or "direction", and adds a last axis of 2.
        """
        terms, shape = _c.Terms.defaults(), [self._view().points.count]
        terms.power = _arguments.whole("power", power, 0, 64)
        if values is not None:
            values = _arguments.numbers("values", values)
            if values.ndim > 2 or values.shape[:1] != (shape[0],):
                raise _wrong_shape("values", values, f"a row for each of the {shape[0]} points")
            shape = list(values.shape)
            terms.values, terms.value_count = values.ctypes.data, values.size
            terms.width = shape[1] if values.ndim == 2 else 1
        if weights is not None:
            weights = self._one_each("weights", _arguments.numbers("weights", weights))
            terms.weights, terms.weight_count = weights.ctypes.data, weights.size
        if along is not None:
            terms.along = _arguments.choice("along", along, _ALONG)
            shape.append(2)
        sums = np.empty(shape)
        _c.pairs_sum.releasing_gil(self._handle, terms, sums.ctypes.data, sums.size)
        return sums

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

    @overload
    def __getitem__(self, index: NDArray[np.bool_] | Sequence[bool]) -> "Pairs": ...
    @overload
    def __getitem__(self, index: SupportsIndex) -> tuple[int, int, float]: ...
    def __getitem__(self, index: Any) -> Any:
        mask = np.asarray(index)
        if mask.ndim == 0:
            return super().__getitem__(index)
        if mask.size and mask.dtype != bool:
            raise TypeError(f"a mask must hold booleans, not {mask.dtype}")
        mask = np.ascontiguousarray(self._one_each("mask", mask))
        return self._select(_c.pairs_masked, self._order or "found", mask.ctypes, len(mask))

    def _one_each(self, name: str, array: NDArray[Any]) -> NDArray[Any]:
        if array.shape != (len(self),):
            raise _wrong_shape(name, array, f"one entry for each of the {len(self)} pairs")
        return array

    def _select(self, select: Function, order: Order, *arguments: object) -> "Pairs":
        handle = _c.pairs_new()
        select.releasing_gil(self._handle, *arguments, handle)
        return Pairs(handle, self._r, order)


def _wrong_shape(name: str, array: NDArray[Any], expected: str) -> ValueError:
    return ValueError(f"{name} has the shape {array.shape}, but must have {expected}")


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
        weakref.finalize(pairs._lease(), _keep_spare, kind, handle).atexit = False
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


def touching(
    points: ArrayLike,
    radii: ArrayLike,
    *,
    wrap: WrapLike = None,
    threads: int = 1,
    max_pairs: int = MAX_PAIRS,
) -> Pairs:
    """Every pair of the n x 2 `points` whose distance is at most the sum of their radii.

    `radii` is one number, or one for each point. The options and the errors are those of
    `pairs_within`.
    """
    array, radii = _arguments.points("points", points), lengths("radii", radii)
    circles = array.ctypes, len(array), radii.ctypes, len(radii)
    settings = options(threads, max_pairs, wrap)
    return search(_c.touching, *circles, settings, count=len(array), r=None)
