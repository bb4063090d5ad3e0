"""Pairs and neighbours among points, on the plane or on a torus."""

from . import _pickles  # noqa: F401 (it tells pickle about the results)
from ._neighbors import Neighbors, nearest, neighbors_within
from ._options import distance
from ._pairs import Changes, Pairs, pairs_within, touching
from ._swarm import Swarm

__all__ = [
    "Changes",
    "Neighbors",
    "Pairs",
    "Swarm",
    "distance",
    "nearest",
    "neighbors_within",
    "pairs_within",
    "touching",
]
