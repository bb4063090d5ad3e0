"""For programs that were written for the `collider.py` library.

These are collide's own classes, but normals point into the obstacle, and a collision is a
namedtuple.
"""

import dataclasses
import functools
from collections.abc import Callable
from typing import Any, NamedTuple

from . import _c, _world
from ._arguments import pair
from ._vector import Vector2, VectorLike

__all__ = ["Collision", "Rectangle", "Vector2", "World"]


class Collision(NamedTuple):
    """One contact of a move. `normal` points into the obstacle."""

    rect: _world.Rectangle
    distance: float
    normal: Vector2
    touch: Vector2
    response: str


class Rectangle(_world.Rectangle):
    """A rectangle with tests in which touching counts."""

    __slots__ = ()

    def collide_rect(self, other: _world.Rectangle) -> bool:
        """Whether the two overlap or touch."""
        return self._meets(other.x, other.y, other.w, other.h)

    def collide_point(self, point: VectorLike) -> bool:
        """Whether `point` is inside or on an edge."""
        return self._meets(*pair("point", point), 0, 0)

    colliderect, collidepoint = collide_rect, collide_point

    def _meets(self, x: float, y: float, w: float, h: float) -> bool:
        return x <= self.x + self.w and self.x <= x + w and y <= self.y + self.h and self.y <= y + h


def _inward(normal: Vector2) -> Vector2:
    return Vector2(0.0 - normal.x, 0.0 - normal.y)


def _collision(hit: _world.Collision) -> Any:
    return Collision(hit.rect, hit.distance, _inward(hit.normal), hit.touch, hit.response)


def _moved(moved: _world.Moved) -> _world.Moved:
    fields = _c.Moved.from_buffer_copy(moved._raw)
    for normal in fields.floor_normal, fields.wall_normal:
        normal.x, normal.y = _inward(Vector2(normal.x, normal.y))
    moved._raw = bytes(fields)
    moved._originals = moved.collisions.copy()
    moved.collisions[:] = map(_collision, moved._originals)
    return moved


def _batch(batch: _world.Batch) -> _world.Batch:
    batch.collisions.normal[:] = 0.0 - batch.collisions.normal
    return batch


def _rays(rays: _world.RayHits) -> _world.RayHits:
    rays.normal[:] = 0.0 - rays.normal
    return rays


def _ray_hit(hit: _world.RayHit | None) -> _world.RayHit | None:
    return hit and dataclasses.replace(hit, normal=_inward(hit.normal))


def _then(method: Callable[..., Any], convert: Callable[[Any], Any]) -> Any:
    """A method whose result goes through `convert`."""
    return functools.wraps(method)(lambda *given, **options: convert(method(*given, **options)))


class World(_world.World):
    """A world whose results are in this module's terms."""

    __slots__ = ()

    move = _then(_world.World.move, _moved)
    check_move = _then(_world.World.check_move, _moved)
    walk = _then(_world.World.walk, _moved)
    walk_many = _then(_world.World.walk_many, _batch)
    raycast_many = _then(_world.World.raycast_many, _rays)
    move_many = _then(_world.World.move_many, _batch)
    raycast = _then(_world.World.raycast, _ray_hit)
    query_segment = _then(_world.World.query_segment, lambda hits: list(map(_ray_hit, hits)))

    def _present(self, hit: _world.Collision) -> Any:
        return _collision(hit)
