"""Solids that carry and push actors."""

from ctypes import POINTER, byref
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import _c
from .._arguments import pair
from .._library import Function
from .._locking import lock
from .._results import borrowed_result
from .._vector import VectorLike
from ._core import ONLY_BUILT_IN, Core
from ._members import Members, members
from ._move_options import Filter, move_options
from ._queries import objects
from ._responses import Conversation
from ._shape import Shape, shape

_ITEM = np.dtype(_c.Item)


@dataclass(frozen=True, slots=True)
class MovedSolid:
    """The actors that a moving solid acted on, each list in the order of adding."""

    carried: list[Any]
    """Those that stood on the solid, or on an actor that it moved."""
    pushed: list[Any]
    """Those, not carried, that were in the way of the solid or of an actor that it pushed."""
    crushed: list[Any]
    """Those that the solid itself still overlaps, or has passed, as they could not give way."""


def move_solid(self: Core, rect: Shape, target: VectorLike, filter: Filter = "slide") -> MovedSolid:
    """Moves `rect` the whole way to `target`, along the axis of `up` first.

    It carries the actors that stand on it and pushes those in its path, and none is forced through
    anything. A one-way body lifts, but never pushes sideways or down, or crushes. `filter` says
    what stops those actors, as for a move with only built-in responses.
    """
    goal = _c.Vec2(*pair("target", target))
    with lock:
        ids = self._mirror.ids_of("rect", [shape("rect", rect)])
        return _move(self, ids, filter, _c.world_move_solid_with, int(ids[0]), goal)


def move_solids(self: Core, rects: Members, by: VectorLike, filter: Filter = "slide") -> MovedSolid:
    """Moves bodies and tile layers by one step as one solid, so a rider on several is carried once.

    It carries sideways or down only an actor whose `floor` is among them, and lifts any that stands
    on one. The rest is as for `move_solid`.
    """
    solids, step = members("rects", rects), _c.Vec2(*pair("by", by))
    with lock:
        ids = self._mirror.ids_of("each of rects", solids)
        return _move(self, ids, filter, _c.world_move_solids, ids.ctypes.data, len(ids), step)


def _move(
    world: Core, solids: NDArray[np.uint64], filter: Filter, function: Function, *arguments: Any
) -> MovedSolid:
    mirror, out, talk = world._mirror, POINTER(_c.MovedSolid)(), Conversation(world, None, filter)
    options = move_options(ONLY_BUILT_IN, filter)
    mirror.begin_change()
    mirror.require_all_writable()

    def record() -> MovedSolid:
        lists = out.contents.carried, out.contents.pushed, out.contents.crushed
        moved = [actors.array(_ITEM)["id"] for actors in lists[:2] if actors.count]
        mirror.read_positions(np.concatenate([solids, *moved]))
        return MovedSolid(*(objects(mirror.items, actors) for actors in lists))

    with borrowed_result() as result:
        given = mirror.pointer, *arguments, options.pointer, result, byref(out)
        return talk.change(options.has_callbacks, partial(function.checked, *given), record)
