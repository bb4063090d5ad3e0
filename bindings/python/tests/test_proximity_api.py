"""Pairs, neighbours and swarms from Python. The searches themselves are tested in Rust."""

import copy
import gc
import math
import multiprocessing
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import collide

HERE = Path(__file__).parent
POINTS = [(1, 1), (98, 47), (1, 1)]


def swarm_of(points, radius=1, kind=collide.Swarm):
    swarm = kind(wrap=(100, None))
    swarm.add(points, radius=radius)
    return swarm


def test_every_array_of_pairs():
    pairs = collide.pairs_within(POINTS, 10, wrap=(100, 50)).sorted()
    assert list(pairs) == [(0, 1, 5), (0, 2, 0), (1, 2, 5)]
    assert (pairs[0], pairs[-1]) == ((0, 1, 5), (1, 2, 5))
    assert pairs.a.dtype == pairs.b.dtype == np.int64
    assert_array_equal(pairs.start, [(1, 1), (1, 1), (98, 47)])
    assert_array_equal(pairs.offset, [(-3, -4), (0, 0), (3, 4)])
    assert_array_equal(pairs.direction, [(-0.6, -0.8), (1, 0), (0.6, 0.8)])
    assert_array_equal(pairs.limit, [10, 10, 10])
    assert_array_equal(pairs.closeness, [0.5, 1, 0.5])
    assert_array_equal(pairs.points, POINTS)
    assert (len(pairs), pairs.wrap, pairs.ids, pairs.radii) == (3, (100, 50), None, None)


def test_every_array_of_neighbors():
    found = collide.nearest(POINTS, [(98, 46), (4, 5)], k=2, within=5)
    assert list(found) == [(0, 1, 1), (1, 0, 5), (1, 2, 5)]
    assert found.of(1) == [(1, 0, 5), (1, 2, 5)]
    assert_array_equal(found.offset, [(0, 1), (-3, -4), (-3, -4)])
    assert_array_equal(found.queries, [(98, 46), (4, 5)])
    around = collide.neighbors_within(POINTS, [(0, 0)], 4, wrap=(100, 50))
    assert (around.query.tolist(), around.point.tolist()) == ([0, 0, 0], [0, 1, 2])


@pytest.mark.parametrize("count", [0, 1, 63, 64, 65])
def test_few_and_many_neighbors_are_read_alike(count):
    found = collide.nearest(np.arange(99)[:, None] * (1, 0), [(0, 0)], count)
    assert list(found) == [(0, i, i) for i in range(count)] and len(found) == count
    for column, kind in ((found.query, np.int64), (found.point, np.int64), (found.distance, float)):
        assert column.dtype == kind and column.flags.c_contiguous and not column.flags.writeable


def test_queries_may_be_the_points_themselves_and_a_swarm_answers_with_ids():
    assert collide.nearest(POINTS).point.tolist() == [2, 0, 0]
    assert list(collide.neighbors_within(POINTS, None, [0, 9, 0])) == [(0, 2, 0), (2, 0, 0)]
    swarm = swarm_of([(7, 7), *POINTS])
    swarm.remove(0)
    assert list(swarm.nearest(within=9)) == [(1, 3, 0), (3, 1, 0)]
    found = swarm.neighbors_within([(1, 43), (50, 1)], [5, 0])
    assert (list(found), found.ids.tolist()) == ([(0, 2, 5)], [1, 2, 3])


def test_a_swarms_answers_stay_their_own_while_others_come_and_go():
    swarm = swarm_of([(x, 0) for x in range(9)])
    kept = []
    for x in range(9):
        dropped = swarm.nearest([(8 - x, 0)]).point
        with pytest.raises(ValueError, match="r"):
            swarm.neighbors_within([(x, 0)], -1)
        kept.append((dropped, swarm.neighbors_within([(x, 1)], 1)))
        swarm.nearest(k=2)
    swarm.move_by(np.ones((9, 2)))
    swarm.nearest([(0, 0)])
    for x, (dropped, found) in enumerate(kept):
        assert (dropped.tolist(), list(found)) == ([8 - x], [(0, x, 1)])
        assert (found.queries.tolist(), found.offset.tolist()) == ([[x, 1]], [[0, -1]])


