"""How a hit is decided: the options of one call, and a scene's settings."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypedDict, TypeVar

from .. import _c
from .._arguments import number
from .._locking import lock
from .._pickling import restore, save
from ._choices import (
    METHODS,
    TOKEN_SHAPES,
    WALL_KINDS,
    CollisionMethod,
    TokenShape,
    flag,
    method_constant,
)
from ._table import Table

_T = TypeVar("_T")


class SceneOptions(TypedDict, total=False):
    """The keywords of a scene's questions. One that is left out or None comes from its settings."""

    collision_method: str | None
    """ "center", "grid_spaces" or "area". See `CollisionMethod`."""
    tolerance: float | None
    """The least ratio that hits, from 0 to 1."""
    percentage_output: bool | None
    """Answer with the ratio, from 0 to 1, and not with a bool. Calls that give lists ignore it."""
    consider_template_ratio: bool | None
    """By area, divide by the smaller of the token's area and the template's."""
    token_collision_shape: str | None
    """ "rectangle" or "circle". A call's wins over a token's own, and that over the scene's."""
    blocked_by_walls: bool | str | None
    """Count only the part of a template in line from its origin, past the walls that block
    "effect", which True stands for, or "sight" or "move"."""
    include_hidden: bool | None
    """False leaves out hidden tokens and templates, unless the call names them."""


def _walls(name: str, value: object) -> bool | str:
    return WALL_KINDS.name(name, value) if isinstance(value, str) else flag(name, value)


_CONVERTERS: dict[str, Callable[[str, Any], Any]] = {
    "collision_method": method_constant,
    "tolerance": number,
    "percentage_output": flag,
    "consider_template_ratio": flag,
    "token_collision_shape": TOKEN_SHAPES.constant,
    "blocked_by_walls": _walls,
    "include_hidden": flag,
}


def c_options(options: Mapping[str, Any]) -> Any:
    """The struct to pass for a call's keywords."""
    if not options:
        return None
    struct = _c.SceneOptions.defaults()
    for name, value in options.items():
        if name not in _CONVERTERS:
            raise TypeError(f"unknown option {name!r}: the options are {', '.join(_CONVERTERS)}")
        if value is not None:
            converted = _CONVERTERS[name](name, value)
            if isinstance(converted, str):
                struct.blocked_by_walls, struct.wall_kind = True, WALL_KINDS.constants[converted]
            elif name != "percentage_output":
                setattr(struct, name, converted)
    struct.has_tolerance = options.get("tolerance") is not None
    return struct


def wants_ratio(table: Table, options: Mapping[str, Any]) -> bool:
    given = options.get("percentage_output")
    return table.percentage_output if given is None else bool(given)


class _Setting(Generic[_T]):
    def __init__(self, meaning: Callable[[Any], _T]) -> None:
        self._meaning = meaning

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, settings: "SceneSettings", owner: type) -> _T:
        return self if settings is None else self._meaning(settings._values()[self._name])

    def __set__(self, settings: "SceneSettings", value: _T | str) -> None:
        # For a call None means "as the settings say", which is no value for a setting.
        _CONVERTERS[self._name](self._name, value)
        settings._update({self._name: value})


class SceneSettings:
    """What a scene uses for each of the `SceneOptions` that a call leaves out. All are writable."""

    __slots__ = ("_table",)

    collision_method = _Setting(CollisionMethod)
    tolerance = _Setting(float)
    percentage_output = _Setting(bool)
    consider_template_ratio = _Setting(bool)
    token_collision_shape = _Setting(TokenShape)
    blocked_by_walls = _Setting[bool | str](lambda walls: walls)
    include_hidden = _Setting(bool)

    def __init__(self, table: Table) -> None:
        self._table = table

    def _update(self, options: Mapping[str, Any]) -> None:
        with lock:
            _c.scene_update_settings(self._table.handle, c_options(options))
            self._table.percentage_output = wants_ratio(self._table, options)

    def _values(self) -> dict[str, Any]:
        with lock:
            struct = _c.scene_settings(self._table.handle)
        walls = struct.wall_kind == _c.BLOCKS_EFFECT or WALL_KINDS.names[struct.wall_kind]
        return {
            "collision_method": METHODS.names[struct.collision_method],
            "tolerance": struct.tolerance,
            "percentage_output": self._table.percentage_output,
            "consider_template_ratio": bool(struct.consider_template_ratio),
            "token_collision_shape": TOKEN_SHAPES.names[struct.token_collision_shape],
            "blocked_by_walls": bool(struct.blocked_by_walls) and walls,
            "include_hidden": bool(struct.include_hidden),
        }

    def __repr__(self) -> str:
        values = ", ".join(f"{name}={value!r}" for name, value in self._values().items())
        return f"SceneSettings({values})"

    def __getstate__(self) -> dict[str, Any]:
        return save(self, values=self._values())

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A copy belongs to no user's scene. Assign it to `scene.settings` to apply it."""
        restore(self, state)
        SceneSettings.__init__(self, Table(_c.scene_new(None, None), None))
        self._update(state["values"])
