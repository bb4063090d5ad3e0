"""Actors that enter and leave sensors."""

from dataclasses import dataclass
from typing import Any, Literal

from .. import _c
from .._locking import lock
from .._results import read_bytes
from ._core import Core
from ._queries import ask_items
from ._rectangle import Rectangle
from ._scratch import layout
from ._shape import Shape, shape
from ._tile import item_of

_KINDS: tuple[Literal["enter"], Literal["exit"]] = ("enter", "exit")
_EVENT = layout(_c.Event, "sensor.id sensor.row sensor.column sensor.value body.id kind")


@dataclass(frozen=True, slots=True)
class Event:
    """An actor entered or left a sensor. Either may have been removed since."""

    kind: Literal["enter", "exit"]
    """Which of the two happened."""
    sensor: Any
    """The sensor."""
    body: Any
    """The actor."""


def drain_events(self: Core) -> list[Event]:
    """Takes the unread events: by call, then by time, then in the order of adding.

    Events follow the actor's mask and never a filter. A move right through a sensor gives both
    kinds, while a placement tests only its end. It needs `World(events=True)`.
    """
    with lock:
        mirror = self._mirror
        mirror.begin_change()
        items, noted, mirror.events_seen = mirror.items, mirror.in_events, 0
        unread = _EVENT.iter_unpack(read_bytes(_c.world_drain_events, mirror.pointer))
        older, self._older_events, mirror.in_events = self._older_events, [], {}

        def owner(known: int) -> Any:
            if known not in items and known not in noted:
                noted[known] = Rectangle(0, 0, 0, 0)  # it was removed before `to_bytes`
            return items[known] if known in items else noted[known]

        return [Event(*event) for event in older] + [
            Event(_KINDS[kind], item_of(owner(sensor), *cell), owner(body))
            for sensor, *cell, body, kind in unread
        ]


def inside(self: Core, sensor: Shape) -> list[Any]:
    """The actors that overlap `sensor` and whose masks select it, in the order of adding."""
    with lock:
        mirror = self._mirror
        mirror.sync()
        item = mirror.item_of("sensor", shape("sensor", sensor))
        return ask_items(mirror, _c.world_inside.unchecked, item)
