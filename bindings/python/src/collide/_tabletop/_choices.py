"""The names that options take, and other simple arguments."""

from collections.abc import Mapping
from enum import Enum

import numpy as np

from .. import _c
from .._arguments import choice, constants, wrong_type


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
OPERATIONS = Choices(
    {"union": _c.UNION, "intersection": _c.INTERSECTION, "difference": _c.DIFFERENCE}
)


def shape_constant(name: str, shape: object) -> int:
    return _c.UNSET if shape is None else TOKEN_SHAPES.constant(name, shape)


def method_constant(name: str, value: object) -> int:
    return METHODS.constant(name, CollisionMethod._missing_(value) or value)


def flag(name: str, value: object) -> bool:
    if not isinstance(value, int | np.integer | np.bool_):
        raise wrong_type(name, value, "True or False")
    return bool(value)


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong_type(name, value, "text")
    return value


def c_text(name: str, value: object) -> bytes:
    """Text that must reach the library whole."""
    if b"\0" in (encoded := text(name, value).encode()):
        raise ValueError(f"{name} is {value!r}, but may not hold a NUL character")
    return encoded