def test_a_swarm_still_answers_after_its_results_were_collected_in_cycles():
    swarm = swarm_of([(0, 0)])
    for x in range(5):
        cycle = [swarm.nearest([(x, 0)])]
        cycle.append(cycle)
        assert cycle[0].distance.tolist() == [x]
        del cycle
        gc.collect()


def test_every_factor_reaches_a_sum_and_gives_it_its_shape():
    pairs = collide.touching([(0, 0), (0, 3), (9, 9)], [1, 3, 1])
    assert pairs.sum().tolist() == [1, 1, 0]
    assert pairs.sum([1, 2, 3], along="OFFSET").tolist() == [[0, 6], [0, -3], [0, 0]]
    sums = pairs.sum([(1, 2), (10, 20), (0, 0)], weights=[8], power=1, along="direction")
    assert sums.tolist() == [[[0, 20], [0, 40]], [[0, -2], [0, -4]], [[0, 0], [0, 0]]]
    assert pairs[[False]].sum(np.ones((3, 0)), weights=[]).shape == (3, 0)


def test_a_mask_may_be_any_list_of_booleans():
    pairs = collide.pairs_within(POINTS, 200).sorted()
    for mask in ([True, False, True], np.array([True, True, False, False, True])[::2]):
        assert list(pairs[mask]) == [pairs[0], pairs[np.int8(2)]]


def test_empty_results_have_their_shapes():
    pairs = collide.pairs_within([], 1)
    assert pairs.a.shape == (0,)
    assert pairs.offset.shape == pairs.points.shape == collide.Swarm().positions.shape == (0, 2)


def test_a_result_keeps_its_own_copy_of_a_strided_input():
    wide = np.array([(0, 9, 0), (3, 9, 4)], np.float32)
    pairs = collide.pairs_within(wide[:, ::2], 5)
    wide[:] = 0
    assert list(pairs) == [(0, 1, 5)]


