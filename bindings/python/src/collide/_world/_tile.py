"""The tiles that results show."""

from typing import TYPE_CHECKING, Any, NoReturn

from .. import _c
from .._attributes import new_field
from .._vector import Vector2
from ._members import Link
from ._outlines import Polygon
from ._rectangle import Rectangle
from ._shape import Box, Shape

if TYPE_CHECKING:
    from ._tiles import Tiles


class Tile(Rectangle):
    """One cell of a layer, as it was when reported. It equals the same cell from any call."""

    __slots__ = ("_cell", "_tiles")
    _tiles: "Tiles"
    _cell: tuple[int, int, int]

    def __init__(self, tiles: "Tiles", cell: tuple[int, int, int], box: Box) -> None:
        self._tiles, self._cell = tiles, cell
        self._x, self._y, self._w, self._h = box

    @property
    def tiles(self) -> "Tiles":
        """Its layer."""
        return self._tiles

    @property
    def row(self) -> int:
        """Counted along y from 0."""
        return self._cell[0]

    @property
    def column(self) -> int:
        """Counted along x from 0."""
        return self._cell[1]

    @property
    def value(self) -> int:
        """The level's own value for it."""
        return self._cell[2]

    @new_field
    def points(self) -> tuple[Vector2, ...] | None:
        """The corners of its kind's shape, relative to `pos`, or None if it fills its cell."""
        return self._points()

    def copy(self) -> Rectangle | Polygon:  # type: ignore[override]
        """A plain rectangle in the same place, or a polygon if its kind has a shape."""
        return Polygon(points, self.pos) if (points := self._points()) else Rectangle(*self._box())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tile) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return f"Tile(row={self.row}, column={self.column}, value={self.value})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Tile, (self._tiles, self._cell, self._box())

    def _key(self) -> tuple[int, int, int]:
        return id(self._tiles), self._cell[0], self._cell[1]

    def _points(self) -> tuple[Vector2, ...] | None:
        corners = self._tiles._corners.get(self._cell[2], ())
        return tuple(Vector2(x * self._w, y * self._h) for x, y in corners) or None

    def _placed(self) -> Any:
        return self.copy()._placed()

    def _c_item(self, link: Link) -> _c.Item:
        return _c.Item(self._tiles._ids.get(link, 0), 0, 1, *self._cell)

    def _require_writable(self) -> NoReturn:
        raise TypeError("a tile is read-only: write its cell, as in tiles[row, column] = 0")


def item_of(owner: Any, row: int, column: int, value: int) -> Any:
    """A body, or a tile of a layer, from its owner and the rest of a `collide_item`."""
    if not value or isinstance(owner, Shape):
        return owner
    (x, y), (w, h) = owner._origin, owner._tile_size
    return Tile(owner, (row, column, value), (x + column * w, y + row * h, w, h))
