"""A world's pickle of version 1, which lists each body and tile layer as plain data."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from .. import _c
from .._world._bodies import add
from .._world._core import Core
from .._world._layers import add_layer


def fill_from_version_1(world: Core, state: Mapping[str, Any]) -> None:
    """Each item carries its own geometry, since in a cycle its object may not be filled in yet."""
    Core.__init__(world, up=state["up"], events=state["events"], max_legs=state["max_legs"])
    for item in state["items"]:
        if "rect" in item:
            item["rect"]._put(item["box"], None)
            add(world, item["rect"], **item["options"])
        else:
            cells = np.frombuffer(item["cells"], np.uint8).reshape(item["shape"])
            add_layer(world, item["tiles"], cells, item["tile_size"], item["origin"], item["kinds"])
    if state["events"]:  # adding has raised events of its own
        _c.world_drain_events(world._mirror.pointer, _c.result_new())
    world._older_events = list(state["unread"])
