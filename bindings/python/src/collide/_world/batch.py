"""Many moves in one call."""

import operator
from collections.abc import Iterable, Mapping
from ctypes import POINTER, c_size_t, c_void_p
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _pickling
from .._arguments import choice, points, wrong_type
from .._native import bind
from .bodies import Bodies
from .rectangle import Rectangle, rectangle
from .responses import BUILT_IN, PLAIN
from .roster import Roster, item_of
from .sharing import lock, result
from .structs import CBatch, CCollision, CMoveOptions

_move_many = bind(
    "collide_world_move_many",
    *(c_void_p, c_void_p, c_void_p, c_size_t, POINTER(CMoveOptions), c_void_p),
    POINTER(POINTER(CBatch)),
    release_gil=True,
)
_COLLISION = np.dtype(CCollision)
_VECTOR = np.dtype((np.float64, 2))


def _vectors(field: NDArray[Any]) -> NDArray[np.float64]:
    return np.stack([field["x"], field["y"]], axis=1)


class BatchCollisions:
    """Every collision of a batch, in order. Each attribute has one entry for each."""

    def __init__(self, records: NDArray[Any], roster: Roster) -> None:
        self._records = records
        self._owners: Roster | list[Any] = roster
        roster.readers.add(self)

    def __len__(self) -> int:
        return len(self.mover)

    @cached_property
    def mover(self) -> NDArray[np.intp]:
        """The index of the move."""
        return self._records["mover"].astype(np.intp)

    @cached_property
    def normal(self) -> NDArray[np.float64]:
        """The unit vector that points out of the obstacle."""
        return _vectors(self._records["normal"])

    @cached_property
    def touch(self) -> NDArray[np.float64]:
        """The mover's position at the contact."""
        return _vectors(self._records["touch"])

    @cached_property
    def rect(self) -> list[Rectangle]:
        """The obstacle."""
        cells = (self._records["other"][name].tolist() for name in ("row", "column", "value"))
        return list(map(item_of, self._find_owners(), *cells))

    def _find_owners(self) -> list[Any]:
        with lock:
            if isinstance(self._owners, Roster):
                seats = self._records["other"]["user_data"].tolist()
                self._owners = list(map(self._owners.seats.__getitem__, seats))
            return self._owners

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


class Batches(Bodies):
    __slots__ = ()

    def move_many(
        self,
        rects: Iterable[Rectangle],
        targets: ArrayLike,
        filter: str | None = "slide",
        *,
        drop_through: bool = False,
    ) -> Batch:
        """Makes the moves in order, as that many calls of `move` would, in one native call.

        `filter` is a built-in name. On any error nobody moves.
        """
        choice("filter", "ignore" if filter is None else filter, BUILT_IN)
        if isinstance(rects, Rectangle) or not isinstance(rects, Iterable):
            raise wrong_type("rects", rects, "a list of Rectangles")
        movers, goals = list(rects), points("targets", targets)
        if len(movers) != len(goals):
            raise ValueError(f"there are {len(movers)} rects, but {len(goals)} targets")
        options = PLAIN[bool(drop_through)][filter]
        with lock:
            self._begin_change()
            if (ids := self._home_ids(movers)) is None:
                return self._move_all_shared(movers, goals, options)
            return self._move_all(movers, ids, goals, options)

    def _home_ids(self, movers: list[Rectangle]) -> bytes | None:
        """Their ids, if all are in this world alone. Mostly they are those of the last batch."""
        link = self._link
        last_movers, last_ids = link.last_batch
        if len(movers) == len(last_movers) and all(map(operator.is_, movers, last_movers)):
            return last_ids
        try:
            ids = [rect._home_id for rect in movers if rect._home is link]
        except AttributeError:
            return None
        if len(ids) < len(movers):
            return None
        link.last_batch = movers, (joined := b"".join(ids))
        return joined

    def _move_all_shared(self, movers: list[Rectangle], goals: NDArray[Any], options: Any) -> Batch:
        """For rectangles that are in other worlds too, or are not in this one."""
        for index, rect in enumerate(movers):
            rectangle(f"rects[{index}]", rect)._require_writable()
        guests = {id(rect): rect for rect in movers if self._link not in rect._ids}.values()
        for guest in guests:
            Bodies.add(self, guest, layer=0)  # nothing meets it there
        try:
            ids = np.array([rect._ids[self._link] for rect in movers], np.uint64).tobytes()
            batch = self._move_all(movers, ids, goals, options)
        finally:
            for guest in guests:
                Bodies.remove(self, guest)
        for rect in movers:
            rect._announce(self._link)
        return batch

    def _move_all(
        self, movers: list[Rectangle], ids: bytes, goals: NDArray[Any], options: Any
    ) -> Batch:
        out = POINTER(CBatch)()
        try:
            _move_many(self._handle, ids, goals.ctypes, len(movers), options, result, out)
            batch = out.contents
            positions = batch.positions.array(_VECTOR).copy()
            # Views make each float only when it is needed, in half the time that `tolist` takes.
            for rect, x, y in zip(movers, positions[:, 0].data, positions[:, 1].data, strict=True):
                rect._x = x
                rect._y = y
        except BaseException:
            if out:  # a signal came too late to stop the moves: go back to what the fields say
                for rect in movers:
                    rect._announce(None)
            raise
        # Copied as plain bytes, which is many times as fast as field by field.
        records = batch.collisions.array(f"V{_COLLISION.itemsize}").copy().view(_COLLISION)
        on_floor = batch.on_floor.array(np.bool_).copy()
        return Batch(positions, on_floor, BatchCollisions(records, self._roster))
