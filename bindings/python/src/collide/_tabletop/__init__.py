"""Hits, sight, cover and movement, on square, hex and gridless maps."""

from ._answers import Cover, CoverLine, Reach, SceneHits, TokenMove, WallHit
from ._choices import CollisionMethod, TokenShape
from ._files import load_scene
from ._grid import Cell, Grid
from ._scene import Scene
from ._settings import SceneOptions, SceneSettings
from ._template import Template
from ._token import Token
from ._wall import Wall

__all__ = [
    "Cell",
    "CollisionMethod",
    "Cover",
    "CoverLine",
    "Grid",
    "Reach",
    "Scene",
    "SceneHits",
    "SceneOptions",
    "SceneSettings",
    "Template",
    "Token",
    "TokenMove",
    "TokenShape",
    "Wall",
    "WallHit",
    "load_scene",
]
