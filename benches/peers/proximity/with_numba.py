"""The frames with a cell list in numba, tuned for these workloads alone.

It works on copies in the order of the cells, scans half of the neighbouring cells without a branch,
makes all of a frame's sums in one pass where it can, and keeps its list of pairs between frames.
It checks nothing: the points must lie in a known square, and the pairs must fit the list.
"""

import numba
import numpy as np
from numba import uint64
from rules import ALIGNMENT, ARENA, COHESION, COUNT, SEPARATION, SIDE, R, load

_compiled = numba.njit(fastmath=True, error_model="numpy")
_inlined = numba.njit(fastmath=True, error_model="numpy", inline="always")
_load = _compiled(load)
_LINKS = np.empty((2, 20 * COUNT), np.uint32)


@_compiled
def _cells(points, reach, side):
    """Sorts the points into cells that are `reach` high and half as wide."""
    rows, columns = int(side / reach), int(2 * side / reach)
    homes, starts = np.empty(COUNT, np.uint32), np.zeros(rows * columns + 2, np.uint32)
    for i in range(COUNT):
        homes[i] = int(points[i, 1] * (rows / side)) * columns + int(
            points[i, 0] * (columns / side)
        )
        starts[homes[i] + 2] += 1
    for cell in range(2, len(starts)):
        starts[cell] += starts[cell - 1]
    order, xs, ys = np.empty(COUNT, np.uint32), np.empty(COUNT), np.empty(COUNT)
    for i in range(COUNT):
        slot = starts[homes[i] + 1]
        order[slot], xs[slot], ys[slot] = i, points[i, 0], points[i, 1]
        starts[homes[i] + 1] = slot + 1
    return order, xs, ys, starts


@_inlined
def _test_run(cloud, radii, i, x, y, begin, end, count):
    """Tests point `i`, as if it were at (x, y), against a run. Every candidate is written."""
    xs, ys, a, b = cloud
    for j in range(uint64(begin), uint64(end)):
        reach = R if radii is None else radii[i] + radii[j]
        dx, dy = xs[j] - x, ys[j] - y
        a[count], b[count] = i, j
        count += uint64(dx * dx + dy * dy <= reach * reach)
    return count


@_compiled
def _pairs(xs, ys, starts, radii, reach, side, is_torus, links):
    rows, columns = int(side / reach), int(2 * side / reach)
    cloud, n = (xs, ys, links[0], links[1]), uint64(0)
    for row in range(rows):
        own, under = starts[row * columns :], starts[(row + 1) % rows * columns :]
        has_under, lift = is_torus or row + 1 < rows, side if row + 1 == rows else 0.0
        for i in range(uint64(own[0]), uint64(own[columns])):
            x, y, lifted, column = xs[i], ys[i], ys[i] - lift, int(xs[i] * (columns / side))
            low, high = uint64(max(column - 2, 0)), uint64(min(column + 3, columns))
            n = _test_run(cloud, radii, i, x, y, i + uint64(1), own[high], n)
            if has_under:
                n = _test_run(cloud, radii, i, x, lifted, under[low], under[high], n)
            if is_torus and column < 2:
                n = _test_run(
                    cloud, radii, i, x + side, lifted, under[columns - 2], under[columns], n
                )
            elif is_torus and column + 2 >= columns:
                n = _test_run(cloud, radii, i, x - side, y, own[0], own[2], n)
                n = _test_run(cloud, radii, i, x - side, lifted, under[0], under[2], n)
    return links[0, :n], links[1, :n]


@_inlined
def _push(sums, i, j, x, y):
    sums[i, 0], sums[i, 1] = sums[i, 0] + x, sums[i, 1] + y
    sums[j, 0], sums[j, 1] = sums[j, 0] - x, sums[j, 1] - y


@_inlined
def _as_given(order, rows):
    given = np.empty_like(rows)
    for slot, i in enumerate(order):
        given[i, 0], given[i, 1] = rows[slot, 0], rows[slot, 1]
    return given


@_compiled
def _boids(points, velocities, links):
    order, xs, ys, starts = _cells(points, R, SIDE)
    us, vs = velocities[:, 0][order], velocities[:, 1][order]
    counts, pull, crowding = np.zeros(COUNT), np.zeros((COUNT, 2)), np.zeros((COUNT, 2))
    a, b = _pairs(xs, ys, starts, None, R, SIDE, True, links)
    for pair in range(len(a)):
        i, j = a[pair], b[pair]
        dx, dy = xs[j] - xs[i], ys[j] - ys[i]
        if max(abs(dx), abs(dy)) > SIDE / 2:
            dx, dy = dx - np.rint(dx / SIDE) * SIDE, dy - np.rint(dy / SIDE) * SIDE
        counts[i], counts[j] = counts[i] + 1, counts[j] + 1
        du, dv, scale = us[j] - us[i], vs[j] - vs[i], 1 / np.sqrt(dx * dx + dy * dy) - 1 / R
        _push(pull, i, j, COHESION * dx + ALIGNMENT * du, COHESION * dy + ALIGNMENT * dv)
        _push(crowding, i, j, dx * scale, dy * scale)
    for i in range(COUNT):
        for axis in range(2):
            pull[i, axis] = pull[i, axis] / max(counts[i], 1) - SEPARATION * crowding[i, axis]
    return _as_given(order, pull)


@_compiled
def _fluid(points, links):
    order, xs, ys, starts = _cells(points, R, SIDE)
    a, b = _pairs(xs, ys, starts, None, R, SIDE, False, links)
    distances, density, forces = np.empty(len(a)), np.ones(COUNT), np.zeros((COUNT, 2))
    for pair in range(len(a)):
        i, j = a[pair], b[pair]
        distances[pair] = np.sqrt((xs[j] - xs[i]) ** 2 + (ys[j] - ys[i]) ** 2)
        cube = (1 - distances[pair] / R) ** 3
        density[i], density[j] = density[i] + cube, density[j] + cube
    loads = _load(density)
    for pair in range(len(a)):
        i, j, distance = a[pair], b[pair], distances[pair]
        scale = (1 - distance / R) ** 2 * (loads[i] + loads[j]) / distance
        _push(forces, j, i, (xs[j] - xs[i]) * scale, (ys[j] - ys[i]) * scale)
    return _as_given(order, forces)


@_compiled
def _circles(points, radii, links):
    reach = 2 * radii.max()
    order, xs, ys, starts = _cells(points, reach, ARENA)
    radii, steps = radii[order], np.zeros((COUNT, 2))
    a, b = _pairs(xs, ys, starts, radii, reach, ARENA, False, links)
    for pair in range(len(a)):
        i, j = a[pair], b[pair]
        dx, dy = xs[j] - xs[i], ys[j] - ys[i]
        scale = ((radii[i] + radii[j]) / np.sqrt(dx * dx + dy * dy) - 1) / 2
        _push(steps, j, i, dx * scale, dy * scale)
    return _as_given(order, steps)


def boids(points, velocities):
    return _boids(points, velocities, _LINKS)


def fluid(points):
    return _fluid(points, _LINKS)


def circles(points, radii):
    return _circles(points, radii, _LINKS)
