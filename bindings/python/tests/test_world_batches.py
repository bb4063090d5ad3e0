"""`move_many` gives what that many calls of `move` would, whatever its rectangles are."""

import copy
import pickle
import weakref

import numpy as np
import pytest
from world_support import corridor, is_seen_where_it_says, put

from collide import Rectangle, World


def crowd(rng):
    """Twelve movers: four of one world, four shared with a second, and four of neither."""
    world, other = World(events=True), World()
    world.add_tiles(rng.random((12, 12)) < 0.2, (8, 8))
    put(world, 30, 30, 30, 30, sensor=True)
    movers = [Rectangle(*rng.uniform(0, 96, 2), 5, 6) for _ in range(12)]
    for rect in movers[:8]:
        world.add(rect, actor=True)
    for rect in movers[4:8]:
        other.add(rect)
    return world, other, movers


@pytest.mark.parametrize("kinds", [4, 8, 12])
@pytest.mark.parametrize("response", ["slide", "bounce", None])
def test_own_shared_free_and_repeated_movers(kinds, response):
    rng = np.random.default_rng(kinds)
    world, other, movers = batched = crowd(rng)
    twin, _, twins = copy.deepcopy(batched)
    order, targets = rng.integers(kinds, size=60), rng.uniform(0, 96, (60, 2))

    batch = world.move_many((movers[i] for i in order), targets, response)
    singles = [twin.move(twins[i], to, response) for i, to in zip(order, targets, strict=True)]

    assert batch.positions.tolist() == [list(moved.position) for moved in singles]
    assert batch.on_floor.tolist() == [moved.on_floor for moved in singles]
    hits = batch.collisions
    rows = zip(hits.mover, hits.normal, hits.touch, hits.rect, strict=True)
    assert [(i, *normal, *touch, *rect.size) for i, normal, touch, rect in rows] == [
        (i, *hit.normal, *hit.touch, *hit.rect.size)
        for i, moved in enumerate(singles)
        for hit in moved.collisions
    ]
    assert [rect.pos for rect in movers] == [rect.pos for rect in twins]
    assert list(world)[1:] == movers[:8]
    assert all(is_seen_where_it_says(other, rect) for rect in other)
    ours, theirs = ([(e.kind, e.body.pos) for e in each.drain_events()] for each in (world, twin))
    assert ours == theirs != []


def test_the_same_list_again_after_its_rectangles_have_changed_worlds():
    world, other = World(), World()
    put(world, 10, -50, 2, 100)
    a, b = movers = [put(world, 0, 0, 2, 2), put(world, 0, 10, 2, 2)]
    world.move_many(movers, [(1, 0), (1, 10)])
    saved = world.snapshot()

    movers.reverse()
    world.move_many(movers, [(2, 10), (2, 0)])
    assert (a.pos, b.pos) == ((2, 0), (2, 10))
    assert is_seen_where_it_says(world, a)

    world.remove(a)
    world.add(a)  # with another id
    world.move_many(movers, [(3, 10), (3, 0)])
    assert is_seen_where_it_says(world, a)

    world.restore(saved)
    world.move_many(movers, [(4, 10), (4, 0)])
    assert is_seen_where_it_says(world, a)

    other.add(a)
    world.move_many(movers, [(20, 10), (20, 0)])
    assert (a.pos, b.pos) == ((8, 0), (8, 10))
    assert is_seen_where_it_says(other, a)


def test_a_batch_does_not_keep_a_removed_mover_alive():
    world, hero, _ = corridor()
    world.move_many([hero], [(1, 0)])
    world.remove(hero)
    watcher = weakref.ref(hero)
    del hero
    assert watcher() is None


def test_a_refused_batch_leaves_no_trace():
    (world, hero, wall), free = corridor(), Rectangle(0, 9, 2, 2)
    with pytest.raises(ValueError, match="move 2"):
        world.move_many([hero, free, hero], [(5, 0), (5, 9), (np.inf, 0)])
    assert (hero.x, free.x, list(world)) == (0, 0, [hero, wall])
    assert is_seen_where_it_says(world, hero)


def test_a_batch_outlives_later_calls_and_removals():
    world, hero, wall = corridor()
    batch = world.move_many([hero], [(20, 0)])
    world.remove(wall)
    put(world, -30, -50, 2, 100)
    world.move_many([hero], [(-90, 5)])
    assert batch.positions.tolist() == batch.collisions.touch.tolist() == [[8, 0]]
    assert batch.collisions.rect == [wall]


def test_targets_may_be_any_array():
    world, movers = World(), [Rectangle(0, 0, 1, 1), Rectangle(5, 0, 1, 1)]
    targets = np.array([[0, 9, 5], [1, 9, 2]], ">i2").T[::2]
    assert world.move_many(movers, targets).positions.tolist() == [[0, 1], [5, 2]]


def test_a_batch_pickles():
    world, hero, _ = corridor()
    batch = pickle.loads(pickle.dumps(world.move_many([hero], [(20, 0)])))
    assert len(batch.collisions) == 1 and batch.collisions.normal.tolist() == [[-1, 0]]
    assert tuple(batch.collisions.rect[0]) == (10, -50, 2, 100)
