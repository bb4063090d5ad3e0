"""The swept world."""

from ._batch import Batch, BatchCollisions
from ._body_options import BodyOptions
from ._members import ALL
from ._outlines import Capsule, Circle, Contact, Polygon, Polyline, contact
from ._rays import RayHit, RayHits
from ._rectangle import Rectangle
from ._results import Collision, Moved
from ._sensors import Event
from ._shape import Shape
from ._snapshots import Snapshot
from ._solids import MovedSolid
from ._tile import Tile
from ._tiles import Tiles
from ._world import World

__all__ = [
    "ALL",
    "Batch",
    "BatchCollisions",
    "BodyOptions",
    "Capsule",
    "Circle",
    "Collision",
    "Contact",
    "Event",
    "Moved",
    "MovedSolid",
    "Polygon",
    "Polyline",
    "RayHit",
    "RayHits",
    "Rectangle",
    "Shape",
    "Snapshot",
    "Tile",
    "Tiles",
    "World",
    "contact",
]
