"""Many moves in one call."""

from collections import Counter
from collections.abc import Iterable, Sized
from ctypes import POINTER, byref
from dataclasses import dataclass, field
from typing import Any, SupportsFloat, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _c
from .._arguments import numbers, points, wrong_type
from .._attributes import lazy
from .._locking import lock
from .._results import borrowed_result
from ._bodies import add, contains, remove
from ._columns import Columns, IgnoredByRow, for_each_row, one_or_many_points, point_at_ignored_rows
from ._core import ONLY_BUILT_IN, Core
from ._members import Link, Member, calling
from ._mirror import VECTOR
from ._move_options import MoveOptions, Table, move_options, walk_options
from ._shape import Shape, shape

_COLLISION = np.dtype(_c.Collision)
_PLACED = np.dtype([("shape", np.uintp), ("rect", np.float64, 4)], align=True)
_RESPONSES = np.array([name for _, name in sorted(ONLY_BUILT_IN.names.items())])


class BatchCollisions(Columns):
    """Every collision of a batch, in order. Each attribute has one entry for each."""

    def __len__(self) -> int:
        return len(self.mover)

    @lazy
    def mover(self) -> NDArray[np.intp]:
        """The index of the move."""
        return self._records["mover"].astype(np.intp)

    @lazy
    def touch(self) -> NDArray[np.float64]:
        """The mover's position at the contact, n x 2."""
        return self._vectors("touch")

    @lazy
    def time(self) -> NDArray[np.float64]:
        """From 0 to 1 over the whole of its move."""
        return self._records["time"].copy()

    @lazy
    def response(self) -> NDArray[np.str_]:
        """The name of the response."""
        return _RESPONSES.take(self._records["response"])


@dataclass(frozen=True, eq=False)
class Batch:
    """The results of `World.move_many` and `World.walk_many`."""

    positions: NDArray[np.float64]
    """Where each move ended, n x 2."""
    on_floor: NDArray[np.bool_]
    """Whether each move ended on a floor."""
    collisions: BatchCollisions
    """What they met."""
    on_ceiling: NDArray[np.bool_] = field(default=None, kw_only=True)  # type: ignore[arg-type]
    """Whether each move ended against a ceiling."""
    on_wall: NDArray[np.bool_] = field(default=None, kw_only=True)  # type: ignore[arg-type]
    """Whether each move ended against a wall."""


def move_many(
    self: Core,
    rects: Iterable[Shape] | ArrayLike,
    targets: ArrayLike | None = None,
    filter: str | Table | None = "slide",
    *,
    by: ArrayLike | None = None,
    drop_through: bool = False,
    mask: SupportsIndex | None = None,
    ignore: IgnoredByRow = None,
    corner_correction: SupportsFloat = 0.0,
) -> Batch:
    """Makes the moves in order, as that many calls of `move` would, in one native call.

    Give either `targets`, or `by` with a step for each mover or one for all. `rects` may also be
    n x 4 numbers, for boxes such as bullets that are no objects and never meet each other.

    `filter` is a built-in name, or a dict of those by layer. `ignore` has one item or None for each
    move, or is one item for all. On any error nobody moves.
    """
    options = move_options(ONLY_BUILT_IN, filter, drop_through, mask, corner_correction)
    return _move_many(self, rects, targets, by, ignore, options)


def walk_many(
    self: Core,
    rects: Iterable[Shape] | ArrayLike,
    targets: ArrayLike | None = None,
    filter: str | Table | None = "slide",
    *,
    by: ArrayLike | None = None,
    max_slope: SupportsFloat = 45.0,
    step: SupportsFloat = 0.0,
    snap: SupportsFloat | None = None,
    drop_through: bool = False,
    mask: SupportsIndex | None = None,
    ignore: IgnoredByRow = None,
    corner_correction: SupportsFloat = 0.0,
) -> Batch:
    """As `move_many`, with a `walk` for each move."""
    how = walk_options(max_slope, step, snap)
    options = move_options(ONLY_BUILT_IN, filter, drop_through, mask, corner_correction, how)
    return _move_many(self, rects, targets, by, ignore, options)


