"""Scenes in Python: arguments, live items, threads and files. The rules are tested in Rust."""

import gc
import itertools
import json
import linecache
import math
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from collide import CollisionMethod, Grid, Scene, Template, Token, TokenShape, Wall

ROOT = Path(__file__).parents[3]
FILES = ROOT / "crates/collide-vtt/tests/files"
SQUARE = [(0, 0), (300, 0), (300, 300), (0, 300)]
OGRE_COVERED = math.sqrt(3) / 2 + math.pi / 3 - 1.5


def ogre_scene(**options):
    scene = Scene(Grid.square(100), **options)
    return scene, scene.add(Template.circle(0, 0, 400)), scene.add(Token(300, 0, 200, 200))


def test_each_name_reaches_its_own_rule():
    prices = {"equidistant": 5, "exact": 2 + 3 * 2**0.5, "approximate": 6.5, "rectilinear": 8}
    for rule, price in (prices | {"alternating": 6, "alternating_long": 7}).items():
        assert Grid.square(70, diagonals=rule).distance((0, 0), (3, 5)) == pytest.approx(price)
    for layout, axis, place in [
        ("odd_r", 0, 0),
        ("even_r", 0, 5),
        ("odd_q", 1, 0),
        ("even_q", 1, 5),
    ]:
        assert Grid.hex(10, layout).center(0, 0)[axis] == place
    _, blast, ogre = ogre_scene(percentage_output=True)
    methods = ["Points_Center", CollisionMethod.GRID_SPACES, "area"]
    ratios = [blast.collides_token(ogre, collision_method=method) for method in methods]
    assert ratios == pytest.approx([0, 0.5, OGRE_COVERED])


def test_a_grid_is_a_value():
    grid = Grid.hex(100, "odd_q")
    assert eval(repr(grid)) == grid != Grid.hex(100, "odd_r")
    assert (grid.kind, grid.size, grid.layout, grid.diagonals) == ("hex", 100, "odd_q", None)
    assert grid.cell_at(grid.center(np.int64(-3), 4)) == (-3, 4)
    assert len(grid.corners(0, 0)) == 6


def test_options_fall_back_on_settings_that_can_be_written():
    scene, blast, ogre = ogre_scene(collision_method="area", tolerance=0.45)
    assert blast.collides_token(ogre, tolerance=None) is False
    assert ogre.collides_template(blast, tolerance=0) is True
    scene.settings.token_collision_shape = "circle"
    assert scene.settings.token_collision_shape is TokenShape.CIRCLE
    with pytest.raises(ValueError, match=r"did you mean 0\.5"):
        scene.settings.tolerance = 50
    with pytest.raises(AttributeError):
        scene.settings.tolerence = 0
    assert scene.settings.tolerance == 0.45


@pytest.mark.parametrize(
    "template, field, value, area",
    [
        (Template.circle(0, 0, 1), "radius", 2, 4 * math.pi),
        (Template.circle(0, 0, 100), "on_grid", True, 40_000),
        (Template.cone(0, 0, 10, 0, 90), "end", "flat", 100),
        (Template.cone(0, 0, 10, 0), "angle", 180, 50 * math.pi),
        (Template.rect(0, 0, 2, 3), "h", 5, 10),
        (Template.ray(0, 0, 2, 0, 3), "width", 5, 10),
        (Template.ring(0, 0, 0, 2), "inner", 1, 3 * math.pi),
        (Template.polygon(SQUARE), "points", np.array(SQUARE[:3]), 45_000),
        (Template.polygon(iter(SQUARE)), "holes", [SQUARE[1:]], 45_000),
    ],
)
def test_a_written_field_takes_effect(template, field, value, area):
    Scene(Grid.square(100)).add(template)
    setattr(template, field, value)
    assert np.array_equal(getattr(template, field), value)
    assert template.area == pytest.approx(area)


def test_a_template_has_only_the_fields_of_its_kind():
    circle = Template.circle(0, 0, 1)
    assert circle.kind == "circle" and not hasattr(circle, "width")
    with pytest.raises(AttributeError, match="a circle template has no width"):
        circle.width = 1


def test_a_template_in_no_scene_knows_its_area_and_its_origin():
    both = Template.rect(1, 2, 3, 4) | Template.rect(9, 9, 1, 1)
    assert (both.area, both.origin) == (pytest.approx(13), (1, 2))
    scene, _, ogre = ogre_scene()
    assert Template.emanation(ogre, 5).origin == (400, 100)
    assert len(scene.templates) == 1
    with pytest.raises(ValueError, match="no scene"):
        _ = Template.circle(0, 0, 1, on_grid=True).area


