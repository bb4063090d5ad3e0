"""Reads the library's objects as arrays, and holds what Pairs and Neighbors share."""

import operator
from collections.abc import Iterator
from typing import Any, ClassVar, SupportsIndex, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from .. import _c
from .._attributes import lazy
from .._library import Function, Handle
from .._results import borrowed_result
from ._options import Wrap, wrap_from_c

Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.int64]

VECTOR = np.dtype((np.float64, 2))

_NOTHING = np.empty(0)
_L = TypeVar("_L", bound="Links")


def view_of(get_view: Function, handle: Handle) -> Any:
    """An object's view, whose spans last until the object changes."""
    with borrowed_result() as result:
        view = get_view(handle, result)
        return type(view).from_buffer_copy(view)


def frozen(array: NDArray[Any]) -> NDArray[Any]:
    array.flags.writeable = False
    return array


def copy_of(span: _c.Span, item: Any) -> NDArray[Any]:
    return frozen(span.array(item).copy())


class Links:
    """A finished list of links between points. Each array is computed when it is first read."""

    _get_view: ClassVar[Function]
    _write_column: ClassVar[Function]
    _handle: Handle

    def _lease(self) -> NDArray[Any]:
        """An object that dies once nothing can read the handle, which may then be refilled.

        A weak reference to the result itself would die before the finalizers of its cycle had run.
        The collector does not track an array, which lasts until they have.
        """
        self._leased = _NOTHING.view()
        return self._leased

    def _view(self) -> Any:
        return view_of(self._get_view, self._handle)

    @lazy
    def _count(self) -> int:
        return int(self._view().count)

    def _columns(self, item: Any, *columns: int) -> list[NDArray[Any]]:
        arrays = np.empty((len(columns), self._count), item)
        for column, array in zip(columns, arrays, strict=True):
            self._write_column(self._handle, column, array.ctypes.data, array.nbytes)
        return list(frozen(arrays))

    def _column(self, column: int, item: Any = np.float64) -> Floats:
        return self._columns(item, column)[0]

    def _ends(self) -> list[Indices]:
        raise NotImplementedError

    @lazy
    def distance(self) -> Floats:
        """The length of each `offset`."""
        return self._column(_c.COLUMN_DISTANCE)

    @lazy
    def offset(self) -> Floats:
        """The shortest vector from each `a` to its `b`, or from each query to its point."""
        return self._column(_c.COLUMN_OFFSET, VECTOR)

    @lazy
    def points(self) -> Floats:
        """All the points that were searched, as they were given."""
        return copy_of(self._view().points, VECTOR)

    @lazy
    def ids(self) -> Indices | None:
        """The id of each of `points`, if they are a swarm's."""
        ids = self._view().ids
        return copy_of(ids, np.intp) if ids.count else None

    @property
    def wrap(self) -> Wrap:
        """The wrap of the search."""
        return wrap_from_c(self._view().wrap)

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: SupportsIndex) -> tuple[int, int, float]:
        row, (first, second) = operator.index(index), self._ends()
        return int(first[row]), int(second[row]), float(self.distance[row])

    def __iter__(self) -> Iterator[tuple[int, int, float]]:
        first, second = self._ends()
        return zip(first.tolist(), second.tolist(), self.distance.tolist(), strict=True)

    def __repr__(self) -> str:
        points = self._view().points.count
        return f"<{type(self).__name__}: {self._count:,} among {points:,} points>"

    def __copy__(self: _L) -> _L:
        return self

    def __deepcopy__(self: _L, memo: object) -> _L:
        return self
