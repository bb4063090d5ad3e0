"""A map with what stands on it."""

import copy
import os
import warnings
from collections.abc import Iterable
from ctypes import c_double
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from .. import _c, _svg
from .._arguments import c_path, c_text, number, saved_bytes, wrong_type
from .._attributes import new_field
from .._library import Function
from .._locking import lock
from .._pickling import restore, save
from .._results import borrowed_result, read_bytes
from .._version1 import _tabletop as version1
from ._answers import Cover, Reach, SceneHits, WallHit, vector
from ._choices import CONE_ENDS, DIAGONALS, WALL_KINDS, texts
from ._grid import Grid
from ._item import Item
from ._settings import SceneOptions, SceneSettings, c_options
from ._table import KINDS, TEMPLATE, TOKEN, WALL, Table
from ._template import Template
from ._token import Token
from ._wall import Wall

if TYPE_CHECKING:
    from typing_extensions import Unpack

_Self = TypeVar("_Self", bound="Scene")
_I = TypeVar("_I", bound=Token | Template | Wall)
_HIT = np.dtype(_c.SceneHit)


def _item(value: object) -> Item:
    if not isinstance(value, Item):
        raise wrong_type("item", value, "a Token, a Template or a Wall")
    return value


def _covers(value: object) -> list[Cover]:
    covers: list[Any] = list(value) if isinstance(value, Iterable) else [value]
    for cover in covers:
        if not isinstance(cover, Cover):
            raise wrong_type("each of covers", cover, "what token.cover gave")
    return covers


def _position(name: str, value: Any) -> tuple[_c.Vec2, list[float]]:
    """A point, and its height if it has one."""
    if not isinstance(value, Iterable):
        raise wrong_type(name, value, "two or three numbers")
    numbers = [number(f"each of {name}", each) for each in value]
    if len(numbers) not in (2, 3):
        raise ValueError(f"{name} has {len(numbers)} numbers, but must be (x, y) or (x, y, height)")
    return _c.Vec2(*numbers[:2]), numbers[2:]


