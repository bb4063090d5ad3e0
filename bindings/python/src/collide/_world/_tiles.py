"""Tile layers, and the tiles that results show."""

from collections.abc import Mapping
from typing import Any, NoReturn, SupportsIndex

from .. import _c, _pickling
from .._arguments import whole, wrong_type
from .._locking import lock
from .._vector import Vector2
from ._members import Link, Member, repair_stale, stale
from ._rectangle import Rectangle
from ._shape import Box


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

    def copy(self) -> Rectangle:  # type: ignore[override]
        """A plain rectangle in the same place."""
        return Rectangle(*self._box())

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

    def _c_item(self, link: Link) -> _c.Item:
        return _c.Item(self._tiles._ids.get(link, 0), 0, 1, *self._cell)

    def _require_writable(self) -> NoReturn:
        raise TypeError("a tile is read-only: write its cell, as in tiles[row, column] = 0")


class _OutsideError(IndexError, ValueError):
    """A cell that the layer does not have."""


class Tiles(Member):
    """A layer from `World.add_tiles`. `tiles[row, column]` reads and writes a cell."""

    __slots__ = ("_origin", "_shape", "_tile_size", "_world")
    _world: Any
    _shape: tuple[int, int]
    _origin: tuple[float, float]
    _tile_size: tuple[float, float]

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

    def __getitem__(self, cell: tuple[SupportsIndex, SupportsIndex]) -> int:
        with lock:
            return int(_c.world_tile(*self._in_world(), *self._locate(cell)))

    def __setitem__(self, cell: tuple[SupportsIndex, SupportsIndex], value: SupportsIndex) -> None:
        with lock:
            self._world._mirror.begin_change()
            _c.world_set_tile(*self._in_world(), *self._locate(cell), whole("value", value, 0, 255))

    def __repr__(self) -> str:
        return f"Tiles(shape={self.shape})"

    def __reduce__(self) -> tuple[Any, ...]:
        geometry = (*self.origin, *self._tile_size)
        state = _pickling.save(self, world=self._world, shape=self._shape, geometry=geometry)
        return Tiles, (), state

    def __setstate__(self, state: Mapping[str, Any]) -> None:
        _pickling.restore(self, state)
        self._world, self._shape = state["world"], state["shape"]
        self._origin, self._tile_size = state["geometry"][:2], state["geometry"][2:]

    def _in_world(self) -> tuple[Any, int]:
        """The first two arguments of a call about it."""
        mirror = self._world._mirror
        return mirror.pointer, mirror.id_of("the layer", self)

    def _locate(self, cell: Any) -> tuple[int, int]:
        if not isinstance(cell, tuple) or len(cell) != 2:
            raise wrong_type("a cell", cell, "given as [row, column]")
        try:
            row = whole("row", cell[0], 0, self._shape[0] - 1)
            return row, whole("column", cell[1], 0, self._shape[1] - 1)
        except ValueError as error:
            raise _OutsideError(f"the cell is outside the layer: {error}") from None


def item_of(owner: Any, row: int, column: int, value: int) -> Any:
    """A body, or a tile of a layer, from its owner and the rest of a `collide_item`."""
    if not value or not isinstance(owner, Tiles):
        return owner
    (x, y), (w, h) = owner._origin, owner._tile_size
    return Tile(owner, (row, column, value), (x + column * w, y + row * h, w, h))