def test_a_written_origin_moves_along_with_its_template():
    scene, blast, _ = ogre_scene()
    blast.origin = (10, 20)
    blast.x = 100
    blast.name = "moved"
    scene.remove(blast)
    assert blast.origin == (110, 20)
    blast.origin = None
    assert blast.origin == (100, 0)


def test_emanations_leave_with_their_token_and_can_come_back():
    scene, blast, ogre = ogre_scene()
    aura = scene.add(Template.emanation(ogre, 100))
    rim = scene.add(aura - Template.emanation(ogre, 0))
    assert ogre.emanations() == [aura, rim]
    scene.remove(ogre)
    assert scene.templates == (blast,)
    with pytest.raises(ValueError, match="token is in no scene"):
        scene.add(rim)
    other = Scene(Grid.square(100))
    other.add(ogre).x = 1000
    assert len(other.add(rim).cells()) == 12


def test_results_are_the_items_and_arrays_of_their_own():
    scene, blast, ogre = ogre_scene()
    hits = scene.hits()
    scene.add(Token(0, 0, 100, 100, name="a\0\ud800"))
    assert len(scene.hits()) == 2
    assert (hits.template.tolist(), hits.token.tolist(), hits.ratio.tolist()) == ([0], [0], [0.5])
    del scene
    gc.collect()
    assert blast.get_tokens()[0] is ogre and blast.get_tokens()[1].name == "a\0\ud800"
    assert blast.cells(1)[0] == (-3, -2)
    assert all(math.hypot(*point) == pytest.approx(400, 1e-3) for point in blast.outline()[0])


def test_targets_are_kept_for_each_user():
    scene, blast, ogre = ogre_scene()
    blast.target_tokens()
    scene.set_targets("Þórr", iter([ogre]))
    assert scene.users() == ["default", "Þórr"] and scene.targets("Þórr") == [ogre]
    blast.for_each_token(scene.remove)
    assert scene.targets() == scene.users() == []


@pytest.mark.parametrize(
    "call, error, words",
    [
        (lambda s, t, k: Token(0, 0, -1, 1), ValueError, "w is -1"),
        (lambda s, t, k: Token("0", 0, 1, 1), TypeError, "x must be a number"),
        (lambda s, t, k: Wall(0, 0, 1, 1, open="no"), TypeError, "open"),
        (lambda s, t, k: Template(0, 0, 1), TypeError, "Template.circle"),
        (lambda s, t, k: Template.polygon([0, 0, 1, 1]), ValueError, "n x 2"),
        (lambda s, t, k: Template.polygon(SQUARE, SQUARE), ValueError, r"holes\[0\]"),
        (lambda s, t, k: t | k, TypeError, "unsupported operand"),
        (lambda s, t, k: setattr(t, "elevation", 5), TypeError, "a bottom and a top"),
        (lambda s, t, k: setattr(k, "x", math.nan), ValueError, "x is NaN"),
        (lambda s, t, k: t.collides_token(t), TypeError, "must be a Token"),
        (lambda s, t, k: t.collides_token(ogre_scene()[2]), ValueError, "another scene"),
        (lambda s, t, k: t.get_tokens(method="area"), TypeError, "unknown option 'method'"),
        (lambda s, t, k: t.get_tokens(collision_method="best"), ValueError, "'best'"),
        (lambda s, t, k: t.cells(50), ValueError, "min_cover is 50"),
        (lambda s, t, k: t.target_tokens("a\0b"), ValueError, "NUL"),
        (lambda s, t, k: s.add(k), ValueError, "already in this scene"),
        (lambda s, t, k: s.remove(Wall(0, 0, 1, 1)), ValueError, "in no scene"),
        (lambda s, t, k: s.grid.center(0.5, 0), TypeError, "row"),
        (lambda s, t, k: Grid.gridless().cell_at((0, 0)), ValueError, "gridless"),
        (lambda s, t, k: Scene(100), TypeError, "Grid.square"),
    ],
)
def test_a_bad_call_says_why_and_changes_nothing(call, error, words):
    scene, blast, ogre = ogre_scene()
    with pytest.raises(error, match=words):
        call(scene, blast, ogre)
    assert ogre.x == 300 and scene.hits().ratio.tolist() == [0.5]


def test_threads_that_change_and_ask_get_their_own_answers():
    scene = Scene(Grid.square(100))

    def play(table):
        x = 10_000 * table
        blast = scene.add(Template.circle(x, 0, 400))
        for _ in range(100):
            token = scene.add(Token(x + 900, 0, 100, 100))
            token.x = x
            assert blast.get_tokens() == [token] and len(scene.hits()) >= 1
            assert blast.cells()[0] == (-4, 100 * table - 2)
            scene.remove(token)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(play, range(4)))
    assert scene.tokens == ()


