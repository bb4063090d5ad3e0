"""Tile layers."""

from collections.abc import Iterable, Mapping
from typing import Any, SupportsIndex, TypeAlias, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _c, _pickling
from .._arguments import pair, regular, whole, wrong_type
from .._locking import lock
from .._results import borrowed_result
from .._vector import Vector2, VectorLike
from ._members import Link, Member, repair_stale, stale

Index: TypeAlias = SupportsIndex | slice


class _OutsideError(IndexError, ValueError):
    """A cell that the layer does not have."""


class Tiles(Member):
    """A layer from `World.add_tiles`. `tiles[row, column]` reads and writes a cell.

    Either index may be a slice, as for an array. `numpy.asarray(tiles)` is a copy of all the cells.
    """

    __slots__ = ("_corners", "_origin", "_shape", "_tile_size", "_world")
    _world: Any
    _shape: tuple[int, int]
    _origin: tuple[float, float]
    _tile_size: tuple[float, float]
    _corners: dict[int, list[tuple[float, float]]]  # of the kinds that have a shape

    @property
    def shape(self) -> tuple[int, int]:
        """The number of rows and of columns."""
        return self._shape

    @property
    def origin(self) -> Vector2:
        """The low corner of the first cell."""
        if stale:
            repair_stale()
        return Vector2(*self._origin)

    @property
    def tile_size(self) -> Vector2:
        """The width and the height of a tile."""
        return Vector2(*self._tile_size)

    def cell_at(self, point: VectorLike) -> tuple[int, int] | None:
        """The row and the column of the cell that holds `point`, or None outside the layer."""
        place = _c.Vec2(*pair("point", point))
        with lock:
            row, column, is_found = _c.world_cell_at(*self._in_world(), place)
        return (row, column) if is_found else None

    @overload
    def __getitem__(self, cell: tuple[SupportsIndex, SupportsIndex]) -> int: ...
    @overload
    def __getitem__(self, cell: tuple[Index, Index]) -> Any: ...
    def __getitem__(self, cell: tuple[Index, Index]) -> Any:
        row, column = self._locate(cell)
        if isinstance(row, slice) or isinstance(column, slice):
            return self.__array__()[row, column]
        with lock:
            return _c.world_tile(*self._in_world(), row, column)

    def __setitem__(self, cell: tuple[Index, Index], value: SupportsIndex | ArrayLike) -> None:
        row, column = self._locate(cell)
        with lock:
            self._world._mirror.begin_change()
            if isinstance(row, slice) or isinstance(column, slice):
                self._write_block(row, column, cell_values("value", value))
            else:
                _c.world_set_tile(*self._in_world(), row, column, whole("value", value, 0, 255))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("the cells of a layer can only be copied")
        with lock, borrowed_result() as result:
            cells = _c.world_tiles(*self._in_world(), result).cells.array(np.uint8)
            array: NDArray[Any] = cells.astype(dtype or np.uint8).reshape(self._shape)
        array.flags.writeable = bool(copy)  # since a write to it would not reach the layer
        return array

    def __repr__(self) -> str:
        return f"Tiles(shape={self.shape})"

    def __reduce__(self) -> tuple[Any, ...]:
        fields = {"world": self._world, "shape": self._shape, "corners": self._corners}
        return Tiles, (), _pickling.save(self, geometry=(*self.origin, *self._tile_size), **fields)

    def __setstate__(self, state: Mapping[str, Any]) -> None:
        _pickling.restore(self, state)
        self._world, self._shape = state["world"], state["shape"]
        self._origin, self._tile_size = state["geometry"][:2], state["geometry"][2:]
        self._corners = state.get("corners", {})

    def _place(self, x: float, y: float, source: Link | None) -> None:
        self._origin = x, y

    def _take_shapes(self, kinds: Iterable[_c.TileKind]) -> None:
        self._corners = {}
        for kind in kinds:
            if corners := list((_c.Vec2 * kind.shape_count).from_address(kind.shape or 0)):
                self._corners[kind.value] = [(corner.x, corner.y) for corner in corners]

    def _in_world(self) -> tuple[Any, int]:
        """The first two arguments of a call about it."""
        mirror = self._world._mirror
        return mirror.pointer, mirror.id_of("the layer", self)

    def _locate(self, cell: Any) -> list[int | slice]:
        if not isinstance(cell, tuple) or len(cell) != 2:
            raise wrong_type("a cell", cell, "given as [row, column]")
        try:
            return [
                index if isinstance(index, slice) else whole(name, index, 0, count - 1)
                for name, index, count in zip(("row", "column"), cell, self._shape, strict=True)
            ]
        except ValueError as error:
            raise _OutsideError(f"the cell is outside the layer: {error}") from None

    def _write_block(self, row: int | slice, column: int | slice, values: NDArray[Any]) -> None:
        """Writes the smallest block that holds the chosen cells."""
        (rows, chosen_rows), (columns, chosen_columns) = map(_extent, (row, column), self._shape)
        block = np.empty((len(rows), len(columns)), np.uint8)
        if (chosen := block[chosen_rows, chosen_columns]).size < block.size:
            block[:] = self.__array__()[rows.start : rows.stop, columns.start : columns.stop]
        chosen[...] = values
        _c.world_set_tiles(*self._in_world(), rows.start, columns.start, *block.shape, block.ctypes)


def _extent(index: int | slice, count: int) -> tuple[range, int | slice]:
    """The rows or columns that an index reaches over, and its own form among those."""
    if not isinstance(index, slice):
        return range(index, index + 1), 0
    chosen = range(count)[index]
    low, high = sorted((chosen[0], chosen[-1])) if chosen else (0, -1)
    return range(low, high + 1), slice(None, None, chosen.step)


def cell_values(name: str, values: Any) -> NDArray[np.uint8]:
    """An array of up to two dimensions as bytes, if each value is one."""
    array = regular(name, values)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name} must hold whole numbers, not {array.dtype}")
    with np.errstate(invalid="ignore"):
        converted = np.asarray(array, np.uint8, order="C")
    if converted is not array and (wrong := np.atleast_2d(converted != array)).any():
        *_, row, column = np.unravel_index(place := wrong.argmax(), wrong.shape)
        raise ValueError(
            f"the cell at row {row}, column {column} is {array.flat[place]}, "
            "but must be a whole number from 0 to 255"
        )
    return converted
