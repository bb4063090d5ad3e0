"""Loads libcollide, and says how the functions and types that `_c` declares behave."""

import ctypes
import functools
import operator
import sys
from ctypes import addressof, byref, c_char, c_char_p, c_size_t, c_uint32, c_void_p, sizeof
from pathlib import Path
from typing import Any, ClassVar, NoReturn, TypeVar

import numpy as np
from numpy.typing import NDArray

from ._attributes import lazy

_NAMES = {"darwin": "libcollide.dylib", "win32": "collide.dll"}
_PATH = str(Path(__file__).with_name(_NAMES.get(sys.platform, "libcollide.so")))

# Releasing the GIL costs more than a short call takes, so only long calls do.
_holding_gil, _releasing_gil = ctypes.PyDLL(_PATH), ctypes.CDLL(_PATH)
_holding_gil.collide_version.restype = _holding_gil.collide_last_error.restype = c_char_p

VERSION: str = _holding_gil.collide_version().decode()
_EXCEPTIONS: dict[int, type[Exception]] = {1: ValueError, 5: OSError, 7: MemoryError}
_ARRAY_POINTER = type(np.empty(0).ctypes)
_H = TypeVar("_H", bound="Handle")
_S = TypeVar("_S", bound="Struct")


def failure(status: int) -> Exception:
    """The exception for a status that this thread has just been given."""
    return _EXCEPTIONS.get(status, RuntimeError)(_holding_gil.collide_last_error().decode())


class Handle(ctypes.Structure):
    """Owns an opaque object of the library. Pass it where C wants the pointer."""

    c_name: ClassVar[str]
    _free: ClassVar[Any]
    address: int
    _fields_ = (("address", c_size_t),)
    _as_parameter_ = property(operator.attrgetter("address"))

    def __init_subclass__(cls) -> None:
        # Kept on the class, since the module's names may be gone when the interpreter ends.
        cls._free = Function(f"{cls.c_name}_free", c_void_p).checked

    @classmethod
    def require(cls: type[_H], value: object, message: str) -> _H:
        """For public classes that only the library makes. C would take anything for an address."""
        if not isinstance(value, cls):
            raise TypeError(message)
        return value

    def __del__(self) -> None:
        # The finalizers of a cycle run in any order, so a user's may still make a call.
        address, self.address = self.address, 0
        self._free(address)

    def __reduce__(self) -> NoReturn:
        raise TypeError("an object of the native library cannot be copied or pickled")


class Struct(ctypes.Structure):
    """A struct of collide.h. Pass it where C wants either the value or a pointer to it."""

    c_name: ClassVar[str]
    _as_parameter_ = property(byref)

    @classmethod
    def defaults(cls: type[_S]) -> _S:
        """An options struct as its `_init` function fills it."""
        return cls.from_buffer_copy(_initialized(cls))

    def point_at(self, field: str, target: Any) -> None:
        """Points `field` at an array, a struct or a handle, and keeps that alive with this one."""
        vars(self)[f"target of {field}"] = target
        if isinstance(target, np.ndarray):
            setattr(self, field, target.ctypes.data)
        else:
            setattr(
                self, field, target.address if isinstance(target, Handle) else addressof(target)
            )


@functools.cache
def _initialized(options: type[Struct]) -> bytes:
    return bytes(Function(f"{options.c_name}_init", ctypes.POINTER(options), c_size_t)())


class SpanBase(Struct):
    """The ways to read a list. Views of it last only as long as the result that holds it."""

    def items(self, item: type[Any]) -> list[Any]:
        """Views of the items, as instances of a ctypes type."""
        data, stride = self.data, self.stride
        return [item.from_address(data + index * stride) for index in range(self.count)]

    def array(self, item: Any) -> NDArray[Any]:
        """A view of the items, as an array of a numpy or ctypes type."""
        if not self.count:
            return np.empty(0, item)
        memory = (c_char * (self.count * self.stride)).from_address(self.data)
        return np.ndarray(self.count, item, memory, strides=self.stride)

    def tobytes(self) -> bytes:
        """A copy of the list's memory."""
        return bytes((c_char * (self.count * self.stride)).from_address(self.data or 0))


class Function:
    """A C function, which raises where C returns a status.

    Leave out its last parameters if they are out-parameters, and it returns their values: a number,
    bytes, a struct, a new handle, or for a pointer into a result a view or None. Several come as a
    tuple. The size that follows an options struct is left out with it.
    """

    def __init__(self, name: str, *parameters: Any, library: ctypes.CDLL = _holding_gil) -> None:
        self._name, self._parameters, self._library = name, parameters, library

    @lazy
    def releasing_gil(self) -> "Function":
        """The same function for a long call, during which other threads run."""
        return Function(self._name, *self._parameters, library=_releasing_gil)

    @lazy
    def unchecked(self) -> Any:
        """For hot paths: it takes only ctypes objects, converts nothing, and returns the status."""
        return self._library[self._name]

    @lazy
    def checked(self) -> Any:
        """It converts every argument to its parameter's type, and returns the status."""
        function = self._library[self._name]
        function.argtypes = [c_void_p if _is_pointer(each) else each for each in self._parameters]
        function.restype = c_uint32
        return function

    def __call__(self, *arguments: Any) -> Any:
        outs: list[Any] = []
        for parameter in self._parameters[len(arguments) :]:
            if parameter is c_size_t:
                arguments += (sizeof(outs[-1]),)
            else:
                outs.append(_new_out(parameter._type_))
                arguments += (byref(outs[-1]),)
        # No Python code may run while ctypes converts, or Ctrl-C would become an ArgumentError.
        plain = [each.data if type(each) is _ARRAY_POINTER else each for each in arguments]
        if status := self.checked(*plain):
            raise failure(status)
        if len(outs) == 1:
            return _value(outs[0])
        return tuple(map(_value, outs)) or None


def _is_pointer(c_type: Any) -> bool:
    return issubclass(c_type, ctypes._Pointer)


def _new_out(c_type: Any) -> Any:
    """A handle has the layout of a pointer, so C writes a new object straight into its owner."""
    owns = _is_pointer(c_type) and issubclass(c_type._type_, Handle)
    return c_type._type_() if owns else c_type()


def _value(out: Any) -> Any:
    if isinstance(out, ctypes.Structure):
        return out
    if isinstance(out, ctypes._Pointer):
        return out.contents if out else None
    return out.value
