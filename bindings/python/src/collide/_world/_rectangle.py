"""The rectangle, and what it shares with other shapes that fill a box."""

from collections.abc import Iterator
from typing import SupportsFloat, TypeVar

from .. import _c
from .._arguments import number, pair
from .._attributes import new_field
from .._locking import lock
from .._vector import Vector2, VectorLike
from ._members import repair_stale, stale
from ._shape import Shape

_B = TypeVar("_B", bound="Boxed")


def bounds_of(shape: Shape) -> "Rectangle":
    """The smallest box that holds it, as a new rectangle."""
    with lock:
        repair_stale()
        bounds = _c.placed_bounds(shape._placed())
    return Rectangle(bounds.x, bounds.y, bounds.w, bounds.h)


class Boxed(Shape):
    """A shape that is given by the low corner and the size of its box."""

    __slots__ = ()
    bounds: "new_field[Rectangle]" = new_field(bounds_of)

    def __init__(
        self, x: SupportsFloat, y: SupportsFloat, w: SupportsFloat, h: SupportsFloat
    ) -> None:
        self._write(number("x", x), number("y", y), number("w", w), number("h", h))

    @classmethod
    def from_pos_size(cls: type[_B], pos: VectorLike, size: VectorLike) -> _B:
        """The shape with its low corner at `pos`."""
        return cls(*pair("pos", pos), *pair("size", size))

    @property
    def w(self) -> float:
        """The width."""
        return self._box()[2] if stale else self._w

    @w.setter
    def w(self, w: SupportsFloat) -> None:
        self._write(w=number("w", w))

    @property
    def h(self) -> float:
        """The height."""
        return self._box()[3] if stale else self._h

    @h.setter
    def h(self, h: SupportsFloat) -> None:
        self._write(h=number("h", h))

    @property
    def size(self) -> Vector2:
        """The size, `(w, h)`."""
        return Vector2(*self._box()[2:])

    @size.setter
    def size(self, size: VectorLike) -> None:
        self._write(None, None, *pair("size", size))

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self._box()}"


class Rectangle(Boxed):
    """An axis-aligned box: its low corner and its size. It compares by identity.

    A write is checked at once, and is seen by the next call on every world that holds the box.
    """

    __slots__ = ()

    # As a sequence of four numbers, it is what pygame and most other libraries take for a box.

    def __len__(self) -> int:
        return 4

    def __getitem__(self, index: int) -> float:
        return self._box()[index]

    def __iter__(self) -> Iterator[float]:
        return iter(self._box())
