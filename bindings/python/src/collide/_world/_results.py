"""The result of a move. It keeps the bytes of C's structs, and decodes fields on demand."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from .. import _c, _pickling
from .._attributes import new_field
from .._vector import Vector2
from ._outlines import shape_at
from ._rectangle import Rectangle
from ._scratch import reader
from ._tile import item_of

_other_cell = reader(_c.Collision, "other.row other.column other.value")
_normal, _touch = reader(_c.Collision, "normal.x normal.y"), reader(_c.Collision, "touch.x touch.y")
_response = reader(_c.Collision, "response")
_point = reader(_c.Collision, "point.x point.y")
_floor_cell, _ceiling_cell, _wall_cell = (
    reader(_c.Moved, f"{side}.row {side}.column {side}.value")
    for side in ("floor", "ceiling", "wall")
)
_floor_normal, _wall_normal, _start_position = (
    reader(_c.Moved, f"{name}.x {name}.y")
    for name in ("floor_normal", "wall_normal", "start_position")
)
_start = reader(_c.Moved, "start.x start.y start.w start.h")
_CEILING, _WALL, _CAPPED = (
    _c.Moved.on_ceiling.offset,
    _c.Moved.on_wall.offset,
    _c.Moved.capped.offset,
)

_SHOWN = ("rect", "distance", "normal", "touch", "response", "time", "overlaps")
_COLLISION_NUMBERS = ("normal", "touch", "point", "distance", "time", "overlaps", "ends_leg")
_MOVED_FLAGS = ("on_ceiling", "on_wall", "capped")
_MOVED_VECTORS = ("floor_normal", "wall_normal", "start_position")


class Collision:
    """One contact of a move."""

    __slots__ = ("_names", "_owner", "_raw")
    _names: dict[int, str]  # of the responses
    _owner: Any
    _raw: bytes

    @property
    def response(self) -> str:
        """The filter's answer for this obstacle, even when a tie or a wedge overruled it."""
        return self._names[_response(self._raw)[0]]

    @response.setter
    def response(self, response: str) -> None:
        self._names = {_response(self._raw)[0]: response}

    @property
    def rect(self) -> Any:
        """The obstacle."""
        return item_of(self._owner, *_other_cell(self._raw))

    @property
    def normal(self) -> Vector2:
        """The unit vector that points out of the obstacle."""
        return tuple.__new__(Vector2, _normal(self._raw))

    @property
    def touch(self) -> Vector2:
        """The mover's position at the contact."""
        return tuple.__new__(Vector2, _touch(self._raw))

    @property
    def point(self) -> Vector2:
        """Where the two touch, on the obstacle. For flat sides, the middle of what they share."""
        return tuple.__new__(Vector2, _point(self._raw))

    @property
    def distance(self) -> float:
        """From 0 to 1 along the straight leg that the mover was on."""
        return float(self._struct().distance)

    @property
    def time(self) -> float:
        """From 0 to 1 over the whole move, never decreasing."""
        return float(self._struct().time)

    @property
    def overlaps(self) -> bool:
        """The leg began inside the obstacle. The normal is then that of the shortest way out."""
        return bool(self._struct().overlaps)

    @property
    def ends_leg(self) -> bool:
        """Its response was the one applied, so the path turns or ends at `touch`."""
        return bool(self._struct().ends_leg)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Collision) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash((self.normal, self.touch, self.time))

    def __repr__(self) -> str:
        return f"Collision({', '.join(f'{name}={getattr(self, name)!r}' for name in _SHOWN)})"

    def __getstate__(self) -> dict[str, Any]:
        numbers = {name: getattr(self, name) for name in _COLLISION_NUMBERS}
        return _pickling.save(self, rect=self.rect, response=self.response, **numbers)

    def __setstate__(self, state: Mapping[str, Any]) -> None:
        _pickling.restore(self, state)
        self._raw = bytes(_c.Collision(**_fields(state, _COLLISION_NUMBERS)))
        self._owner, self.response = state["rect"], state["response"]

    def _struct(self) -> _c.Collision:
        return _c.Collision.from_buffer_copy(self._raw)

    def _values(self) -> tuple[Any, ...]:
        return tuple(getattr(self, name) for name in _SHOWN)


