"""One move, or one walk."""

import struct
import sys
from ctypes import c_uint64
from functools import partial
from typing import Any, SupportsFloat, SupportsIndex

from .. import _c
from .._arguments import pair
from .._library import failure
from .._locking import lock
from .._vector import Vector2, VectorLike
from ._core import ONLY_BUILT_IN, Core
from ._members import Members, calling, stale
from ._mirror import SLOT, Mirror
from ._move_options import PLAIN, Filter, MoveOptions, move_options, walk_options
from ._responses import Conversation, collision_at
from ._results import Collision, Moved
from ._scratch import Scratch, Views, new_tuple, reader, spare, take_scratch
from ._shape import Shape, shape

_move_packed, _check_move = _c.world_move_packed.unchecked, _c.world_check_move_shape.unchecked
_fill_call = struct.Struct("8sdd").pack_into  # the id and the target of a `collide_move_call`
_take_spare, _keep_spare = spare.pop, spare.append
# The default filter, which is known by identity sooner than `PLAIN` finds it.
_SLIDE, _SLIDING = "slide", PLAIN["slide"]
NO_ID = c_uint64(0)
_moved_at, _halves_at = Views(_c.Moved), Views(_c.Collision, "I")
_LOW_HALF = int(sys.byteorder == "big")  # of the id that a collision starts with
_OUTLINE = "position.x position.y collisions.data collisions.count collisions.stride floor.id"
_read_outline = reader(_c.Moved, f"{_OUTLINE} on_ceiling on_wall")
_read_sides, _NAMES = reader(_c.Moved, "ceiling.id wall.id"), ONLY_BUILT_IN.names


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
    # Most moves are of a shape that is in this world alone, and have no callback. For those, this
    # spells out `_move` and `_read`, since each call that it saves is a twentieth of the time.
    if type(target) is not tuple:
        target = pair("target", target)
    if mask is not None or ignore is not None or drop_through or corner_correction:
        options = None
    elif filter is _SLIDE:
        options = _SLIDING
    else:
        options = PLAIN.get(filter) if type(filter) is str else None
    if options is None:
        options = move_options(self._responses, filter, drop_through, mask, corner_correction)
        if ignore is not None or options.has_callbacks or options.may_swerve:
            with lock:
                return _move(self, rect, target, filter, options, ignore)

    with lock:
        mirror = self._mirror
        link = mirror.link
        if stale or link.pending or mirror.arriving:
            mirror.sync()
        try:
            if calling or rect._home is not link:
                scratch = None
            else:
                (x, y), scratch = target, _take_spare()
                _fill_call(scratch.call, 0, rect._home_id, x, y)
        except (AttributeError, IndexError, ValueError, struct.error):
            scratch = None  # and `_move` says what is wrong, if anything is
        if scratch is None:
            return _move(self, rect, target, filter, options, ignore)

        if scratch.world is not mirror.pointer or scratch.options is not options:
            scratch.bind(mirror.pointer, options)
        items = mirror.items
        changes = mirror.changes = mirror.changes + 1
        try:
            if not (status := _move_packed(scratch.call_pointer)):
                raw = _moved_at[scratch.answer.value].tobytes()
                x, y, address, count, stride, floor, on_ceiling, on_wall = _read_outline(raw)
                rect._x, rect._y = x, y
                owners, collisions = mirror.by_slot, []
                while count:
                    view, hit = _halves_at[address], Collision()
                    hit._raw, hit._owner = view.tobytes(), owners[view[_LOW_HALF]]
                    hit._names = _NAMES
                    collisions.append(hit)
                    if count := count - 1:
                        address += stride
                moved = Moved((new_tuple(Vector2, (x, y)), collisions))
                moved._raw = raw
                if floor:
                    moved._floor = owners[floor & SLOT]
                if on_ceiling or on_wall:
                    ceiling, wall = _read_sides(raw)
                    if on_ceiling:
                        moved._ceiling = owners[ceiling & SLOT]
                    if on_wall:
                        moved._wall = owners[wall & SLOT]
                if rect._c_shape is not None:
                    moved._c_shape = rect._c_shape
                if mirror.changes != changes:  # so a slot may have a new owner
                    stale[mirror] = None
                    return _read(scratch, items, _NAMES, rect, options)
                _keep_spare(scratch)
                return moved
        except BaseException:
            stale[mirror] = None
            raise
        raise failure(status)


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
    with lock:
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
    target: VectorLike,
    filter: Filter,
    options: MoveOptions,
    ignore: Members | None,
) -> Moved:
    """A move of any kind. The lock must be held."""
    mirror, (x, y) = world._mirror, pair("target", target)
    mirror.sync()
    shape("rect", mover)._require_writable()
    if ignore is not None:
        options = options.ignoring(mirror.link, ignore)
    if (known := mover._ids.get(mirror.link)) is None:
        moved = _check(world, mover, (x, y), filter, options)
        mover._place(*moved.position, None)
        return moved

    scratch, items, talk = take_scratch(), mirror.items, Conversation(world, mover, filter)
    if scratch.world is not mirror.pointer or scratch.options is not options:
        scratch.bind(mirror.pointer, options)
    _fill_call(scratch.call, 0, known.to_bytes(8, sys.byteorder), x, y)

    def record() -> Moved:
        moved = _read(scratch, items, world._responses.names, mover, options)
        mover._place(*moved[0], mirror.link)
        return moved

    return talk.change(options.has_callbacks, partial(_move_packed, scratch.call_pointer), record)


def _check(world: Core, mover: Shape, target: Any, filter: Filter, options: MoveOptions) -> Moved:
    mirror, scratch, talk = world._mirror, take_scratch(), Conversation(world, mover, filter)
    scratch.target.x, scratch.target.y = pair("target", target)
    items, rest = (
        mirror.items,
        (scratch.target, options.pointer, scratch.result, scratch.answer_out),
    )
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
    x, y, address, count, stride, floor, _, _ = _read_outline(raw)
    while count:
        view, hit = collision_at[address], Collision()
        hit._raw, hit._owner, hit._names = view.tobytes(), items[view[0]], names
        collisions.append(hit)
        address, count = address + stride, count - 1
    moved = Moved((new_tuple(Vector2, (x, y)), collisions))
    moved._raw = raw
    moved._floor, moved._ceiling, moved._wall = map(items.get, (floor, *_read_sides(raw)))
    if mover._c_shape is not None:
        moved._c_shape = mover._c_shape
    if options.may_swerve:
        moved._path = _c.Span.from_buffer_copy(raw, _c.Moved.path.offset).tobytes()
    spare.append(scratch)
    return moved
