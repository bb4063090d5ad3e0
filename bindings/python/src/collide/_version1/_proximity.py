"""Reads version 1 pickles of swarms and of pairs."""

from typing import Any


def fill(swarm: Any, state: dict[str, Any]) -> None:
    """A swarm was stored as its columns."""
    swarm._restore(*(state[name] for name in ("wrap", "ids", "positions", "radii", "next_id")))


def select(pairs: Any, state: dict[str, Any]) -> Any:
    """Pairs were stored with the steps that selected them. Other pairs mean "without these"."""
    for step in state["steps"]:
        if isinstance(step, str):
            pairs = {"sorted": pairs.sorted, "exclusive": pairs.exclusive}[step]()
        else:
            pairs = pairs.changes_since(step).began
    return pairs
