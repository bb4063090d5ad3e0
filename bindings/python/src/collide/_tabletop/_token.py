"""The creatures on the map."""

from typing import TYPE_CHECKING, Any

from .. import _c
from .._arguments import number
from ._choices import TOKEN_SHAPES, TokenShape, shape_constant
from ._item import Field, Fields, Item, KeyOf, collides, labelled, labels_of
from ._settings import SceneOptions, c_options
from ._table import TEMPLATE, TOKEN, Table

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._template import Template


def _shape_name(shape: object) -> str | None:
    return None if shape is None else TOKEN_SHAPES.name("shape", shape)


class Token(Item):
    """A creature, or anything else that a template can hit: a top left corner and a size.

    `shape` is "rectangle", "circle", or None for the scene's. `elevation` is in the unit of the
    templates' elevations. Every argument is a field, and writing one takes effect at once. A bad
    value raises `ValueError`, and changes nothing.
    """

    __slots__ = ()
    _kind = TOKEN

    x = Field(number)
    y = Field(number)
    w = Field(number)
    h = Field(number)
    elevation = Field(number)

    def __init__(
        self,
        x: float,
        y: float,
        w: float,
        h: float,
        *,
        shape: str | None = None,
        elevation: float = 0,
        name: str = "",
        id: str = "",
        hidden: bool = False,
    ) -> None:
        labels = {"name": name, "id": id, "hidden": hidden}
        self._define(x=x, y=y, w=w, h=h, elevation=elevation, shape=_shape_name(shape), **labels)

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

    def _encode(self, fields: Fields, key_of: KeyOf) -> Any:
        struct = labelled(_c.Token, fields)
        struct.rect = fields["x"], fields["y"], fields["w"], fields["h"]
        struct.shape = shape_constant("shape", fields["shape"])
        struct.elevation = fields["elevation"]
        return struct

    def _decode(self, struct: Any, table: Table) -> Fields:
        box = {side: getattr(struct.rect, side) for side in "xywh"}
        shape = TOKEN_SHAPES.names.get(struct.shape)
        return {**box, "elevation": struct.elevation, "shape": shape, **labels_of(struct)}


TOKEN.item_type = Token