def test_a_search_in_recycled_memory_leaves_living_results_alone():
    def line(step):
        return collide.pairs_within(np.arange(10_000)[:, None] * (step, 0), 1)

    kept, selected, distances = line(0.75), line(0.625).sorted(), line(1).distance
    assert [len(line(0.5)) for _ in range(3)] == [19_997] * 3
    assert (set(kept.distance), set(selected.distance), set(distances)) == ({0.75}, {0.625}, {1})


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: collide.pairs_within([(0, 0), (0, math.nan)], 1), ValueError, r"points\[1\].y"),
        (lambda: collide.pairs_within([(0, 0, 0)], 1), ValueError, "n x 2"),
        (lambda: collide.pairs_within(POINTS, "1"), TypeError, "r must be a number"),
        (lambda: collide.pairs_within(POINTS, 1, wrap=(0, None)), ValueError, "wrap"),
        (lambda: collide.pairs_within(POINTS, 1, wrap=100), TypeError, "wrap"),
        (lambda: collide.pairs_within(POINTS, 1, threads=-1), ValueError, "threads is -1"),
        (lambda: collide.pairs_within(POINTS, 1, max_pairs=0), ValueError, "max_pairs"),
        (lambda: collide.nearest(POINTS, POINTS, max_pairs=2), ValueError, "max_pairs"),
        (lambda: collide.nearest(POINTS, POINTS, k=1.5), TypeError, "k must be a whole"),
        (lambda: collide.neighbors_within(POINTS, None, [1, 2]), ValueError, "r has length 2"),
        (lambda: collide.touching(POINTS, [[1, 1, 1]]), ValueError, "radii has the shape"),
        (lambda: collide.touching(POINTS, 1).sum([1, 2]), ValueError, "values has the shape"),
        (lambda: collide.touching(POINTS, 1).sum(weights=1), ValueError, "weights has the shape"),
        (lambda: collide.touching(POINTS, 1).sum(power=0.5), TypeError, "power"),
        (lambda: collide.touching(POINTS, 1).sum(along="normal"), ValueError, "along"),
        (lambda: collide.touching(POINTS, 1)[[True, True]], ValueError, "mask has the shape"),
        (lambda: collide.touching(POINTS, 1)[[0]], TypeError, "booleans"),
        (lambda: collide.Swarm.from_bytes(collide.Swarm().to_bytes()[:-1]), ValueError, "cut"),
        (lambda: swarm_of(POINTS).touching(max_pairs=0), ValueError, "max_pairs"),
        (lambda: swarm_of(POINTS).touching().changes_since(None), TypeError, "previous"),
        (lambda: swarm_of(POINTS).remove([0, -1]), ValueError, r"ids\[1\] is -1"),
        (lambda: swarm_of(POINTS).remove([2**70]), ValueError, r"ids\[0\]"),
        (lambda: swarm_of(POINTS).remove([0.5]), TypeError, "whole"),
        (lambda: swarm_of(POINTS).remove([True, False, True]), TypeError, "mask"),
        (lambda: swarm_of(POINTS).index(3), ValueError, "no such atom"),
        (lambda: swarm_of(POINTS, radius=[1, 2]), ValueError, "radius has length 2"),
    ],
)
def test_bad_input_is_refused_by_name(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_ids_may_come_in_any_collection():
    swarm = swarm_of(np.zeros((9, 2)))
    for ids in (0, {1, 2}, range(3, 5), iter([5]), [], np.array([6, 9, 6], np.int8)[::2]):
        swarm.remove(ids)
    assert swarm.ids.tolist() == [7, 8]
    assert (swarm.index(8), swarm.index([8, 7]).tolist(), len(swarm)) == (1, [1, 0], 2)
    assert 7 in swarm and 6 not in swarm and 2**64 + 7 not in swarm


def test_arrays_that_were_read_stay_as_they_were_and_new_ones_follow_changes():
    swarm = swarm_of([(0, 0), (5, 0)])
    before, apart = swarm.positions, swarm.touching()
    with pytest.raises(ValueError, match="read-only"):
        before[0] = 9
    swarm.move_by([(-1, -1), (0, 0)])
    assert_array_equal(before, [(0, 0), (5, 0)])
    assert_array_equal(swarm.positions, [(99, -1), (5, 0)])
    swarm.positions, swarm.radii = before, [2, 3]
    began, ended = swarm.touching().changes_since(apart)
    assert (list(began), list(ended), began.radii.tolist()) == ([(0, 1, 5)], [], [2, 3])


def test_threads_can_share_a_swarm():
    swarm = collide.Swarm()

    def visit(place):
        ids = swarm.add(np.full((20, 2), place)).tolist()
        found = sum(a in ids for a, _, _ in swarm.touching())
        swarm.remove(ids)
        return found

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(visit, range(200))) == {20 * 19 // 2}


def pairs_in_a_line():
    return len(collide.pairs_within(np.arange(50_000)[:, None] * (0, 1), 1, threads=2))


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
def test_threads_work_in_a_forked_child():
    assert pairs_in_a_line() == 49_999
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(pairs_in_a_line).get(timeout=30) == 49_999


class Flock(collide.Swarm):
    __slots__ = ("leader",)


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda s: pickle.loads(pickle.dumps(s))]
)
def test_a_copy_of_a_subclass_is_equal_and_independent(clone):
    flock = swarm_of(POINTS, kind=Flock)
    flock.leader, flock.name = 1, "starlings"
    twin = clone(flock)
    flock.remove(0)
    assert (type(twin), twin.leader, twin.name) == (Flock, 1, "starlings")
    assert list(twin.touching()) == [(0, 2, 0)]


def results():
    points = np.random.default_rng(1).uniform(-50, 150, (60, 2))
    swarm = swarm_of(points, radius=np.linspace(0, 12, 60))
    swarm.remove([0, 7])
    before = swarm.pairs_within(15)
    swarm.remove(before.a[:3])
    return [
        collide.pairs_within(points, 20, wrap=(100, 50)),
        collide.pairs_within(points, 20).exclusive().sorted(),
        collide.Swarm().touching(),
        before,
        *swarm.touching().changes_since(before.exclusive()),
        collide.neighbors_within(points, points[:5], 30, wrap=(None, 50)),
        collide.nearest(points, points[:5], 3),
        collide.nearest(points, k=3),
        collide.touching(points, np.linspace(0, 12, 60), wrap=(100, 50)),
        before[before.a % 2 == 0],
        before.exclusive()[np.arange(len(before.exclusive())) % 3 > 0],
        swarm.nearest(k=2),
        swarm.neighbors_within(points[:3], [5, 10, 30]),
        collide.nearest(points, points[:5], 3, within=15),
    ]