class Interrupt(BaseException):
    pass


def interrupted(call, steps):
    """Runs `call`, and raises at one of the lines that it goes through. It says whether it did."""

    def trace(frame, event, argument):
        nonlocal steps
        # Only a tracer, and no signal, can raise between the end of a `with` and its release.
        is_with = linecache.getline(frame.f_code.co_filename, frame.f_lineno).strip()[:5] == "with "
        steps -= event == "line" and not is_with and frame.f_code.co_name != "__del__"
        if steps < 0:
            raise Interrupt
        return trace

    sys.settrace(trace)
    try:
        call()
    except Interrupt:
        return True
    finally:
        sys.settrace(None)
    return False


def test_an_interrupt_at_any_line_leaves_python_and_the_library_in_step():
    def play():
        scene.add(ogre)
        scene.add(aura)
        ogre.x = 500
        scene.remove(ogre)

    for steps in itertools.count():
        scene, ogre = Scene(Grid.square(100)), Token(0, 0, 100, 100)
        aura = Template.emanation(ogre, 100)
        if not interrupted(play, steps):
            break
        truth = Scene.from_bytes(scene.to_bytes())
        assert [token.x for token in truth.tokens] == [ogre.x] * len(truth.tokens)
        for item, held in [(ogre, truth.tokens), (aura, truth.templates)]:
            if not held:
                scene.add(item)
        assert scene.templates == (aura,) and aura.get_tokens() == list(scene.tokens) == [ogre]
    assert steps > 100


def test_a_setting_that_is_written_on_the_scene_warns():
    scene, blast, ogre = ogre_scene()
    with pytest.warns(UserWarning, match=r"scene\.settings\.tolerance"):
        scene.tolerance = 1
    assert scene.tolerance == 1 and blast.collides_token(ogre)


def test_names_are_read_in_any_letter_case():
    assert Grid.hex(100, "ODD_R") == Grid.hex(100, "odd_r")
    assert Token(0, 0, 1, 1, shape="Circle").shape is TokenShape("CIRCLE") is TokenShape.CIRCLE


@pytest.mark.parametrize("brings_a_token", [False, True])
def test_a_subclass_keeps_what_its_constructor_brings_to_a_file(brings_a_token):
    class Campaign(Scene):
        def __init__(self, grid):
            super().__init__(grid, tolerance=0.5)
            self.party = [self.add(Token(0, 0, 1, 1, name="bard"))] if brings_a_token else []

    scene = Campaign.from_foundry(FILES / "keep.json")
    assert list(scene.tokens[:-2]) == scene.party and scene.tokens[-2].name == "knight"
    assert (scene.settings.tolerance, scene.pixels_per_unit, len(scene.walls)) == (0.5, 20, 5)


def test_a_foundry_scene_loads_as_live_items():
    scene = Scene.from_foundry(FILES / "keep.json", cone_end="flat", diagonals="exact")
    assert scene.grid == Grid.square(100, diagonals="exact")
    wyvern, (_, cone, rect, ray) = scene.tokens[1], scene.templates
    assert (wyvern.name, wyvern.h, wyvern.elevation) == ("Þórr's wyvern", 300, 30)
    assert (cone.end, cone.direction, rect.origin, ray.width) == ("flat", 90, (600, 600), 200)
    assert [wall.id for wall in scene.walls if wall.open] == ["w2", "w4"]
    assert [note.split()[0] for note in scene.skipped] == ["wall", "wall", "region"]


def test_a_file_that_cannot_be_loaded_raises(tmp_path):
    assert len(Scene.from_uvtt(str(FILES / "cellar.dd2vtt")).walls) == 5
    with pytest.raises(FileNotFoundError):
        Scene.from_uvtt(tmp_path / "absent.uvtt")
    (tmp_path / "bad.json").write_text(json.dumps({"grid": 100, "tokens": [{"x": "left"}]}))
    with pytest.raises(ValueError, match=r"bad\.json: tokens\[0\]\.x"):
        Scene.from_foundry(tmp_path / "bad.json")


def test_the_example_plays_a_round(tmp_path):
    example = [
        sys.executable,
        ROOT / "examples/python/fireball.py",
        "--svg",
        tmp_path / "round.svg",
    ]
    lines = subprocess.check_output(example, text=True).splitlines()
    assert "cook 40 no total" in (" ".join(line.split()) for line in lines)
    assert "cook" in lines[-2] and "The ogre spends 30" in lines[-1]
    assert (tmp_path / "round.svg").read_text().rstrip().endswith("</svg>")
