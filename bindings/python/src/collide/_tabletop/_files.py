"""Scenes from the files of virtual tabletops."""

import json
import os
from collections.abc import Mapping
from typing import Any

from .. import _c
from .._arguments import c_path, c_text, saved_bytes, wrong_type
from .._results import borrowed_result
from ._choices import CONE_ENDS, DIAGONALS, PORTALS, texts
from ._scene import Scene


def load_scene(
    source: str | os.PathLike[str] | bytes | Mapping[str, Any],
    *,
    level: str | None = None,
    diagonals: str = "equidistant",
    cone_end: str = "round",
    open_portals: str = "window",
) -> Scene:
    """Reads a Foundry VTT scene (v0.7 to v14) or a Universal VTT map, of at most 256 MB, from a
    path, the file's bytes or its parsed JSON. `scene.skipped` lists what was simplified.

    `level` is the name or the id of one of Foundry's levels, by default the one that it opens. No
    file stores `diagonals` or `cone_end`. `open_portals="door"` reads a Universal VTT portal that
    is not closed as an open door.

    Bad contents raise `ValueError`, and a file that cannot be read `OSError`.
    """
    options = _c.SceneFileOptions.defaults()
    options.level = None if level is None else c_text("level", level)
    options.diagonals = DIAGONALS.constant("diagonals", diagonals)
    options.cone_end = CONE_ENDS.constant("cone_end", cone_end)
    options.open_portals = PORTALS.constant("open_portals", open_portals)
    if isinstance(source, Mapping):
        source = json.dumps(source, default=dict).encode()
    with borrowed_result() as result:
        if isinstance(source, str | os.PathLike):
            notes, handle = _c.load_scene.releasing_gil(c_path(source), options, result)
        elif isinstance(source, bytes | bytearray | memoryview):
            data = saved_bytes(source)
            notes, handle = _c.load_scene_from_bytes.releasing_gil(*data, options, result)
        else:
            raise wrong_type("source", source, "a path, bytes or a dict")
        scene = Scene._holding(handle)
        scene._skipped, scene._table.levels = texts(notes.skipped), tuple(texts(notes.levels))
    return scene
