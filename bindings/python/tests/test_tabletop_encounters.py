"""Sight, cover, movement and scene files in Python. The rules are tested in Rust."""

import copy
import json
import pickle
from pathlib import Path

import numpy as np
import pytest

from collide import Grid, Scene, Template, Token, Wall, load_scene

FILES = Path(__file__).parents[3] / "crates/collide-vtt/tests/files"


def corridor(**wall):
    """A knight, a wall and an orc in a row of 5 ft cells."""
    scene = Scene(Grid.square(100), pixels_per_unit=20)
    knight, orc = scene.add(Token(0, 0, 100, 100)), scene.add(Token(300, 0, 100, 100))
    return scene, knight, orc, scene.add(Wall(200, -900, 200, 900, **wall))


def test_distances_are_in_units_and_cells_follow_the_footprint():
    scene, knight, orc, _ = corridor()
    assert (knight.distance_to(orc), knight.within(15), knight.within(10)) == (15, [orc], [])
    scene.pixels_per_unit, orc.hidden, orc.x = 100, True, 350
    assert (knight.distance_to(orc), knight.within(9, include_hidden=False)) == (3, [])
    assert orc.cells() == [(0, 3), (0, 4)]
    orc.footprint = "SNAP"
    assert (orc.footprint, orc.cells()) == ("snap", [(0, 4)])


@pytest.mark.parametrize("kind", ["move", "sight", "effect"])
def test_each_kind_of_wall_reaches_its_own_rule(kind):
    scene, knight, orc, wall = corridor(blocks=kind)
    blast = scene.add(Template.circle(50, 50, 400))
    assert wall.blocks == {kind} and not knight.can_see(orc, kind)
    assert knight.can_see(orc) == (kind != "sight")
    assert (knight.check_move([(350, 50)]).wall is wall) == (kind == "move")
    assert blast.collides_token(orc, blocked_by_walls=True) == (kind != "effect")
    scene.settings.blocked_by_walls = kind
    assert scene.settings.blocked_by_walls == (kind == "effect" or kind)
    assert blast.get_tokens() == [knight]


def test_a_raycast_takes_heights_and_names_its_wall():
    scene, _, _, wall = corridor(side="right", elevation=(0, 10))
    hit = scene.raycast(np.array([0, 50]), (800, 50))
    assert (hit.wall, hit.point, hit.fraction) == (wall, (200, 50), 0.25)
    assert scene.raycast((800, 50), (0, 50)) is None
    assert scene.raycast((0, 0, 0), (800, 0, 20)) and not scene.raycast((0, 0, 20), (800, 0, 0))
    with pytest.raises(ValueError, match="both or neither"):
        scene.raycast((0, 0, 0), (1, 1))


def test_cover_names_what_blocks_its_lines():
    scene, knight, orc, wall = corridor()
    assert knight.cover(orc).level == "total"
    wall.open, ogre = True, scene.add(Token(100, 0, 100, 100))
    cover = knight.cover(orc, "pf2e")
    assert cover.level == "lesser"
    assert [(line.start, line.end, line.blocker) for line in cover.lines] == [
        ((50, 50), (350, 50), ogre)
    ]
    assert knight.cover(orc, ignore=iter([ogre])).level == "none"
    wall.open, wall.y0, wall.y1 = False, 40, 60
    assert knight.cover(orc, "pf2e").lines[0].blocker is wall


def test_a_reach_is_a_mapping_that_outlasts_changes():
    scene, knight, _, _ = corridor()
    mud = scene.add(Template.rect(100, 0, 100, 100, cost=2))
    reach = knight.reachable(10)
    moved = knight.check_move(iter([*reach.path_to((0, 1)), (150, 150)]))
    assert (moved.wall, moved.end, moved.entered, moved.exited) == (None, (150, 150), [mud], [mud])
    scene.remove(knight)
    assert (reach[0, 0], reach[0, 1], reach[1, 1], len(reach)) == (0, 10, 5, 20)
    assert (0, 2) not in reach and reach.path_to((0, 2)) is None and reach.path_to((0, 0)) == []


