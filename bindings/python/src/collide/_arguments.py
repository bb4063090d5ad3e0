"""Turns Python's values into C's. Whether a value is allowed is for the library to say."""

import math
import operator
import os
import re
from collections.abc import Mapping
from ctypes import c_double
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _c

_T = TypeVar("_T")
_FLOAT64 = np.dtype(np.float64)


def wrong_type(name: str, value: object, expected: str) -> TypeError:
    return TypeError(f"{name} must be {expected}, not {type(value).__name__}")


def number(name: str, value: Any) -> float:
    """A real number of any type. Unlike `float`, this does not parse text."""
    if type(value) is float:
        return value
    try:
        return c_double(value).value
    except OverflowError:
        return math.inf if value > 0 else -math.inf
    except TypeError:
        raise wrong_type(name, value, "a number") from None


def pair(name: str, value: Any) -> tuple[float, float]:
    try:
        x, y = value
    except TypeError:
        raise wrong_type(name, value, "a pair of numbers") from None
    except ValueError as error:
        raise ValueError(f"{name} must be a pair of numbers: {error}") from None
    if type(x) is float and type(y) is float:
        return x, y
    return number(f"{name}.x", x), number(f"{name}.y", y)


def box(name: str, value: Any) -> tuple[float, float, float, float]:
    """Four numbers, or anything with `x`, `y`, `w` and `h`."""
    try:
        sides = [getattr(value, side) for side in "xywh"] if hasattr(value, "w") else list(value)
    except TypeError:
        raise wrong_type(name, value, "a Rectangle or (x, y, w, h)") from None
    if len(sides) != 4:
        raise ValueError(f"{name} has {len(sides)} numbers, but must be (x, y, w, h)")
    x, y, w, h = (number(f"each side of {name}", side) for side in sides)
    return x, y, w, h


def whole(name: str, value: Any, low: int, high: int) -> int:
    """An integer that fits its C type, whose range is given. ctypes would wrap it silently."""
    try:
        integer = operator.index(value)
    except TypeError:
        raise wrong_type(name, value, "a whole number") from None
    if not low <= integer <= high:
        raise ValueError(f"{name} is {integer}, but must be from {low} to {high}")
    return integer


def choice(name: str, value: object, meanings: Mapping[str, _T]) -> _T:
    """The constant that a name stands for. Names that are in lower case match any case."""
    if not isinstance(value, str):
        raise wrong_type(name, value, "a name")
    key = value if value in meanings else value.lower()
    if key not in meanings:
        raise ValueError(f"{name} is {value!r}, but must be one of {', '.join(meanings)}")
    return meanings[key]


def constants(prefix: str) -> dict[str, int]:
    """C's constants by the names that Python has for them: "HEX_" gives `{"odd_r": 0, ...}`."""
    found = {name: value for name, value in vars(_c).items() if name.startswith(prefix)}
    return {name.removeprefix(prefix).lower(): value for name, value in found.items()}


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong_type(name, value, "text")
    return value


def c_text(name: str, value: object) -> bytes:
    """Text that must reach the library whole."""
    if b"\0" in (encoded := text(name, value).encode()):
        raise ValueError(f"{name} is {value!r}, but may not hold a NUL character")
    return encoded


def c_path(path: str | os.PathLike[str]) -> bytes:
    name = c_text("path", os.fsdecode(path))
    os.stat(path)  # The library has one status for all of FileNotFoundError and its kin.
    return name


def label(shown: str) -> bytes:
    """Text that is only shown. C's cannot hold a NUL or half of a surrogate pair."""
    return re.sub("[\0\ud800-\udfff]", "\N{REPLACEMENT CHARACTER}", shown).encode()


def saved_bytes(data: Any) -> tuple[bytes, int]:
    """The first two arguments of a `_from_bytes` function, from anything that is like bytes."""
    try:
        flat = data if type(data) is bytes else memoryview(data).tobytes()
    except TypeError:
        raise wrong_type("data", data, "the bytes that to_bytes gave") from None
    return flat, len(flat)


def regular(name: str, value: ArrayLike) -> NDArray[Any]:
    try:
        return np.asarray(value)
    except ValueError as error:
        raise ValueError(f"{name} is not a regular array: {error}") from None


def numbers(name: str, value: ArrayLike) -> NDArray[np.float64]:
    """A contiguous array of doubles, of any shape. It may be the caller's own."""
    array = value if type(value) is np.ndarray else regular(name, value)
    if array.dtype is _FLOAT64 and (flags := array.flags).c_contiguous and flags.aligned:
        return array  # which `np.require` would take a microsecond to find
    if array.dtype.kind == "O":
        array = np.reshape([number(name, item) for item in array.flat], array.shape)
    elif array.dtype.kind not in "biuf":
        raise TypeError(f"{name} must hold real numbers, not {array.dtype}")
    return np.require(array, np.float64, ["C", "A", "E"])


def points(name: str, value: ArrayLike) -> NDArray[np.float64]:
    """As `numbers`, of the shape n x 2."""
    array = numbers(name, value)
    if array.ndim == 2 and array.shape[1] == 2:
        return array
    if array.shape != (0,):
        raise ValueError(f"{name} has the shape {array.shape}, but must be n x 2")
    return array.reshape(0, 2)
