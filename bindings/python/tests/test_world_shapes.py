"""Circles, capsules, polygons and polylines are live, and go wherever a rectangle goes."""

import copy
import math
import pickle

import numpy as np
import pytest
from world_support import put

from collide import Capsule, Circle, Polygon, Polyline, Rectangle, World, collider, contact

RAMP = [(0, 100), (64, 36), (64, 100)]
RISING = [(0, 1), (1, 0), (1, 1)]
HALF = math.sqrt(0.5)


def movers():
    """Each fills the box from (0, 0) to (4, 4)."""
    return [
        Circle(2, 2, 2),
        Capsule(0, 0, 4, 4),
        Polygon([(0, -2), (2, 0), (0, 2), (-2, 0)], (2, 2)),
    ]


@pytest.mark.parametrize("is_member", [True, False])
@pytest.mark.parametrize("index", range(3))
def test_every_mover_stops_at_a_wall_alone_and_in_a_batch(index, is_member):
    world, shape = World(), movers()[index]
    put(world, 10, -50, 2, 100)
    if is_member:
        world.add(shape)
    start = shape.pos
    moved = world.move(shape, (shape.x + 50, shape.y))
    assert tuple(shape.bounds) == pytest.approx((6, 0, 4, 4))
    assert moved.collisions[0].point == pytest.approx((10, 2))
    assert (type(moved.start), moved.start.pos) == (type(shape), start)
    shape.pos = start
    assert world.move_many([shape], by=(50, 0)).positions.tolist() == [list(moved.position)]
    assert shape.pos == moved.position


def test_a_write_of_the_size_reaches_every_world():
    ball, pill, worlds = Circle(0, 0, 1), Capsule(20, 0, 2, 2), [World(), World()]
    for world in worlds:
        world.add(ball)
        world.add(pill)
    ball.radius, pill.h = 5, 10
    for world in worlds:
        assert [world.query_point(p) for p in [(3, 3), (4, 4), (21, 9)]] == [[ball], [], [pill]]


def test_a_refused_write_changes_nothing():
    ball = Circle(1, 2, 3)
    for name, value in ("radius", -1), ("x", math.nan), ("pos", (0, 1e16)):
        with pytest.raises(ValueError):
            setattr(ball, name, value)
    assert repr(ball) == "Circle(1.0, 2.0, 3.0)"


@pytest.mark.parametrize("kind", [list, iter, np.array])
def test_points_are_copied_from_any_sequence(kind):
    assert Polygon(kind(RAMP)).points == Polyline(kind(RAMP)).points == tuple(RAMP)


def test_a_resized_polygon_has_new_points_until_a_snapshot_is_restored():
    world, shape = World(), Polygon([(0, 0), (4, 0), (4, 4)])
    world.add(shape)
    saved = world.snapshot()
    assert world.resize(shape, (8, 2))
    assert np.add(shape.points, shape.pos).tolist() == [[-2, 2], [6, 2], [6, 4]]
    world.restore(saved)
    assert (shape.points, shape.pos) == (((0, 0), (4, 0), (4, 4)), (0, 0))


@pytest.mark.parametrize(
    "clone",
    [
        copy.deepcopy,
        lambda world: pickle.loads(pickle.dumps(world)),
        lambda world: World.from_bytes(world.to_bytes()),
    ],
)
def test_a_saved_world_has_its_shapes(clone):
    world = World(up=None)
    for shape in *movers(), Polyline(RAMP, (1, 2)), Rectangle(1, 2, 3, 4):
        world.add(shape)
    world.add_tiles([[2]], (16, 8), origin=(100, 0), kinds={2: {"shape": RISING}})
    twin = clone(world)
    assert list(map(repr, twin)) == list(map(repr, world)) and twin.up is None
    (tile,) = twin.query_point((115, 7))
    assert (tile.points, tile.pos, tile in twin) == (((0, 8), (16, 0), (16, 8)), (100, 0), True)
    assert contact(Circle(100, 0, 1), tile).distance == pytest.approx(16 / math.sqrt(5) - 1)


def test_walk_passes_on_each_of_its_options():
    world, hero = World(), Rectangle(-14, 86, 12, 14)
    put(world, -50, 100, 200, 9)
    put(world, -30, 97, 10, 3)
    world.add(Polygon(RAMP))

    def end(dx, **options):
        moved = world.walk(hero.copy(), (hero.x + dx, 86.5), **options)
        batch = world.walk_many([hero.copy()], by=(dx, 0.5), **options)
        assert batch.positions.tolist() == [list(moved.position)]
        return pytest.approx(moved.position)

    assert (end(6), end(6, max_slope=44)) == ((-8, 82), (-12, 86))
    assert (end(-10), end(-10, step=3)) == ((-20, 86), (-24, 83))
    assert (end(-30, step=3), end(-30, step=3, snap=1)) == ((-44, 86), (-44, 83))


@pytest.mark.parametrize(("kind", "outward"), [(World, 1), (collider.World, -1)])
def test_the_result_of_a_walk_keeps_its_ground_and_its_picture_in_a_pickle(kind, outward):
    world, hero = kind(), Capsule(20, 0, 12, 14)
    world.add(Polygon(RAMP))
    moved = world.walk(hero, (25, 200))
    twin = pickle.loads(pickle.dumps(moved))
    assert twin.floor_normal == pytest.approx((-HALF * outward,) * 2) and twin.wall_normal is None
    assert repr(twin.start) == "Capsule(20.0, 0.0, 12.0, 14.0)"
    assert world.to_svg(twin) == world.to_svg(moved) != world.to_svg()


def test_a_rectangles_own_attribute_called_bounds_stays_its_own():
    rect = Rectangle(1, 2, 3, 4)
    with pytest.warns(UserWarning, match="bounds"):
        rect.bounds = "the arena"
    assert rect.bounds == rect.copy().bounds == "the arena"
