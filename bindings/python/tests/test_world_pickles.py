"""Worlds and their results survive pickling and copying, and each version opens for good."""

import copy
import io
import pickle
from pathlib import Path

import pytest
from world_support import corridor, put, stick

import collide
from collide import Rectangle, Vector2, World, collider

VERSION_1 = Path(__file__).parent / "data/world-v1.pickle"
VERSION_2 = VERSION_1.with_name("world-v2.pickle")
PROTOCOLS = range(pickle.HIGHEST_PROTOCOL + 1)


@pytest.fixture(params=[*PROTOCOLS, "deepcopy"])
def clone(request):
    if request.param == "deepcopy":
        return copy.deepcopy
    return lambda item: pickle.loads(pickle.dumps(item, request.param))


def everything(kind=World):
    """y points up, and the hero stands on a row of tiles whose top is at y = 10."""
    world = kind(up=(0, 1), events=True, max_legs=7)
    hero = world.hero = put(world, 1, 10, 2, 2, mask=3, actor=True)
    kinds = {1: {}, 2: {"one_way": True, "layer": 2}, 3: {"sensor": True}}
    world.tiles = world.add_tiles([[1, 2, 1], [0, 3, 0]], (10, 5), origin=(0, 5), kinds=kinds)
    world.ledge = put(world, 0, 30, 9, 0, one_way=True)
    world.ghost = put(world, 25, 10, 1, 9, layer=4)
    world.remove(put(world, 1, 10, 1, 1, sensor=True))
    world.add_response("stick", stick)
    hero.world, hero.speed, world.tiles.name = world, Vector2(3, 4), "ground"
    hero.batch = world.move_many([hero], [(1, 9)])
    hero.sight = world.raycast((5, 20), (5, 0))
    hero.last = world.move(hero, (13, 10))
    return world


def check_everything(world, outward=1):
    hero, tiles = world.hero, world.tiles
    assert list(world) == [hero, world.ledge, world.ghost] and hero.world is world
    assert (world.up, hero.pos, hero.speed.y, tiles.name) == ((0, 1), (13, 10), 4, "ground")
    assert (tiles.shape, tiles.origin, tiles.tile_size, tiles[1, 1]) == ((2, 3), (0, 5), (10, 5), 3)

    (coin,) = world.query_point((19, 11))
    (hit,) = hero.last.collisions
    assert (hit.rect, hit.normal, hit.touch, hit.distance) == (coin, (-outward, 0), (8, 10), 7 / 12)
    assert (hero.last.start.x, hero.last.floor.value, hero.last.on_wall) == (1, 2, False)
    assert hero.batch.collisions.rect == [hero.sight.rect] == world.query_point((5, 5))

    entered, left, collected = world.drain_events()
    assert entered.sensor is left.sensor and left.sensor not in world and left.kind == "exit"
    assert (collected.sensor, collected.body, world.inside(coin)) == (coin, hero, [hero])

    assert world.check_move(hero, (28, 0)).position == (28, 10)
    assert world.check_move(hero, (28, 0), "stick").position == (13, 10)
    assert world.check_move(hero, (13, 0), drop_through=True).position == (13, 0)
    assert world.move(hero, (1, 50)).position == (1, 50)
    assert world.move(hero, (1, 0)).floor is world.ledge
    put(world, 0, 33, 9, 1)
    bounced = world.move(hero, (1, 99), "bounce")
    assert bounced.capped and len(bounced.collisions) == 7


def test_the_original_passes_the_check():
    check_everything(everything())


def test_a_version_1_pickle_opens():
    ours, colliders = pickle.loads(VERSION_1.read_bytes())
    check_everything(ours)
    check_everything(colliders, outward=-1)


def test_a_version_2_pickle_opens():
    ours, colliders, shaped = pickle.loads(VERSION_2.read_bytes())
    check_everything(ours)
    check_everything(colliders, outward=-1)
    ball, ramp = shaped
    assert (ball.radius, ramp.points, shaped.up) == (2, ((0, 0), (8, 0), (8, 8)), None)
    assert shaped.query_point((27, 1)) == [ramp] and shaped.options(ramp).one_way == (1, 0)


@pytest.mark.parametrize("root", ["world", "hero", "tiles", "result"])
def test_a_cycle_can_be_entered_anywhere(clone, root):
    world = everything()
    first = {"world": world, "hero": world.hero, "tiles": world.tiles, "result": world.hero.last}
    _, twin = clone((first[root], world))
    check_everything(twin)
    check_everything(world)


@pytest.mark.parametrize("protocol", PROTOCOLS)
@pytest.mark.parametrize("kind", [World, collider.World])
def test_a_pickle_names_only_what_is_public(kind, protocol):
    named = set()

    class Spy(pickle.Unpickler):
        def find_class(self, module, name):
            named.add((module, name))
            return super().find_class(module, name)

    Spy(io.BytesIO(pickle.dumps(everything(kind), protocol))).load()
    public = {("collide", name) for name in dir(collide) if not name.startswith("_")}
    public |= {("collide.collider", name) for name in collider.__all__}
    assert ("collide", "Tiles") in named
    assert {entry for entry in named if entry[0].startswith("collide")} <= public


def test_a_shared_rectangle_stays_shared(clone):
    (first, hero, _), second = corridor(), World()
    second.add(hero)
    hero.x = 3
    first, second, hero = clone((first, second, hero))
    assert first.move(hero, (20, 0)).start.x == 3
    assert second.query_point((9, 1)) == [hero]


class Level(World):
    __slots__ = ("title",)

    def __init__(self, title):
        super().__init__()
        self.title = title


class Door(Rectangle):
    __slots__ = ("key",)

    def __init__(self, key):
        super().__init__(1, 2, 3, 4)
        self.key = key


def test_subclasses_keep_their_slots(clone):
    world = Level("cellar")
    world.add(Door("brass"))
    twin = clone(world)
    (door,) = twin.query_point((2, 3))
    assert (type(twin), twin.title, type(door), door.key) == (Level, "cellar", Door, "brass")


def test_a_rectangle_alone_leaves_its_world_behind(clone):
    world, hero, _ = corridor()
    assert tuple(clone(hero)) == (0, 0, 2, 2) and clone(hero) not in world


def test_a_shallow_copy_shares_rectangles_but_not_tiles():
    world, hero, _ = corridor()
    tiles = world.add_tiles([[1]], (2, 2), origin=(5, 0))
    twin = copy.copy(world)
    tiles[0, 0] = 0
    assert twin.move(hero, (20, 0)).position == (3, 0)
    assert world.query_point((4, 1)) == [hero]


def test_a_later_version_is_refused():
    state = World().__getstate__() | {"version": 3}
    with pytest.raises(ValueError, match="upgrade collide"):
        World.__new__(World).__setstate__(state)
