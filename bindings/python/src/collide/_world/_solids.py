"""Solids that carry and push actors."""

from ctypes import POINTER, byref
from dataclasses import dataclass
from typing import Any

from .. import _c
from .._arguments import pair
from .._locking import lock
from .._results import borrowed_result
from .._vector import VectorLike
from ._core import Core
from ._queries import objects
from ._shape import Shape, shape


@dataclass(frozen=True, slots=True)
class MovedSolid:
    """The actors that a moving solid acted on, each list in the order of adding."""

    carried: list[Any]
    """Those that stood on the solid, or on an actor that it moved."""
    pushed: list[Any]
    """Those, not carried, that were in the way of the solid or of an actor that it pushed."""
    crushed: list[Any]
    """Those that the solid itself still overlaps, or has passed, as they could not give way."""


def move_solid(self: Core, rect: Shape, target: VectorLike) -> MovedSolid:
    """Moves `rect` the whole way to `target`, along the axis of `up` first.

    It carries the actors that stand on it and pushes those in its path, and none is forced through
    anything. A one-way body lifts, but never pushes sideways or down, or crushes.
    """
    mirror, goal, out = self._mirror, _c.Vec2(*pair("target", target)), POINTER(_c.MovedSolid)()

    def record() -> MovedSolid:
        lists = out.contents.carried, out.contents.pushed, out.contents.crushed
        moved = MovedSolid(*(objects(mirror, actors) for actors in lists))
        for body in (rect, *moved.carried, *moved.pushed):
            now = _c.world_rect(mirror.pointer, body._ids[mirror.link])
            body._put((now.x, now.y, now.w, now.h), mirror.link)
        return moved

    with lock, borrowed_result() as result:
        mirror.begin_change()
        mirror.require_all_writable()
        arguments = mirror.pointer, mirror.id_of("rect", shape("rect", rect)), goal, result
        return mirror.change(lambda: _c.world_move_solid.checked(*arguments, byref(out)), record)
