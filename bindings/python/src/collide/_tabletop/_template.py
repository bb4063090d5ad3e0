"""The areas of spells and other effects."""

from collections.abc import Callable, Iterable
from ctypes import byref, c_double
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, TypedDict, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _c
from .._arguments import c_text, number, pair, wrong_type
from .._attributes import new_field
from .._library import Function
from .._locking import lock
from .._results import borrowed_result
from .._vector import Vector2, VectorLike
from . import _shapes
from ._answers import vector
from ._choices import CONE_ENDS, elevations, flag, shape_constant
from ._grid import Cell, Grid, read_cells
from ._item import Field, Fields, Item, collides, no_key
from ._settings import SceneOptions, c_options
from ._table import TEMPLATE, TOKEN
from ._token import Token

if TYPE_CHECKING:
    from typing_extensions import Unpack

_Self = TypeVar("_Self", bound="Template")


class TemplateFields(TypedDict, total=False):
    """The keywords that every constructor of `Template` takes."""

    name: str
    id: str
    hidden: bool
    caster: Token | VectorLike | None
    height: float | None
    cost: float


def _caster(name: str, value: Any) -> Token | Vector2 | None:
    if value is None or isinstance(value, Token):
        return value
    try:
        return Vector2(*pair(name, value))
    except (TypeError, ValueError):
        raise wrong_type(name, value, "a Token, a point or None") from None


def _height(name: str, value: object) -> float | None:
    return None if value is None else number(name, value)


def _vectors(loop: NDArray[np.float64]) -> tuple[Vector2, ...]:
    return tuple(map(Vector2, *loop.T.tolist()))