def test_a_caster_is_cleared_for_good_when_its_token_leaves():
    scene, knight, orc, _ = corridor()
    blast = scene.add(Template.circle(200, 0, 400, caster=knight))
    both = blast | Template.rect(0, 0, 1, 1)
    assert blast.caster is knight and blast.get_tokens(blocked_by_walls=True) == [knight]
    scene.remove(knight)
    scene.add(both)
    scene.add(knight)
    blast.radius = 500
    assert blast.caster is None
    blast.caster = (900, 0)
    assert blast.caster.x == 900 and blast.get_tokens(blocked_by_walls=True) == [orc]


@pytest.mark.parametrize("clone", [copy.copy, lambda scene: Scene.from_bytes(scene.to_bytes())])
def test_every_field_comes_back_from_the_library(clone):
    scene, knight, orc, _ = corridor(
        blocks=["sight"], limited=["sight"], side="left", elevation=(1, 2)
    )
    orc.footprint, orc.flipped = "trapezoid", True
    scene.add(Template.circle(0, 0, 9, caster=knight, height=3, cost=4, sphere=True, spread=True))
    scene.add(Template.ray(0, 0, 300, 45, 10, on_grid=True, caster=(1, 2)))
    twin = clone(scene)
    (_, token), (ball, ray), (wall,) = twin.tokens, twin.templates, twin.walls
    assert (token.footprint, token.flipped, ray.on_grid, ray.caster) == (
        "trapezoid",
        True,
        True,
        (1, 2),
    )
    assert (ball.height, ball.cost, ball.sphere, ball.spread) == (3, 4, True, True)
    assert (wall.blocks, wall.limited, wall.side, wall.elevation) == (
        {"sight"},
        {"sight"},
        "left",
        (1, 2),
    )
    assert twin.pixels_per_unit == 20 and twin.templates[0].caster is twin.tokens[0]


@pytest.mark.parametrize(
    "name, value", [("caster", "Gandalf"), ("cost", "a third-level slot"), ("sphere", True)]
)
def test_a_callers_attribute_with_a_fields_name_stays_the_callers(name, value):
    scene, knight, _, _ = corridor()
    web = scene.add(Template.rect(100, 0, 100, 100))
    with pytest.warns(UserWarning, match=name):
        setattr(web, name, value)
    assert getattr(pickle.loads(pickle.dumps(web)), name) == value
    assert knight.reachable(5)[0, 1] == 5


def test_a_scene_loads_from_a_path_bytes_or_a_dict():
    path = FILES / "keep.json"
    for source in (path, str(path), bytearray(path.read_bytes()), json.loads(path.read_bytes())):
        scene = load_scene(source, diagonals="exact", cone_end="flat")
        assert (scene.grid.diagonals, scene.templates[1].end) == ("exact", "flat")
        assert (scene.walls[3].blocks, scene.walls[4].side) == ({"sight"}, "right")
        assert scene.levels == () and scene.skipped[0].startswith("region r1")
    assert load_scene(FILES / "cellar.dd2vtt", open_portals="door").walls[-1].open
    with pytest.raises(TypeError, match="a path, bytes or a dict"):
        load_scene([])


def test_a_level_is_chosen_by_name_and_the_names_are_pickled():
    levels = [{"_id": "a", "name": "Hall"}, {"_id": "b", "name": "Roof"}]
    tower = {
        "grid": 100,
        "levels": levels,
        "tokens": [{"x": 0, "y": 0, "level": "b", "name": "a\0b"}],
    }
    scene = pickle.loads(pickle.dumps(load_scene(tower, level="Roof")))
    assert scene.levels == ("Hall", "Roof") and scene.tokens[0].name == "a\ufffdb"


def test_a_picture_shows_the_covers_and_the_reach_that_it_is_given():
    scene, knight, orc, _ = corridor(blocks="move")
    cover, reach = knight.cover(orc), knight.reachable(5)
    assert len(scene.to_svg()) < len(scene.to_svg(covers=[cover]))
    assert ">5<" in scene.to_svg(reach=reach) and ">5<" not in scene.to_svg()
    with pytest.raises(TypeError, match="each of covers"):
        scene.to_svg(covers=[reach])
