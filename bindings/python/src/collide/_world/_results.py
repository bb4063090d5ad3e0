"""The result of a move. It keeps the bytes of C's structs, and decodes fields on demand."""

from collections.abc import Mapping
from typing import Any

from .. import _c, _pickling
from .._vector import Vector2
from ._rectangle import Rectangle
from ._scratch import reader
from ._tiles import item_of

_other_cell = reader(_c.Collision, "other.row other.column other.value")
_normal, _touch = reader(_c.Collision, "normal.x normal.y"), reader(_c.Collision, "touch.x touch.y")
_response = reader(_c.Collision, "response")
_floor_cell = reader(_c.Moved, "floor.row floor.column floor.value")
_start = reader(_c.Moved, "start.x start.y start.w start.h")
_CEILING, _WALL, _CAPPED = (
    _c.Moved.on_ceiling.offset,
    _c.Moved.on_wall.offset,
    _c.Moved.capped.offset,
)

_SHOWN = ("rect", "distance", "normal", "touch", "response", "time", "overlaps")
_COLLISION_NUMBERS = ("normal", "touch", "distance", "time", "overlaps", "ends_leg")
_MOVED_FLAGS = ("on_ceiling", "on_wall", "capped")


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
        self._raw = bytes(_c.Collision(**{name: state[name] for name in _COLLISION_NUMBERS}))
        self._owner, self.response = state["rect"], state["response"]

    def _struct(self) -> _c.Collision:
        return _c.Collision.from_buffer_copy(self._raw)

    def _values(self) -> tuple[Any, ...]:
        return tuple(getattr(self, name) for name in _SHOWN)


class Moved(tuple[Vector2, list[Collision]]):
    """`(position, collisions)`, with what the mover touches at its end position."""

    _floor: Any
    _raw: bytes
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
    def start(self) -> Rectangle:
        """A copy of the mover as it was before the move."""
        return Rectangle(*_start(self._raw))

    @property
    def floor(self) -> Any:
        """What it stands on: the floor with the longest contact, and of those the first added."""
        return item_of(self._floor, *_floor_cell(self._raw))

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
        """A face that points to either side would."""
        return self._raw[_WALL] != 0

    @property
    def capped(self) -> bool:
        """The move ran out of legs, and the mover stayed at its last contact."""
        return self._raw[_CAPPED] != 0

    def __getstate__(self) -> dict[str, Any]:
        flags = {name: getattr(self, name) for name in _MOVED_FLAGS}
        start, floor = _start(self._raw), self.floor
        state = _pickling.save(self, start=start, floor=floor, originals=self._originals, **flags)
        # A tuple can have no slots, so ours are among the user's attributes.
        for name in ("_floor", "_originals", "_raw"):
            state["attributes"].pop(name, None)
        return state

    def __setstate__(self, state: Mapping[str, Any]) -> None:
        _pickling.restore(self, state)
        flags = {name: state[name] for name in _MOVED_FLAGS}
        self._raw = bytes(_c.Moved(_c.Rect(*state["start"]), **flags))
        self._floor, self._originals = state["floor"], state["originals"]

    def __reduce__(self) -> tuple[Any, ...]:
        return Moved, (tuple(self),), self.__getstate__()
