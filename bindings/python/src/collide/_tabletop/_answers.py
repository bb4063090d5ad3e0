"""The answers to a scene's questions that are more than a number or a list."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from .. import _c
from .._attributes import lazy
from .._results import borrowed_result, read_array
from .._vector import Vector2
from ._grid import Cell, cell_argument
from ._wall import Wall

if TYPE_CHECKING:
    from ._template import Template
    from ._token import Token


def vector(point: _c.Vec2) -> Vector2:
    return Vector2(point.x, point.y)


@dataclass(frozen=True, eq=False)
class SceneHits:
    """Three arrays with an entry for each hit, by template and then by token."""

    template: NDArray[np.intp]
    """Indices into `scene.templates`."""
    token: NDArray[np.intp]
    """Indices into `scene.tokens`."""
    ratio: NDArray[np.float64]
    """How much of the token is covered: above 0, and at most 1."""

    def __len__(self) -> int:
        return len(self.ratio)


@dataclass(frozen=True)
class WallHit:
    """Where a line stops at a wall."""

    wall: Wall
    """At a joint, the wall that was added first."""
    point: Vector2
    fraction: float
    """How far along the line the point is, from 0 to 1."""


@dataclass(frozen=True)
class CoverLine:
    """One of the lines that decided a cover."""

    start: Vector2
    end: Vector2
    blocker: "Wall | Token | None"
    """The wall that blocks it, or else the first token that it goes through."""

    def _struct(self) -> _c.CoverLine:
        """For a picture, which only needs to know whether it is blocked."""
        return _c.CoverLine(tuple(self.start), tuple(self.end), self.blocker is not None)


@dataclass(frozen=True)
class Cover:
    """The cover that a target has from an attacker."""

    level: str
    """"none", "half", "three_quarters" or "total"; for "pf2e" also "lesser" or "standard"."""
    lines: list[CoverLine]


@dataclass(frozen=True)
class TokenMove:
    """What a token would meet on a move."""

    wall: Wall | None
    """The wall that stops it."""
    end: Vector2
    """Where its centre ends."""
    entered: "list[Template]"
    """The templates that its centre enters, in the order met."""
    exited: "list[Template]"
    """Those that it leaves."""


class Reach(Mapping[Cell, float]):
    """The least cost of each cell that a token can get to, as its scene was when it was asked."""

    def __init__(self, handle: _c.Reach) -> None:
        self._handle = _c.Reach.require(handle, "a Reach comes from Token.reachable")

    @lazy
    def _costs(self) -> dict[Cell, float]:
        reached = read_array(_c.ReachedCell, _c.reach_cells, self._handle)
        cells = map(Cell, reached["cell"]["row"].tolist(), reached["cell"]["column"].tolist())
        return dict(zip(cells, reached["cost"].tolist(), strict=True))

    def path_to(self, cell: Iterable[SupportsIndex]) -> list[Vector2] | None:
        """The waypoints of its centre, one for each step, or None if the cell is out of reach."""
        with borrowed_result() as result:
            path = _c.reach_path_to(self._handle, cell_argument("cell", cell), result)
            return None if path is None else list(map(vector, path.items(_c.Vec2)))

    def __getitem__(self, cell: Any) -> float:
        return self._costs[cell]

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._costs)

    def __len__(self) -> int:
        return len(self._costs)

    def __repr__(self) -> str:
        return f"<Reach of {len(self)} cells>"
