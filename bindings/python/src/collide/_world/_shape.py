"""What all shapes share: a position whose writes reach every world that holds the shape."""

import copy
import struct
import sys
from collections.abc import Mapping
from ctypes import byref
from typing import Any, SupportsFloat, TypeAlias, TypeVar

from .. import _c, _pickling
from .._arguments import number, pair, wrong_type
from .._library import failure
from .._locking import lock
from .._vector import Vector2, VectorLike
from ._members import Link, Member, repair_stale, stale

Box: TypeAlias = tuple[float, float, float, float]
_S = TypeVar("_S", bound="Shape")
_check, pack_placed = _c.placed_bounds.unchecked, struct.Struct("N4d").pack


class Shape(Member):
    """The base of `Rectangle`, `Circle`, `Capsule`, `Polygon` and `Polyline`.

    A shape compares by identity. A write is checked at once, and is seen by the next call on every
    world that holds the shape.
    """

    __slots__ = ("_c_shape", "_h", "_home", "_home_id", "_w", "_x", "_y")
    _x: float
    _y: float
    _w: float
    _h: float
    _c_shape: _c.Shape | None  # None for a box
    # Its world and its id there, if it is in just one. That spares most moves a lookup in `_ids`.
    _home: Link | None
    _home_id: bytes

    def __new__(cls: type[_S], *_arguments: Any, **_options: Any) -> _S:
        shape = Member.__new__(cls)
        shape._x = shape._y = shape._w = shape._h = 0.0
        shape._c_shape, shape._home, shape._home_id = None, None, b""
        return shape

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        fields = {name for base in cls.__mro__[1:] for name in "xywh" if _is_our_field(base, name)}
        for name in sorted(fields):
            if not isinstance(getattr(cls, name), property):
                raise TypeError(
                    f"{cls.__name__}.{name} hides the rectangle's own {name}, so no world would "
                    "see it: leave it out of the class, and call the shape's __init__"
                )

    def copy(self: _S) -> _S:
        """Another shape with the same class, fields and attributes, which is in no world."""
        return copy.copy(self)

    @property
    def x(self) -> float:
        """The position on the x axis."""
        return self._box()[0] if stale else self._x

    @x.setter
    def x(self, x: SupportsFloat) -> None:
        self._write(number("x", x))

    @property
    def y(self) -> float:
        """The position on the y axis."""
        return self._box()[1] if stale else self._y

    @y.setter
    def y(self, y: SupportsFloat) -> None:
        self._write(None, number("y", y))

    @property
    def pos(self) -> Vector2:
        """The position, `(x, y)`."""
        return tuple.__new__(Vector2, self._box()[:2] if stale else (self._x, self._y))

    @pos.setter
    def pos(self, pos: VectorLike) -> None:
        self._write(*pair("pos", pos))

    def __reduce__(self) -> tuple[Any, ...]:
        return _pickling.reduce(self)

    def __getstate__(self) -> dict[str, Any]:
        return _pickling.save(self, box=self._box())

    def __setstate__(self, state: Mapping[str, Any]) -> None:
        _pickling.restore(self, state)
        self._set(state["box"])

    def _box(self) -> Box:
        """Its position and its size."""
        if stale:
            repair_stale()
        return self._x, self._y, self._w, self._h

    def _sized(self, w: float, h: float) -> _c.Shape | None:
        """The library's shape for it at that size."""
        return self._c_shape

    def _placed(self) -> Any:
        """It as a `collide_placed` argument, from its fields as they are."""
        return _placed(self._c_shape, (self._x, self._y, self._w, self._h))

    def _write(
        self,
        x: float | None = None,
        y: float | None = None,
        w: float | None = None,
        h: float | None = None,
    ) -> None:
        """A caller's write of the fields that are given."""
        with lock:
            if stale:
                repair_stale()
            self._require_writable()
            x, y = self._x if x is None else x, self._y if y is None else y
            w, h = self._w if w is None else w, self._h if h is None else h
            if status := _check(_placed(self._sized(w, h), (x, y, w, h)), None):
                raise failure(status)
            self._put((x, y, w, h), None)

    def _place(self, x: float, y: float, source: Link | None) -> None:
        self._put((x, y, self._w, self._h), source)

    def _put(self, box: Box, source: Link | None) -> None:
        """Sets the fields, and tells the worlds other than `source`.

        They are told first in case an interrupt ends this, and again in case a finalizer's call has
        already taken the old fields.
        """
        if self._home is not None and self._home is source:
            self._set(box)
        else:
            self._announce(source)
            self._set(box)
            self._announce(source)

    def _set(self, box: Box) -> None:
        self._c_shape, (self._x, self._y, self._w, self._h) = self._sized(box[2], box[3]), box

    def _announce(self, source: Link | None) -> None:
        # A copy, since the garbage collector may end one of the worlds at any time.
        for link, known in self._ids.copy().items():
            if link is not source:
                link.pending[known] = self

    def _join(self, link: Link, known: int) -> None:
        self._forget_home()
        self._ids[link] = known
        self._find_home()

    def _leave(self, link: Link) -> None:
        self._forget_home()
        self._ids.pop(link, None)
        self._find_home()

    def _forget_home(self) -> None:
        if (home := self._home) is not None:
            home.last_batch, self._home = None, None

    def _find_home(self) -> None:
        if len(ids := self._ids.copy()) == 1:
            link, known = ids.popitem()
            self._home_id, self._home = known.to_bytes(8, sys.byteorder), link


def _placed(c_shape: _c.Shape | None, box: Box) -> Any:
    if c_shape is None:
        return pack_placed(0, *box)
    placed = _c.Placed(c_shape.address, box)
    placed.keeps_alive = c_shape
    return byref(placed)


def _is_our_field(base: type, name: str) -> bool:
    return issubclass(base, Shape) and isinstance(vars(base).get(name), property)


def shape(name: str, value: object) -> Shape:
    if not isinstance(value, Shape):
        raise wrong_type(name, value, "a Rectangle or another shape")
    return value
