"""Adding a tile layer."""

from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _c
from .._arguments import pair, points, regular, whole, wrong_type
from .._locking import lock
from .._vector import VectorLike
from ._body_options import set_option
from ._core import Core
from ._tiles import Tiles, cell_values

Kinds: TypeAlias = Mapping[int, Mapping[str, Any]]


def add_tiles(
    self: Core,
    cells: ArrayLike,
    tile_size: VectorLike,
    *,
    origin: VectorLike = (0, 0),
    kinds: Kinds | None = None,
) -> Tiles:
    """Adds a copy of a 2-D array of values from 0 to 255, in which 0 is empty.

    `kinds` gives each value's `layer`, `sensor`, `one_way` and `shape`, and is `{1: {}}` by
    default. A `shape` is the corners of a polygon in units of the tile, from 0 to 1. A tile lies at
    `origin + (column * w, row * h)`. A layer may have up to 2**28 cells.
    """
    return add_layer(self, Tiles(), cells, tile_size, origin, kinds)


def add_layer(
    world: Core,
    tiles: Tiles,
    cells: ArrayLike,
    tile_size: VectorLike,
    origin: VectorLike,
    kinds: Kinds | None,
) -> Tiles:
    """As `add_tiles`, with `tiles` as the new layer's object."""
    array, options = _bytes_of(cells), _c.TilesOptions.defaults()
    rows, columns = array.shape
    tiles._world, tiles._shape = world, (rows, columns)
    tiles._tile_size, tiles._origin = pair("tile_size", tile_size), pair("origin", origin)
    options.origin = _c.Vec2(*tiles._origin)
    table: list[_c.TileKind] = []
    if kinds is not None:
        if not isinstance(kinds, Mapping):
            raise wrong_type("kinds", kinds, "a dict from values to options")
        table = [_kind(*entry) for entry in kinds.items()]
        options.point_at("kinds", (_c.TileKind * len(table))(*table))
        options.kind_count = len(table)
    tiles._take_shapes(table)
    with lock:
        world._mirror.begin_change()
        size = _c.Vec2(*tiles._tile_size)
        world._mirror.add(
            tiles, _c.world_add_tiles, rows, columns, array.ctypes.data, size, options
        )
    return tiles


def _bytes_of(cells: ArrayLike) -> NDArray[np.uint8]:
    array = regular("cells", cells)
    if array.ndim != 2:
        raise ValueError(f"cells has the shape {array.shape}, but must be 2-D: rows by columns")
    _c.tiles_check(*array.shape)
    return cell_values("cells", array)


def _kind(value: int, options: Mapping[str, Any]) -> _c.TileKind:
    if not isinstance(options, Mapping):
        raise wrong_type(f"kinds[{value}]", options, "a dict of options")
    kind = _c.TileKind.defaults()
    kind.value = whole("a key of kinds", value, 0, 255)
    for name, option in options.items():
        if name == "shape" and option is None:
            continue
        if name == "shape":
            corners = points(f"the shape of kinds[{value}]", option).copy()
            kind.point_at("shape", corners)
            kind.shape_count = len(corners)
        elif name in ("layer", "sensor", "one_way"):
            set_option(kind, name, option)
        else:
            raise TypeError(
                f"kinds[{value}] has {name!r}, but takes layer, sensor, one_way and shape"
            )
    return kind
