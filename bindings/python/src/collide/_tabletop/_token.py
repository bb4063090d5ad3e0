"""The creatures on the map."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar

from numpy.typing import ArrayLike

from .. import _c
from .._arguments import number, points
from .._attributes import new_field
from .._library import Function
from .._locking import lock
from .._results import borrowed_result
from ._answers import Cover, CoverLine, Reach, TokenMove, vector
from ._choices import (
    COVER_LEVELS,
    COVER_RULES,
    FOOTPRINTS,
    TOKEN_SHAPES,
    WALL_KINDS,
    TokenShape,
    flag,
    listed,
    shape_constant,
)
from ._grid import Cell, read_cells
from ._item import Field, Fields, Item, KeyOf, collides, labelled, labels_of
from ._settings import SceneOptions, c_options
from ._table import KEY, TEMPLATE, TOKEN, WALL, Table

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._template import Template


def _shape_name(shape: object) -> str | None:
    return None if shape is None else TOKEN_SHAPES.name("shape", shape)


class Token(Item):
    """A creature, or anything else that a template can hit: a top left corner and a size.

    `shape` is "rectangle", "circle", or None for the scene's. `elevation`, distances and costs are
    in the scene's units. Every argument is a field, and writing one takes effect at once. A bad
    value raises `ValueError`, and changes nothing.
    """

    __slots__ = ()
    _kind = TOKEN
    _defaults: ClassVar[Fields] = {"footprint": "centers", "flipped": False}

    x = Field(number)
    y = Field(number)
    w = Field(number)
    h = Field(number)
    elevation = Field(number)
    footprint: new_field[str] = new_field(Field(FOOTPRINTS.name))
    """The cells that it occupies: those whose "centers" it covers, or as many wherever it stands,
    by Foundry's rule: "snap", or on hexes also "trapezoid" or "rectangle"."""
    flipped: new_field[bool] = new_field(Field(flag))
    """Whether its pattern of hexes is turned over."""

    def __init__(
        self,
        x: float,
        y: float,
        w: float,
        h: float,
        *,
        shape: str | None = None,
        elevation: float = 0,
        footprint: str = "centers",
        flipped: bool = False,
        name: str = "",
        id: str = "",
        hidden: bool = False,
    ) -> None:
        labels = {"name": name, "id": id, "hidden": hidden}
        form = {"shape": _shape_name(shape), "footprint": footprint, "flipped": flipped}
        self._define(x=x, y=y, w=w, h=h, elevation=elevation, **form, **labels)

    @property
    def shape(self) -> TokenShape | None:
        """Its own shape, or None for the scene's."""
        shape = self._read("shape")
        return None if shape is None else TokenShape(shape)

    @shape.setter
    def shape(self, shape: str | None) -> None:
        self._write("shape", _shape_name(shape))

    def collides_template(
        self, template: "Template", **options: "Unpack[SceneOptions]"
    ) -> bool | float:
        """The same as `template.collides_token(self)`."""
        return collides(template, self, options)

    def get_templates(self, **options: "Unpack[SceneOptions]") -> "list[Template]":
        """The templates that hit it, in the order of adding."""
        return self._found(TEMPLATE, _c.scene_get_templates, c_options(options))

    def emanations(self) -> "list[Template]":
        """The templates that follow it: its emanations, and combinations that hold one."""
        return self._found(TEMPLATE, _c.scene_emanations)

    def cells(self, **options: "Unpack[SceneOptions]") -> list[Cell]:
        """The cells that it occupies, row by row."""
        with lock:
            arguments = self._home().handle, self._key, c_options(options)
            return read_cells(_c.scene_token_cells, *arguments)

    def distance_to(self, other: "Token", **options: "Unpack[SceneOptions]") -> float:
        """The game's count between their nearest cells, in units, through walls and with their
        elevations. Without a grid it is the straight distance between their shapes."""
        return float(self._ask(_c.scene_distance, other, c_options(options)))

    def within(self, distance: float, **options: "Unpack[SceneOptions]") -> "list[Token]":
        """The other tokens that are no further than `distance` units, in the order of adding."""
        return self._found(TOKEN, _c.scene_within, number("distance", distance), c_options(options))

    def can_see(
        self, other: "Token", kind: str = "sight", **options: "Unpack[SceneOptions]"
    ) -> bool:
        """Whether some of `other` is in line from its centre, past the walls that block `kind`."""
        arguments = WALL_KINDS.constant("kind", kind), c_options(options)
        return bool(self._ask(_c.scene_can_see, other, *arguments))

    def cover(
        self,
        other: "Token",
        rule: str = "dnd5e",
        *,
        ignore: "Iterable[Token]" = (),
        **options: "Unpack[SceneOptions]",
    ) -> Cover:
        """The cover that `other` has from it, by "dnd5e" or "pf2e". Those to `ignore` give none."""
        with lock, borrowed_result() as result:
            table = self._home()
            arguments = COVER_RULES.constant("rule", rule), *table.token_keys("ignore", ignore)
            cover = self._ask(_c.scene_cover, other, *arguments, c_options(options), result)
            lines = []
            for line in cover.lines.items(_c.CoverLine):
                blocker = (WALL, line.wall_id) if line.wall_id else (TOKEN, line.token_id)
                lines.append(CoverLine(vector(line.start), vector(line.end), table.one(*blocker)))
            return Cover(COVER_LEVELS.names[cover.level], lines)

    def check_move(self, waypoints: ArrayLike, **options: "Unpack[SceneOptions]") -> TokenMove:
        """What it would meet if its centre went on through a list of points. Nothing changes."""
        path = points("waypoints", listed(waypoints))
        with lock, borrowed_result() as result:
            table, arguments = self._home(), (path.ctypes.data, len(path), c_options(options))
            moved = _c.scene_check_move(table.handle, self._key, *arguments, result)
            entered, exited = (
                table.objects(TEMPLATE, keys.array(KEY).tolist())
                for keys in (moved.entered, moved.exited)
            )
            return TokenMove(table.one(WALL, moved.wall_id), vector(moved.end), entered, exited)

    def reachable(
        self, budget: float, *, avoid: "Iterable[Token]" = (), **options: "Unpack[SceneOptions]"
    ) -> Reach:
        """The cells that its first cell can get to for `budget` units, round walls and the tokens
        in `avoid`. It needs a grid, and refuses a budget that would cover over 16 million cells."""
        with lock:
            table = self._home()
            arguments = number("budget", budget), *table.token_keys("avoid", avoid)
            search = _c.scene_reachable.releasing_gil
            return Reach(search(table.handle, self._key, *arguments, c_options(options)))

    def _ask(self, function: Function, other: object, *arguments: Any) -> Any:
        """Asks about it and another token."""
        with lock:
            other, table = TOKEN.required("other", other), self._home()
            return function(table.handle, self._key, table.key(other), *arguments)

    def _encode(self, fields: Fields, key_of: KeyOf) -> Any:
        struct = labelled(_c.Token, fields)
        struct.rect = fields["x"], fields["y"], fields["w"], fields["h"]
        struct.shape = shape_constant("shape", fields["shape"])
        struct.elevation = fields["elevation"]
        struct.footprint = FOOTPRINTS.constants[fields["footprint"]]
        struct.flipped = fields["flipped"]
        return struct

    def _decode(self, struct: Any, table: Table) -> Fields:
        box = {side: getattr(struct.rect, side) for side in "xywh"}
        shape = TOKEN_SHAPES.names.get(struct.shape)
        form = {"footprint": FOOTPRINTS.names[struct.footprint], "flipped": bool(struct.flipped)}
        return {**box, "elevation": struct.elevation, "shape": shape, **form, **labels_of(struct)}


TOKEN.item_type = Token
