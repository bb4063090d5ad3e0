"""Races searches against scipy, and whole frames against scipy and a cell list in numba."""

import math
import sys
from functools import partial
from pathlib import Path

import numpy as np
import rules
import with_collide
import with_numba
import with_scipy
from scipy.spatial import cKDTree

import collide

sys.path.insert(0, str(Path(__file__).parents[1]))
from race import race, report_speed, timed

COUNT = 100_000
SIDE = math.sqrt(COUNT * math.pi / 10)


def uniform(rng):
    return rng.uniform(0, SIDE, (COUNT, 2))


def clustered(rng):
    weights = 1 / np.arange(1, 33)
    sizes = np.ceil(COUNT * weights / weights.sum()).astype(int)
    blobs = [rng.normal(rng.uniform(0, 100 * SIDE, 2), math.sqrt(m / 40), (m, 2)) for m in sizes]
    return rng.permutation(np.vstack(blobs))[:COUNT]


def ours(points):
    pairs = collide.pairs_within(points, 1)
    return pairs.a, pairs.b


def scipy(points):
    tree = cKDTree(points, balanced_tree=False, compact_nodes=False)
    return tree.query_pairs(1, output_type="ndarray").T


def race_pairs():
    """Both end with the pairs as arrays of int64."""
    for spread in (uniform, clustered):
        workload = f"Python: pairs_within, 100,000 {spread.__name__}"
        print(workload, file=sys.stderr)
        points = spread(np.random.default_rng(1))
        answers = [np.sort(a * COUNT + b) for a, b in (ours(points), scipy(points))]
        assert np.array_equal(*answers), "scipy finds other pairs"
        contestants = [partial(timed, partial(search, points)) for search in (ours, scipy)]
        our_ns, scipy_ns = race(31, COUNT, *contestants)
        report_speed(workload, our_ns, "scipy", scipy_ns, must=8, aim=20)


def race_single_queries():
    """Each keeps its tree. They end with the indices, and for the nearest point its distance."""
    rng, swarm = np.random.default_rng(1), collide.Swarm()
    swarm.add(uniform(rng))
    tree, queries = cKDTree(swarm.positions), uniform(rng)[:1000]
    # Each is given the shape that it is quickest with.
    rows, pairs = list(queries[:, None]), list(queries)

    def nearest():
        return [(found.distance, found.point) for found in map(swarm.nearest, rows)]

    def scipy_nearest():
        return [tree.query(pair) for pair in pairs]

    def within():
        return [swarm.neighbors_within(row, 1.0).point for row in rows]

    def scipy_within():
        return [tree.query_ball_point(pair, 1.0) for pair in pairs]

    assert np.allclose(np.squeeze(nearest()), scipy_nearest()), "scipy finds other points"
    assert [found.tolist() for found in within()] == list(map(sorted, scipy_within()))
    races = {"nearest": (nearest, scipy_nearest), "neighbors_within": (within, scipy_within)}
    for name, asks in races.items():
        workload = f"Python: one {name}, 100,000 atoms"
        print(workload, file=sys.stderr)
        our_ns, scipy_ns = race(31, len(queries), *(partial(timed, ask) for ask in asks))
        report_speed(workload, our_ns, "scipy", scipy_ns, must=1, aim=1)


def second_frame(frame, arrays):
    """The time of a frame that follows another, as in a simulation."""
    frame(*arrays)
    return timed(partial(frame, *arrays))


def race_frames():
    """Each starts from the same arrays in random order, and gives every point's acceleration."""
    rng = np.random.default_rng(1)
    points, centres = (rng.uniform(0, side, (rules.COUNT, 2)) for side in (rules.SIDE, rules.ARENA))
    # Once glibc has freed a block this large it keeps smaller ones, which spares numpy page faults.
    np.empty(30_000_000, np.uint8)
    for name, arrays, scipy_must, numba_must in [
        ("boids", [points, rng.normal(0, 2, points.shape)], 4.8, 0.44),
        ("fluid", [points], 3.5, 0.36),
        ("circles", [centres, rng.uniform(*rules.RADII, rules.COUNT)], 3.8, 0.35),
    ]:
        workload = f"Python: a frame of {name}, 20,000"
        print(workload, file=sys.stderr)
        frames = [getattr(module, name) for module in (with_collide, with_scipy, with_numba)]
        answer, *theirs = (frame(*arrays) for frame in frames)
        assert np.allclose(theirs, answer, rtol=1e-9, atol=1e-9), "a peer gives another frame"
        contestants = [partial(second_frame, frame, arrays) for frame in frames]
        our_ns, scipy_ns, numba_ns = race(41, rules.COUNT, *contestants)
        report_speed(workload, our_ns, "scipy", scipy_ns, must=scipy_must, aim=10)
        report_speed(workload, our_ns, "numba", numba_ns, must=numba_must, aim=1)


if __name__ == "__main__":
    race_pairs()
    race_single_queries()
    race_frames()
