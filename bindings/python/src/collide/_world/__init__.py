"""The swept world."""

from ._batch import Batch, BatchCollisions
from ._members import ALL
from ._queries import RayHit
from ._rectangle import Rectangle
from ._results import Collision, Moved
from ._sensors import Event
from ._snapshots import Snapshot
from ._solids import MovedSolid
from ._tiles import Tile, Tiles
from ._world import World

__all__ = [
    "ALL",
    "Batch",
    "BatchCollisions",
    "Collision",
    "Event",
    "Moved",
    "MovedSolid",
    "RayHit",
    "Rectangle",
    "Snapshot",
    "Tile",
    "Tiles",
    "World",
]
