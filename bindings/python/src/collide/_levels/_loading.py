"""Reads levels from the file system, or through a function that stands in for it."""

import os
from collections.abc import Callable
from ctypes import c_char_p, c_size_t, c_void_p, cast
from typing import Any, TypeAlias

from .. import _c
from .._arguments import c_path, c_text, number, wrong_type
from .._library import Function
from .._results import borrowed_result
from ._level import Level

Read: TypeAlias = Callable[[str], bytes]


def load_level(
    path: str | os.PathLike[str],
    name: str | None = None,
    *,
    y_up: bool = False,
    scale: float = 1,
    read: Read | None = None,
) -> Level:
    """Reads a Tiled map, in XML or JSON, or one level of an LDtk project.

    `name` is that level's identifier, its iid or "World/Level". Coordinates are pixels from the
    level's top left corner. `y_up` makes every y `height - y`, for a `World(up=(0, 1))`, and
    `scale` then multiplies everything but properties.

    `read(path)` gives a file's bytes in place of the file system. Its paths have "/" between their
    parts, and ".." resolved. Bad contents raise ValueError, and a missing file OSError.
    """
    wanted = None if name is None else c_text("name", name)
    load = _Load(path, y_up, scale, read)
    return Level(load.run(_c.load_level, load.path, wanted, load.options))


def load_levels(
    path: str | os.PathLike[str], *, y_up: bool = False, scale: float = 1, read: Read | None = None
) -> list[Level]:
    """Reads every level of a file, in its order. The options are those of `load_level`."""
    load = _Load(path, y_up, scale, read)
    with borrowed_result() as result:
        span = load.run(_c.load_levels, load.path, load.options, result)
        handles = [_c.Level(address) for address in span.array(c_size_t).tolist()]
    return [Level(handle) for handle in handles]


class _Load:
    """The arguments of one load, and what its `read` gave or raised last."""

    def __init__(self, path: str | os.PathLike[str], y_up: bool, scale: float, read: Any) -> None:
        self.path = c_path(path) if read is None else c_text("path", os.fsdecode(path))
        self.options = _c.LoadOptions.defaults()
        self.options.y_up, self.options.scale = bool(y_up), number("scale", scale)
        self._read, self._file = read, b""
        self._error: BaseException | None = None
        if read is not None and not callable(read):
            raise wrong_type("read", read, "a function from a path to bytes")

    def run(self, function: Function, *arguments: Any) -> Any:
        if self._read is not None:
            callback = _c.ReadFile(self._answer)
            self.options.read = cast(callback, c_void_p).value
        try:
            return function.releasing_gil(*arguments)
        except RuntimeError:
            if self._error is None:
                raise
        raise self._error

    def _answer(self, _: int, path: bytes, data: int, size: int) -> int:
        try:
            given = self._read(path.decode())
            if not isinstance(given, bytes | bytearray | memoryview):
                raise wrong_type(f"what read gave for {path.decode()!r}", given, "bytes")
            self._file = bytes(given)
            c_char_p.from_address(data).value = self._file
            c_size_t.from_address(size).value = len(self._file)
        except BaseException as error:
            self._error = error
            return 1
        return 0
