"""What lies on a ray."""

import struct
from dataclasses import dataclass
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _c
from .._arguments import pair
from .._attributes import lazy
from .._library import failure
from .._locking import lock
from .._results import borrowed_result
from .._vector import Vector2, VectorLike
from ._columns import Columns, IgnoredByRow, for_each_row, one_or_many_points, point_at_ignored_rows
from ._core import Core
from ._members import ALL, Members, stale
from ._queries import prepare
from ._scratch import Views, layout, new_tuple, spare, take_scratch
from ._tile import item_of

_HIT = layout(
    _c.RayHit,
    "other.id other.row other.column other.value "
    "point.x point.y normal.x normal.y fraction overlaps",
)
_HIT_RECORD, _hit_at = np.dtype(_c.RayHit), Views(_c.RayHit)
_raycast, _fill_ray = _c.world_raycast_packed.unchecked, struct.Struct("4d3N").pack_into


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


class RayHits(Columns):
    """The results of `World.raycast_many`. Each attribute has one entry for each ray."""

    def __len__(self) -> int:
        return len(self.hit)

    @lazy
    def hit(self) -> NDArray[np.bool_]:
        """Whether it hit anything."""
        return self._records["other"]["id"].astype(np.bool_)

    @lazy
    def fraction(self) -> NDArray[np.float64]:
        """From 0 at its start to 1 at its end, and 1 for a miss."""
        return self._records["fraction"].copy()


def query_segment(
    self: Core,
    start: VectorLike,
    end: VectorLike,
    *,
    mask: SupportsIndex = ALL,
    ignore: Members | None = None,
) -> list[RayHit]:
    """All that a segment hits, sensors included, with the nearest first.

    It hits at 0 when it starts inside, or on a face that it enters. It misses a face that it
    leaves, ends on or runs along, but never leaks between shapes that are flush.
    """
    ends = _c.Vec2(*pair("start", start)), _c.Vec2(*pair("end", end))
    with lock, borrowed_result() as result:
        mirror = self._mirror
        options, items = prepare(mirror, mask, ignore), mirror.items
        hits = _c.world_query_segment(mirror.pointer, *ends, options, result).tobytes()
        return [_ray_hit(items, fields) for fields in _HIT.iter_unpack(hits)]


def raycast(
    self: Core,
    start: VectorLike,
    end: VectorLike,
    *,
    mask: SupportsIndex = ALL,
    ignore: Members | None = None,
) -> RayHit | None:
    """The first hit of `query_segment` that is not on a sensor."""
    with lock:
        mirror, scratch, hit = self._mirror, take_scratch(), None
        is_ready = not (stale or mirror.link.pending or mirror.arriving)
        is_plain = is_ready and mask is ALL and ignore is None
        options, items = None if is_plain else prepare(mirror, mask, ignore), mirror.items
        world, chosen = mirror.address, 0 if options is None else options.value
        try:
            (x0, y0), (x1, y1) = start, end
            _fill_ray(scratch.ray, 0, x0, y0, x1, y1, world, chosen, scratch.result_address)
        except (TypeError, ValueError, struct.error):  # and `pair` says what is wrong
            ends = *pair("start", start), *pair("end", end)
            _fill_ray(scratch.ray, 0, *ends, world, chosen, scratch.result_address)
        if status := _raycast(scratch.ray_pointer):
            raise failure(status)
        if address := scratch.hit.value:
            hit = _ray_hit(items, _HIT.unpack(_hit_at[address]))
        spare.append(scratch)
    return hit


def raycast_many(
    self: Core,
    starts: ArrayLike,
    ends: ArrayLike,
    *,
    mask: SupportsIndex = ALL,
    ignore: IgnoredByRow = None,
) -> RayHits:
    """A `raycast` for each row, in one native call. Either argument may be one point for all.

    `ignore` has one item or None for each ray, such as its caster, or is one item for all.
    """
    given = {
        "starts": one_or_many_points("starts", starts),
        "ends": one_or_many_points("ends", ends),
    }
    counts = [len(array) for array in given.values() if array.ndim == 2] or [1]
    if counts[0] != counts[-1]:
        raise ValueError(f"there are {counts[0]} starts, but {counts[1]} ends")
    rays = _c.Rays.defaults()
    rays.count = counts[0]
    for name, array in given.items():
        rays.point_at(name, for_each_row(array, rays.count))
    with lock, borrowed_result() as result:
        mirror = self._mirror
        options = prepare(mirror, mask, None)
        point_at_ignored_rows(rays, mirror.link, ignore)
        hits = _c.world_raycast_many.releasing_gil(mirror.pointer, rays, options, result)
        return RayHits(mirror, hits, _HIT_RECORD)


class _Unfrozen:
    """Becomes a `RayHit` once it is filled, which is much quicker than a frozen `__init__`."""

    __slots__ = RayHit.__slots__


def _ray_hit(items: dict[int, Any], fields: tuple[Any, ...]) -> Any:
    hit: Any = _Unfrozen()
    known, row, column, value, x, y, normal_x, normal_y, hit.fraction, hit.overlaps = fields
    hit.rect = item_of(items[known], row, column, value) if value else items[known]
    hit.point, hit.normal = new_tuple(Vector2, (x, y)), new_tuple(Vector2, (normal_x, normal_y))
    hit.__class__ = RayHit
    return hit
