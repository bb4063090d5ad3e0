"""The options of bodies and of kinds of tiles."""

import math
import warnings
from collections.abc import Sized
from dataclasses import dataclass, fields
from typing import Any

from .. import _c
from .._arguments import pair, whole
from .._library import Struct
from .._locking import lock
from .._vector import Vector2
from ._core import Core
from ._members import ALL
from ._shape import Shape, shape


@dataclass(frozen=True, slots=True)
class BodyOptions:
    """The options of a body or a tile, from `World.options`. `World.add` says what they mean."""

    layer: int
    mask: int
    sensor: bool
    one_way: bool | Vector2
    actor: bool


_NAMES = [field.name for field in fields(BodyOptions)]


def options(self: Core, rect: Shape) -> BodyOptions:
    """The options of a body or a tile. A tile's mask is 0."""
    with lock:
        now = _c.world_options_of(self._mirror.pointer, self._mirror.item_of("rect", rect))
    direction = Vector2(now.one_way_direction.x, now.one_way_direction.y)
    one_way = direction if now.one_way and any(direction) else bool(now.one_way)
    return BodyOptions(now.layer, now.mask, bool(now.sensor), one_way, bool(now.actor))


def update(self: Core, rect: Shape, **options: Any) -> None:
    """Changes only those of a body's options that are given. They are the keywords of `add`."""
    if unknown := options.keys() - _NAMES:
        raise TypeError(f"update has {min(unknown)!r}, but takes {', '.join(_NAMES)}")
    with lock:
        mirror = self._mirror
        mirror.begin_change()
        known = mirror.id_of("rect", shape("rect", rect))
        now = _c.world_options_of(mirror.pointer, _c.Item(known))
        for name, value in options.items():
            set_option(now, name, value)
        _c.world_update(mirror.pointer, known, now)


def set_option(options: Struct, name: str, value: Any) -> None:
    """Sets a field of a body's options or of a kind of tile."""
    if name in ("layer", "mask"):
        setattr(options, name, whole(name, value, 0, ALL))
    elif name == "one_way":
        direction = _direction(value)
        options.one_way, options.one_way_direction = any(direction) or bool(value), direction
    else:
        setattr(options, name, bool(value))


def _direction(one_way: Any) -> tuple[float, float]:
    """The axis direction that a `one_way` names, or (0, 0) if it counts by its truth."""
    try:
        x, y = pair("one_way", one_way if isinstance(one_way, Sized) else None)
    except (TypeError, ValueError):
        return 0, 0
    if (x == 0) != (y == 0) and math.isfinite(length := abs(x + y)):
        return x / length, y / length
    warnings.warn(f"one_way is {(x, y)}, which is along no axis and counts as True", stacklevel=4)
    return 0, 0
