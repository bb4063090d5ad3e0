"""Attributes that are computed on first use, and fields whose names a caller may already use."""

import warnings
from collections.abc import Callable
from typing import Any, Generic, TypeVar, overload

_T = TypeVar("_T")


class lazy(Generic[_T]):
    """Like `cached_property`, whose own lock can hang a fork or a thread before Python 3.12.

    Two threads may both compute the value, and then both get the one that was stored first.
    """

    def __init__(self, compute: Callable[[Any], _T]) -> None:
        self._compute, self.__doc__ = compute, compute.__doc__

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, item: None, owner: type) -> "lazy[_T]": ...
    @overload
    def __get__(self, item: object, owner: type) -> _T: ...
    def __get__(self, item: object, owner: type) -> Any:
        return self if item is None else item.__dict__.setdefault(self._name, self._compute(item))


class new_field(Generic[_T]):
    """Wraps a descriptor, or the getter of a read-only field, that came after the first release.

    Programs put their own attributes on our objects, and one may have used this name. So a value
    that the field refuses for its type, or any value if it is read-only, stays the caller's own.
    """

    def __init__(self, field: Callable[[Any], _T] | Any) -> None:
        self._field: Any = field if hasattr(field, "__set__") else property(field)
        self.__doc__ = field.__doc__

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name
        if hasattr(self._field, "__set_name__"):
            self._field.__set_name__(owner, name)

    @overload
    def __get__(self, item: None, owner: type) -> "new_field[_T]": ...
    @overload
    def __get__(self, item: object, owner: type) -> _T: ...
    def __get__(self, item: object, owner: type) -> Any:
        if item is None:
            return self
        own = vars(item)
        return own[self._name] if self._name in own else self._field.__get__(item, owner)

    def __set__(self, item: object, value: _T) -> None:
        try:
            self._field.__set__(item, value)
        except (TypeError, AttributeError):
            self.keep_as_callers(item, value)
        else:
            vars(item).pop(self._name, None)

    def __delete__(self, item: object) -> None:
        if self._name not in vars(item):
            raise AttributeError(f"{type(item).__name__}.{self._name} cannot be deleted")
        del vars(item)[self._name]

    def keep_as_callers(self, item: object, value: object) -> None:
        """Stores a value that hides the field from Python, and that the library never sees."""
        warnings.warn(
            f"{type(item).__name__}.{self._name} is now a field of collide's. This "
            f"{type(value).__name__} is kept as your own attribute, and changes no result: "
            "give it another name",
            stacklevel=3,
        )
        vars(item)[self._name] = value
