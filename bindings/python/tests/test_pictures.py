"""Pictures reach Python whole. What they show is tested in Rust."""

from xml.etree import ElementTree

import numpy as np
import pytest

from collide import Grid, Rectangle, Scene, Swarm, Template, Token, World, pairs_within

PIXELS = (0, 0, 800, 400)


def paths(svg, kind):
    return [
        path.get("d") for path in ElementTree.fromstring(svg).iterfind(f".//*[@class='{kind}']")
    ]


def test_a_world_shows_one_move_or_many_and_the_latest_writes():
    world, hero, floor = World(), Rectangle(0, 0, 20, 20), Rectangle(0, 100, 800, 10)
    world.add(hero, actor=True)
    world.add(floor)
    moves = [world.move(hero, (x, 160)) for x in (160, 300)]
    floor.y = 200
    assert paths(world.to_svg(moves[0], view=PIXELS), "path") == ["M10 10L90 90L170 90"]
    svg = world.to_svg(iter(moves), view=Rectangle(*PIXELS))
    assert paths(svg, "path") == ["M10 10L90 90L170 90L310 90"]
    assert paths(svg, "normal")[0].startswith("M90 100L90 82")
    assert paths(svg, "solid") == ["M0 200H800V210H0z"]


@pytest.mark.parametrize(
    ("name", "shown"),
    [("<b>&", "<b>&"), ("a\0\x01b", "a\ufffd\ufffdb"), ("\ud800", "\ufffd"), (7, "7")],
)
def test_a_rectangle_is_labelled_with_any_name(name, shown):
    world, rect = World(), Rectangle(0, 0, 1, 1)
    rect.name = name
    world.add(rect)
    assert ElementTree.fromstring(world._repr_svg_()).findtext(".//{*}text") == shown


def test_a_scene_is_drawn_under_the_options_of_the_call():
    scene = Scene(Grid.square(100))
    scene.add(Token(100, 100, 100, 100))
    scene.add(Template.circle(0, 150, 120))
    assert not paths(scene._repr_svg_(), "token hit")
    svg = scene.to_svg(collision_method="area", view=PIXELS)
    assert paths(svg, "token hit") == ["M100 100H200V200H100z"]
    with pytest.raises(ValueError, match="tolerance is 50"):
        scene.to_svg(tolerance=50)


def test_pairs_and_swarms_take_groups():
    swarm = Swarm()
    swarm.add([(10, 10), (40, 50)], radius=5)
    pairs = swarm.pairs_within(60)
    for svg in (
        pairs.to_svg(groups=[0, -1], view=PIXELS),
        swarm.to_svg(pairs, groups=[0, 1], view=PIXELS),
    ):
        assert paths(svg, "pairs") == ["M10 10L40 50"]
        assert len(paths(svg, "points")) == 2
    assert not paths(swarm._repr_svg_(), "pairs")
    with pytest.raises(ValueError, match="groups has 0 entries"):
        pairs.to_svg(groups=[])


def test_a_notebook_falls_back_to_text_for_too_many_points():
    pairs = pairs_within(np.arange(500_000).reshape(-1, 2), 1)
    assert pairs._repr_svg_() is None
    with pytest.raises(ValueError, match="smaller view"):
        pairs.to_svg()


@pytest.mark.parametrize(
    ("draw", "error"),
    [
        (lambda: World().to_svg([(1, 2)]), TypeError),
        (lambda: World().to_svg(view=5), TypeError),
        (lambda: World().to_svg(view=(0, 0, 1)), ValueError),
        (lambda: World().to_svg(view=(0, 0, np.nan, 1)), ValueError),
        (lambda: Swarm().to_svg("pairs"), TypeError),
        (lambda: Swarm().to_svg(groups=[0.5]), TypeError),
        (lambda: Scene(Grid.gridless()).to_svg(colour="red"), TypeError),
    ],
)
def test_bad_arguments_are_refused(draw, error):
    with pytest.raises(error):
        draw()
