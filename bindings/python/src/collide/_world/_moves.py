"""One move."""

import struct
from ctypes import c_uint64
from typing import Any

from .. import _c
from .._arguments import pair
from .._library import failure
from .._locking import lock
from .._vector import Vector2, VectorLike
from ._core import Core
from ._members import calling, stale
from ._mirror import Mirror
from ._move_options import PLAIN, Filter, MoveOptions, move_options
from ._responses import Conversation, collision_at
from ._results import Collision, Moved
from ._scratch import Scratch, Views, reader, spare, take_scratch
from ._shape import Shape, pack_box, shape

_move_packed, _check_move = _c.world_move_packed.unchecked, _c.world_check_move.unchecked
_fill_call = struct.Struct("8sddNNN").pack_into  # a `collide_move_call`
_moved_at, _new_tuple = Views(_c.Moved), tuple.__new__
_read_outline = reader(
    _c.Moved, "position.x position.y collisions.data collisions.count collisions.stride floor.id"
)


def move(
    self: Core,
    rect: Shape,
    target: VectorLike,
    filter: Filter = "slide",
    *,
    drop_through: bool = False,
) -> Moved:
    """Moves `rect` towards `target`, as `check_move` says that it would."""
    if type(filter) is not str or drop_through or (options := PLAIN.get(filter)) is None:
        target = pair("target", target)
        options = move_options(self, filter, drop_through)
    return _move(self, rect, target, filter, options)


def check_move(
    self: Core,
    rect: Shape,
    target: VectorLike,
    filter: Filter = "slide",
    *,
    drop_through: bool = False,
) -> Moved:
    """Where `rect` would end up on its way to `target`, and what it would meet on the way.

    Nothing changes, and `rect` need not be in the world. `filter` names the response for every
    solid, and then sensors get "pass". Or it is a function `(this, other)` that gives each
    obstacle's name, or anything falsy to ignore it. `drop_through` ignores one-ways.
    """
    options = move_options(self, filter, drop_through)
    with lock:
        return _check(self, shape("rect", rect), target, filter, options)


def _move(world: Core, mover: Shape, target: Any, filter: Filter, options: MoveOptions) -> Moved:
    """The hot path. It spells out `Mirror.sync` and `Mirror.change`, to save their calls."""
    if type(target) is not tuple:
        target = pair("target", target)
    with lock:
        mirror, scratch = world._mirror, take_scratch()
        link, native, result = mirror.link, mirror.handle.address, scratch.result_address
        if stale or link.pending or mirror.arriving:
            mirror.sync()
        try:
            x, y = target
            _fill_call(scratch.call, 0, mover._home_id, x, y, native, options.address, result)
            is_usual = mover._home is link and not calling
        except (AttributeError, TypeError, ValueError, struct.error):
            is_usual = False
        if not is_usual:
            x, y = pair("target", target)
            shape("rect", mover)._require_writable()
            if link not in mover._ids:
                spare.append(scratch)
                moved = _check(world, mover, target, filter, options)
                mover._put((*moved.position, mover._w, mover._h), None)
                return moved
            known = bytes(c_uint64(mover._ids[link]))
            _fill_call(scratch.call, 0, known, x, y, native, options.address, result)

        talk, items = None, mirror.items
        changes = mirror.changes = mirror.changes + 1
        try:
            if options.has_callbacks:
                talk = Conversation(world, mover, filter)
                status = talk.hold(_move_packed, scratch.call_pointer)
            else:
                status = _move_packed(scratch.call_pointer)
            if not status:
                moved = _read(scratch, items, world._responses.names)
                if is_usual:
                    mover._x, mover._y = moved[0]
                else:
                    mover._put((*moved.position, mover._w, mover._h), link)
            if mirror.changes != changes:
                stale[mirror] = None
        except BaseException:
            stale[mirror] = None
            raise
        if talk is not None and talk.error is not None:
            raise talk.error
        if status:
            raise failure(status)
        return moved


def _check(world: Core, mover: Shape, target: Any, filter: Filter, options: MoveOptions) -> Moved:
    mirror, scratch, talk = world._mirror, take_scratch(), Conversation(world, mover, filter)
    scratch.end.x, scratch.end.y = pair("target", target)
    mirror.sync()
    items, rest = mirror.items, (scratch.end, options.pointer, scratch.result, scratch.answer_out)
    arguments = mirror.pointer, *subject(mirror, mover), *rest
    status = (
        talk.hold(_check_move, *arguments) if options.has_callbacks else _check_move(*arguments)
    )
    if talk.error is not None:
        raise talk.error
    if status:
        raise failure(status)
    return _read(scratch, items, world._responses.names)


def subject(mirror: Mirror, body: Shape) -> tuple[c_uint64, bytes | None]:
    """The `id` and `rect` arguments for a shape that may or may not be in the world."""
    known = body._ids.get(mirror.link, 0)
    return c_uint64(known), None if known else pack_box(*body._box())


def _read(scratch: Scratch, items: dict[int, Any], names: dict[int, str]) -> Moved:
    """Copies the result out of `scratch`, and gives that back."""
    raw, collisions = _moved_at[scratch.answer.value].tobytes(), []
    x, y, address, count, stride, floor = _read_outline(raw)
    while count:
        view, hit = collision_at[address], Collision()
        hit._raw, hit._owner, hit._names = view.tobytes(), items[view[0]], names
        collisions.append(hit)
        address, count = address + stride, count - 1
    spare.append(scratch)
    moved = Moved((_new_tuple(Vector2, (x, y)), collisions))
    moved._raw, moved._floor = raw, items[floor] if floor else None
    return moved
