"""The shapes that are not boxes, and the contact of two shapes."""

import functools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, SupportsFloat

import numpy as np
from numpy.typing import ArrayLike

from .. import _c, _pickling
from .._arguments import number, pair, points
from .._library import Function
from .._locking import lock
from .._results import borrowed_result
from .._vector import Vector2, VectorLike
from ._members import repair_stale
from ._rectangle import Boxed, bounds_of
from ._shape import Shape, shape

# A crowd mostly has a few sizes, and shares one shape of the library's for each.
_circle = functools.lru_cache(256)(_c.shape_new_circle)
_capsule = functools.lru_cache(256)(_c.shape_new_capsule)


class Circle(Shape):
    """A circle, whose position is its centre."""

    __slots__ = ()
    bounds = property(bounds_of)

    def __init__(self, x: SupportsFloat, y: SupportsFloat, radius: SupportsFloat) -> None:
        width = 2 * number("radius", radius)
        self._write(number("x", x), number("y", y), width, width)

    @property
    def radius(self) -> float:
        """The radius."""
        return self._box()[2] / 2

    @radius.setter
    def radius(self, radius: SupportsFloat) -> None:
        self._write(w=(width := 2 * number("radius", radius)), h=width)

    def __repr__(self) -> str:
        return f"{type(self).__name__}{(*self.pos, self.radius)}"

    def _sized(self, w: float, h: float) -> Any:
        return _circle(w / 2)


class Capsule(Boxed):
    """A `Rectangle`'s box, rounded on its shorter side. Its position is the box's low corner."""

    __slots__ = ()

    def _sized(self, w: float, h: float) -> Any:
        return _capsule(w, h)


class Pointed(Shape):
    """A shape that is given by points relative to its position. Only `resize` changes them."""

    __slots__ = ()
    _new: ClassVar[Function]
    bounds = property(bounds_of)

    def __init__(self, points: ArrayLike | Iterable[VectorLike], pos: VectorLike = (0, 0)) -> None:
        position = pair("pos", pos)
        self._c_shape = _through(self._new, points)
        self._write(*position, *_describe(self._c_shape)[1])

    @property
    def points(self) -> tuple[Vector2, ...]:
        """The points as they were given, relative to `pos`."""
        repair_stale()
        c_shape: Any = self._c_shape
        if not hasattr(c_shape, "points"):
            with borrowed_result() as result:
                given = _c.shape_get_view(c_shape, result).points.items(_c.Vec2)
                c_shape.points = tuple(Vector2(point.x, point.y) for point in given)
        return tuple(c_shape.points)

    def __repr__(self) -> str:
        shown = [tuple(point) for point in self.points[:9]]
        text = str(shown) if len(shown) < 9 else f"<{len(self.points)} points>"
        return f"{type(self).__name__}({text}, {tuple(self.pos)})"

    def __getstate__(self) -> dict[str, Any]:
        return _pickling.save(self, box=self._box(), points=list(map(tuple, self.points)))

    def __setstate__(self, state: Mapping[str, Any]) -> None:
        super().__setstate__(state)
        self._c_shape = _through(self._new, state["points"])


class Polygon(Pointed):
    """A polygon in either winding, which must not cross itself. A mover must be convex."""

    __slots__ = ()
    _new = _c.shape_new_polygon


class Polyline(Pointed):
    """An open line with no thickness, such as the surface of a hill. It cannot be a mover."""

    __slots__ = ()
    _new = _c.shape_new_polyline


_CLASSES: dict[int, type[Shape]] = {
    _c.SHAPE_CIRCLE: Circle,
    _c.SHAPE_CAPSULE: Capsule,
    _c.SHAPE_POLYGON: Polygon,
    _c.SHAPE_POLYLINE: Polyline,
}


def _through(new: Function, given: Any) -> Any:
    is_lazy = isinstance(given, Iterable) and not isinstance(given, np.ndarray)
    array = points("points", list(given) if is_lazy else given)
    return new(array.ctypes, len(array))


def _describe(c_shape: _c.Shape | None) -> tuple[type[Shape], tuple[float, float]]:
    with borrowed_result() as result:
        view = _c.shape_get_view(c_shape, result)
        return _CLASSES[view.kind], (view.size.x, view.size.y)


def shape_at(c_shape: _c.Shape, x: float, y: float) -> Shape:
    """A new object for a shape of the library's."""
    kind, size = _describe(c_shape)
    new = kind.__new__(kind)
    new._c_shape = c_shape
    new._set((x, y, *size))
    return new


@dataclass(frozen=True, slots=True)
class Contact:
    """How two shapes lie to each other."""

    distance: float
    """The gap between them, or minus the depth of their overlap."""
    normal: Vector2
    """The unit vector that points out of `b`."""
    point: Vector2
    """The point on `b` that is nearest to `a`."""


def contact(a: Shape, b: Shape) -> Contact:
    """The contact of two shapes that could be movers. It needs no world."""
    with lock:
        repair_stale()
        found = _c.placed_contact(shape("a", a)._placed(), shape("b", b)._placed())
    normal, point = Vector2(found.normal.x, found.normal.y), Vector2(found.point.x, found.point.y)
    return Contact(found.distance, normal, point)
