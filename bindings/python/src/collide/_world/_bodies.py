"""Which shapes a world holds, and where."""

from collections.abc import Iterable, Iterator
from ctypes import byref, c_bool
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from .. import _c
from .._arguments import choice, constants, pair, whole
from .._locking import is_inside_a_call, lock
from .._results import borrowed_result
from .._vector import VectorLike
from ._body_options import set_option
from ._core import Core
from ._members import ALL, Member, member, members
from ._shape import Shape, shape
from ._tile import Tile

_ANCHORS = constants("ANCHOR_")


def add(
    self: Core,
    rect: Shape,
    *,
    layer: SupportsIndex = 1,
    mask: SupportsIndex = ALL,
    sensor: bool = False,
    one_way: bool | VectorLike = False,
    actor: bool = False,
) -> None:
    """Adds a shape. Adding it again replaces its options, and keeps its place in the order.

    It meets only what has a bit of its `mask` in its own `layer`. Movers pass through a `sensor`.
    A `one_way` stops only what comes from above, or from an axis direction that it gives: `(-1, 0)`
    stops what comes from the left. An `actor` is carried and pushed by moving solids, and noticed
    by sensors.
    """
    if isinstance(shape("rect", rect), Tile):
        raise TypeError("a tile cannot be added: add a copy() of it")
    options = _c.BodyOptions.defaults()
    options.layer, options.mask = whole("layer", layer, 0, ALL), whole("mask", mask, 0, ALL)
    options.sensor, options.actor = bool(sensor), bool(actor)
    if one_way is not False:
        set_option(options, "one_way", one_way)
    with lock:
        mirror = self._mirror
        mirror.begin_change()
        if known := rect._ids.get(mirror.link):
            options.user_data = _c.world_user_data(mirror.pointer, known)
            _c.world_update(mirror.pointer, known, options)
        else:
            mirror.add(rect, _c.world_add_shape, rect._placed(), options)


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


def resize(self: Core, rect: Shape, size: VectorLike, anchor: str = "bottom") -> bool:
    """Changes a body's size if it is then clear of solids, and tells whether it did.

    The `anchor` that stays put is "bottom" (by `up`), "top" or "center", and the other axis keeps
    its centre. A body that stood on a floor stands exactly on it. A refusal raises no event.
    """
    mirror, resized = self._mirror, c_bool()
    rest = _c.Vec2(*pair("size", size)), choice("anchor", anchor, _ANCHORS), byref(resized)

    def record() -> bool:
        with borrowed_result() as result:
            now = _c.world_body(mirror.pointer, known, result)
            if resized:
                mirror.read_shape(known, (now.position.x, now.position.y, now.size.x, now.size.y))
        return resized.value

    with lock:
        mirror.begin_change()
        shape("rect", rect)._require_writable()
        known = mirror.id_of("rect", rect)
        return mirror.change(lambda: _c.world_resize.checked(mirror.pointer, known, *rest), record)


def positions(self: Core, rects: Iterable[Shape]) -> NDArray[np.float64]:
    """The positions of bodies, as a new array of n x 2."""
    bodies = [rects] if isinstance(rects, Member) else list(rects)
    with lock:
        mirror = self._mirror
        mirror.sync()
        if (ids := mirror.link.home_ids(bodies)) is None:
            ids = mirror.ids_of("each of rects", members("rects", bodies))
        return mirror.positions(ids)


def contains(self: Core, rect: object) -> bool:
    """Whether it holds a shape or a layer, or a tile whose cell still has the tile's value."""
    with lock:
        self._mirror.refresh()
        if isinstance(rect, Tile):
            return bool(
                _c.world_contains_item(self._mirror.pointer, rect._c_item(self._mirror.link))
            )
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