def _move_many(
    world: Core, rects: Any, targets: Any, by: Any, ignore: IgnoredByRow, options: MoveOptions
) -> Batch:
    if options.has_callbacks:
        raise TypeError("the filter of a batch must be a name or a dict by layer, not a function")
    movers, moves = _movers(rects), _c.Moves.defaults()
    moves.count, moves.by_steps = len(movers), by is not None
    moves.point_at("targets", _goals(targets, by, len(movers)))
    with lock:
        link = world._mirror.link
        world._mirror.begin_change()
        point_at_ignored_rows(moves, link, ignore)
        if isinstance(movers, np.ndarray):
            boxes = np.zeros(len(movers), _PLACED)
            boxes["rect"] = movers
            moves.point_at("shapes", boxes)
            return _run(world, moves, options, [], _put_anywhere)
        if calling or (ids := link.home_ids(movers)) is None:
            return _run_with_guests(world, moves, options, movers)
        moves.point_at("ids", ids)
        return _run(world, moves, options, movers, _put_at_home)


def _movers(rects: Any) -> list[Shape] | NDArray[np.float64]:
    """A list of what should be shapes, or an array of n x 4."""
    if isinstance(rects, Shape) or not isinstance(rects, Iterable):
        raise wrong_type("rects", rects, "a list of shapes, or an array of n x 4")
    movers: Any = rects if isinstance(rects, np.ndarray) and rects.ndim == 2 else list(rects)
    if not len(movers) or isinstance(movers[0], Member) or not isinstance(movers[0], Sized):
        return list(movers)
    if (boxes := numbers("rects", movers)).shape[1:] != (4,):
        raise ValueError(f"rects has the shape {boxes.shape}, but must be n x 4")
    return boxes


def _goals(targets: Any, by: Any, count: int) -> NDArray[np.float64]:
    if (targets is None) == (by is None):
        raise TypeError("a batch takes either targets or by")
    if by is None:
        name, goals = "targets", points("targets", targets)
    else:
        name, goals = "steps", for_each_row(one_or_many_points("by", by), count)
    if len(goals) != count:
        raise ValueError(f"there are {count} rects, but {len(goals)} {name}")
    return goals


def _run_with_guests(
    world: Core, moves: _c.Moves, options: MoveOptions, movers: list[Shape]
) -> Batch:
    """For shapes that are in other worlds too, or are not in this one."""
    for index, mover in enumerate(movers):
        if not isinstance(mover, Shape):
            shape(f"rects[{index}]", mover)
        mover._require_writable()
    link = world._mirror.link
    # A guest's second move starts where its first ended, so it joins on a layer that nothing meets.
    moves_of = Counter(id(mover) for mover in movers if link not in mover._ids)
    joining = {id(mover): mover for mover in movers if moves_of[id(mover)] > 1}.values()
    try:
        for guest in joining:
            add(world, guest, layer=0)
        c_shapes = [mover._c_shape for mover in movers]
        placed = np.zeros(len(movers), _PLACED)
        placed["shape"] = [0 if each is None else each.address for each in c_shapes]
        placed["rect"] = [(mover._x, mover._y, mover._w, mover._h) for mover in movers]
        moves.point_at("shapes", placed)
        moves.point_at("ids", np.array([mover._ids.get(link, 0) for mover in movers], np.uint64))
        return _run(world, moves, options, movers, _put_anywhere)
    finally:
        for guest in joining:
            if contains(world, guest):
                remove(world, guest)


def _put_at_home(_link: Link, movers: list[Shape], positions: NDArray[Any]) -> None:
    # Views make each float only when it is needed, in half the time that `tolist` takes.
    for mover, x, y in zip(movers, positions[:, 0].data, positions[:, 1].data, strict=True):
        mover._x = x
        mover._y = y


def _put_anywhere(link: Link, movers: list[Shape], positions: NDArray[Any]) -> None:
    for mover, x, y in zip(movers, positions[:, 0].data, positions[:, 1].data, strict=False):
        mover._place(x, y, link)


def _run(
    world: Core, moves: _c.Moves, options: MoveOptions, movers: list[Shape], put: Any
) -> Batch:
    """Makes the native call, and lets `put` write the positions to the objects."""
    mirror, out = world._mirror, POINTER(_c.Batch)()

    def record() -> NDArray[np.float64]:
        positions: NDArray[np.float64] = out.contents.positions.array(VECTOR).copy()
        put(mirror.link, movers, positions)
        return positions

    with borrowed_result() as result:
        move = _c.world_move_many_with.releasing_gil.checked
        arguments = mirror.pointer, moves, options.pointer, result, byref(out)
        positions, batch = mirror.change(lambda: move(*arguments), record), out.contents
        flags = batch.on_floor, batch.on_ceiling, batch.on_wall
        on_floor, on_ceiling, on_wall = (span.array(np.bool_).copy() for span in flags)
        collisions = BatchCollisions(mirror, batch.collisions, _COLLISION)
        return Batch(positions, on_floor, collisions, on_ceiling=on_ceiling, on_wall=on_wall)
