"""Numbers of any type are taken. Bad input is named, and changes nothing."""

import pickle
from decimal import Decimal
from fractions import Fraction
from math import inf, nan

import numpy as np
import pygame
import pytest
from world_support import corridor

from collide import Rectangle, Vector2, World


@pytest.mark.parametrize("kind", [int, Fraction, Decimal, np.float32, np.uint8, np.array])
def test_any_real_number_will_do(kind):
    world, hero, _ = corridor()
    hero.y, hero.size = kind(1), (kind(3), kind(3))
    assert world.move(hero, (kind(20), kind(5))).position == (7, 5)
    assert world.move_many([hero], [(kind(2), kind(4))]).positions.tolist() == [[2, 4]]
    assert [type(number) for number in hero] == [float] * 4


@pytest.mark.parametrize("kind", [list, iter, np.array, pygame.Vector2, Vector2._make])
def test_any_pair_will_do(kind):
    world, hero, wall = corridor()
    hero.pos = kind((1, 1))
    assert world.move(hero, kind((20, 5))).position == (8, 5)
    assert world.raycast(kind((30, 0)), kind((0, 0))).rect is wall


@pytest.mark.parametrize(("flag", "y"), [(np.True_, 9), (2, 9), (None, 3), ([], 3)])
def test_any_truth_value_will_do(flag, y):
    world, hero, _ = corridor()
    world.add(Rectangle(0, 5, 5, 0), one_way=np.True_, layer=np.uint32(2**31))
    assert world.move(hero, (0, 9), np.str_("slide"), drop_through=flag).position.y == y


BAD_VALUES = {
    "Rectangle(nan, 0, 1, 1)": "x",
    "hero.w = -1": "w",
    "hero.pos = (5, inf)": "y",
    "hero.x = 10**400": "x",
    "hero.size = (1, 2, 3)": "size",
    "World(up=(1, 1))": "up",
    "World(max_legs=0)": "max_legs",
    "World(max_legs=65537)": "max_legs",
    "world.add(hero, layer=2**32)": "layer",
    "world.add(hero, mask=-1)": "mask",
    "world.remove(hero.copy())": "not in this world",
    "world.move(hero, (nan, 0))": "target",
    "world.move(hero, (10**400, 0))": "target",
    "world.move(hero, (1,))": "target",
    "world.move(hero, (1, 0), 'cross')": "cross.*slide",
    "world.move(Rectangle(0, 0, 0, 1), (1, 0))": "raycast",
    "world.move_many([hero], [(1, 0), (2, 0)])": "1 rects, but 2 targets",
    "world.move_many([hero], [1, 0])": "shape",
    "world.move_solid(hero.copy(), (1, 0))": "not in this world",
    "world.move_solid(wall, (1e16, 0))": "target",
    "world.add_response('slide', print)": "built-in",
    "world.query_point((nan, 0))": "point",
    "world.raycast((0, 0), (inf, 0))": "end",
    "world.inside(wall)": "sensor",
    "world.add_tiles([1, 1], (1, 1))": "2-D",
    "world.add_tiles([[1, 1], [1]], (1, 1))": "regular",
    "world.add_tiles([[1, 257]], (1, 1))": "column 1 is 257",
    "world.add_tiles([[0.5]], (1, 1))": "0.5",
    "world.add_tiles([[2]], (1, 1))": "kinds",
    "world.add_tiles([[1]], (0, 1))": "tile_size",
    "world.add_tiles(np.broadcast_to(1, (10**6, 10**6)), (1, 1))": "at most",
    "tiles[0, 0] = 2": "kinds",
    "tiles[0, 0] = 256": "value",
}
BAD_TYPES = {
    "Rectangle('1', 0, 1, 1)": "x",
    "hero.x = None": "x",
    "hero.x = 1j": "x",
    "hero.pos = 3": "pos",
    "world.add((0, 0, 1, 1))": "Rectangle",
    "world.add(hero, layer=1.0)": "layer",
    "world.remove(None)": "Rectangle",
    "world.move(None, (1, 0))": "Rectangle",
    "world.move(tiles, (1, 0))": "Rectangle",
    "world.move(hero, 1, 0)": "target",
    "world.move(hero, ('1', '0'))": "target.x",
    "world.move(hero, (1, 0), ['slide'])": "filter",
    "world.move_many(hero, [(1, 0)])": "rects",
    "world.move_many([hero, tiles], [(1, 0), (2, 0)])": r"rects\[1\]",
    "world.move_many([hero], [('1', '0')])": "targets",
    "world.move_many([hero], [(1, 0)], print)": "filter",
    "world.add_response('mine', 'slide')": "function",
    "world.query_rect(3)": "Rectangle",
    "world.query_point((0, 0), ignore=[1])": "ignore",
    "world.query_point((0, 0), ignore=3)": "ignore",
    "world.add_tiles([['#']], (1, 1))": "cells",
    "world.add_tiles([[1]], 16)": "tile_size",
    "world.add_tiles([[1]], (1, 1), kinds={1: {'oneway': True}})": "oneway",
    "tiles[0][0]": r"\[row, column\]",
    "world.restore(world)": "Snapshot",
}


@pytest.mark.parametrize("call", [*BAD_VALUES, *BAD_TYPES])
def test_bad_input_is_named_and_changes_nothing(call):
    world, hero, wall = corridor(events=True)
    names = {"world": world, "hero": hero, "wall": wall, "tiles": world.add_tiles([[0]], (1, 1))}
    names |= {"Rectangle": Rectangle, "World": World, "np": np, "nan": nan, "inf": inf}
    before = pickle.dumps(world)
    error = ValueError if call in BAD_VALUES else TypeError
    with pytest.raises(error, match=(BAD_VALUES | BAD_TYPES)[call]):
        exec(call, names)
    assert pickle.dumps(world) == before
