"""A template's fields as a C struct, and as plain data.

A chain of combinations can be thousands deep, so nothing here recurses through one. It is handled
as a list of steps, in which each combination follows its operands and names its operation.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .. import _c
from .._arguments import points, wrong_type
from .._results import borrowed_result
from .._vector import Vector2
from ._choices import CONE_ENDS, OPERATIONS, TEMPLATE_KINDS, listed
from ._item import Fields, KeyOf, labelled, labels_of, no_key
from ._table import TOKEN, Table

POINT = np.dtype((np.float64, 2))
# The fields that every kind of template has.
COMMON: Fields = {
    "name": "",
    "id": "",
    "hidden": False,
    "origin": None,
    "elevation": None,
    "caster": None,
    "height": None,
    "cost": 1.0,
}

# The numbers of each kind of template, and the C names that differ from theirs.
NUMBERS = {
    "circle": ("x", "y", "radius"),
    "cone": ("x", "y", "distance", "direction", "angle"),
    "rect": ("x", "y", "w", "h"),
    "ray": ("x", "y", "distance", "direction", "width"),
    "ring": ("x", "y", "inner", "outer"),
    "emanation": ("distance",),
    "polygon": (),
    "combination": (),
}
_C_NAMES = {"direction": "direction_degrees", "angle": "angle_degrees"}
_FLAGS = {
    "circle": ("on_grid", "sphere", "spread"),
    "cone": ("on_grid",),
    "ray": ("on_grid",),
    "emanation": ("on_grid", "sphere"),
}


class Polygon:
    """An outer loop and its holes, with the library's copy of them."""

    __slots__ = ("handle", "loops")

    def __init__(self, outer: ArrayLike, holes: Iterable[ArrayLike]) -> None:
        if not isinstance(holes, Iterable):
            raise wrong_type("holes", holes, "a list of polygons")
        named = [("points", outer), *((f"holes[{i}]", hole) for i, hole in enumerate(holes))]
        self.loops = [points(name, listed(loop)).copy() for name, loop in named]
        spans = [_c.Span(loop.ctypes.data, len(loop), POINT.itemsize) for loop in self.loops]
        self.handle = _c.polygon_new.releasing_gil((_c.Span * len(spans))(*spans), len(spans))

    def __repr__(self) -> str:
        return f"<{len(self.loops[0])} points, {len(self.loops) - 1} holes>"


class Combination:
    """An operation on the fields of two templates, with the library's copy of it."""

    __slots__ = ("follows_tokens", "handle", "left", "operation", "right")

    def __init__(self, left: Fields, operation: str, right: Fields, key_of: KeyOf = no_key) -> None:
        # Only their shapes count, so a caster need not stay in the scene.
        left, right = {**left, "caster": None}, {**right, "caster": None}
        self.left, self.operation, self.right = left, operation, right
        self.follows_tokens = _follows_tokens(left) or _follows_tokens(right)
        structs = _struct(left, key_of), _struct(right, key_of)
        self.handle = _c.combination_new(structs[0], OPERATIONS.constants[operation], structs[1])

    def __repr__(self) -> str:
        return f"<{self.operation}>"


def _follows_tokens(fields: Fields) -> bool:
    return "token" in fields or ("combination" in fields and fields["combination"].follows_tokens)


def to_steps(fields: Fields) -> list[Fields]:
    steps: list[Fields] = []
    pending = [fields]
    while pending:
        step = dict(pending.pop())
        if combination := step.pop("combination", None):
            step["operation"] = combination.operation
            pending += combination.left, combination.right
        steps.append(step)
    return steps[::-1]


def from_steps(steps: Iterable[Fields], key_of: KeyOf = no_key) -> Fields:
    stack: list[Fields] = []
    for step in map(dict, steps):
        if operation := step.pop("operation", None):
            right, left = stack.pop(), stack.pop()
            step["combination"] = Combination(left, operation, right, key_of)
        elif isinstance(loops := step.get("polygon"), list):
            step["polygon"] = Polygon(loops[0], loops[1:])
        stack.append(step)
    return stack.pop()


