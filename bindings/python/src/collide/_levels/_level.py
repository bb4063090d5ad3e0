"""A level that has been read, and the call that adds it to a world."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from numpy.typing import ArrayLike

from .. import _c
from .._arguments import c_text, pair, points, whole, wrong_type
from .._locking import lock
from .._results import borrowed_result
from .._vector import Vector2, VectorLike
from .._world import World
from ._added import Added
from ._contents import (
    LevelLayer,
    LevelObject,
    read_layer,
    read_object,
    read_properties,
    read_sentences,
    read_vector,
)

Selectors: TypeAlias = str | Iterable[str] | None


class Level:
    """A Tiled map, or one level of an LDtk project, from `load_level`.

    Changing its attributes does not change what it adds.
    """

    name: str
    size: Vector2
    """As the file states it. An infinite map may reach outside it."""
    tile_size: Vector2
    """The size of a cell of a Tiled map, or of an LDtk project's default grid."""
    properties: dict[str, Any]
    layers: list[LevelLayer]
    """In the file's order, with groups flattened and without image layers."""
    objects: list[LevelObject]
    """The objects and entities of all layers, in the file's order."""
    skipped: list[str]
    """A sentence for each thing that was left out or simplified."""
    world_position: Vector2 | None
    """The `offset` that puts it among its LDtk neighbours. Tiled and linear layouts have none."""

    def __init__(self, handle: _c.Level) -> None:
        self._handle = _c.Level.require(handle, "a Level comes from load_level")
        with borrowed_result() as result:
            info = _c.level_contents(handle, result)
            self.name, self.size = info.name.decode(), read_vector(info.size)
            self.tile_size = read_vector(info.tile_size)
            self.properties = read_properties(info.properties)
            self.layers = [read_layer(layer) for layer in info.layers.items(_c.LevelLayer)]
            self._objects = tuple(map(read_object, info.objects.items(_c.LevelObject)))
            self.skipped = read_sentences(info.skipped)
            address = info.world_position
            self.world_position = read_vector(_c.Vec2.from_address(address)) if address else None
        self.objects = list(self._objects)

    def add_to(
        self,
        world: World,
        *,
        solid: Selectors = None,
        one_way: Selectors = None,
        sensor: Selectors = None,
        ignore: Selectors = None,
        shapes: Mapping[str, ArrayLike] | None = None,
        offset: VectorLike = (0, 0),
        layer: int = 1,
    ) -> Added:
        """Adds the selected pieces: cells as tile layers, and the rest as bodies.

        A selector is one or more marks joined by "/", such as "Ground/collides". Marks are names,
        classes, tags and properties. Of several that match, `ignore` beats `sensor`, then
        `one_way`, then `solid`. With none of those three, the usual names for solids and one-ways
        are taken. If `solid` matches nothing, the ValueError lists the level's marks.

        `shapes` gives the tiles that match a selector an outline, in fractions of the tile with y
        down.
        """
        if not isinstance(world, World):
            raise wrong_type("world", world, "a World")
        selectors = [
            *_selectors("solid", solid, _c.SELECT_SOLID),
            *_selectors("one_way", one_way, _c.SELECT_ONE_WAY),
            *_selectors("sensor", sensor, _c.SELECT_SENSOR),
            *_selectors("ignore", ignore, _c.SELECT_IGNORE),
            *_shapes({} if shapes is None else shapes),
        ]
        options = _c.AddOptions.defaults()
        options.offset = _c.Vec2(*pair("offset", offset))
        options.layer = whole("layer", layer, 0, 2**32 - 1)
        options.point_at("selectors", (_c.Selector * len(selectors))(*selectors))
        options.selector_count = len(selectors)
        with lock:
            handle = world._mirror.adopting(lambda to: _c.level_add_to(self._handle, to, options))
            return Added(handle, world, self._objects)

    def __repr__(self) -> str:
        return f"<Level {self.name!r}: {len(self.layers)} layers and {len(self.objects)} objects>"


def _selectors(name: str, given: Selectors, role: int) -> list[_c.Selector]:
    if given is None:
        return []
    texts = given if isinstance(given, Iterable) and not isinstance(given, str | bytes) else [given]
    return [_c.Selector(role=role, text=c_text(name, text)) for text in texts]


def _shapes(shapes: Mapping[str, ArrayLike]) -> list[_c.Selector]:
    if not isinstance(shapes, Mapping):
        raise wrong_type("shapes", shapes, "a dict from selectors to points")
    selectors = _selectors("a key of shapes", shapes.keys(), _c.SELECT_SHAPE)
    for selector, (text, outline) in zip(selectors, shapes.items(), strict=True):
        array = points(f"shapes[{text!r}]", outline)
        selector.point_at("points", array)
        selector.point_count = len(array)
    return selectors
