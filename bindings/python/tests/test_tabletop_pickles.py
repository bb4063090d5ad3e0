"""Pickles and copies of scenes."""

import copy
import math
import pickle
from pathlib import Path

import pytest

from collide import Grid, Scene, Template, Token, Wall


class Encounter(Scene):
    pass


class Monster(Token):
    __slots__ = ("health",)

    def __init__(self, x, health):
        super().__init__(x, 0, 100, 100)
        self.health = health


class Spell(Template):
    pass


def pickled(value, protocol=None):
    return pickle.loads(pickle.dumps(value, protocol))


CLONES = [copy.deepcopy, pickled, lambda value: pickled(value, 0)]


def scene_with_everything():
    """What the pickles in data/ hold."""
    scene = Scene(Grid.square(100, diagonals="alternating"), tolerance=0.25, blocked_by_walls=True)
    hero = scene.add(Token(0, 0, 100, 100, name="hero", id="t1"))
    scene.add(Token(300, 0, 200, 200, shape="circle", elevation=5, name="ogre", hidden=True))
    scene.add(Wall(200, -500, 200, 500, open=True, door=True, id="w1"))
    scene.add(Template.circle(0, 0, 400)).elevation = (1, 10)
    scene.add(Template.cone(0, 0, 300, 90, 90, end="flat"))
    scene.add(Template.rect(0, 0, 200, 300)).origin = (200, 300)
    scene.add(Template.ray(0, 50, 600, 0, 100))
    scene.add(Template.ring(0, 0, 100, 200))
    scene.add(Template.emanation(hero, 200, on_grid=True))
    scene.add(Template.polygon([(0, 0), (90, 0), (0, 90)], [[(10, 10), (20, 10), (10, 20)]]))
    scene.add(Template.emanation(hero, 100) - Template.rect(0, 0, 100, 100))
    scene.templates[3].target_tokens(user="ana")
    scene.round = 3
    return scene


def check_everything(scene):
    pi, (hero, ogre) = math.pi, scene.tokens
    areas = [16e4 * pi, 9e4, 6e4, 6e4, 3e4 * pi, 21e4, 4000, 4e4 + 1e4 * pi]
    assert [template.area for template in scene.templates] == pytest.approx(areas, rel=1e-4)
    assert scene.grid == Grid.square(100, diagonals="alternating") and scene.round == 3
    assert (scene.settings.tolerance, scene.settings.blocked_by_walls) == (0.25, True)
    assert (hero.id, ogre.name, ogre.shape, ogre.hidden) == ("t1", "ogre", "circle", True)
    assert scene.targets("ana") == [hero, ogre] and scene.templates[2].origin == (200, 300)
    assert scene.templates[0].get_tokens() == [ogre]
    scene.walls[0].open = False
    assert scene.templates[0].get_tokens() == []
    hero.y = 1000
    assert [aura.origin for aura in hero.emanations()] == [(50, 1050)] * 2


@pytest.mark.parametrize("name", ["scene_v1.pickle", "scene_v2.pickle"])
def test_a_stored_pickle_opens(name):
    check_everything(pickle.loads((Path(__file__).parent / "data" / name).read_bytes()))


def test_the_items_of_saved_bytes_can_move_to_another_scene():
    loaded, other = Scene.from_bytes(scene_with_everything().to_bytes()), Scene(Grid.gridless())
    (hero, _), (*_, polygon, rim) = loaded.tokens, loaded.templates
    for item in (polygon, hero):
        loaded.remove(item)
    areas = [other.add(item) for item in (hero, polygon, rim)][1:]
    assert [template.area for template in areas] == pytest.approx([4000, 4e4 + 1e4 * math.pi], 1e-4)
    assert polygon.holes[0][1] == (20, 10) and hero.emanations() == [rim]
    with pytest.raises(ValueError, match="damaged"):
        Scene.from_bytes(memoryview(other.to_bytes())[:-1])


def test_a_name_that_c_cannot_hold_survives_a_pickle_and_a_refused_write():
    scene = Scene(Grid.gridless())
    token = pickled(scene.add(Token(0, 0, 1, 1, name="a\0\ud800")))
    with pytest.raises(ValueError):
        token.w = -1
    assert (token.name, token.w) == ("a\0\ud800", 1)


@pytest.mark.parametrize("clone", [*CLONES, copy.copy])
def test_a_copy_is_whole_and_independent(clone):
    scene = scene_with_everything()
    check_everything(clone(scene))
    check_everything(scene)


@pytest.mark.parametrize("clone", CLONES)
@pytest.mark.parametrize("start", range(4))
def test_subclasses_and_cycles_survive_from_any_starting_point(clone, start):
    scene = Encounter(Grid.hex(100, "odd_r"))
    scene.boss = scene.add(Monster(0, health=59))
    scene.boss.aura = scene.add(Spell.emanation(scene.boss, 100))
    scene.boss.prepared = Spell.emanation(scene.boss, 300)
    scene.boss.lair = scene
    objects = [scene, scene.boss, scene.boss.aura, scene.boss.prepared]
    _, twins = clone((objects[start], objects))
    twin, boss, aura, prepared = twins
    assert [type(item) for item in twins] == [Encounter, Monster, Spell, Spell]
    assert boss.lair is twin and boss.health == 59 and boss.aura is aura
    assert aura.get_tokens() == twin.add(prepared).get_tokens() == [boss]


def test_a_shallow_copy_of_an_item_is_in_no_scene():
    scene = Scene(Grid.square(100))
    twin = scene.add(copy.copy(scene.add(Monster(0, health=7))))
    twin.x = 500
    assert [(token.x, token.health) for token in scene.tokens] == [(0, 7), (500, 7)]


def test_settings_can_be_put_aside_and_restored():
    scene = Scene(Grid.square(100), tolerance=0.5, percentage_output=True)
    saved = copy.copy(scene.settings)
    scene.settings.tolerance = 0
    scene.settings = pickled(saved)
    assert (scene.settings.tolerance, scene.settings.percentage_output) == (0.5, True)


def test_a_deep_combination_needs_no_recursion():
    scene = Scene(Grid.gridless())
    chain = Template.emanation(scene.add(Token(0, 0, 1, 1)), 0)
    for x in range(1, 2000):
        chain |= Template.rect(x, 0, 1, 1)
    assert pickled(scene.add(chain)).area == pytest.approx(2000)


def test_a_later_version_is_refused():
    state = Scene(Grid.square(100)).__getstate__() | {"version": 3}
    with pytest.raises(ValueError, match="upgrade"):
        Scene.__new__(Scene).__setstate__(state)
