"""Quick ways in and out of the library, for the calls that a game makes thousands of times a frame.

Making a ctypes object, or reading a field through one, takes about as long as a whole native move.
So these calls fill arguments that were made once, and unpack their results straight from memory.
"""

import functools
import struct
from collections import deque
from collections.abc import Callable
from ctypes import byref, c_char, c_void_p, sizeof
from typing import Any

from .. import _c


class Scratch:
    """The arguments and the result of one call, which puts it back in `spare` when it has read it.

    So a call that a finalizer makes in the middle of another gets its own.
    """

    def __init__(self) -> None:
        self._result = _c.result_new()
        self.result_address, self.result = self._result.address, c_void_p(self._result.address)
        self.call, self.ray = _c.MoveCall(), _c.RayCall()
        self.call_pointer, self.ray_pointer = byref(self.call), byref(self.ray)
        # What `call` is bound to.
        self.world: c_void_p | None = None
        self.options: Any = None
        # The fields that the library answers in.
        self.answer = c_void_p.from_buffer(self.call, _c.MoveCall.moved.offset)
        self.hit = c_void_p.from_buffer(self.ray, _c.RayCall.hit.offset)
        self.target, self.span = _c.Vec2(), _c.Span()
        self.answer_out, self.span_out = byref(self.answer), byref(self.span)

    def bind(self, world: c_void_p, options: Any) -> None:
        """Fills the part of `call` that mostly stays the same from one move to the next."""
        self.world = None
        self.call.world, self.call.options, self.call.result = (
            world,
            options.address,
            self._result.address,
        )
        self.options, self.world = options, world


# Not a list, which would reallocate each time that it runs empty.
spare: deque[Scratch] = deque()
# Makes a named tuple without running its `__new__`, which is written in Python.
new_tuple = tuple.__new__


def take_scratch() -> Scratch:
    try:
        return spare.pop()
    except IndexError:
        return Scratch()


def layout(kind: Any, paths: str) -> struct.Struct:
    """The layout of some of a struct's fields, such as `touch.x`. List them in its own order."""
    codes, end = "", 0
    for path in paths.split():
        field, offset = kind, 0
        for name in path.split("."):
            offset += getattr(field, name).offset
            field = dict(field._fields_)[name]
        codes += f"{offset - end}x{'N' if field is c_void_p else field._type_}"
        end = offset + sizeof(field)
    return struct.Struct(f"{codes}{sizeof(kind) - end}x")


def reader(kind: Any, paths: str) -> Callable[..., tuple[Any, ...]]:
    """A function that reads those fields from a buffer."""
    return layout(kind, paths).unpack_from


class Views(dict[Any, Any]):
    """Views of structs in the library's memory, by address. The same few come all the time.

    They are indexed in words of the `struct` module's format `word`.
    """

    def __init__(self, kind: Any, word: Any = "Q") -> None:
        self._bytes, self._word = c_char * sizeof(kind), word

    def __missing__(self, address: int) -> Any:
        if len(self) > 256:
            self.clear()
        view = self[address] = (
            memoryview(self._bytes.from_address(address)).cast("B").cast(self._word)
        )
        return view


@functools.lru_cache(256)
def _memory(address: int, size: int) -> Any:
    return (c_char * size).from_address(address)


_read_span = reader(_c.Span, "data count stride")


def memory_of(span: _c.Span) -> Any:
    """A view of a list's bytes."""
    address, count, stride = _read_span(span)
    return _memory(address, count * stride)
