"""Walls and doors."""

from typing import Any

from .. import _c
from .._arguments import number
from ._choices import flag
from ._item import Field, Fields, Item, KeyOf, labelled, labels_of
from ._table import WALL, Table


class Wall(Item):
    """A segment that stops templates, from both sides, in calls that are `blocked_by_walls`.

    An `open` one lets everything through. `door` only says how it is shown: any wall can be opened.
    Every argument is a field, and writing one takes effect at once.
    """

    __slots__ = ()
    _kind = WALL

    x0 = Field(number)
    y0 = Field(number)
    x1 = Field(number)
    y1 = Field(number)
    open = Field(flag)
    door = Field(flag)

    def __init__(
        self,
        x0: float,
        y0: float,
        x1: float,
        y1: float,
        open: bool = False,
        *,
        door: bool = False,
        name: str = "",
        id: str = "",
        hidden: bool = False,
    ) -> None:
        labels = {"name": name, "id": id, "hidden": hidden}
        self._define(x0=x0, y0=y0, x1=x1, y1=y1, open=open, door=door, **labels)

    def _encode(self, fields: Fields, key_of: KeyOf) -> Any:
        struct = labelled(_c.Wall, fields)
        struct.start, struct.end = (fields["x0"], fields["y0"]), (fields["x1"], fields["y1"])
        struct.open, struct.door = fields["open"], fields["door"]
        return struct

    def _decode(self, struct: Any, table: Table) -> Fields:
        ends = {"x0": struct.start.x, "y0": struct.start.y, "x1": struct.end.x, "y1": struct.end.y}
        return {**ends, "open": bool(struct.open), "door": bool(struct.door), **labels_of(struct)}


WALL.item_type = Wall
