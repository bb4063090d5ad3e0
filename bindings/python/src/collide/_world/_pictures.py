"""The picture of a world."""

from collections.abc import Iterable
from ctypes import POINTER, pointer
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import _c, _svg
from .._arguments import label, wrong_type
from .._locking import lock
from ._core import Core
from ._mirror import VECTOR
from ._results import Moved
from ._shape import Shape


def to_svg(self: Core, moves: Moved | Iterable[Moved] = (), *, view: _svg.View = None) -> str:
    """A picture of the world, with the path, contacts and normals of one move or of many.

    A shape that has a `name` attribute is labelled with it. `view` is the `(x, y, w, h)` to show,
    and by default everything.
    """
    copies = [_to_c(moved) for moved in ([moves] if isinstance(moves, Moved) else moves)]
    pointers = (POINTER(_c.Moved) * len(copies))(*map(pointer, copies))
    with lock:
        mirror = self._mirror
        named = [
            _c.SvgName(known, label(str(name)))
            for known, owner in mirror.members().items()
            if isinstance(owner, Shape) and (name := getattr(owner, "name", None))
        ]
        names = (_c.SvgName * len(named))(*named)
        mirror.sync()
        return _svg.draw(_c.world_to_svg, mirror.pointer, view=view, moves=pointers, names=names)


def _to_c(moved: Moved) -> _c.Moved:
    if not isinstance(moved, Moved):
        raise wrong_type("each of moves", moved, "the result of move or check_move")
    hits = [hit._raw for hit in moved._originals or moved.collisions]
    spans = (
        _span(np.frombuffer(b"".join(hits), _c.Collision)),
        _span(np.frombuffer(moved._path, VECTOR)),
    )
    struct = _c.Moved.from_buffer_copy(moved._raw)
    struct.position, (struct.collisions, struct.path), struct.keeps_alive = (
        moved.position,
        spans,
        spans,
    )
    return struct


def _span(array: NDArray[Any]) -> _c.Span:
    span = _c.Span(None, len(array), array.strides[0])
    span.point_at("data", array)
    return span
