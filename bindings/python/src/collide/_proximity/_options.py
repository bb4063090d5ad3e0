"""The wrap, and the settings that every search takes."""

from collections.abc import Iterable
from ctypes import c_size_t, sizeof
from typing import SupportsFloat, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _c
from .._arguments import numbers, pair, whole, wrong_type
from .._vector import VectorLike

WrapLike: TypeAlias = Iterable[SupportsFloat | None] | None
Wrap: TypeAlias = tuple[float | None, float | None] | None

SIZE_MAX = c_size_t(-1).value
_DEFAULTS = _c.SearchOptions.defaults()
MAX_PAIRS: int = _DEFAULTS.max_pairs
NO_LIMIT = 2**64 - 1


def wrap_to_c(wrap: WrapLike) -> _c.Wrap:
    if wrap is None:
        return _c.Wrap()
    try:
        given = tuple(wrap)
    except TypeError:
        raise wrong_type("wrap", wrap, "(width, height) or None") from None
    sides = pair("wrap", [0 if length is None else length for length in given])
    # C spells an open axis as 0, so that length cannot be passed on to be refused.
    if sides.count(0) > sum(length is None for length in given):
        raise ValueError("wrap has a length of 0: use None to leave an axis open")
    return _c.Wrap(*sides)


def wrap_from_c(wrap: _c.Wrap) -> Wrap:
    return (wrap.width or None, wrap.height or None) if wrap.width or wrap.height else None


def lengths(name: str, value: ArrayLike) -> NDArray[np.float64]:
    """One length for all, or one for each, as a list."""
    array = numbers(name, value)
    if array.ndim > 1:
        raise ValueError(f"{name} has the shape {array.shape}, but must be one number or a list")
    return array.reshape(-1)


def options(threads: int, max_pairs: int, wrap: WrapLike = None) -> _c.SearchOptions:
    """They may be shared, so change only a copy."""
    if max_pairs is MAX_PAIRS and type(threads) is int and threads == 1 and wrap is None:
        return _DEFAULTS
    limits = whole("threads", threads, 0, 2**32 - 1), whole("max_pairs", max_pairs, 0, NO_LIMIT)
    return _c.SearchOptions(sizeof(_c.SearchOptions), *limits, wrap_to_c(wrap))


def excluding_self(settings: _c.SearchOptions) -> _c.SearchOptions:
    changed = _c.SearchOptions.from_buffer_copy(settings)
    changed.exclude_self = True
    return changed


def distance(p: VectorLike, q: VectorLike, *, wrap: WrapLike = None) -> float:
    """The shortest distance between two points, exactly as the searches measure it."""
    return float(_c.distance(_c.Vec2(*pair("p", p)), _c.Vec2(*pair("q", q)), wrap_to_c(wrap)))
