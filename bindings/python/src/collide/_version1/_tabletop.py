"""Version 1 held a scene as a list of its items, each with its fields as plain data."""

from collections.abc import Mapping
from typing import Any


def fill(base: Any, scene: Any, state: Mapping[str, Any]) -> None:
    """`base` is `Scene`, whose own methods are called in place of a subclass's."""
    base.__init__(scene, state["grid"], **state["settings"])
    scene._skipped = state["skipped"]
    for item, record in state["items"]:
        item._restore(record)
        base.add(scene, item)
    for user, tokens in state["targets"].items():
        base.set_targets(scene, user, tokens)
