"""Going back to an earlier state of a world."""

from typing import NoReturn

from .. import _c
from .._arguments import wrong_type
from .._locking import lock
from ._core import Core
from ._members import calling, stale
from ._mirror import Mirror


class Snapshot:
    """A world as it once was, from `World.snapshot`."""

    __slots__ = ("_handle", "_in_events", "_link", "_members", "_older_events")

    def __init__(self, world: Core) -> None:
        mirror = world._mirror
        mirror.sync()
        mirror.note_events()
        self._link, self._older_events = mirror.link, world._older_events
        self._in_events = mirror.in_events.copy()
        self._handle, self._members = _c.world_snapshot(mirror.pointer), mirror.members()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a snapshot belongs to one live world: pickle or copy the world instead")

    def _put_back(self, mirror: Mirror) -> None:
        """Restores all but the objects' fields. It can be run again after an interrupt."""
        _c.world_restore(mirror.pointer, self._handle)
        mirror.replace_items(self._members)
        mirror.events_seen, mirror.in_events = 0, self._in_events.copy()


def snapshot(self: Core) -> Snapshot:
    """Saves the shapes, their options and order, the tiles and the unread events."""
    with lock:
        return Snapshot(self)


def restore(self: Core, snapshot: Snapshot) -> None:
    """Goes back to a snapshot of this world, so that the same calls give the same bits again.

    It writes to the shapes, and raises no events. Your own attributes are left alone.
    """
    if not isinstance(snapshot, Snapshot):
        raise wrong_type("snapshot", snapshot, "a Snapshot")
    with lock:
        mirror = self._mirror
        if snapshot._link is not mirror.link:
            raise ValueError("the snapshot is of another world")
        mirror.begin_change()
        for owner in snapshot._members.values() if calling else ():
            owner._require_writable()
        mirror.changes += 1
        stale[mirror] = None
        mirror.restoring, self._older_events = snapshot._put_back, snapshot._older_events
        mirror.repair()
