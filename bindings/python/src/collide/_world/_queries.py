"""What lies in a shape, at a point or on a ray."""

from dataclasses import dataclass
from typing import Any, SupportsIndex

from .. import _c
from .._arguments import pair, whole
from .._library import Function
from .._locking import lock
from .._results import borrowed_result
from .._vector import Vector2, VectorLike
from ._core import Core
from ._members import ALL, Members, members
from ._mirror import Mirror
from ._moves import subject
from ._scratch import layout
from ._shape import Shape, shape
from ._tiles import Tile, item_of

_ITEM = layout(_c.Item, "id row column value")
_RAY_HIT = layout(
    _c.RayHit,
    "other.id other.row other.column other.value "
    "point.x point.y normal.x normal.y fraction overlaps",
)


@dataclass(frozen=True, slots=True)
class RayHit:
    """Where a ray enters a body or a tile."""

    rect: Any
    """What was hit."""
    point: Vector2
    """Where."""
    normal: Vector2
    """The unit vector that points out of the face that was hit."""
    fraction: float
    """From 0 at the ray's start to 1 at its end."""
    overlaps: bool
    """The ray starts inside. The normal is then that of the nearest face."""


def query_rect(
    self: Core, rect: Shape, *, mask: SupportsIndex = ALL, ignore: Members = ()
) -> list[Any]:
    """What overlaps `rect`, other than itself, in the order of adding. Not what touches."""
    if isinstance(shape("rect", rect), Tile):
        ignore = [*members("ignore", ignore), rect]
    with lock:
        options = _prepare(self._mirror, mask, ignore)
        return ask_items(self._mirror, _c.world_query_rect, *subject(self._mirror, rect), options)


def query_point(
    self: Core, point: VectorLike, *, mask: SupportsIndex = ALL, ignore: Members = ()
) -> list[Any]:
    """What holds `point`, in the order of adding. A box holds only its low edges."""
    place = _c.Vec2(*pair("point", point))
    with lock:
        options = _prepare(self._mirror, mask, ignore)
        return ask_items(self._mirror, _c.world_query_point, place, options)


def query_segment(
    self: Core,
    start: VectorLike,
    end: VectorLike,
    *,
    mask: SupportsIndex = ALL,
    ignore: Members = (),
) -> list[RayHit]:
    """All that a segment hits, sensors included, with the nearest first.

    It hits at 0 when it starts inside, or on a face that it enters. It misses a face that it
    leaves, ends on or runs along, but never leaks between boxes that are flush.
    """
    ends = _c.Vec2(*pair("start", start)), _c.Vec2(*pair("end", end))
    with lock, borrowed_result() as result:
        mirror = self._mirror
        options = _prepare(mirror, mask, ignore)
        hits = _c.world_query_segment(mirror.pointer, *ends, options, result).tobytes()
        return [_ray_hit(mirror, *hit) for hit in _RAY_HIT.iter_unpack(hits)]


def raycast(
    self: Core,
    start: VectorLike,
    end: VectorLike,
    *,
    mask: SupportsIndex = ALL,
    ignore: Members = (),
) -> RayHit | None:
    """The first hit of `query_segment` that is not on a sensor."""
    ends = _c.Vec2(*pair("start", start)), _c.Vec2(*pair("end", end))
    with lock, borrowed_result() as result:
        mirror = self._mirror
        hit = _c.world_raycast(mirror.pointer, *ends, _prepare(mirror, mask, ignore), result)
        return None if hit is None else _ray_hit(mirror, *_RAY_HIT.unpack(hit))


def push_out(self: Core, rect: Shape) -> Vector2 | None:
    """The nearest position at which `rect` overlaps no solid: its own, if that is clear.

    `None` if there is none within its own size on each axis. Nothing moves.
    """
    with lock:
        mirror = self._mirror
        mirror.sync()
        position, found = _c.world_push_out(mirror.pointer, *subject(mirror, shape("rect", rect)))
    return Vector2(position.x, position.y) if found else None


def ask_items(mirror: Mirror, function: Function, *arguments: Any) -> list[Any]:
    """Calls a function that ends with `result, span`, and whose list is of `collide_item`."""
    with borrowed_result() as result:
        return objects(mirror, function(mirror.pointer, *arguments, result))


def objects(mirror: Mirror, span: _c.Span) -> list[Any]:
    items = mirror.items
    return [item_of(items[known], *cell) for known, *cell in _ITEM.iter_unpack(span.tobytes())]


def _prepare(mirror: Mirror, mask: SupportsIndex, ignore: Members) -> _c.QueryOptions:
    """Makes the world ready for a query, and gives the query's options."""
    options, ignored = _c.QueryOptions.defaults(), members("ignore", ignore)
    options.mask = whole("mask", mask, 0, ALL)
    mirror.sync()
    if ignored:
        items = [each._c_item(mirror.link) for each in ignored]
        options.point_at("ignore", (_c.Item * len(items))(*items))
        options.ignore_count = len(items)
    return options


def _ray_hit(
    mirror: Mirror, known: int, row: int, column: int, value: int, *numbers: Any
) -> RayHit:
    x, y, normal_x, normal_y, fraction, overlaps = numbers
    rect = item_of(mirror.items[known], row, column, value)
    return RayHit(rect, Vector2(x, y), Vector2(normal_x, normal_y), fraction, overlaps)
