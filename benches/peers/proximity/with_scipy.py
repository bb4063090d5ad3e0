"""The frames with scipy's tree and `bincount`. numpy is quickest on flat, contiguous arrays."""

import numpy as np
from rules import COUNT, SIDE, R, load, steering
from scipy.spatial import cKDTree


def _search(points, r, boxsize=None):
    tree = cKDTree(points, leafsize=24, balanced_tree=False, compact_nodes=False, boxsize=boxsize)
    return tree.query_pairs(r, output_type="ndarray")


def _columns(array):
    return np.ascontiguousarray(array.T)


def _offsets(points, a, b):
    xs, ys = _columns(points)
    return xs[b] - xs[a], ys[b] - ys[a]


def _to_both(a, b, for_a, for_b):
    return np.bincount(a, for_a, COUNT) + np.bincount(b, for_b, COUNT)


def _equal_and_opposite(a, b, xs, ys):
    return np.column_stack([np.bincount(a, s, COUNT) - np.bincount(b, s, COUNT) for s in (xs, ys)])


def boids(points, velocities):
    # A periodic tree is slow, so it gets only the rim, and adds only the pairs that cross an edge.
    far_x, far_y = abs(points.T - SIDE / 2) >= SIDE / 2 - R
    rim = np.flatnonzero(far_x | far_y)
    on_rim, direct = rim[_search(points[rim], R, SIDE)], _search(points, R)
    crosses = (abs(points[on_rim[:, 1]] - points[on_rim[:, 0]]) > SIDE / 2).any(axis=1)
    a, b = _columns(np.concatenate([direct, on_rim[crosses]]))
    dx, dy = _offsets(points, a, b)
    for crossing in (dx[len(direct) :], dy[len(direct) :]):
        crossing -= np.rint(crossing / SIDE) * SIDE

    scale = 1 / np.sqrt(dx * dx + dy * dy) - 1 / R
    counts, offsets = _to_both(a, b, None, None), _equal_and_opposite(a, b, dx, dy)
    theirs = np.column_stack([_to_both(a, b, axis[b], axis[a]) for axis in _columns(velocities)])
    crowding = _equal_and_opposite(a, b, dx * scale, dy * scale)
    return steering(velocities, counts, offsets, theirs, crowding)


def fluid(points):
    a, b = _columns(_search(points, R))
    dx, dy = _offsets(points, a, b)
    distance = np.sqrt(dx * dx + dy * dy)
    closeness = 1 - distance * (1 / R)
    square = closeness * closeness
    cube = square * closeness
    loads = load(1 + _to_both(a, b, cube, cube))
    scale = square * (loads[a] + loads[b]) / distance
    return _equal_and_opposite(b, a, dx * scale, dy * scale)


def circles(points, radii):
    a, b = _columns(_search(points, 2 * radii.max()))
    dx, dy = _offsets(points, a, b)
    limit, square = radii[a] + radii[b], dx * dx + dy * dy
    touch = np.flatnonzero(square <= limit * limit)
    scale = (limit[touch] / np.sqrt(square[touch]) - 1) / 2
    return _equal_and_opposite(b[touch], a[touch], dx[touch] * scale, dy[touch] * scale)