class Moved(tuple[Vector2, list[Collision]]):
    """`(position, collisions)`, with what the mover touches at its end position."""

    _raw: bytes
    # The owners of what it touches.
    _floor: Any = None
    _ceiling: Any = None
    _wall: Any = None
    _c_shape: _c.Shape | None = None  # the mover's
    _path: bytes = b""  # for a picture, if the collisions do not tell it
    # The library's own collisions, where `collisions` holds them in another form.
    _originals: list[Collision] | None = None

    @property
    def position(self) -> Vector2:
        """The mover's position after the move."""
        return self[0]

    @property
    def collisions(self) -> list[Collision]:
        """The contacts, in the order in which they happened."""
        return self[1]

    @property
    def start(self) -> Any:
        """A copy of the mover's geometry as it was before the move."""
        if self._c_shape is None:
            return Rectangle(*_start(self._raw))
        return shape_at(self._c_shape, *_start_position(self._raw))

    @property
    def floor(self) -> Any:
        """What it stands on, or None: the flattest, then the longest contact, then the oldest."""
        return item_of(self._floor, *_floor_cell(self._raw))

    @new_field
    def ceiling(self) -> Any:
        """The ceiling that it touches, or None. It is chosen as `floor` is."""
        return item_of(self._ceiling, *_ceiling_cell(self._raw))

    @new_field
    def wall(self) -> Any:
        """The wall that it touches, or None. It is chosen as `floor` is."""
        return item_of(self._wall, *_wall_cell(self._raw))

    @new_field
    def floor_normal(self) -> Vector2 | None:
        """The unit vector that points out of `floor`, or None."""
        return None if self._floor is None else Vector2(*_floor_normal(self._raw))

    @new_field
    def wall_normal(self) -> Vector2 | None:
        """The unit vector that points out of `wall`, or None."""
        return None if self._wall is None else Vector2(*_wall_normal(self._raw))

    @property
    def on_floor(self) -> bool:
        """A face that points up would stop the mover at `position`."""
        return self._floor is not None

    @property
    def on_ceiling(self) -> bool:
        """A face that points down would."""
        return self._raw[_CEILING] != 0

    @property
    def on_wall(self) -> bool:
        """A face that points to either side would, or in a top-down world any face."""
        return self._raw[_WALL] != 0

    @property
    def capped(self) -> bool:
        """The move ran out of legs, and the mover stayed at its last contact."""
        return self._raw[_CAPPED] != 0

    def __getstate__(self) -> dict[str, Any]:
        raw = self._raw
        state = _pickling.save(
            self,
            start=_start(raw),
            mover=None if self._c_shape is None else self.start,
            floor=item_of(self._floor, *_floor_cell(raw)),
            ceiling=item_of(self._ceiling, *_ceiling_cell(raw)),
            wall=item_of(self._wall, *_wall_cell(raw)),
            floor_normal=_floor_normal(raw),
            wall_normal=_wall_normal(raw),
            start_position=_start_position(raw),
            path=np.frombuffer(self._path).tolist(),
            originals=self._originals,
            **{name: getattr(self, name) for name in _MOVED_FLAGS},
        )
        # A tuple can have no slots, so ours are among the user's attributes.
        for name in Moved.__annotations__:
            state["attributes"].pop(name, None)
        return state

    def __setstate__(self, state: Mapping[str, Any]) -> None:
        _pickling.restore(self, state)
        fields = {"start_position": state["start"][:2]} | _fields(
            state, _MOVED_FLAGS + _MOVED_VECTORS
        )
        self._raw = bytes(_c.Moved(state["start"], **fields))
        self._floor, self._ceiling, self._wall = map(state.get, ("floor", "ceiling", "wall"))
        self._c_shape = getattr(state.get("mover"), "_c_shape", None)
        self._path, self._originals = np.array(state.get("path", [])).tobytes(), state["originals"]

    def __reduce__(self) -> tuple[Any, ...]:
        return Moved, (tuple(self),), self.__getstate__()


def _fields(state: Mapping[str, Any], names: tuple[str, ...]) -> dict[str, Any]:
    """Those of the fields that a state has. One of version 1 lacks the newer ones."""
    return {name: state[name] for name in names if name in state}
