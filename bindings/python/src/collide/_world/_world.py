"""The world, as the list of its methods."""

from typing import TypeVar

from .. import _pickling
from . import (
    _batch,
    _bodies,
    _body_options,
    _layers,
    _moves,
    _pictures,
    _queries,
    _rays,
    _responses,
    _saving,
    _sensors,
    _snapshots,
    _solids,
)
from ._core import Core

_W = TypeVar("_W", bound="World")


class World(Core):
    """Shapes and tile layers that movers go among, and never tunnel, sink or snag.

    `up` is the axis direction that floors face: `(0, 1)` where y points up, and None for a
    top-down game. `events=True` keeps sensors' events for `drain_events`. `max_legs` is the most
    straight legs in one move.

    Queries find only what has a bit of `mask` in its layer, and is not listed in `ignore`.

    `in`, `len` and iteration cover the shapes, in the order of adding.
    """

    __slots__ = ()

    add = _bodies.add
    add_tiles = _layers.add_tiles
    remove = _bodies.remove
    options = _body_options.options
    update = _body_options.update
    resize = _bodies.resize
    positions = _bodies.positions
    __contains__ = _bodies.contains
    __len__ = _bodies.count
    __iter__ = _bodies.iterate

    move = _moves.move
    check_move = _moves.check_move
    walk = _moves.walk
    move_many = _batch.move_many
    walk_many = _batch.walk_many
    move_solid = _solids.move_solid
    move_solids = _solids.move_solids
    add_response = _responses.add_response

    query_rect = query_shape = _queries.query_rect
    query_point = _queries.query_point
    query_circle = _queries.query_circle
    query_segment = _rays.query_segment
    raycast = _rays.raycast
    raycast_many = _rays.raycast_many
    push_out = _queries.push_out

    drain_events = _sensors.drain_events
    inside = _sensors.inside

    snapshot = _snapshots.snapshot
    restore = _snapshots.restore
    to_bytes = _saving.to_bytes
    __reduce__ = _pickling.reduce
    __getstate__ = _saving.get_state
    __setstate__ = _saving.set_state

    to_svg = _pictures.to_svg

    @classmethod
    def from_bytes(cls: type[_W], data: bytes | bytearray | memoryview) -> _W:
        """A world that replays as the saved one would. Damaged or newer data is a `ValueError`.

        Its shapes are new objects, in the saved order. An unread event that names something which
        had been removed gets an empty rectangle in its place.
        """
        world = cls.__new__(cls)
        _saving.load(world, data, {})
        return world

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {_bodies.count(self)} shapes>"
