"""Turns the filter and the keywords of a move into C's options."""

import functools
from collections.abc import Callable
from ctypes import addressof, byref
from typing import Any, Literal, TypeAlias

from .. import _c
from .._arguments import choice, wrong_type
from ._core import BUILT_IN, Core
from ._responses import ASK_CUSTOM, ASK_FILTER

Filter: TypeAlias = str | Callable[[Any, Any], str | Literal[False] | None] | None


class MoveOptions:
    """C's options, in the forms that calls pass them in."""

    __slots__ = ("address", "has_callbacks", "pointer", "struct")

    def __init__(self, struct: _c.MoveOptions) -> None:
        self.struct, self.address, self.pointer = struct, addressof(struct), byref(struct)
        self.has_callbacks = bool(struct.custom)


@functools.cache
def _shared(response: int | None, drop_through: bool) -> MoveOptions:
    """Options that never change. With no `response`, a filter function is asked."""
    struct = _c.MoveOptions.defaults()
    struct.drop_through = drop_through
    if response is None:
        struct.filter = ASK_FILTER
    else:
        struct.response = response
    if response is None or response >= _c.RESPONSE_CUSTOM:
        struct.custom = ASK_CUSTOM
    return MoveOptions(struct)


# The options of a move that has a built-in name and nothing else.
PLAIN: dict[Any, MoveOptions] = {name: _shared(code, False) for name, code in BUILT_IN.items()}


def move_options(world: Core, filter: Filter, drop_through: bool) -> MoveOptions:
    if callable(filter):
        response = None
    elif filter is None or isinstance(filter, str):
        response = choice("filter", "ignore" if filter is None else filter, world._responses.codes)
    else:
        raise wrong_type("filter", filter, "the name of a response, or a function")
    return _shared(response, bool(drop_through))