@pytest.mark.parametrize("result", results())
def test_a_swarm_pickles_with_a_result_that_is_stored_on_it(result):
    swarm = collide.Swarm()
    swarm.previous = result
    twin = pickle.loads(pickle.dumps(swarm)).previous
    assert (type(twin), list(twin), twin.wrap) == (type(result), list(result), result.wrap)
    for name in ("points", "offset", "limit", "ids", "radii", "queries"):
        assert_array_equal(getattr(twin, name, None), getattr(result, name, None))


def test_version_1_results_open():
    ended, found = pickle.loads((HERE / "data/results_v1.pickle").read_bytes())
    assert (list(ended), ended.limit.tolist()) == ([(0, 2, 5)], [6])
    assert list(found) == [(0, 1, 1), (0, 0, 4)]


def test_a_version_1_pickle_opens():
    swarm = pickle.loads((HERE / "data/swarm_v1.pickle").read_bytes())
    assert (swarm.wrap, swarm.next_id, swarm.name) == ((100, None), 4, "two atoms")
    assert swarm.ids.tolist() == [0, 2]
    assert swarm.positions.tolist() == [[1, -1], [98, 3]]
    assert swarm.radii.tolist() == [2, 3.5]
    assert list(swarm.touching()) == [(0, 2, 5)]


def test_a_version_2_pickle_opens():
    swarm = pickle.loads((HERE / "data/swarm_v2.pickle").read_bytes())
    assert (swarm.wrap, swarm.next_id, swarm.ids.tolist()) == ((100, None), 4, [0, 2, 3])
    assert (list(swarm.apart), swarm.apart.limit.tolist()) == ([(0, 2, 5)], [5.5])
    assert list(swarm.seen) == [(0, 3, 0), (2, 0, 5), (2, 3, 5), (3, 0, 0)]


def test_a_subclass_loads_what_rust_saved():
    saved = HERE.parents[2] / "crates/collide-proximity/tests/data/swarm_v1.bin"
    flock = Flock.from_bytes(bytearray(saved.read_bytes()))
    assert (type(flock), list(flock.touching())) == (Flock, [(0, 2, 5)])


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on the address space")
def test_running_out_of_memory_is_an_exception():
    program = """if True:
        import resource, numpy as np, pytest, collide
        points, pairs = np.zeros((4_000_000, 2)), collide.pairs_within(np.zeros((4000, 2)), 1)
        with open("/proc/self/statm") as sizes:
            used = int(sizes.read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + 30_000_000,) * 2)
        for call in (
            pairs.sorted,
            pairs.exclusive,
            lambda: pairs.changes_since(pairs),
            lambda: collide.pairs_within(points, 1),
            lambda: collide.nearest(points[:900_000], [(0, 0)]),
            lambda: collide.Swarm().add(points),
        ):
            pytest.raises(ValueError, call).match("memory")
    """
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize("mode", [["--headless"], []])
def test_the_boids_of_the_flock_example_line_up(mode, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    example, picture = HERE.parents[2] / "examples/python/flock.py", tmp_path / "flock.png"
    command = [sys.executable, example, *mode, "--frames", "30", "--picture", picture]
    assert float(subprocess.check_output(command).split()[-1]) > 0.5  # it starts at 0
    assert picture.read_bytes().startswith(b"\x89PNG")


def test_the_atoms_example_reports_a_shrinking_population():
    example = HERE.parents[2] / "examples/python/atoms.py"
    report = subprocess.check_output([sys.executable, example], text=True)
    rows = [[int(cell) for cell in line.split()[:7]] for line in report.splitlines()[3:]]
    assert [row[0] for row in rows] == list(range(60, 601, 60))
    assert all(sum(row[1:6]) == row[6] for row in rows)
    assert 0 < rows[-1][6] < rows[0][6] <= 80


@pytest.mark.parametrize("kind", ["pairs", "neighbors"])
def test_a_finalizer_in_a_cycle_that_searches_again_keeps_its_own_result(kind):
    rows, read = np.arange(5000.0), []
    swarm = collide.Swarm()

    def search(gap):
        points = np.column_stack([rows * gap, 0 * rows])
        if kind == "pairs":
            return collide.pairs_within(points, 1)
        return swarm.nearest([(-gap, 0)])

    class Owner:
        def __del__(self):
            later = [search(0.75) for _ in range(3)]
            read.append((self.found.distance[0], later[0].distance[0]))

    swarm.add([(0, 0)])
    owner = Owner()
    owner.found, owner.cycle = search(1), owner
    del owner
    gc.collect()
    assert read == [(1, 0.75)]
