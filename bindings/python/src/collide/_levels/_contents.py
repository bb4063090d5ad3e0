"""The layers, objects and cells of a level, as plain values."""

from ctypes import c_char_p
from dataclasses import dataclass
from typing import Any

from .. import _c
from .._arguments import constants
from .._vector import Vector2
from .._world import Rectangle

_LAYER_KINDS = {value: name for name, value in constants("LAYER_").items()}
_SHAPES = {value: name for name, value in constants("OBJECT_").items()}


@dataclass(frozen=True, eq=False, kw_only=True)
class LevelLayer:
    """One layer of a level. Its `kind` is "tiles", "objects" or "intgrid"."""

    name: str
    kind: str
    properties: dict[str, Any]


@dataclass(frozen=True, eq=False, kw_only=True)
class LevelObject:
    """A Tiled object, with what it inherits from its template and its tile, or an LDtk entity."""

    id: int | str | None
    """What properties refer to it by: a number in Tiled, and its iid in LDtk."""
    name: str
    type: str
    layer: str
    properties: dict[str, Any]
    shape: str
    """One of rectangle, ellipse, capsule, polygon, polyline, point, text and tile."""
    pos: Vector2
    """The anchor that the file stores, plus the offsets of its layer."""
    bounds: Rectangle
    """The box around it as it is placed. For a tile, that is around its image."""
    points: list[Vector2]
    """Those of a polygon or a polyline as it is placed, in the level's coordinates."""


@dataclass(frozen=True, kw_only=True)
class LevelCell:
    """What a cell of a level holds. Its `type` is the tile's class, or an IntGrid value's name."""

    type: str
    layer: str
    properties: dict[str, Any]


def read_layer(layer: _c.LevelLayer) -> LevelLayer:
    name, properties = layer.name.decode(), read_properties(layer.properties)
    return LevelLayer(name=name, kind=_LAYER_KINDS[layer.kind], properties=properties)


def read_object(item: _c.LevelObject) -> LevelObject:
    return LevelObject(
        id=_read_value(_c.Property.from_address(item.id)),
        name=item.name.decode(),
        type=item.type.decode(),
        layer=item.layer.decode(),
        properties=read_properties(item.properties),
        shape=_SHAPES[item.shape],
        pos=read_vector(item.pos),
        bounds=Rectangle(item.bounds.x, item.bounds.y, item.bounds.w, item.bounds.h),
        points=[read_vector(point) for point in item.points.items(_c.Vec2)],
    )


def read_cell(source: _c.Source) -> LevelCell:
    properties = read_properties(source.properties)
    return LevelCell(type=source.type.decode(), layer=source.layer.decode(), properties=properties)


def read_vector(vector: _c.Vec2) -> Vector2:
    return Vector2(vector.x, vector.y)


def read_sentences(span: _c.Span) -> list[str]:
    return [sentence.value.decode() for sentence in span.items(c_char_p)]


def read_properties(span: _c.Span) -> dict[str, Any]:
    return {each.name.decode(): _read_value(each) for each in span.items(_c.Property)}


def _read_value(value: _c.Property) -> Any:
    match value.kind:
        case _c.PROPERTY_BOOL:
            return bool(value.integer)
        case _c.PROPERTY_INT:
            return value.integer
        case _c.PROPERTY_FLOAT:
            return value.number
        case _c.PROPERTY_TEXT:
            return value.text.decode()
        case _c.PROPERTY_LIST:
            return [_read_value(item) for item in value.items.items(_c.Property)]
        case _c.PROPERTY_MAP:
            return read_properties(value.items)
    return None
