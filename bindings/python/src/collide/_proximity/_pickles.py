"""Pickles a result as its input, and repeats the search to open it.

Pickles name this module's `open_` functions, so their names and parameters are kept for good.
"""

import copyreg
from typing import Any

import numpy as np

from .. import _c, _pickling
from .._version1 import _proximity as _version1
from ._neighbors import Neighbors, nearest, neighbors_within
from ._options import NO_LIMIT
from ._pairs import Pairs, pairs_within
from ._swarm import Swarm


def _saved(array: Any, item: str = "<f8") -> bytes | None:
    return None if array is None else bytes(array.astype(item).tobytes())


def _points(saved: bytes) -> Any:
    return np.frombuffer(saved, "<f8").reshape(-1, 2)


def _keys(pairs: Pairs) -> Any:
    """A number for each pair, which no other pair of the same points has."""
    view = pairs._view()
    return view.index_a.array(np.uint32).astype(np.uint64) << 32 | view.index_b.array(np.uint32)


def _save_pairs(pairs: Pairs) -> Any:
    state = {
        "version": _pickling.VERSION,
        "wrap": pairs.wrap,
        "points": _saved(pairs.points),
        "ids": _saved(pairs.ids, "<u8"),
        "radii": _saved(pairs.radii),
        "r": pairs._r,
        "order": pairs._order,
        "selected": None if pairs._order is None else _saved(_keys(pairs), "<u8"),
    }
    return open_pairs, (state,)


def open_pairs(state: dict[str, Any]) -> Pairs:
    _pickling.check_version(Pairs, state)
    pairs = _search_again(state)
    if state["version"] == 1:
        pairs = _version1.select(pairs, state)
    elif state["order"] is not None:
        mask = np.isin(_keys(pairs), np.frombuffer(state["selected"], "<u8"))
        pairs = pairs._select(_c.pairs_masked, "found", mask.ctypes, len(mask))
        if state["order"] != "found":
            pairs = pairs.sorted() if state["order"] == "sorted" else pairs.exclusive()
    return pairs


def _search_again(state: dict[str, Any]) -> Pairs:
    r = state["r"]
    if state["ids"] is None:
        points = _points(state["points"])
        return pairs_within(points, r or 0, wrap=state["wrap"], max_pairs=NO_LIMIT)
    swarm = _swarm(state)
    if r is None:
        return swarm.touching(max_pairs=NO_LIMIT)
    return swarm.pairs_within(r, max_pairs=NO_LIMIT)


def _swarm(state: dict[str, Any]) -> Swarm:
    swarm, ids = Swarm(), state["ids"]
    radii, next_id = state.get("radii") or bytes(len(ids)), int.from_bytes(ids[-8:], "little") + 1
    swarm._restore(state["wrap"], ids, state["points"], radii, next_id)
    return swarm


def _save_neighbors(found: Neighbors) -> Any:
    state = {
        "version": _pickling.VERSION,
        "wrap": found.wrap,
        "points": _saved(found.points),
        "queries": _saved(found.queries),
        "k": found._k,
        "r": found._r,
    }
    return open_neighbors, (state,)


def open_neighbors(state: dict[str, Any]) -> Neighbors:
    _pickling.check_version(Neighbors, state)
    points, queries = _points(state["points"]), _points(state["queries"])
    wrap, k, r = state["wrap"], state["k"], state["r"]
    if k is None:
        return neighbors_within(points, queries, r, wrap=wrap, max_pairs=NO_LIMIT)
    return nearest(points, queries, k, within=r, wrap=wrap, max_pairs=NO_LIMIT)


copyreg.pickle(Pairs, _save_pairs)
copyreg.pickle(Neighbors, _save_neighbors)
