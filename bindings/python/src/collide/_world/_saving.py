"""A world as bytes, and as a pickle: those bytes with the object of each id."""

import copy
from collections.abc import Mapping
from typing import Any

from .. import _c, _pickling
from .._arguments import saved_bytes
from .._locking import lock
from .._results import read_bytes
from .._version1._world import fill_from_version_1
from ._core import Core, Responses
from ._tiles import Tiles


def to_bytes(self: Core) -> bytes:
    """The shapes, their options and order, the tiles and the unread events, for `from_bytes`.

    Every language loads them. Unlike a pickle, they hold no classes, attributes or responses.
    """
    with lock:
        self._mirror.sync()
        return read_bytes(_c.world_to_bytes.releasing_gil, self._mirror.pointer)


def get_state(self: Core) -> dict[str, Any]:
    with lock:
        mirror, data = self._mirror, to_bytes(self)
        mirror.note_events()
        return _pickling.save(
            self,
            data=data,
            members=mirror.members(),
            in_events=mirror.in_events.copy(),
            older_events=self._older_events,
            responses=self._responses.custom,
        )


def set_state(self: Core, state: Mapping[str, Any]) -> None:
    _pickling.restore(self, state)
    if state["version"] == 1:
        fill_from_version_1(self, state)
    else:
        members = {known: _own(self, owner) for known, owner in state["members"].items()}
        load(self, state["data"], members)
        self._mirror.in_events, self._older_events = dict(state["in_events"]), state["older_events"]
    self._responses = Responses(dict(state["responses"]))


def _own(world: Core, owner: Any) -> Any:
    """A shallow copy of a world shares its shapes, but a tile layer is in one world only."""
    if isinstance(owner, Tiles) and owner._ids:
        owner = copy.copy(owner)
        owner._world = world
    return owner


def load(world: Core, data: Any, members: dict[int, Any]) -> None:
    """In a cycle the members may still be blank, and the repair fills in their geometry."""
    world._wrap(_c.world_from_bytes.releasing_gil(*saved_bytes(data)))
    with lock:
        world._mirror.replace_items(members)
        world._mirror.repair()