class Template(Item):
    """The area of a spell. Make one with a constructor such as `Template.circle`, or by combining
    two with `|`, `&` or `-`.

    Lengths are pixels with y down, and angles are degrees from +x towards +y. A constructor's
    arguments are fields, and writing one takes effect at once. A bad value raises `ValueError`, and
    changes nothing. So does a question about items that are not in one scene.
    """

    __slots__ = ()
    _kind = TEMPLATE
    _encode, _decode = staticmethod(_shapes.encode), staticmethod(_shapes.decode)
    _defaults: ClassVar[Fields] = _shapes.COMMON

    x = Field(number)
    y = Field(number)
    w = Field(number)
    h = Field(number)
    radius = Field(number)
    distance = Field(number)
    direction = Field(number)
    angle = Field(number)
    width = Field(number)
    inner = Field(number)
    outer = Field(number)
    end = Field(CONE_ENDS.name)
    token = Field[Token](TOKEN.required)
    on_grid = Field(flag)
    """Whether it is the whole cells that the game's own counting reaches, where there is a grid."""
    elevation = Field(elevations)
    """The `(bottom, top)` of the elevations that it hits, both included, or None for no limit."""
    caster: new_field[Token | VectorLike | None] = new_field(Field(_caster))
    """A token or a point. If walls run through its origin, it keeps to the caster's side."""
    height: new_field[float | None] = new_field(Field(_height))
    """The height of its lines of effect, in units, in place of its token's or its caster's."""
    cost: new_field[float] = new_field(Field(number))
    """What it multiplies the cost of a step into it by."""
    sphere: new_field[bool] = new_field(Field(flag))
    """Whether a circle or an emanation is measured in three dimensions, from its height."""
    spread: new_field[bool] = new_field(Field(flag))
    """Whether a circle goes round corners, in calls that are `blocked_by_walls`."""

    def __init__(self, *arguments: NoReturn) -> None:
        raise TypeError("make a template with a constructor, such as Template.circle")

    @classmethod
    def _make(
        cls: type[_Self], kind: str, numbers: Iterable[object], common: Fields, **own: object
    ) -> _Self:
        for name in common.keys() - TemplateFields.__optional_keys__:
            raise TypeError(f"Template.{kind}() got an unexpected keyword argument {name!r}")
        given = dict(zip(_shapes.NUMBERS[kind], numbers, strict=True))
        return cls.__new__(cls)._define(kind=kind, **given, **own, **{**_shapes.COMMON, **common})

    @classmethod
    def circle(
        cls: type[_Self],
        x: float,
        y: float,
        radius: float,
        *,
        on_grid: bool = False,
        sphere: bool = False,
        spread: bool = False,
        **fields: "Unpack[TemplateFields]",
    ) -> _Self:
        """A circle, with its boundary."""
        flags = {"on_grid": on_grid, "sphere": sphere, "spread": spread}
        return cls._make("circle", (x, y, radius), fields, **flags)

    @classmethod
    def cone(
        cls: type[_Self],
        x: float,
        y: float,
        distance: float,
        direction: float,
        angle: float = 53.13,
        *,
        end: str = "round",
        on_grid: bool = False,
        **fields: "Unpack[TemplateFields]",
    ) -> _Self:
        """A cone, with its boundary. It opens by up to 360° with a "round" end, and by less than
        180° with a "flat" one."""
        numbers = x, y, distance, direction, angle
        return cls._make("cone", numbers, fields, end=end, on_grid=on_grid)

    @classmethod
    def rect(
        cls: type[_Self], x: float, y: float, w: float, h: float, **fields: "Unpack[TemplateFields]"
    ) -> _Self:
        """A rectangle, with its left and top edges."""
        return cls._make("rect", (x, y, w, h), fields)

    @classmethod
    def ray(
        cls: type[_Self],
        x: float,
        y: float,
        distance: float,
        direction: float,
        width: float,
        *,
        on_grid: bool = False,
        **fields: "Unpack[TemplateFields]",
    ) -> _Self:
        """A rectangle that leaves `(x, y)`, centred on its axis. It includes its start, and the
        side on its left as it travels. `on_grid`, on squares, makes it a line of cells."""
        return cls._make("ray", (x, y, distance, direction, width), fields, on_grid=on_grid)

    @classmethod
    def ring(
        cls: type[_Self],
        x: float,
        y: float,
        inner: float,
        outer: float,
        **fields: "Unpack[TemplateFields]",
    ) -> _Self:
        """What lies between two radii, with both boundaries."""
        return cls._make("ring", (x, y, inner, outer), fields)

    @classmethod
    def emanation(
        cls: type[_Self],
        token: Token,
        distance: float,
        on_grid: bool = False,
        *,
        sphere: bool = False,
        **fields: "Unpack[TemplateFields]",
    ) -> _Self:
        """A token and everything within `distance` of its shape. It follows the token, and is
        removed with it."""
        return cls._make(
            "emanation", (distance,), fields, token=token, on_grid=on_grid, sphere=sphere
        )

    @classmethod
    def polygon(
        cls: type[_Self],
        points: ArrayLike,
        holes: Iterable[ArrayLike] = (),
        **fields: "Unpack[TemplateFields]",
    ) -> _Self:
        """A polygon less its holes, with the boundaries, of at most 100,000 vertices. Each loop may
        turn either way, and where it crosses itself the even-odd rule fills it."""
        return cls._make("polygon", (), fields, polygon=_shapes.Polygon(points, holes))

    def __or__(self, other: "Template") -> "Template":
        """What is in either. A combination copies the shapes of its operands, and has the left
        one's origin. The copy of an emanation still follows its token."""
        return self._combine("union", other)

    def __and__(self, other: "Template") -> "Template":
        """What is in both."""
        return self._combine("intersection", other)

    def __sub__(self, other: "Template") -> "Template":
        """What is in this one and not in the other."""
        return self._combine("difference", other)

    def _combine(self, operation: str, other: object) -> "Template":
        if not isinstance(other, Template):
            return NotImplemented  # type: ignore[no-any-return]
        combination = _shapes.Combination(self._current(), operation, other._current())
        fields = {"kind": "combination", "combination": combination, **_shapes.COMMON}
        return Template.__new__(Template)._loosen(fields)

    @property
    def kind(self) -> str:
        """The name of the constructor that made it, or "combination"."""
        return str(self._read("kind"))

    @property
    def points(self) -> tuple[Vector2, ...]:
        """A polygon's outer points."""
        return _vectors(self._read("polygon").loops[0])

    @points.setter
    def points(self, points: ArrayLike) -> None:
        self._write("polygon", _shapes.Polygon(points, self._read("polygon").loops[1:]))

    @property
    def holes(self) -> tuple[tuple[Vector2, ...], ...]:
        """The points of each of a polygon's holes."""
        return tuple(map(_vectors, self._read("polygon").loops[1:]))

    @holes.setter
    def holes(self, holes: Iterable[ArrayLike]) -> None:
        self._write("polygon", _shapes.Polygon(self._read("polygon").loops[0], holes))

    @property
    def origin(self) -> Vector2:
        """Where its line of effect starts: `(x, y)`, an emanation's centre, a polygon's first point
        or a combination's left origin. In a scene, one that you write moves along with the shape.
        Writing None restores the shape's own."""
        return vector(self._ask(_c.scene_origin))

    @origin.setter
    def origin(self, origin: VectorLike | None) -> None:
        self._write("origin", None if origin is None else pair("origin", origin))

    @property
    def area(self) -> float:
        """Its area, without regard to walls."""
        with lock:
            if not self._place() and any(s.get("on_grid") for s in _shapes.to_steps(self._fields)):
                self._home()
            return float(self._ask(_c.scene_area))

    def overlap_area(self, token: Token, token_collision_shape: str | None = None) -> float:
        """The area that it shares with a token, without regard to walls or elevation."""
        shape = shape_constant("token_collision_shape", token_collision_shape)
        with lock:
            other, table = TOKEN.required("token", token), self._home()
            return float(_c.scene_overlap_area(table.handle, self._key, table.key(other), shape))

    def collides_token(self, token: Token, **options: "Unpack[SceneOptions]") -> bool | float:
        """Whether it hits a token or, with `percentage_output`, the ratio from 0 to 1."""
        return collides(self, token, options)

    def get_tokens(self, **options: "Unpack[SceneOptions]") -> list[Token]:
        """The tokens that it hits, in the order of adding."""
        return self._found(TOKEN, _c.scene_get_tokens, c_options(options))

    def for_each_token(
        self, fn: Callable[[Token], object], **options: "Unpack[SceneOptions]"
    ) -> None:
        """Calls `fn` for each token that it hits. The list is finished first, so `fn` may change
        the scene."""
        if not callable(fn):
            raise wrong_type("fn", fn, "a function")
        for token in self.get_tokens(**options):
            fn(token)

    def target_tokens(self, user: str = "default", **options: "Unpack[SceneOptions]") -> None:
        """Replaces a user's targets with the tokens that it hits. See `Scene.targets`."""
        with lock:
            arguments = self._home().handle, self._key, c_text("user", user), c_options(options)
            _c.scene_target_tokens(*arguments)

    def cells(
        self, min_cover: float | None = None, **options: "Unpack[SceneOptions]"
    ) -> list[Cell]:
        """The cells to highlight, row by row: those whose centre is inside or, with `min_cover`,
        those of which it covers at least that fraction. More than 16 million are refused."""
        cover = None if min_cover is None else byref(c_double(number("min_cover", min_cover)))
        with lock:
            arguments = self._home().handle, self._key, cover, c_options(options)
            return read_cells(_c.scene_cells.releasing_gil, *arguments)

    def outline(self, **options: "Unpack[SceneOptions]") -> list[tuple[Vector2, ...]]:
        """Closed polygons that draw it, to be filled by the even-odd rule. With `blocked_by_walls`
        they draw the part in line of effect."""
        with lock, borrowed_result() as result:
            arguments = self._home().handle, self._key, c_options(options)
            loops = _c.scene_outline.releasing_gil(*arguments, result).items(_c.Span)
            return [_vectors(loop.array(_shapes.POINT)) for loop in loops]

    def _ask(self, function: Function) -> Any:
        """Asks about the template alone. If it is in no scene, a copy stands in an empty one, with
        copies of the tokens that it follows."""
        with lock:
            if table := self._place():
                return function(table.handle, self._key)
            steps = _shapes.to_steps(self._fields)
            if table := next((step["token"]._home() for step in steps if "token" in step), None):
                empty = _c.scene_new(_c.scene_grid(table.handle), _c.scene_settings(table.handle))
            else:
                empty = _c.scene_new(Grid.gridless()._struct, None)

            def stand_in(token: Token) -> int:
                (table or token._home()).key(token)
                return int(_c.scene_add_token(empty, token._encode(token._current(), no_key)))

            struct = self._encode({**self._fields, "caster": None}, stand_in)
            return function(empty, _c.scene_add_template(empty, struct))

    def _read(self, name: str) -> Any:
        try:
            return self._current()[name] if name == "caster" else super()._read(name)
        except KeyError:
            missing = "points or holes" if name == "polygon" else name
            raise AttributeError(f"a {self._fields['kind']} template has no {missing}") from None

    def _current(self) -> Fields:
        with lock:
            fields, table = super()._current(), self._place()
            if table is None or (fields["origin"] is None and fields["caster"] is None):
                return fields
            with borrowed_result() as result:
                struct = _c.scene_template(table.handle, self._key, result)
                return {**fields, **_shapes.changing(struct, table)}

    def _record(self) -> Fields:
        return {"steps": list(map(_shapes.plain, _shapes.to_steps(self._fields)))}

    def _restore(self, record: Fields) -> None:
        self._loosen(_shapes.from_steps(map(_shapes.completed, record["steps"])))


TEMPLATE.item_type = Template
