"""The names that options take, and other simple arguments."""

from collections.abc import Iterable, Iterator, Mapping
from ctypes import c_char_p
from enum import Enum
from typing import Any

import numpy as np

from .. import _c
from .._arguments import choice, constants, number, wrong_type


class _Name(str, Enum):
    __str__ = str.__str__

    @classmethod
    def _missing_(cls, value: object) -> "_Name | None":
        return cls.__members__.get(value.upper()) if isinstance(value, str) else None


class CollisionMethod(_Name):
    """How much of a token a template covers, as a ratio from 0 to 1."""

    CENTER = "center"
    """1 if the token's centre is in the template, else 0."""
    GRID_SPACES = "grid_spaces"
    """The share of the token's cells whose centre is in the template."""
    AREA = "area"
    """The share of the token's area that is in the template."""

    POINTS_CENTER = CENTER
    GRID_SPACES_POINTS = GRID_SPACES
    AREA_INTERSECTION = AREA


class TokenShape(_Name):
    """The ground that a token covers."""

    RECTANGLE = "rectangle"
    """Its whole box."""
    CIRCLE = "circle"
    """The circle about its centre that is as wide as its longer side."""


class Choices:
    """Names, and the C constants that they stand for."""

    def __init__(self, constants: Mapping[str, int]) -> None:
        self.constants = constants
        self.names = {constant: name for name, constant in constants.items()}

    def constant(self, argument: str, value: object) -> int:
        return choice(argument, value, self.constants)

    def name(self, argument: str, value: object) -> str:
        """The name as plain text, if it is one of these."""
        return self.names[self.constant(argument, value)]


METHODS, TOKEN_SHAPES, CONE_ENDS, GRID_KINDS, HEX_LAYOUTS, DIAGONALS, TEMPLATE_KINDS = (
    Choices(constants(prefix))
    for prefix in ("METHOD_", "TOKEN_", "CONE_", "GRID_", "HEX_", "DIAGONALS_", "TEMPLATE_")
)
WALL_KINDS, WALL_SIDES, FOOTPRINTS, COVER_RULES, COVER_LEVELS, PORTALS = (
    Choices(constants(prefix))
    for prefix in ("BLOCKS_", "SIDE_", "FOOTPRINT_", "RULE_", "COVER_", "PORTALS_")
)
OPERATIONS = Choices(
    {"union": _c.UNION, "intersection": _c.INTERSECTION, "difference": _c.DIFFERENCE}
)


def shape_constant(name: str, shape: object) -> int:
    return _c.UNSET if shape is None else TOKEN_SHAPES.constant(name, shape)


def method_constant(name: str, value: object) -> int:
    return METHODS.constant(name, CollisionMethod._missing_(value) or value)


def wall_kinds(name: str, value: object) -> frozenset[str]:
    kinds = [value] if isinstance(value, str) else value
    if not isinstance(kinds, Iterable):
        raise wrong_type(name, value, "some of 'move', 'sight' and 'effect'")
    return frozenset(WALL_KINDS.name(f"each of {name}", kind) for kind in kinds)


def elevations(name: str, value: Any) -> tuple[float, float] | None:
    if value is None:
        return None
    try:
        bottom, top = value
    except (TypeError, ValueError):
        raise wrong_type(name, value, "a pair of a bottom and a top, or None") from None
    return number(f"{name}.bottom", bottom), number(f"{name}.top", top)


def listed(points: Any) -> Any:
    """numpy takes any sequence, but no iterator."""
    return list(points) if isinstance(points, Iterator) else points


def flag(name: str, value: object) -> bool:
    if not isinstance(value, int | np.integer | np.bool_):
        raise wrong_type(name, value, "True or False")
    return bool(value)


def texts(span: _c.Span) -> list[str]:
    return [text.value.decode() for text in span.items(c_char_p)]
