"""Levels from Tiled and LDtk."""

from ._added import Added
from ._contents import LevelCell, LevelLayer, LevelObject
from ._level import Level
from ._loading import load_level, load_levels

__all__ = ["Added", "Level", "LevelCell", "LevelLayer", "LevelObject", "load_level", "load_levels"]
