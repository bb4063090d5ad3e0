"""Square, hex and gridless maps."""

from collections.abc import Iterable
from typing import Any, NamedTuple, SupportsIndex

import numpy as np

from .. import _c
from .._arguments import number, pair, whole, wrong_type
from .._library import Function
from .._pickling import restore, save
from .._results import read_array
from .._vector import Vector2, VectorLike
from ._choices import DIAGONALS, GRID_KINDS, HEX_LAYOUTS


class Cell(NamedTuple):
    """A cell of a grid. Rows grow with y and columns with x, and both may be negative."""

    row: int
    column: int


def read_cells(function: Function, *arguments: Any) -> list[Cell]:
    return list(map(Cell, *read_array((np.int64, 2), function, *arguments).T.tolist()))


def cell_argument(name: str, cell: Any) -> _c.Cell:
    try:
        row, column = cell
    except (TypeError, ValueError):
        raise wrong_type(name, cell, "a pair of a row and a column") from None
    limits = -(2**63), 2**63 - 1
    return _c.Cell(whole("row", row, *limits), whole("column", column, *limits))


class Grid:
    """The cells of an endless map: `Grid.square`, `Grid.hex` or `Grid.gridless`. It cannot change.

    Asking a gridless one about cells raises `ValueError`.
    """

    __slots__ = ("_struct",)
    _struct: _c.Grid

    def __init__(self) -> None:
        raise TypeError("make a grid with Grid.square, Grid.hex or Grid.gridless")

    @classmethod
    def square(cls, size: float, *, diagonals: str = "equidistant") -> "Grid":
        """Squares with sides of `size`. Cell (0, 0) starts at the origin.

        `diagonals` is what diagonal steps cost: "equidistant" (1), "exact" (√2), "approximate"
        (1.5), "rectilinear" (2), "alternating" (1, 2, 1, ...) or "alternating_long" (2, 1, 2, ...).
        """
        return cls.__new__(cls)._define("square", size, diagonals=diagonals)

    @classmethod
    def hex(cls, size: float, layout: str) -> "Grid":
        """Hexagons that measure `size` from flat to flat.

        `layout` says which rows are shifted right ("odd_r", "even_r"), or which columns are
        shifted down ("odd_q", "even_q").
        """
        return cls.__new__(cls)._define("hex", size, layout=layout)

    @classmethod
    def gridless(cls) -> "Grid":
        """A map without cells."""
        return cls.__new__(cls)._define("gridless", 0)

    @classmethod
    def _of(cls, scene: _c.Scene) -> "Grid":
        grid = cls.__new__(cls)
        grid._struct = _c.scene_grid(scene)
        return grid

    def _define(
        self, kind: str, size: float, diagonals: str = "equidistant", layout: str = "odd_r"
    ) -> "Grid":
        struct = _c.Grid.defaults()
        struct.kind, struct.size = GRID_KINDS.constant("kind", kind), number("size", size)
        struct.diagonals = DIAGONALS.constant("diagonals", diagonals)
        struct.layout = HEX_LAYOUTS.constant("layout", layout)
        _c.grid_check(struct)
        self._struct = struct
        return self

    @property
    def kind(self) -> str:
        """One of "square", "hex" and "gridless"."""
        return GRID_KINDS.names[self._struct.kind]

    @property
    def size(self) -> float | None:
        """The distance between the centres of two cells that share a side."""
        return None if self.kind == "gridless" else self._struct.size

    @property
    def diagonals(self) -> str | None:
        """A square grid's rule for diagonal steps."""
        return DIAGONALS.names[self._struct.diagonals] if self.kind == "square" else None

    @property
    def layout(self) -> str | None:
        """A hex grid's layout."""
        return HEX_LAYOUTS.names[self._struct.layout] if self.kind == "hex" else None

    def center(self, row: SupportsIndex, column: SupportsIndex) -> Vector2:
        """The middle of a cell."""
        center = _c.grid_center(self._struct, cell_argument("cell", (row, column)))
        return Vector2(center.x, center.y)

    def cell_at(self, point: VectorLike) -> Cell:
        """The cell that holds a point. A square holds its left and top sides."""
        cell = _c.grid_cell_at(self._struct, _c.Vec2(*pair("point", point)))
        return Cell(cell.row, cell.column)

    def corners(self, row: SupportsIndex, column: SupportsIndex) -> list[Vector2]:
        """The four or six corners of a cell, clockwise where y points down."""
        arguments = _c.grid_corners, self._struct, cell_argument("cell", (row, column))
        return [Vector2(*corner) for corner in read_array(_c.Vec2, *arguments).tolist()]

    def distance(self, a: Iterable[SupportsIndex], b: Iterable[SupportsIndex]) -> float:
        """The game's count of the steps between two cells, each a `(row, column)`."""
        return float(_c.grid_distance(self._struct, cell_argument("a", a), cell_argument("b", b)))

    def _arguments(self) -> dict[str, Any]:
        given = {"size": self.size, "diagonals": self.diagonals, "layout": self.layout}
        return {name: value for name, value in given.items() if value is not None}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and bytes(self._struct) == bytes(other._struct)

    def __hash__(self) -> int:
        return hash(bytes(self._struct))

    def __repr__(self) -> str:
        arguments = ", ".join(f"{name}={value!r}" for name, value in self._arguments().items())
        return f"{type(self).__name__}.{self.kind}({arguments})"

    def __getstate__(self) -> dict[str, Any]:
        return save(self, kind=self.kind, arguments=self._arguments())

    def __setstate__(self, state: dict[str, Any]) -> None:
        restore(self, state)
        self._define(state["kind"], **{"size": 0} | state["arguments"])
