"""What a level added to a world, and where each obstacle came from."""

from collections.abc import Sequence
from ctypes import c_uint64

from .. import _c
from .._locking import lock
from .._results import borrowed_result
from .._world import Shape, Tile, Tiles, World
from ._contents import LevelCell, LevelObject, read_cell, read_sentences


class Added:
    """What `Level.add_to` added."""

    tiles: list[Tiles]
    """The tile layers."""
    bodies: list[Shape]
    """The bodies: objects, and the tiles that a tile layer cannot hold."""
    skipped: list[str]
    """A sentence for each piece that was left out or simplified, and for each idle selector."""
    counts: dict[str, int]
    """How many pieces each selector matched, if any."""

    def __init__(self, handle: _c.Added, world: World, objects: Sequence[LevelObject]) -> None:
        self._handle = _c.Added.require(handle, "an Added comes from Level.add_to")
        self._world, self._objects = world, objects
        with lock, borrowed_result() as result:
            info, live = _c.added_contents(handle, result), world._mirror.items
            tiles, bodies = (
                {live[key]: key for key in ids.array(c_uint64).tolist() if key in live}
                for ids in (info.tiles, info.bodies)
            )
            self.skipped = read_sentences(info.skipped)
            counts = info.counts.items(_c.SelectorCount)
            self.counts = {each.selector.decode(): each.count for each in counts}
        self.tiles, self.bodies = list(tiles), list(bodies)
        # The world forgets the id of a coin that is removed, but its events still name the coin.
        self._ids = tiles | bodies

    def source(self, obstacle: object) -> LevelObject | LevelCell | None:
        """The object or the cell that an obstacle was made from, or None if it is not one of these.

        That works after the obstacle's removal too.
        """
        if isinstance(obstacle, Tile):
            item = _c.Item(id=self._ids.get(obstacle.tiles, 0), is_tile=1, value=obstacle.value)
        else:
            item = _c.Item(id=self._ids.get(obstacle, 0))
        with borrowed_result() as result:
            source = _c.added_source(self._handle, item, result)
            if source is None:
                return None
            return read_cell(source) if source.object < 0 else self._objects[source.object]

    def remove(self) -> None:
        """Removes what is left of it from its world."""
        # This goes by the objects, since after a `restore` their ids may be those of others.
        with lock:
            for item in self._ids:
                if item in self._world:
                    self._world.remove(item)

    def __repr__(self) -> str:
        return f"<Added: {len(self.tiles)} tile layers and {len(self.bodies)} bodies>"
