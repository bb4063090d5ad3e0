"""Turns the filter and the keywords of a move into C's options."""

import functools
from collections.abc import Callable, Mapping
from ctypes import addressof, byref
from typing import Any, Literal, SupportsFloat, SupportsIndex, TypeAlias

from .. import _c
from .._arguments import choice, number, whole, wrong_type
from ._core import BUILT_IN, Responses
from ._members import ALL, Link, Members, point_at_ignored
from ._responses import ASK_CUSTOM, ASK_FILTER

Table: TypeAlias = Mapping[int, str | None]
Filter: TypeAlias = str | Table | Callable[[Any, Any], str | Literal[False] | None] | None
Walk: TypeAlias = tuple[float, float, float | None]


class MoveOptions:
    """C's options, in the forms that calls pass them in."""

    __slots__ = ("address", "has_callbacks", "may_swerve", "pointer", "struct")

    def __init__(self, struct: _c.MoveOptions) -> None:
        self.struct, self.address, self.pointer = struct, addressof(struct), byref(struct)
        self.has_callbacks = bool(struct.filter or struct.custom)
        # The path may turn where there is no collision.
        self.may_swerve = bool(struct.walk or struct.corner_correction)

    def ignoring(self, link: Link, ignore: Members) -> "MoveOptions":
        struct = _c.MoveOptions.from_buffer_copy(self.struct)
        struct.keeps_alive = self.struct
        point_at_ignored(struct, link, ignore)
        return MoveOptions(struct)


def move_options(
    responses: Responses,
    filter: Filter,
    drop_through: bool = False,
    mask: SupportsIndex | None = None,
    corner_correction: SupportsFloat = 0.0,
    walk: Walk | None = None,
) -> MoveOptions:
    rule: int | tuple[tuple[int, int], ...] | None
    if filter is None or isinstance(filter, str):
        rule = _code("filter", filter, responses)
    elif callable(filter):
        rule = None
    elif isinstance(filter, Mapping):
        rule = tuple(
            (whole("a key of filter", layers, 0, ALL), _code("a value of filter", name, responses))
            for layers, name in filter.items()
        )
    else:
        raise wrong_type("filter", filter, "the name of a response, a dict by layer or a function")
    bits = None if mask is None else whole("mask", mask, 0, ALL)
    corner = number("corner_correction", corner_correction)
    return _shared(rule, bool(responses.custom), bool(drop_through), bits, corner, walk)


def walk_options(max_slope: SupportsFloat, step: SupportsFloat, snap: SupportsFloat | None) -> Walk:
    drop = None if snap is None else number("snap", snap)
    return number("max_slope", max_slope), number("step", step), drop


def _code(name: str, response: str | None, responses: Responses) -> int:
    return choice(name, "ignore" if response is None else response, responses.codes)


@functools.lru_cache(256)
def _shared(
    rule: int | tuple[tuple[int, int], ...] | None,
    has_custom: bool,
    drop_through: bool,
    mask: int | None,
    corner_correction: float,
    walk: Walk | None,
) -> MoveOptions:
    """Options that never change. `rule` is a response, a table, or None for a filter function."""
    struct = _c.MoveOptions.defaults()
    struct.drop_through, struct.corner_correction = drop_through, corner_correction
    struct.has_mask, struct.mask = mask is not None, mask or 0
    if rule is None:
        struct.filter = ASK_FILTER
    elif isinstance(rule, tuple):
        entries = [_c.LayerResponse(*entry) for entry in rule]
        struct.point_at("by_layer", (_c.LayerResponse * len(rule))(*entries))
        struct.by_layer_count = len(rule)
    else:
        struct.response = rule
    if has_custom and not (isinstance(rule, int) and rule < _c.RESPONSE_CUSTOM):
        struct.custom = ASK_CUSTOM
    if walk is not None:
        struct.point_at("walk", walking := _c.WalkOptions.defaults())
        walking.max_slope, walking.step, snap = walk
        walking.has_snap, walking.snap = snap is not None, snap or 0
    return MoveOptions(struct)


# The options of a move that has nothing but a name, which no response of one's own can replace.
PLAIN = {name: move_options(Responses({}), name) for name in BUILT_IN if name != "default"}
