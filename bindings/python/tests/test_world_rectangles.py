"""Rectangles are live in every world that holds them, and can be subclassed."""

import copy
import gc
import weakref
from dataclasses import dataclass, field

import pygame
import pytest
from world_support import corridor, put

from collide import Rectangle, World


@pytest.mark.parametrize(
    ("name", "value", "box"),
    [
        ("x", 9, (9, 2, 3, 4)),
        ("y", 9, (1, 9, 3, 4)),
        ("w", 9, (1, 2, 9, 4)),
        ("h", 9, (1, 2, 3, 9)),
        ("pos", (8, 9), (8, 9, 3, 4)),
        ("size", (8, 9), (1, 2, 8, 9)),
    ],
)
def test_a_write_reaches_every_world(name, value, box):
    rect, worlds = Rectangle(1, 2, 3, 4), [World(), World(), World()]
    for world in worlds:
        world.add(rect)
    setattr(rect, name, value)
    assert tuple(rect) == box
    for world in worlds:
        assert tuple(world.check_move(rect, (0, 0)).start) == box


@pytest.mark.parametrize(
    "go",
    [
        lambda world, hero: world.move(hero, (8, 0)),
        lambda world, hero: world.move(hero, (20, 0), lambda this, other: "block"),
        lambda world, hero: world.move_many([hero], [(20, 0)]),
        lambda world, hero: world.move_solid(hero, (8, 0)),
        lambda world, hero: world.move_solid(put(world, -2, 0, 2, 2), (6, 0)),
        lambda world, hero: World().move(hero, (8, 0)),
        lambda world, hero: World().move_many([hero], [(8, 0)]),
    ],
)
def test_a_move_in_one_world_is_a_placement_in_the_others(go):
    (world, hero, _), other = corridor(), World()
    other.add(hero)
    go(world, hero)
    assert hero.pos == (8, 0)
    assert world.query_point((9, 1)) == other.query_point((9, 1)) == [hero]


def test_a_rectangle_that_comes_and_goes_is_moved_in_the_right_world():
    (first, hero, _), second = corridor(), World()
    put(second, 5, -50, 2, 100)
    second.add(hero)
    first.remove(hero)
    assert second.move(hero, (20, 0)).position == (3, 0)
    assert first.move(hero, (20, 0)).position == (8, 0)
    assert second.query_point((9, 1)) == [hero] and first.query_point((9, 1)) == []


def test_two_writes_are_one_placement():
    world, hero, _ = corridor(events=True)
    put(world, -20, 0, 2, 2, sensor=True)
    hero.x = -20
    hero.y = 30
    assert world.drain_events() == []


def test_results_keep_their_obstacle_when_another_takes_its_place():
    world, hero, wall = corridor()
    moved = world.move(hero, (20, 0))
    world.remove(wall)
    second = put(world, 30, 0, 2, 2)
    world.add(second, layer=2)
    assert moved.collisions[0].rect is wall
    assert world.move(hero, (40, 0)).collisions[0].rect is second


def test_rectangles_and_worlds_let_go_of_each_other():
    world, hero, wall = corridor()
    hero.x = wall.x = 1
    world.remove(wall)
    removed, ended = weakref.ref(wall), weakref.ref(world)
    del wall
    assert removed() is None
    del world
    assert ended() is None
    hero.x = 2
    left = weakref.ref(hero)
    del hero
    assert left() is None


def test_a_finalizer_that_uses_a_collected_world_gets_an_error():
    errors = []

    class Sprite:
        def __del__(self):
            try:
                self.world.query_point((0, 0))
            except ValueError as error:
                errors.append(error)

    world = World()
    world.sprite = Sprite()
    world.sprite.world = world
    del world
    gc.collect()
    assert len(errors) == 1


def test_the_native_object_cannot_be_copied_and_so_freed_twice():
    with pytest.raises(TypeError, match="cannot be copied"):
        copy.copy(World().snapshot()._handle)


def test_iteration_allows_removal():
    world, hero, _ = corridor()
    for rect in world:
        world.remove(rect)
    assert len(world) == 0 and hero not in world and "hero" not in world


def test_pygame_takes_a_rectangle():
    assert pygame.Rect(Rectangle(1, 2, 3, 4)) == (1, 2, 3, 4)


@dataclass
class Enemy(Rectangle):
    """All enemies of one name are equal, and none is hashable."""

    name: str
    loot: list = field(default_factory=list)

    def __post_init__(self):
        super().__init__(0, 0, 2, 2)


class Slotted(Rectangle):
    __slots__ = ("name",)

    def __bool__(self):
        return False


def test_equal_rectangles_are_still_told_apart():
    world, one, two = World(events=True), Enemy("bat"), Enemy("bat")
    two.x = 10
    world.add(one)
    assert one == two and two not in world
    world.add(two)
    saved = world.snapshot()
    assert world.move(one, (20, 0), lambda this, other: "block").collisions[0].rect is two
    assert world.query_point((11, 1), ignore=[one])[0] is two
    assert world.move_many([two, one], [(30, 0), (40, 0)]).collisions.rect[0] is two
    world.remove(two)
    assert next(iter(world)) is one
    world.restore(saved)
    assert [rect.x for rect in world] == [0, 10]


def test_a_falsy_floor_is_a_floor():
    world, floor = World(), Slotted(0, 5, 9, 1)
    world.add(floor)
    moved = world.move(Slotted(0, 0, 2, 2), (0, 9))
    assert moved.on_floor and moved.floor is floor and moved.position == (0, 3)


def test_a_copy_keeps_class_and_attributes_and_is_in_no_world():
    world, rect = World(), Slotted(1, 2, 3, 4)
    rect.name, rect.health = "bat", 3
    world.add(rect)
    twin = rect.copy()
    assert (type(twin), twin.name, twin.health, tuple(twin)) == (Slotted, "bat", 3, (1, 2, 3, 4))
    twin.x = 50
    assert twin not in world and world.query_point((51, 3)) == []


@pytest.mark.parametrize("body", [{"x": 0.0}, {"__slots__": ("w",)}])
def test_a_subclass_cannot_hide_a_field(body):
    with pytest.raises(TypeError, match="hides the rectangle's own"):
        type("Hidden", (Rectangle,), body)


def test_a_dataclass_may_take_the_fields_as_arguments():
    @dataclass(eq=False)
    class Crate(Rectangle):
        x: float
        y: float
        w: float
        h: float
        name: str = "crate"

    world, crate = World(), Crate(1, 2, 3, 4)
    world.add(crate)
    crate.x = 10
    assert world.query_point((11, 3)) == [crate]
