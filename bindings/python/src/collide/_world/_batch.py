"""Many moves in one call."""

import operator
from collections.abc import Iterable, Mapping
from ctypes import POINTER, byref
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _c, _pickling
from .._arguments import choice, points, wrong_type
from .._attributes import lazy
from .._locking import lock
from .._results import borrowed_result
from ._bodies import add, contains, remove
from ._columns import VECTOR, Obstacles, records, vectors
from ._core import BUILT_IN, Core
from ._members import Link, calling
from ._move_options import MoveOptions, move_options
from ._shape import Shape, shape

_COLLISION = np.dtype(_c.Collision)


class BatchCollisions:
    """Every collision of a batch, in order. Each attribute has one entry for each."""

    def __init__(self, world: Core, collisions: NDArray[Any]) -> None:
        self._records, self._obstacles = collisions, Obstacles(world._mirror, collisions["other"])

    def __len__(self) -> int:
        return len(self.mover)

    @lazy
    def mover(self) -> NDArray[np.intp]:
        """The index of the move."""
        return self._records["mover"].astype(np.intp)

    @lazy
    def normal(self) -> NDArray[np.float64]:
        """The unit vector that points out of the obstacle."""
        return vectors(self._records["normal"])

    @lazy
    def touch(self) -> NDArray[np.float64]:
        """The mover's position at the contact."""
        return vectors(self._records["touch"])

    @lazy
    def rect(self) -> list[Any]:
        """The obstacle."""
        return self._obstacles.objects()

    def __getstate__(self) -> dict[str, Any]:
        fields = {name: getattr(self, name) for name in ("mover", "normal", "touch", "rect")}
        return {"version": _pickling.VERSION, "attributes": fields}

    def __setstate__(self, state: Mapping[str, Any]) -> None:
        _pickling.restore(self, state)


@dataclass(frozen=True, eq=False)
class Batch:
    """The results of `World.move_many`."""

    positions: NDArray[np.float64]
    """Where each move ended, n x 2."""
    on_floor: NDArray[np.bool_]
    """Whether each move ended on a floor."""
    collisions: BatchCollisions
    """What they met."""


def move_many(
    self: Core,
    rects: Iterable[Shape],
    targets: ArrayLike,
    filter: str | None = "slide",
    *,
    drop_through: bool = False,
) -> Batch:
    """Makes the moves in order, as that many calls of `move` would, in one native call.

    `filter` is a built-in name. On any error nobody moves.
    """
    choice("filter", "ignore" if filter is None else filter, BUILT_IN)
    if isinstance(rects, Shape) or not isinstance(rects, Iterable):
        raise wrong_type("rects", rects, "a list of shapes")
    movers, goals = list(rects), points("targets", targets)
    if len(movers) != len(goals):
        raise ValueError(f"there are {len(movers)} rects, but {len(goals)} targets")
    options = move_options(self, filter, drop_through)
    with lock:
        self._mirror.begin_change()
        if calling or (ids := home_ids(self._mirror.link, movers)) is None:
            return _move_with_guests(self, movers, goals, options)
        return _move_all(self, movers, ids, goals, options, _put_at_home)


def home_ids(link: Link, movers: list[Shape]) -> bytes | None:
    """Their ids, if all are in this world alone. Mostly they are those of the last batch."""
    last_movers, last_ids = link.last_batch or ([], b"")
    if len(movers) == len(last_movers) and all(map(operator.is_, movers, last_movers)):
        return last_ids
    try:
        ids = [mover._home_id for mover in movers if mover._home is link]
    except AttributeError:
        return None
    if len(ids) < len(movers):
        return None
    link.last_batch = movers, (joined := b"".join(ids))
    return joined


def _move_with_guests(
    world: Core, movers: list[Shape], goals: NDArray[Any], options: MoveOptions
) -> Batch:
    """For shapes that are in other worlds too, or are not in this one."""
    for index, mover in enumerate(movers):
        shape(f"rects[{index}]", mover)._require_writable()
    link = world._mirror.link
    guests = {id(mover): mover for mover in movers if link not in mover._ids}.values()
    try:
        for guest in guests:
            add(world, guest, layer=0)  # nothing meets it there
        ids = np.array([mover._ids[link] for mover in movers], np.uint64).tobytes()
        return _move_all(world, movers, ids, goals, options, _put_anywhere)
    finally:
        for guest in guests:
            if contains(world, guest):
                remove(world, guest)


def _put_at_home(_link: Link, movers: list[Shape], positions: NDArray[Any]) -> None:
    # Views make each float only when it is needed, in half the time that `tolist` takes.
    for mover, x, y in zip(movers, positions[:, 0].data, positions[:, 1].data, strict=True):
        mover._x = x
        mover._y = y


def _put_anywhere(link: Link, movers: list[Shape], positions: NDArray[Any]) -> None:
    for mover, (x, y) in zip(movers, positions.tolist(), strict=True):
        mover._put((x, y, mover._w, mover._h), link)


def _move_all(
    world: Core,
    movers: list[Shape],
    ids: bytes,
    goals: NDArray[Any],
    options: MoveOptions,
    put: Any,
) -> Batch:
    mirror, out = world._mirror, POINTER(_c.Batch)()

    def record() -> NDArray[np.float64]:
        positions: NDArray[np.float64] = out.contents.positions.array(VECTOR).copy()
        put(mirror.link, movers, positions)
        return positions

    with borrowed_result() as result:
        move = _c.world_move_many.releasing_gil.checked
        arguments = ids, goals.ctypes.data, len(movers), options.pointer, result, byref(out)
        positions = mirror.change(lambda: move(mirror.pointer, *arguments), record)
        collisions = BatchCollisions(world, records(out.contents.collisions, _COLLISION))
        return Batch(positions, out.contents.on_floor.array(np.bool_).copy(), collisions)
