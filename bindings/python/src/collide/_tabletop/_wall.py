"""Walls and doors."""

from collections.abc import Iterable
from typing import Any, ClassVar

from .. import _c
from .._arguments import number
from .._attributes import new_field
from ._choices import WALL_KINDS, WALL_SIDES, elevations, flag, wall_kinds
from ._item import Field, Fields, Item, KeyOf, labelled, labels_of
from ._table import WALL, Table


def _bits(kinds: Iterable[str]) -> int:
    return sum(WALL_KINDS.constants[kind] for kind in kinds)


def _kinds(bits: int) -> frozenset[str]:
    return frozenset(kind for bit, kind in WALL_KINDS.names.items() if bits & bit)


class Wall(Item):
    """A segment that stops movement, sight and, in calls that are `blocked_by_walls`, templates.

    An `open` one lets everything through. `door` only says how it is shown: any wall can be opened.
    Every argument is a field, and writing one takes effect at once.
    """

    __slots__ = ()
    _kind = WALL
    _defaults: ClassVar[Fields] = {
        "blocks": frozenset(WALL_KINDS.constants),
        "limited": frozenset(),
        "side": "both",
        "elevation": None,
    }

    x0 = Field(number)
    y0 = Field(number)
    x1 = Field(number)
    y1 = Field(number)
    open = Field(flag)
    door = Field(flag)
    blocks: new_field[Iterable[str]] = new_field(Field(wall_kinds))
    """Which of "move", "sight" and "effect" it stops, as a frozenset."""
    limited: new_field[Iterable[str]] = new_field(Field(wall_kinds))
    """The kinds for which a line passes it, if it is the first wall in the way."""
    side: new_field[str] = new_field(Field(WALL_SIDES.name))
    """"both", or the side whose lines it blocks: "left" or "right", seen from its start."""
    elevation: new_field[tuple[float, float] | None] = new_field(Field(elevations))
    """The `(bottom, top)` of the heights that it blocks, without the top, or None for all."""

    def __init__(
        self,
        x0: float,
        y0: float,
        x1: float,
        y1: float,
        open: bool = False,
        *,
        door: bool = False,
        blocks: Iterable[str] = ("move", "sight", "effect"),
        limited: Iterable[str] = (),
        side: str = "both",
        elevation: tuple[float, float] | None = None,
        name: str = "",
        id: str = "",
        hidden: bool = False,
    ) -> None:
        labels = {"name": name, "id": id, "hidden": hidden}
        rules = {"blocks": blocks, "limited": limited, "side": side, "elevation": elevation}
        self._define(x0=x0, y0=y0, x1=x1, y1=y1, open=open, door=door, **rules, **labels)

    def _encode(self, fields: Fields, key_of: KeyOf) -> Any:
        struct = labelled(_c.Wall, fields)
        struct.start, struct.end = (fields["x0"], fields["y0"]), (fields["x1"], fields["y1"])
        struct.open, struct.door = fields["open"], fields["door"]
        struct.blocks, struct.limited = _bits(fields["blocks"]), _bits(fields["limited"])
        struct.side = WALL_SIDES.constants[fields["side"]]
        if fields["elevation"] is not None:
            struct.has_elevation, (struct.bottom, struct.top) = True, fields["elevation"]
        return struct

    def _decode(self, struct: Any, table: Table) -> Fields:
        ends = {"x0": struct.start.x, "y0": struct.start.y, "x1": struct.end.x, "y1": struct.end.y}
        return {
            **ends,
            "open": bool(struct.open),
            "door": bool(struct.door),
            "blocks": _kinds(struct.blocks),
            "limited": _kinds(struct.limited),
            "side": WALL_SIDES.names[struct.side],
            "elevation": (struct.bottom, struct.top) if struct.has_elevation else None,
            **labels_of(struct),
        }


WALL.item_type = Wall