class Scene(_svg.Shown):
    """Tokens, templates and walls on a grid. The `options` are its first `settings`.

    Every list is in the order in which its items were added. Threads may share a scene, and it can
    be pickled and copied. You may give it attributes of your own.
    """

    __slots__ = ("__dict__", "__weakref__", "_grid", "_settings", "_skipped", "_table")

    def __init__(
        self, grid: Grid, *, pixels_per_unit: float = 1, **options: "Unpack[SceneOptions]"
    ) -> None:
        if not isinstance(grid, Grid):
            raise wrong_type("grid", grid, "a Grid, such as Grid.square(100)")
        self._own(_c.scene_new(grid._struct, None), grid)
        self._settings._update(options)
        _c.scene_set_pixels_per_unit(self._table.handle, number("pixels_per_unit", pixels_per_unit))

    def _own(self: _Self, handle: _c.Scene, grid: Grid | None = None) -> _Self:
        self._table, self._grid = Table(handle, self), grid or Grid._of(handle)
        self._settings = SceneSettings(self._table)
        self._skipped: list[str] = []
        return self

    def __setattr__(self, name: str, value: object) -> None:
        if name in SceneOptions.__optional_keys__ and not hasattr(type(self), name):
            message = f"scene.{name} changes no result: write scene.settings.{name} instead"
            warnings.warn(message, stacklevel=2)
        super().__setattr__(name, value)

    @classmethod
    def from_foundry(
        cls: type[_Self],
        path: str | os.PathLike[str],
        *,
        cone_end: str = "round",
        diagonals: str = "equidistant",
    ) -> _Self:
        """As `load_scene` for a Foundry VTT scene, with plain walls and tokens, all levels at once
        and no regions. `skipped` lists what that loses."""
        options = _c.FoundryOptions.defaults()
        options.cone_end = CONE_ENDS.constant("cone_end", cone_end)
        options.diagonals = DIAGONALS.constant("diagonals", diagonals)
        return cls._from_file(_c.scene_from_foundry, c_path(path), options)

    @classmethod
    def from_uvtt(cls: type[_Self], path: str | os.PathLike[str]) -> _Self:
        """As `load_scene` for a Universal VTT map, where every portal is a door."""
        return cls._from_file(_c.scene_from_uvtt, c_path(path))

    @classmethod
    def _from_file(cls: type[_Self], load: Function, *arguments: Any) -> _Self:
        with borrowed_result() as result:
            sentences, handle = load.releasing_gil(*arguments, result)
            skipped = texts(sentences)
        # A subclass's constructor runs, and the settings and items that it brings are kept.
        scene = cls(Grid._of(handle))
        own, scene._skipped = scene._table, skipped
        table = Table(handle, None) if any(own.items.values()) else own
        _c.scene_update_settings(handle, _c.scene_settings(own.handle))
        _c.scene_set_pixels_per_unit(own.handle, _c.scene_pixels_per_unit(handle))
        table.handle = handle
        table.adopt({})
        if table is not own:
            for item in (item for kind in KINDS for item in table.listed(kind)):
                Scene.add(scene, copy.copy(item))
        return scene

    @classmethod
    def from_bytes(cls: type[_Self], data: bytes) -> _Self:
        """The scene that `to_bytes` saved, in any language. Damaged data raises `ValueError`."""
        return cls._holding(_c.scene_from_bytes.releasing_gil(*saved_bytes(data)))

    @classmethod
    def _holding(cls: type[_Self], handle: _c.Scene) -> _Self:
        scene = cls.__new__(cls)._own(handle)
        scene._table.adopt({})
        return scene

    def to_bytes(self) -> bytes:
        """Its grid, items, settings and targets. A pickle also keeps what only Python knows: your
        subclasses and attributes, `percentage_output`, `skipped` and `levels`."""
        with lock:
            return read_bytes(_c.scene_to_bytes, self._table.handle)

    @property
    def grid(self) -> Grid:
        """Its grid."""
        return self._grid

    def _get_unit(self) -> float:
        """The pixels in the unit of elevations, distances between tokens and costs, above 0."""
        with lock:
            return float(_c.scene_pixels_per_unit(self._table.handle))

    def _set_unit(self, pixels: float) -> None:
        with lock:
            _c.scene_set_pixels_per_unit(self._table.handle, number("pixels_per_unit", pixels))

    pixels_per_unit: new_field[float] = new_field(property(_get_unit, _set_unit))

    @property
    def settings(self) -> SceneSettings:
        """What it uses for each option that a call leaves out."""
        return self._settings

    @settings.setter
    def settings(self, settings: SceneSettings) -> None:
        if not isinstance(settings, SceneSettings):
            raise wrong_type("settings", settings, "a scene's settings")
        self._settings._update(settings._values())

    @property
    def tokens(self) -> tuple[Token, ...]:
        """Every token."""
        return self._table.listed(TOKEN)

    @property
    def templates(self) -> tuple[Template, ...]:
        """Every template."""
        return self._table.listed(TEMPLATE)

    @property
    def walls(self) -> tuple[Wall, ...]:
        """Every wall, open or not."""
        return self._table.listed(WALL)

    @property
    def skipped(self) -> list[str]:
        """A sentence for each item of its file that was left out or simplified."""
        return list(self._skipped)

    levels: new_field[tuple[str, ...]] = new_field(property(lambda scene: scene._table.levels))
    """The names of the levels in its file, if that had any."""

    def add(self, item: _I) -> _I:
        """Adds a token, a template or a wall that is in no scene, and returns it."""
        with lock:
            _item(item)._join(self._table)
        return item

    def remove(self, item: Token | Template | Wall) -> None:
        """Removes an item, which can then be added again. A token takes its emanations along, and
        leaves every target list."""
        with lock:
            key = self._table.key(_item(item))
            leaving = [*(Token.emanations(item) if isinstance(item, Token) else []), item]
            for each in leaving:
                each._fields = each._current()
            self._table.add_or_remove(leaving, item._kind.remove, key)

    def hits(self, **options: "Unpack[SceneOptions]") -> SceneHits:
        """Every template against every token, in one call."""
        with lock, borrowed_result() as result:
            span = _c.scene_hits.releasing_gil(self._table.handle, c_options(options), result)
            hits = span.array(_HIT)
            templates, tokens = hits["template_index"], hits["token_index"]
            return SceneHits(
                templates.astype(np.intp), tokens.astype(np.intp), hits["ratio"].copy()
            )

    def raycast(
        self, start: Iterable[float], end: Iterable[float], kind: str = "sight"
    ) -> WallHit | None:
        """Where a line is stopped by the walls that block `kind`: "sight", "effect" or "move".

        Both points or neither may have a third number, the height. A line without heights meets
        walls of every elevation.
        """
        (first, low), (last, high) = _position("start", start), _position("end", end)
        if len(low) != len(high):
            raise ValueError("only one of start and end has a height: give it to both or neither")
        line = (
            first,
            last,
            WALL_KINDS.constant("kind", kind),
            (c_double * 2)(*low, *high) if low else None,
        )
        with lock, borrowed_result() as result:
            if (hit := _c.scene_raycast(self._table.handle, *line, result)) is None:
                return None
            return WallHit(self._table.one(WALL, hit.wall_id), vector(hit.point), hit.fraction)

    def targets(self, user: str = "default") -> list[Token]:
        """A user's targets. An unknown user has none. See `Template.target_tokens`."""
        with lock:
            return self._table.found(TOKEN, _c.scene_targets, c_text("user", user))

    def set_targets(self, user: str, tokens: Iterable[Token]) -> None:
        """Replaces a user's targets with tokens of your choice."""
        with lock:
            keys = self._table.token_keys("tokens", tokens)
            _c.scene_set_targets(self._table.handle, c_text("user", user), *keys)

    def users(self) -> list[str]:
        """The users who have targets, sorted by name."""
        with lock, borrowed_result() as result:
            return texts(_c.scene_users(self._table.handle, result))

    def to_svg(
        self,
        *,
        view: _svg.View = None,
        covers: Iterable[Cover] = (),
        reach: Reach | None = None,
        **options: "Unpack[SceneOptions]",
    ) -> str:
        """A picture of the grid, templates, tokens and walls, with the hits under `options`.

        `view` is the `(x, y, w, h)` to show, and by default everything. It also draws the lines of
        `covers`, and the cells and costs of `reach`.
        """
        lines = [line._struct() for cover in _covers(covers) for line in cover.lines]
        if not isinstance(reach, Reach | None):
            raise wrong_type("reach", reach, "what token.reachable gave")
        shown: dict[str, Any] = {
            "cover_lines": (_c.CoverLine * len(lines))(*lines),
            "reach": reach._handle if reach else None,
        }
        with lock:
            return _svg.draw(
                _c.scene_to_svg, self._table.handle, c_options(options), view=view, **shown
            )

    def __repr__(self) -> str:
        counts = (f"{kind.name}s={len(items)}" for kind, items in self._table.items.items())
        return f"<{type(self).__name__} on {self._grid!r}: {', '.join(counts)}>"

    def __copy__(self: _Self) -> _Self:
        """An item is in one scene only, so even a shallow copy has items of its own."""
        with lock:
            state = Scene.__getstate__(self)
            items = {key: (copy.copy(item), own) for key, (item, own) in state["items"].items()}
        scene = type(self).__new__(type(self))
        Scene.__setstate__(scene, state | {"items": items})
        return scene

    def __getstate__(self) -> dict[str, Any]:
        with lock:
            items = (item for kind in KINDS for item in self._table.listed(kind))
            return save(
                self,
                data=Scene.to_bytes(self),
                grid=self._grid,
                items={(i._kind.name, i._key.value): (i, i._labels()) for i in items},
                percentage_output=self._table.percentage_output,
                skipped=self._skipped,
                levels=self._table.levels,
            )

    def __setstate__(self, state: dict[str, Any]) -> None:
        restore(self, state)
        if state["version"] == 1:
            return version1.fill(Scene, self, state)
        self._own(_c.scene_from_bytes(*saved_bytes(state["data"])), state["grid"])
        self._table.adopt(state["items"])
        self._table.levels = state["levels"]
        self._table.percentage_output, self._skipped = state["percentage_output"], state["skipped"]
