"""What the pictures of all three jobs share."""

from collections.abc import Iterable
from ctypes import Array
from typing import Any, SupportsFloat, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _c
from ._arguments import box
from ._library import Function
from ._results import borrowed_result

View: TypeAlias = Iterable[SupportsFloat] | None


class Shown:
    """Lets a notebook show an object as its picture."""

    __slots__ = ()

    def to_svg(self) -> str:
        raise NotImplementedError

    def _repr_svg_(self) -> str | None:
        """None, for what is too large to draw, makes the notebook show the plain `repr`."""
        try:
            return self.to_svg()
        except ValueError:
            return None


def _groups(groups: ArrayLike) -> NDArray[np.uint32]:
    array = np.asarray(groups)
    if array.size and array.dtype.kind not in "biu":
        raise TypeError(f"groups must hold whole numbers, not {array.dtype}")
    if array.ndim != 1:
        raise ValueError(f"groups has the shape {array.shape}, but must be a flat list")
    return array.astype(np.uint32)


def draw(
    function: Function,
    *subjects: object,
    view: View,
    groups: ArrayLike | None = None,
    moves: "Array[Any] | None" = None,
    names: "Array[Any] | None" = None,
    cover_lines: "Array[Any] | None" = None,
    reach: _c.Reach | None = None,
) -> str:
    """Calls a `_to_svg` function."""
    options = _c.SvgOptions.defaults()
    if view is not None:
        options.point_at("view", _c.Rect(*box("view", view)))
    if reach is not None:
        options.point_at("reach", reach)
    lists = {"group": None if groups is None else _groups(groups), "move": moves, "name": names}
    for name, items in {**lists, "cover_line": cover_lines}.items():
        if items is not None:
            options.point_at(f"{name}s", items)
            setattr(options, f"{name}_count", len(items))
    with borrowed_result() as result:
        return str(function.releasing_gil(*subjects, options, result).decode())
