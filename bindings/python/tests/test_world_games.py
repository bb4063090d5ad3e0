"""Masks, tables, options, groups of solids, batches of rays and slices reach the library whole."""

import pickle

import numpy as np
import pygame
import pytest
from world_support import corridor, put

from collide import BodyOptions, Rectangle, World

WALLS, ENEMIES = 1, 2


@pytest.mark.parametrize("call", ["move", "check_move", "walk", "move_many", "walk_many"])
def test_every_move_takes_a_mask_an_ignore_and_a_table(call):
    def end(filter="block", **options):
        world, hero, wall = corridor()
        put(world, 20, -50, 2, 100, layer=ENEMIES)
        options = {name: wall if value == "wall" else value for name, value in options.items()}
        if "many" in call:
            return getattr(world, call)([hero], [(50, 0)], filter, **options).positions[0, 0]
        return getattr(world, call)(hero, (50, 0), filter, **options).position.x

    assert (end(), end(mask=ENEMIES), end(mask=0), end(ignore="wall")) == (8, 18, 50, 18)
    assert (end({WALLS: "PASS", ENEMIES: "Block"}), end({}), end("default")) == (18, 50, 8)


def test_a_response_of_ones_own_called_default_wins():
    world, hero, _ = corridor()
    world.add_response("default", lambda this, hit, target: "pass")
    assert world.check_move(hero, (20, 0), "default").position == (20, 0)
    assert world.check_move(hero, (20, 0), {WALLS: "default"}).collisions[0].response == "default"


def test_each_row_of_a_batch_ignores_its_own_item():
    world = World()
    near, far = put(world, 10, -50, 2, 100), put(world, 20, -50, 2, 100)
    tiles = world.add_tiles([[1]], (2, 9), origin=(5, 30))
    boxes, ignore = [(0, 0, 1, 1), (0, 5, 1, 1), (0, 31, 1, 1)], [near, None, tiles]
    batch = world.move_many(boxes, by=(50, 0), filter="block", ignore=ignore)
    rays = world.raycast_many(
        [box[:2] for box in boxes], [(50, y) for _, y, *_ in boxes], ignore=ignore
    )
    assert batch.collisions.rect == rays.rect == [far, near, near]
    assert batch.on_wall.all() and not batch.on_ceiling.any()
    assert batch.collisions.response.tolist() == ["block"] * 3
    with pytest.raises(ValueError, match="each of the 3 rows"):
        world.move_many(boxes, by=(50, 0), ignore=[near, far])


def test_rays_outlive_a_removal_and_pickle():
    world, _, wall = corridor()
    rays = world.raycast_many((5, 0), [(15, 0), (5, 9)])
    world.remove(wall)
    assert rays.rect == [wall, None]
    twin = pickle.loads(pickle.dumps(rays))
    assert (twin.hit.tolist(), twin.fraction.tolist()) == ([True, False], [0.5, 1])
    assert (twin.point.tolist(), twin.normal.tolist()) == ([[10, 0], [5, 9]], [[-1, 0], [0, 0]])


def test_empty_batches():
    world = World()
    assert len(world.raycast_many([], (0, 0))) == len(world.move_many([], by=(1, 0)).positions) == 0
    assert (
        world.positions([]).shape == world.move_many(np.empty((0, 4)), []).positions.shape == (0, 2)
    )


def test_options_come_back_as_they_were_given():
    world, hero, _ = corridor()
    world.update(hero, one_way=(-1, 0), mask=6)
    assert world.options(hero) == BodyOptions(1, 6, False, (-1, 0), True)
    world.update(hero, one_way="yes")
    assert world.options(hero).one_way is True
    with pytest.warns(UserWarning, match="no axis"):
        world.add(hero, one_way=(1, 1))
    with pytest.raises(TypeError, match="oneway"):
        world.update(hero, oneway=True)
    assert world.options(hero) == BodyOptions(1, 2**32 - 1, False, True, False)


def test_a_solids_filter_may_ask_the_world_and_its_exception_moves_nobody():
    world = World()
    lift, hero = put(world, 0, 20, 64, 4), put(world, 10, 10, 10, 10, actor=True)
    bullet, asked = put(world, 14, 7, 2, 2, layer=ENEMIES), set()
    with pytest.raises(ZeroDivisionError):
        world.move_solids([lift], (0, -2), lambda this, other: 1 / 0)
    assert world.positions([lift, hero]).tolist() == [[0, 20], [10, 10]]

    def walls_only(this, other):
        asked.add((this, other))
        return world.options(other).layer == WALLS and "slide"

    assert world.move_solid(lift, (0, 18), walls_only).crushed == []
    assert (hero, bullet) in asked and hero.y == 8


def test_a_layer_that_moved_says_where_it_is_after_a_restore():
    world = World()
    ship, saved = world.add_tiles([[1]], (4, 4)), world.snapshot()
    world.move_solids(ship, by=(10, 0))
    assert world.query_point((11, 1))[0].pos == ship.origin == (10, 0)
    assert (ship.cell_at((11, 1)), ship.cell_at((1, 1))) == ((0, 0), None)
    world.restore(saved)
    assert ship.origin == (0, 0)


@pytest.mark.parametrize(
    "cells",
    [np.s_[1, :], np.s_[:, 2], np.s_[1:, 1:3], np.s_[::2, ::-3], np.s_[::-1, 0], np.s_[2:1, :]],
)
def test_slices_of_a_layer_work_as_an_arrays_do(cells):
    expected = np.ones((3, 4), int)
    tiles = World().add_tiles(expected, (1, 1), kinds={1: {}, 2: {}})
    values = np.arange(expected[cells].size).reshape(expected[cells].shape) % 2 * 2
    tiles[cells] = expected[cells] = values
    with pytest.raises(ValueError, match="256"):
        tiles[cells] = 256
    assert np.asarray(tiles).tolist() == expected.tolist()
    assert tiles[cells].tolist() == values.tolist()


def test_queries_take_their_options():
    world, hero, wall = corridor(up=None)
    assert world.query_rect((9, 0, 2, 2)) == world.query_shape(pygame.Rect(9, 0, 2, 2)) == [wall]
    assert world.query_circle((8, 1), 9) == [wall, hero]
    assert world.query_circle((8, 1), 9, direction=180, angle=90) == [hero]
    behind = put(world, 14, 0, 2, 2, layer=ENEMIES)
    assert world.query_circle((8, 1), 9, mask=ENEMIES) == [behind]
    assert world.query_circle((8, 1), 9, mask=ENEMIES, blocked_by=WALLS) == []
    speck = Rectangle(10.5, 9, 0.25, 0.25)
    assert (world.push_out(speck), world.push_out(speck, max_distance=1)) == (None, (9.75, 9))
    assert world.push_out(speck, mask=ENEMIES) == world.push_out(speck, ignore=wall) == speck.pos


def test_a_tile_whose_cell_has_another_value_is_not_in_the_world():
    world = World()
    tiles = world.add_tiles([[1]], (4, 4), kinds={1: {}, 2: {}})
    (tile,) = world.query_point((1, 1))
    tiles[0, 0] = 2
    assert tile not in world


def test_bytes_keep_the_events_of_a_body_that_was_removed():
    world, _, _ = corridor(events=True)
    world.remove(put(world, 0, 0, 1, 1, sensor=True))
    loaded = World.from_bytes(bytearray(data := world.to_bytes()))
    assert loaded.to_bytes() == data
    entered, left = loaded.drain_events()
    assert entered.sensor is left.sensor and left.sensor not in loaded and left.body in loaded
    with pytest.raises(TypeError, match="to_bytes"):
        World.from_bytes("level.sav")
