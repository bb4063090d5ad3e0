"""One move, or one walk."""

import struct
from ctypes import c_uint64
from typing import Any, SupportsFloat, SupportsIndex

from .. import _c
from .._arguments import pair
from .._library import failure
from .._locking import lock
from .._vector import Vector2, VectorLike
from ._core import Core
from ._members import Members, calling, stale
from ._mirror import Mirror
from ._move_options import PLAIN, Filter, MoveOptions, move_options, walk_options
from ._responses import Conversation, collision_at
from ._results import Collision, Moved
from ._scratch import Scratch, Views, reader, spare, take_scratch
from ._shape import Shape, shape

_move_packed, _check_move = _c.world_move_packed.unchecked, _c.world_check_move_shape.unchecked
_fill_call = struct.Struct("8sddNNN").pack_into  # a `collide_move_call`
NO_ID = c_uint64(0)
_moved_at, _new_tuple = Views(_c.Moved), tuple.__new__
_read_outline = reader(
    _c.Moved,
    "position.x position.y collisions.data collisions.count collisions.stride "
    "floor.id ceiling.id wall.id",
)


def move(
    self: Core,
    rect: Shape,
    target: VectorLike,
    filter: Filter = "slide",
    *,
    drop_through: bool = False,
    mask: SupportsIndex | None = None,
    ignore: Members | None = None,
    corner_correction: SupportsFloat = 0.0,
) -> Moved:
    """Moves `rect` towards `target`, as `check_move` says that it would."""
    options = PLAIN.get(filter) if type(filter) is str else None
    if options is None or drop_through or mask is not None or corner_correction != 0.0:
        target = pair("target", target)
        options = move_options(self._responses, filter, drop_through, mask, corner_correction)
    return _move(self, rect, target, filter, options, ignore)


def walk(
    self: Core,
    rect: Shape,
    target: VectorLike,
    filter: Filter = "slide",
    *,
    max_slope: SupportsFloat = 45.0,
    step: SupportsFloat = 0.0,
    snap: SupportsFloat | None = None,
    drop_through: bool = False,
    mask: SupportsIndex | None = None,
    ignore: Members | None = None,
    corner_correction: SupportsFloat = 0.0,
) -> Moved:
    """Moves a character towards `target`: along the ground at an even speed, with no sliding.

    Faces up to `max_slope` degrees are floors. It climbs a `step` of that height, and keeps to the
    ground down a drop of `snap`, which is `step` by default. The rest is as for `move`.
    """
    how = walk_options(max_slope, step, snap)
    options = move_options(self._responses, filter, drop_through, mask, corner_correction, how)
    return _move(self, rect, target, filter, options, ignore)


def check_move(
    self: Core,
    rect: Shape,
    target: VectorLike,
    filter: Filter = "slide",
    *,
    drop_through: bool = False,
    mask: SupportsIndex | None = None,
    ignore: Members | None = None,
    corner_correction: SupportsFloat = 0.0,
) -> Moved:
    """Where `rect` would end up on its way to `target`, and what it would meet on the way.

    Nothing changes, and `rect` need not be in the world. `filter` names the response for every
    solid, and then sensors get "pass". Or it is a dict such as `{WALLS: "block"}`, whose first key
    that shares a bit with an obstacle's layer decides, and which ignores the rest. Or it is a
    function `(this, other)` that gives a name, "default", or anything falsy to ignore `other`.

    `drop_through` ignores the one-ways that face up. `mask` replaces the body's own, and `ignore`
    lists what to leave out. A mover that would clear the end of a face by a sideways shift of at
    most `corner_correction` is shifted, and goes on.
    """
    options = move_options(self._responses, filter, drop_through, mask, corner_correction)
    with lock:
        self._mirror.sync()
        if ignore is not None:
            options = options.ignoring(self._mirror.link, ignore)
        return _check(self, shape("rect", rect), target, filter, options)


def _move(
    world: Core,
    mover: Shape,
    target: Any,
    filter: Filter,
    options: MoveOptions,
    ignore: Members | None,
) -> Moved:
    """The hot path. It spells out `Mirror.sync` and `Mirror.change`, to save their calls."""
    if type(target) is not tuple:
        target = pair("target", target)
    with lock:
        mirror, scratch = world._mirror, take_scratch()
        link, native, result = mirror.link, mirror.handle.address, scratch.result_address
        if stale or link.pending or mirror.arriving:
            mirror.sync()
        if ignore is not None:
            options = options.ignoring(link, ignore)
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
                mover._place(*moved.position, None)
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
                moved = _read(scratch, items, world._responses.names, mover, options)
                if is_usual:
                    mover._x, mover._y = moved[0]
                else:
                    mover._place(*moved.position, link)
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
    items, rest = mirror.items, (scratch.end, options.pointer, scratch.result, scratch.answer_out)
    arguments = mirror.pointer, *subject(mirror, mover), *rest
    status = (
        talk.hold(_check_move, *arguments) if options.has_callbacks else _check_move(*arguments)
    )
    if talk.error is not None:
        raise talk.error
    if status:
        raise failure(status)
    return _read(scratch, items, world._responses.names, mover, options)


def subject(mirror: Mirror, body: Shape) -> tuple[c_uint64, Any]:
    """The `id` and `placed` arguments for a shape that may or may not be in the world."""
    if known := body._ids.get(mirror.link):
        return c_uint64(known), None
    return NO_ID, body._placed()


def _read(
    scratch: Scratch,
    items: dict[int, Any],
    names: dict[int, str],
    mover: Shape,
    options: MoveOptions,
) -> Moved:
    """Copies the result out of `scratch`, and gives that back."""
    raw, collisions = _moved_at[scratch.answer.value].tobytes(), []
    x, y, address, count, stride, floor, ceiling, wall = _read_outline(raw)
    while count:
        view, hit = collision_at[address], Collision()
        hit._raw, hit._owner, hit._names = view.tobytes(), items[view[0]], names
        collisions.append(hit)
        address, count = address + stride, count - 1
    moved = Moved((_new_tuple(Vector2, (x, y)), collisions))
    moved._raw = raw
    if floor:
        moved._floor = items[floor]
    if ceiling:
        moved._ceiling = items[ceiling]
    if wall:
        moved._wall = items[wall]
    if mover._c_shape is not None:
        moved._c_shape = mover._c_shape
    if options.may_swerve:
        moved._path = _c.Span.from_buffer_copy(raw, _c.Moved.path.offset).tobytes()
    spare.append(scratch)
    return moved
