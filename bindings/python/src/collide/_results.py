"""Result objects, each of which belongs to one call until that call has read it.

Between any two bytecodes a finalizer or a signal handler may make a call of its own, which then
takes another result.
"""

from typing import Any

from numpy.typing import NDArray

from . import _c
from ._library import Function

_spare: list[_c.Result] = []


class borrowed_result:
    """`with borrowed_result() as result:` lends a result. Copy what you need before it ends."""

    __slots__ = ("_result",)

    def __enter__(self) -> _c.Result:
        try:
            self._result = _spare.pop()
        except IndexError:
            self._result = _c.result_new()
        return self._result

    def __exit__(self, error_type: object, *_: object) -> None:
        # After an error it is dropped, since it may hold all the memory that there was.
        if error_type is None:
            _spare.append(self._result)


def read_array(item: Any, function: Function, *arguments: Any) -> NDArray[Any]:
    """The list of a function that ends with `result, span`, as an array of the type `item`."""
    with borrowed_result() as result:
        array: NDArray[Any] = function(*arguments, result).array(item).copy()
        return array


def read_bytes(function: Function, *arguments: Any) -> bytes:
    """As `read_array`, for a list of bytes."""
    with borrowed_result() as result:
        data: bytes = function(*arguments, result).tobytes()
        return data