def completed(step: Fields) -> Fields:
    """A step of an older pickle lacks the newer fields."""
    return {**COMMON, **dict.fromkeys(_FLAGS.get(step["kind"], ()), False), **step}


def plain(step: Fields) -> Fields:
    """A step that can be pickled."""
    if "polygon" in step:
        return {**step, "polygon": [loop.tolist() for loop in step["polygon"].loops]}
    return step


def encode(fields: Fields, key_of: KeyOf) -> Any:
    """A combination was made without its tokens' keys, so one that has tokens is made again."""
    if key_of is not no_key and _follows_tokens(fields):
        fields = from_steps(to_steps(fields), key_of)
    return _struct(fields, key_of)


def _struct(fields: Fields, key_of: KeyOf) -> Any:
    struct, kind = labelled(_c.Template, fields), fields["kind"]
    struct.kind = TEMPLATE_KINDS.constants[kind]
    for name in NUMBERS[kind] + _FLAGS.get(kind, ()):
        setattr(struct, _C_NAMES.get(name, name), fields[name])
    if kind == "cone":
        struct.end = CONE_ENDS.constants[fields["end"]]
    elif kind == "emanation":
        struct.token = key_of(fields["token"])
    elif kind in ("polygon", "combination"):
        struct.point_at(kind, fields[kind].handle)
    if fields["origin"] is not None:
        struct.has_origin, struct.origin = True, tuple(fields["origin"])
    if fields["elevation"] is not None:
        struct.has_elevation, (struct.bottom, struct.top) = True, fields["elevation"]
    if isinstance(caster := fields["caster"], Vector2):
        struct.caster, struct.caster_point = _c.CASTER_POINT, tuple(caster)
    elif caster is not None:
        struct.caster, struct.caster_token = _c.CASTER_TOKEN, key_of(caster)
    if fields["height"] is not None:
        struct.has_height, struct.height = True, fields["height"]
    struct.cost = fields["cost"]
    return struct


def decode(struct: Any, table: Table) -> Fields:
    steps = [_step(struct, table)]
    if struct.combination:
        with borrowed_result() as result:
            parts = _c.combination_steps(struct.combination, result).items(_c.CombinationStep)
            steps[:0] = (_step(_c.Template.from_address(part.area), table) for part in parts[:-1])
            for step, part in zip(steps, parts, strict=True):
                step["operation"] = OPERATIONS.names.get(part.operation)
    return from_steps(steps)


def _step(struct: Any, table: Table) -> dict[str, Any]:
    kind = TEMPLATE_KINDS.names[struct.kind]
    step = {name: getattr(struct, _C_NAMES.get(name, name)) for name in NUMBERS[kind]}
    step |= {name: bool(getattr(struct, name)) for name in _FLAGS.get(kind, ())}
    if kind == "cone":
        step["end"] = CONE_ENDS.names[struct.end]
    elif kind == "emanation":
        step["token"] = table.one(TOKEN, struct.token)
    elif kind == "polygon":
        with borrowed_result() as result:
            loops = _c.polygon_loops(struct.polygon, result).items(_c.Span)
            step["polygon"] = [loop.array(POINT).copy() for loop in loops]
    step["elevation"] = (struct.bottom, struct.top) if struct.has_elevation else None
    step["height"], step["cost"] = struct.height if struct.has_height else None, struct.cost
    return {"kind": kind, **step, **changing(struct, table), **labels_of(struct)}


def changing(struct: Any, table: Table) -> Fields:
    """The fields that the library changes by itself: an origin moves along with its shape, and a
    caster is cleared when its token is removed."""
    origin = (struct.origin.x, struct.origin.y) if struct.has_origin else None
    if struct.caster == _c.CASTER_POINT:
        return {"origin": origin, "caster": Vector2(struct.caster_point.x, struct.caster_point.y)}
    return {"origin": origin, "caster": table.one(TOKEN, struct.caster_token)}
