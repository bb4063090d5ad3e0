"""Pickles a result as its input, and repeats the search to open it.

Pickles name this module's `open_` functions, so their names and parameters are kept for good.
"""

import copyreg
from typing import Any

import numpy as np

from .. import _pickling
from .._version1 import _proximity as _version1
from ._neighbors import Neighbors, nearest, neighbors_within
from ._options import NO_LIMIT
from ._pairs import Pairs, pairs_within, touching
from ._swarm import Swarm


def _saved(array: Any, item: str = "<f8") -> bytes | None:
    return None if array is None else bytes(array.astype(item).tobytes())


def _numbers(saved: bytes) -> Any:
    return np.frombuffer(saved, "<f8")


def _points(saved: bytes) -> Any:
    return _numbers(saved).reshape(-1, 2)


def _state(result: Pairs | Neighbors, **more: Any) -> dict[str, Any]:
    points, ids = _saved(result.points), _saved(result.ids, "<u8")
    return {"version": _pickling.VERSION, "wrap": result.wrap, "points": points, "ids": ids, **more}


def _keys(pairs: Pairs) -> Any:
    """A number for each pair, which no other pair of the same points has."""
    view = pairs._view()
    return view.index_a.array(np.uint32).astype(np.uint64) << 32 | view.index_b.array(np.uint32)


def _save_pairs(pairs: Pairs) -> Any:
    selected = None if pairs._order is None else _saved(_keys(pairs), "<u8")
    state = _state(pairs, radii=_saved(pairs.radii), r=pairs._r, order=pairs._order)
    return open_pairs, (state | {"selected": selected},)


def open_pairs(state: dict[str, Any]) -> Pairs:
    _pickling.check_version(Pairs, state)
    pairs = _search_again(state)
    if state["version"] == 1:
        pairs = _version1.select(pairs, state)
    elif state["order"] is not None:
        pairs = pairs[np.isin(_keys(pairs), np.frombuffer(state["selected"], "<u8"))]
        if state["order"] != "found":
            pairs = pairs.sorted() if state["order"] == "sorted" else pairs.exclusive()
    return pairs


def _search_again(state: dict[str, Any]) -> Pairs:
    r, swarm = state["r"], _swarm(state)
    if swarm and r is None:
        return swarm.touching(max_pairs=NO_LIMIT)
    if swarm:
        return swarm.pairs_within(r, max_pairs=NO_LIMIT)
    points, wrap = _points(state["points"]), state["wrap"]
    if r is None:
        return touching(points, _numbers(state["radii"] or b""), wrap=wrap, max_pairs=NO_LIMIT)
    return pairs_within(points, r, wrap=wrap, max_pairs=NO_LIMIT)


def _swarm(state: dict[str, Any]) -> Swarm | None:
    """The swarm that was searched, if it was one."""
    if state.get("ids") is None:
        return None
    swarm, ids = Swarm(), state["ids"]
    radii, next_id = state.get("radii") or bytes(len(ids)), int.from_bytes(ids[-8:], "little") + 1
    swarm._restore(state["wrap"], ids, state["points"], radii, next_id)
    return swarm


def _save_neighbors(found: Neighbors) -> Any:
    k, r, exclude_self = found._question
    queries = None if exclude_self else _saved(found.queries)
    state = _state(found, queries=queries, k=k, r=_saved(np.frombuffer(r)) if k is None else r)
    return open_neighbors, (state,)


def open_neighbors(state: dict[str, Any]) -> Neighbors:
    _pickling.check_version(Neighbors, state)
    queries = None if state["queries"] is None else _points(state["queries"])
    k, r = state["k"], _numbers(state["r"]) if isinstance(state["r"], bytes) else state["r"]
    if swarm := _swarm(state):
        if k is None:
            return swarm.neighbors_within(queries, r, max_pairs=NO_LIMIT)
        return swarm.nearest(queries, k, within=r, max_pairs=NO_LIMIT)
    points, wrap = _points(state["points"]), state["wrap"]
    if k is None:
        return neighbors_within(points, queries, r, wrap=wrap, max_pairs=NO_LIMIT)
    return nearest(points, queries, k, within=r, wrap=wrap, max_pairs=NO_LIMIT)


copyreg.pickle(Pairs, _save_pairs)
copyreg.pickle(Neighbors, _save_neighbors)
