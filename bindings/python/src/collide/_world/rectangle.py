"""The rectangle, whose writes reach every world that holds it."""

import copy
import copyreg
import struct
import sys
from collections.abc import Iterator, Mapping
from ctypes import byref
from typing import Any, SupportsFloat, TypeVar

from .. import _pickling
from .._arguments import number, pair, wrong_type
from .._native import CRect, failure, holding_gil
from .._vector import Vector2, VectorLike
from .sharing import Link, Member, calling, lock

_R = TypeVar("_R", bound="Rectangle")
_rect_check = holding_gil.collide_rect_check

# An argument for whoever holds the lock. Filling it is several times as fast as making one.
box, set_box = CRect(), struct.Struct("4d").pack_into
_box_pointer = byref(box)


class Rectangle(Member):
    """An axis-aligned box: its low corner and its size. It compares by identity.

    A write is checked at once, and is seen by the next call on every world that holds the box.
    """

    __slots__ = ("_h", "_home", "_home_id", "_w", "_x", "_y")
    _x: float
    _y: float
    _w: float
    _h: float
    # Its world and its id there, if it is in just one. That spares most moves a lookup in `_ids`.
    _home: Link | None
    _home_id: bytes

    def __new__(cls: type[_R], *_arguments: Any, **_options: Any) -> _R:
        rect = Member.__new__(cls)
        rect._x = rect._y = rect._w = rect._h = 0.0
        rect._home, rect._home_id = None, b""
        return rect

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        for name in "xywh":
            if not isinstance(getattr(cls, name), property):
                raise TypeError(
                    f"{cls.__name__}.{name} hides the rectangle's own {name}, so no world would "
                    "see it: leave it out of the class, and call Rectangle.__init__"
                )

    def __init__(
        self, x: SupportsFloat, y: SupportsFloat, w: SupportsFloat, h: SupportsFloat
    ) -> None:
        with lock:
            self._write(number("x", x), number("y", y), number("w", w), number("h", h))

    @classmethod
    def from_pos_size(cls: type[_R], pos: VectorLike, size: VectorLike) -> _R:
        """The rectangle with its low corner at `pos`."""
        return cls(*pair("pos", pos), *pair("size", size))

    def copy(self: _R) -> _R:
        """Another rectangle with the same class, fields and attributes, which is in no world."""
        return copy.copy(self)

    @property
    def x(self) -> float:
        """The low edge on the x axis."""
        return self._x

    @x.setter
    def x(self, x: float) -> None:
        with lock:
            self._write(number("x", x), self._y, self._w, self._h)

    @property
    def y(self) -> float:
        """The low edge on the y axis: the top, where y points down."""
        return self._y

    @y.setter
    def y(self, y: float) -> None:
        with lock:
            self._write(self._x, number("y", y), self._w, self._h)

    @property
    def w(self) -> float:
        """The width."""
        return self._w

    @w.setter
    def w(self, w: float) -> None:
        with lock:
            self._write(self._x, self._y, number("w", w), self._h)

    @property
    def h(self) -> float:
        """The height."""
        return self._h

    @h.setter
    def h(self, h: float) -> None:
        with lock:
            self._write(self._x, self._y, self._w, number("h", h))

    @property
    def pos(self) -> Vector2:
        """The low corner, `(x, y)`."""
        return Vector2(self._x, self._y)

    @pos.setter
    def pos(self, pos: VectorLike) -> None:
        with lock:
            self._write(*pair("pos", pos), self._w, self._h)

    @property
    def size(self) -> Vector2:
        """The size, `(w, h)`."""
        return Vector2(self._w, self._h)

    @size.setter
    def size(self, size: VectorLike) -> None:
        with lock:
            self._write(self._x, self._y, *pair("size", size))

    # As a sequence of four numbers, it is what pygame and most other libraries take for a box.

    def __len__(self) -> int:
        return 4

    def __getitem__(self, index: int) -> float:
        return self._box()[index]

    def __iter__(self) -> Iterator[float]:
        return iter(self._box())

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self._box()}"

    def __reduce__(self) -> tuple[Any, ...]:
        return copyreg.__newobj__, (type(self),), self.__getstate__()  # type: ignore[attr-defined]

    def __getstate__(self) -> dict[str, Any]:
        return _pickling.save(self, box=self._box())

    def __setstate__(self, state: Mapping[str, Any]) -> None:
        _pickling.restore(self, state)
        self._x, self._y, self._w, self._h = state["box"]

    def _box(self) -> tuple[float, float, float, float]:
        return self._x, self._y, self._w, self._h

    def _write(self, x: float, y: float, w: float, h: float) -> None:
        self._require_writable()
        set_box(box, 0, x, y, w, h)
        if status := _rect_check(_box_pointer):
            raise failure(status)
        self._x, self._y, self._w, self._h = x, y, w, h
        if self._ids:
            self._announce(None)

    def _join(self, link: Link, known: int) -> None:
        super()._join(link, known)
        self._find_home()

    def _leave(self, link: Link) -> None:
        super()._leave(link)
        self._find_home()

    def _find_home(self) -> None:
        if self._home is not None:
            self._home.forget_batch()
        self._home = None
        if len(ids := self._ids.copy()) == 1:
            link, known = ids.popitem()
            self._home, self._home_id = link, known.to_bytes(8, sys.byteorder)

    def _require_writable(self) -> None:
        if calling and not self._ids.keys().isdisjoint(calling):
            raise RuntimeError(
                "a rectangle cannot change inside a callback of a world that holds it"
            )

    def _announce(self, source: Link | None) -> None:
        """Tells the worlds other than `source` that the fields have changed."""
        # A copy, since the garbage collector may end one of the worlds at any time.
        for link, body in self._ids.copy().items():
            if link is not source:
                link.pending[body] = self


def rectangle(name: str, value: object) -> Rectangle:
    if not isinstance(value, Rectangle):
        raise wrong_type(name, value, "a Rectangle")
    return value
