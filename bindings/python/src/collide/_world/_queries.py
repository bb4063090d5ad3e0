"""What lies in a shape, at a point or in a sector, and the nearest place that is clear."""

import functools
from collections.abc import Iterable
from ctypes import addressof, byref, c_void_p
from typing import Any, SupportsFloat, SupportsIndex

from .. import _c
from .._arguments import box, number, pair, whole
from .._library import failure
from .._locking import lock
from .._vector import Vector2, VectorLike
from ._core import Core
from ._members import ALL, Members, point_at_ignored, stale
from ._mirror import Mirror
from ._moves import NO_ID, subject
from ._rectangle import Rectangle
from ._scratch import layout, memory_of, spare, take_scratch
from ._shape import Shape, pack_placed, shape
from ._tile import Tile, item_of

_ITEM = layout(_c.Item, "id row column value")
_query_shape, _query_point = _c.world_query_shape.unchecked, _c.world_query_point.unchecked


def query_rect(
    self: Core,
    rect: Shape | Iterable[SupportsFloat],
    *,
    mask: SupportsIndex = ALL,
    ignore: Members | None = None,
) -> list[Any]:
    """What overlaps `rect`, other than itself, in the order of adding. Not what only touches it.

    It is any shape, four numbers or a `pygame.Rect`. `query_shape` is another name for this.
    """
    with lock:
        mirror = self._mirror
        is_ready = not (stale or mirror.link.pending or mirror.arriving)
        is_plain = is_ready and mask is ALL and ignore is None
        options = None if is_plain else prepare(mirror, mask, ignore)
        if type(rect) is Rectangle and not rect._ids:  # the usual probe, which is spared some calls
            known, placed = NO_ID, pack_placed(0, rect._x, rect._y, rect._w, rect._h)
        elif not isinstance(rect, Shape):
            known, placed = NO_ID, pack_placed(0, *box("rect", rect))
        else:
            known, placed = subject(mirror, rect)
        scratch, items = take_scratch(), mirror.items
        if status := _query_shape(
            mirror.pointer, known, placed, options, scratch.result, scratch.span_out
        ):
            raise failure(status)
        found = objects(items, scratch.span) if scratch.span.count else []
        spare.append(scratch)
    return [other for other in found if rect != other] if type(rect) is Tile else found


def query_point(
    self: Core, point: VectorLike, *, mask: SupportsIndex = ALL, ignore: Members | None = None
) -> list[Any]:
    """What holds `point`, in the order of adding. A box holds only its low edges."""
    place = _c.Vec2(*pair("point", point))
    with lock:
        return ask_items(self._mirror, _query_point, place, prepare(self._mirror, mask, ignore))


def query_circle(
    self: Core,
    center: VectorLike,
    radius: SupportsFloat,
    *,
    direction: SupportsFloat = 0.0,
    angle: SupportsFloat = 360.0,
    mask: SupportsIndex = ALL,
    ignore: Members | None = None,
    blocked_by: SupportsIndex = 0,
) -> list[Any]:
    """What overlaps a circle, or its sector of `angle` degrees about `direction`, nearest first.

    With the mask `blocked_by`, only those whose centre a ray from `center` reaches past the other
    solids on those layers.
    """
    sector = _c.Sector.defaults()
    sector.center, sector.radius = pair("center", center), number("radius", radius)
    sector.direction_degrees = number("direction", direction)
    sector.angle_degrees = number("angle", angle)
    sector.blocked_by = whole("blocked_by", blocked_by, 0, ALL)
    with lock:
        options = prepare(self._mirror, mask, ignore)
        return ask_items(self._mirror, _c.world_query_circle.unchecked, byref(sector), options)


def push_out(
    self: Core,
    rect: Shape,
    *,
    mask: SupportsIndex | None = None,
    ignore: Members | None = None,
    max_distance: SupportsFloat | None = None,
) -> Vector2 | None:
    """The nearest position at which `rect` overlaps no solid: its own, if that is clear.

    `None` if there is none within `max_distance`, or by default within its own size on each axis.
    Nothing moves. `mask` and `ignore` are as for a move.
    """
    options = _c.PushOutOptions.defaults()
    if mask is not None:
        options.has_mask, options.mask = True, whole("mask", mask, 0, ALL)
    if max_distance is not None:
        options.has_max_distance, options.max_distance = True, number("max_distance", max_distance)
    with lock:
        mirror = self._mirror
        mirror.sync()
        if ignore is not None:
            point_at_ignored(options, mirror.link, ignore)
        mover = subject(mirror, shape("rect", rect))
        position, is_found = _c.world_push_out_with(mirror.pointer, *mover, options)
    return Vector2(position.x, position.y) if is_found else None


def prepare(mirror: Mirror, mask: SupportsIndex, ignore: Members | None) -> Any:
    """Makes the world ready for a query, and gives the query's `options` argument."""
    if stale or mirror.link.pending or mirror.arriving:
        mirror.sync()
    if ignore is None and type(mask) is int:
        return _shared_options(mask)
    options = _options(mask)
    if ignore is not None:
        point_at_ignored(options, mirror.link, ignore)
    return _pointer(options)


def _options(mask: SupportsIndex) -> _c.QueryOptions:
    options = _c.QueryOptions.defaults()
    options.mask = whole("mask", mask, 0, ALL)
    return options


@functools.lru_cache(256)
def _shared_options(mask: int) -> Any:
    return _pointer(_options(mask))


def _pointer(options: _c.QueryOptions) -> Any:
    pointer: Any = c_void_p(addressof(options))
    pointer.keeps_alive = options
    return pointer


def ask_items(mirror: Mirror, function: Any, *arguments: Any) -> list[Any]:
    """Calls an unchecked function that ends with `result, span`, for a list of `collide_item`."""
    scratch, items = take_scratch(), mirror.items
    if status := function(mirror.pointer, *arguments, scratch.result, scratch.span_out):
        raise failure(status)
    found = objects(items, scratch.span) if scratch.span.count else []
    spare.append(scratch)
    return found


def objects(items: dict[int, Any], span: _c.Span) -> list[Any]:
    return [
        item_of(items[known], row, column, value) if value else items[known]
        for known, row, column, value in _ITEM.iter_unpack(memory_of(span))
    ]
