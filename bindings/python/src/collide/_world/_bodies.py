"""Which shapes a world holds."""

from collections.abc import Iterator
from typing import SupportsIndex

from .. import _c
from .._arguments import whole
from .._locking import is_inside_a_call, lock
from ._core import Core
from ._members import ALL, Member, member
from ._shape import Shape, shape
from ._tiles import Tile


def add(
    self: Core,
    rect: Shape,
    *,
    layer: SupportsIndex = 1,
    mask: SupportsIndex = ALL,
    sensor: bool = False,
    one_way: bool = False,
    actor: bool = False,
) -> None:
    """Adds a shape. Adding it again replaces its options, and keeps its place in the order.

    It meets only what has a bit of its `mask` in its own `layer`. Movers pass through a `sensor`.
    A `one_way` stops only what comes from above. An `actor` is carried and pushed by moving solids,
    and noticed by sensors.
    """
    if isinstance(shape("rect", rect), Tile):
        raise TypeError("a tile cannot be added: add a copy() of it")
    options = _c.BodyOptions.defaults()
    options.layer, options.mask = whole("layer", layer, 0, ALL), whole("mask", mask, 0, ALL)
    options.sensor, options.one_way, options.actor = bool(sensor), bool(one_way), bool(actor)
    with lock:
        mirror = self._mirror
        mirror.begin_change()
        if known := rect._ids.get(mirror.link):
            _c.world_set_body(mirror.pointer, known, _c.Rect(*rect._box()), options)
        else:
            mirror.add(rect, _c.world_add, _c.Rect(*rect._box()), options)


def remove(self: Core, rect: Member) -> None:
    """Removes a shape or a tile layer. One that is not in the world is a `ValueError`."""
    if isinstance(member("rect", rect), Tile):
        raise ValueError("a tile cannot be removed by itself: write 0 to its cell")
    is_nested = is_inside_a_call()
    with lock:
        mirror = self._mirror
        mirror.begin_change()
        mirror.remove(mirror.id_of("rect", rect))
        if not is_nested:
            mirror.forget_removed()


def contains(self: Core, rect: object) -> bool:
    """Whether it holds a shape or a layer, or a tile whose cell still has the tile's value."""
    with lock:
        self._mirror.refresh()
        if isinstance(rect, Tile):
            return contains(self, rect.tiles) and rect.tiles[rect.row, rect.column] == rect.value
        return isinstance(rect, Member) and self._mirror.link in rect._ids


def count(self: Core) -> int:
    """The number of shapes."""
    with lock:
        self._mirror.refresh()
        return int(_c.world_len(self._mirror.pointer))


def iterate(self: Core) -> Iterator[Shape]:
    """The shapes, in the order of adding."""
    with lock:
        return iter([each for each in self._mirror.members().values() if isinstance(each, Shape)])
