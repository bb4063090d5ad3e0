"""Which tokens a template hits, on square, hex and gridless maps."""

from ._choices import CollisionMethod, TokenShape
from ._grid import Cell, Grid
from ._scene import Scene, SceneHits
from ._settings import SceneOptions, SceneSettings
from ._template import Template
from ._token import Token
from ._wall import Wall

__all__ = [
    "Cell",
    "CollisionMethod",
    "Grid",
    "Scene",
    "SceneHits",
    "SceneOptions",
    "SceneSettings",
    "Template",
    "Token",
    "TokenShape",
    "Wall",
]
