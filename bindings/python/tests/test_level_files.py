"""Levels from Python: arguments, values and live objects. The rules are tested in Rust."""

import gc
import zipfile
from pathlib import Path

import pytest

import collide
from collide import Circle, LevelCell, Polygon, Polyline, Rectangle, World

ROOT = Path(__file__).parents[3]
CAVE = ROOT / "examples/levels/cave.tmx"
KEEP = ROOT / "examples/levels/keep.ldtk"


def test_a_level_holds_plain_values():
    gate, yard = collide.load_levels(KEEP, y_up=True, scale=2)
    assert (gate.name, gate.size, yard.world_position) == ("Gate", (80, 60), (80, -100))
    assert gate.tile_size == (20, 20)
    assert [layer.kind for layer in gate.layers] == ["objects", "tiles", "intgrid"]
    (chest,) = gate.objects
    assert (chest.id, chest.type, chest.layer) == ("chest-iid", "Chest", "Things")
    assert (chest.shape, chest.pos, tuple(chest.bounds)) == (
        "rectangle",
        (70, 20),
        (62, 20, 16, 12),
    )
    expected = {
        "items": [3, 4],
        "key": {"cx": 1, "cy": 0},
        "locked": True,
        "owner": None,
        "weight": 2.5,
    }
    assert repr(chest.properties) == repr(expected)

    bridge = collide.load_level(CAVE).objects[1]
    assert (bridge.id, bridge.shape, bridge.points[1]) == (2, "polyline", (400, 214))


def test_what_is_added_is_live_and_outlasts_its_level():
    world = World()
    added = collide.load_level(CAVE).add_to(world, solid="wall", one_way=("bridge",), layer=2)
    gc.collect()
    assert [type(body) for body in added.bodies] == [Polyline, Circle, Polygon]
    assert list(world) == added.bodies and added.counts == {"wall": 2, "bridge": 1}
    bridge, boulder, _ = added.bodies
    assert world.options(bridge).one_way
    boulder.pos = (-100, 0)
    assert world.query_point((-100, 15), mask=2) == [boulder]

    world.remove(bridge)
    added.remove()
    added.remove()
    assert len(world) == 0 and boulder not in world


def test_removing_spares_what_got_the_same_ids_after_a_restore():
    world, crate = World(), Rectangle(0, 0, 1, 1)
    empty = world.snapshot()
    added = collide.load_level(CAVE).add_to(world)
    world.restore(empty)
    world.add(crate)
    added.remove()
    assert list(world) == [crate]


def test_events_name_sources_even_after_a_removal():
    level, world = collide.load_level(KEEP, "Gate"), World(events=True)
    added = level.add_to(world, sensor=["Chest", "ramp"], ignore="#3", offset=(0, 100))
    world.add(Rectangle(0, 110, 40, 8), actor=True)
    added.tiles[0][1, 1] = 0
    world.remove(added.bodies[0])
    chest = level.objects.pop()
    ramp = LevelCell(type="ramp", layer="Ground", properties={})
    assert [added.source(event.sensor) for event in world.drain_events()] == [ramp, chest] * 2
    assert added.source(Rectangle(0, 0, 1, 1)) is added.source(None) is None


def test_shapes_take_any_points():
    world = World()
    shapes = {"ramp": [(0, 1), (1, 0), (1, 1)], "#3": ((0, 0.5), (1, 0.5), (1, 1), (0, 1))}
    collide.load_level(KEEP, "Gate").add_to(world, solid="Ground", shapes=shapes)
    assert [world.raycast((x, -9), (x, 99)).point.y for x in (13, 35)] == pytest.approx([17, 5])


def test_an_archive_stands_in_for_the_file_system(tmp_path):
    with zipfile.ZipFile(tmp_path / "game.zip", "w") as archive:
        archive.writestr("maps/cave.tmx", CAVE.read_bytes())
        with pytest.raises(KeyError, match=r"maps/cave\.tsx"):
            collide.load_level("maps/cave.tmx", read=archive.read)
        archive.writestr("maps/cave.tsx", CAVE.with_suffix(".tsx").read_bytes())
        assert collide.load_level("maps/cave.tmx", read=archive.read).properties == {
            "title": "The cave"
        }


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"path": "gone.tmx"}, FileNotFoundError, "gone.tmx"),
        ({"path": "cave\0.tmx"}, ValueError, "NUL"),
        ({"name": 0}, TypeError, "name"),
        ({"scale": 0}, ValueError, "scale is 0"),
        ({"read": "zip"}, TypeError, "read"),
        ({"read": lambda path: "<map/>"}, TypeError, "must be bytes"),
        ({"read": lambda path: b""}, ValueError, "cave.tmx"),
    ],
)
def test_bad_arguments_of_a_load(arguments, error, words):
    with pytest.raises(error, match=words):
        collide.load_level(**{"path": CAVE, **arguments})


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"solid": 12}, TypeError, "solid must be text"),
        ({"sensor": ["coin", b"door"]}, TypeError, "sensor must be text"),
        ({"solid": "Grund"}, ValueError, "Ground"),
        ({"shapes": [(0, 1)]}, TypeError, "shapes"),
        ({"shapes": {"ramp": [1, 2, 3]}}, ValueError, "ramp"),
        ({"layer": -1}, ValueError, "layer"),
    ],
)
def test_bad_arguments_add_nothing(arguments, error, words):
    world = World()
    with pytest.raises(error, match=words):
        collide.load_level(CAVE).add_to(world, **arguments)
    assert world.query_rect(Rectangle(0, 0, 999, 999)) == []
