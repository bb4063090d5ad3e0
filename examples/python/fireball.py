"""One round of an encounter: a wizard looks round and casts a fireball, and an ogre closes in."""

import argparse
import sys
from itertools import pairwise
from pathlib import Path

from collide import Cover, Grid, Reach, Scene, Template, Token, Wall, load_scene


def guard_hall() -> Scene:
    """A hall with a pillar and rubble, and a side room behind a window and an open door."""
    scene = Scene(Grid.square(100), pixels_per_unit=20)
    scene.add(Token(0, 400, 100, 100, name="wizard"))
    scene.add(Token(500, 0, 200, 200, name="ogre"))
    scene.add(Token(500, 400, 100, 100, name="goblin"))
    scene.add(Token(500, 800, 100, 100, name="archer"))
    scene.add(Token(900, 400, 100, 100, name="guard"))
    scene.add(Token(800, 600, 100, 100, name="cook"))
    scene.add(Template.rect(200, 0, 200, 400, name="rubble", cost=2))
    for corners in [
        [(0, 0), (1200, 0), (1200, 1000), (0, 1000), (0, 0)],
        [(300, 600), (400, 600), (400, 700), (300, 700), (300, 600)],
        [(800, 0), (800, 100)],
        [(800, 300), (800, 400)],
        [(800, 500), (800, 1000)],
    ]:
        for start, end in pairwise(corners):
            scene.add(Wall(*start, *end))
    scene.add(Wall(800, 100, 800, 300, blocks=("move", "effect")))
    scene.add(Wall(800, 400, 800, 500, door=True, open=True))
    return scene


def look_round(wizard: Token, others: list[Token]) -> list[Cover]:
    print(f"{'':12}{'distance':>10}{'seen':>6}  cover")
    covers = [wizard.cover(other) for other in others]
    for other, cover in zip(others, covers, strict=True):
        seen = "yes" if wizard.can_see(other) else "no"
        print(f"{other.name:12}{wizard.distance_to(other):10g}{seen:>6}  {cover.level}")
    return covers


def cast_fireball(scene: Scene, wizard: Token, x: float, y: float, radius: float) -> None:
    fireball = scene.add(Template.circle(x, y, radius, name="fireball", caster=wizard, spread=True))
    names = ", ".join(token.name for token in fireball.get_tokens()) or "no one"
    print(f"\nA fireball spreads over {len(fireball.cells())} cells, and hits {names}.")


def close_in(scene: Scene, mover: Token, goal: Token, speed: float) -> Reach:
    """Plans the move to the cell that is nearest to `goal`, and the cheapest of those."""
    reach = mover.reachable(speed, avoid=scene.tokens)
    target = scene.grid.cell_at((goal.x + goal.w / 2, goal.y + goal.h / 2))
    cell = min(reach, key=lambda cell: (scene.grid.distance(cell, target), reach[cell]))
    move = mover.check_move(reach.path_to(cell) or [])
    names = ", ".join(template.name for template in move.entered) or "nothing"
    print(f"The {mover.name} spends {reach[cell]:g} to get to {tuple(cell)}, and enters {names}.")
    return reach


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "scene", nargs="?", type=Path, help="a Foundry scene or a Universal VTT map"
    )
    parser.add_argument("--at", nargs=2, type=float, default=(700, 500), metavar=("X", "Y"))
    parser.add_argument("--radius", type=float, help="in pixels (default: four cells)")
    parser.add_argument("--svg", type=Path, help="where to write a picture of the round")
    arguments = parser.parse_args()

    scene = guard_hall() if arguments.scene is None else load_scene(arguments.scene)
    scene.settings.blocked_by_walls = True
    for note in scene.skipped:
        print("Skipped:", note)
    (x, y), cell = arguments.at, scene.grid.size or 100
    if not scene.tokens:
        scene.add(Token(x - cell / 2, y - cell / 2, cell, cell, name="wizard"))

    wizard, *others = scene.tokens
    covers = look_round(wizard, others)
    cast_fireball(scene, wizard, x, y, 4 * cell if arguments.radius is None else arguments.radius)
    reach = None
    if others and scene.grid.size:
        reach = close_in(scene, others[0], wizard, 6 * cell / scene.pixels_per_unit)
    if arguments.svg:
        arguments.svg.write_text(scene.to_svg(covers=covers, reach=reach), encoding="utf-8")


if __name__ == "__main__":
    try:
        main()
    except (OSError, ValueError) as error:
        sys.exit(f"fireball: {error}")
