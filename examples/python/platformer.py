"""A platformer with hills, stairs, a lift, one-way ledges, a crusher and coins. It needs pygame-ce.

Left and right run, space or up jumps, down drops through a ledge, and escape quits.
"""

import argparse
import itertools
import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pygame

import collide
from collide import Capsule, Circle, Polygon, Polyline, Rectangle, Tile, World

LEVEL = r"""
################################
#..............................#
#..............................#
#....o.o.......................#
#...=====.............o........#
#.............o....../#\.......#
#........====##############....#
#...............####...........#
#...............####...........#
#...o...........####...........#
#.====.....o...................#
#........./#\........o.........#
#......../###\......[##>.......#
################################
"""
EMPTY, WALL, LEDGE, COIN, UPHILL, DOWNHILL, STAIRS, STEEP = range(8)
CELLS = [[r".#=o/\[>".index(letter) for letter in line] for line in LEVEL.split()]
KINDS: dict[int, dict[str, object]] = {
    WALL: {},
    LEDGE: {"one_way": True},
    COIN: {"sensor": True},
    UPHILL: {"shape": [(0, 1), (1, 0), (1, 1)]},
    DOWNHILL: {"shape": [(0, 0), (1, 1), (0, 1)]},
    STAIRS: {"shape": [(0, 1), (0, 0.5), (0.5, 0.5), (0.5, 0), (1, 0), (1, 1)]},
    STEEP: {"shape": [(0, 0), (0.5, 1), (0, 1)]},
}

# In pixels and frames.
TILE, FRAMES_A_SECOND = 24, 60
RUN, JUMP, GRAVITY, FASTEST_FALL, STEP = 3.0, 9.5, 0.5, 12.0, 12.0
START: tuple[float, float] = (2 * TILE, 12 * TILE)
WINDOW = (len(CELLS[0]) * TILE, len(CELLS) * TILE)

KEYS = {
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "jump",
    pygame.K_SPACE: "jump",
    pygame.K_DOWN: "drop",
}
SELECTORS = {"--solid": "solid", "--one-way": "one-way", "--sensor": "a coin"}
# A run that takes every coin: how many frames, and what is held.
DEMO = [
    (100, "right"),
    (30, ""),
    (106, "right"),
    (190, ""),
    (155, "left"),
    (30, "left jump"),
    (15, ""),
    (5, "drop"),
    (45, ""),
    (30, "drop"),
]


def shuttle(frame: int, period: int, start: float, end: float) -> float:
    """Goes smoothly from `start` to `end` and back, once in each period."""
    return start + (end - start) * (1 - math.cos(math.tau * frame / period)) / 2


class Game:
    """The built-in level, with its lift and its crusher."""

    def __init__(self) -> None:
        self.world = World(events=True)
        self.hero = Rectangle(0, 0, 16, 22)
        self.colors: dict[object, str] = {self.hero: "#8ae06e"}
        self.build()
        self.world.add(self.hero, actor=True)
        self.fall_speed, self.on_floor = 0.0, False
        self.frame = self.coins = self.deaths = 0

    def build(self) -> None:
        self.world.add_tiles(CELLS, (TILE, TILE), kinds=KINDS)
        self.lift = Polygon(
            [(0, 16), (3 * TILE, 0), (3 * TILE, 22), (0, 22)], (27 * TILE, 13 * TILE)
        )
        self.crusher = Rectangle(17 * TILE, 7 * TILE, 2 * TILE, 3 * TILE)
        self.world.add(self.lift, one_way=True)
        self.world.add(self.crusher)
        self.colors |= {self.lift: "#f08a4b", self.crusher: "#d1495b"}
        self.hero.pos = self.start = START
        self.coin_count = LEVEL.count("o")

    def step(self, held: set[str]) -> None:
        self.frame += 1
        self.run_hazards()
        self.move_hero(held)
        self.take_coins()

    def run_hazards(self) -> None:
        lift_y = shuttle(self.frame, 300, 13 * TILE, 5 * TILE)
        crusher_y = shuttle(self.frame, 140, 7 * TILE, 10 * TILE)
        self.world.move_solid(self.lift, (self.lift.x, lift_y))
        if self.world.move_solid(self.crusher, (self.crusher.x, crusher_y)).crushed:
            self.deaths += 1
            self.hero.pos, self.fall_speed = self.start, 0.0

    def move_hero(self, held: set[str]) -> None:
        if "jump" in held and self.on_floor:
            self.fall_speed = -JUMP
        self.fall_speed = min(self.fall_speed + GRAVITY, FASTEST_FALL)
        run = RUN * (("right" in held) - ("left" in held))
        target = (self.hero.x + run, self.hero.y + self.fall_speed)
        moved = self.world.walk(self.hero, target, step=STEP, drop_through="drop" in held)
        self.on_floor = moved.on_floor
        if moved.on_floor if self.fall_speed > 0 else moved.on_ceiling:
            self.fall_speed = 0.0

    def take_coins(self) -> None:
        for coin in {event.sensor for event in self.world.drain_events() if event.kind == "enter"}:
            if isinstance(coin, Tile):
                coin.tiles[coin.row, coin.column] = EMPTY
            else:
                self.world.remove(coin)
            self.coins += 1

    def view(self) -> Rectangle:
        return Rectangle(0, 0, *WINDOW)

    def score(self) -> str:
        return f"coins: {self.coins} of {self.coin_count}, times crushed: {self.deaths}"


class EditorGame(Game):
    """A level from Tiled or LDtk, which the view scrolls through."""

    def __init__(self, path: Path, name: str | None, **selectors: Any) -> None:
        def load(scale: float) -> collide.Level:
            if name is None and (levels := collide.load_levels(path, scale=scale)):
                return levels[0]
            return collide.load_level(path, name, scale=scale)

        # The hero's size and jump suit tiles of one size.
        self.level = load(TILE / load(1).tile_size.y)
        self.selectors = selectors
        super().__init__()

    def build(self) -> None:
        added = self.level.add_to(self.world, **self.selectors)
        print(f"The pieces taken from {self.level.name}: {added.counts}")
        for sentence in self.level.skipped + added.skipped:
            print(f"Note: {sentence}.")
        everything = self.world.query_rect(Rectangle(-1e12, -1e12, 2e12, 2e12))
        boxes = [each.bounds for each in everything]
        self.coin_count = sum(self.world.options(each).sensor for each in everything)
        self.bottom = max((box.y + box.h for box in boxes), default=0)
        self.hero.pos = self.start = self.find_start(boxes)

    def find_start(self, boxes: list[Rectangle]) -> tuple[float, float]:
        """A clear place above ground: at an object that is named as one, or else on a low box."""
        feet = [
            (item.bounds.x + item.bounds.w / 2, item.bounds.y + item.bounds.h)
            for item in self.level.objects
            if re.search("player|hero|spawn|start", f"{item.name} {item.type}", re.IGNORECASE)
        ]
        feet += [(box.x + box.w / 2, box.y) for box in sorted(boxes, key=lambda box: -box.y)]
        width, height = self.hero.size
        for x, y in feet:
            place = self.world.push_out(Rectangle(x - width / 2, y - height, width, height))
            if place and self.world.raycast((x, place.y), (x, self.bottom + 1)):
                return place
        raise ValueError("the level has no ground with room above it for the hero to start on")

    def run_hazards(self) -> None:
        if self.hero.y > self.bottom:
            self.hero.pos, self.fall_speed = self.start, 0.0

    def view(self) -> Rectangle:
        return Rectangle(self.hero.x - WINDOW[0] / 2, self.hero.y - WINDOW[1] / 2, *WINDOW)


def draw(game: Game, screen: pygame.Surface, font: pygame.font.Font) -> None:
    screen.fill("#1b2230")
    view = game.view()
    # Bodies go behind the tiles, so that the crusher hides in its housing.
    for shape in sorted(game.world.query_rect(view), key=lambda shape: isinstance(shape, Tile)):
        options = game.world.options(shape)
        color = "#ffd23f" if options.sensor else "#3fb8af" if options.one_way else "#56627a"
        color = game.colors.get(shape, color)
        box = pygame.FRect(tuple(shape.bounds)).move(-view.x, -view.y)
        corner = pygame.Vector2(shape.pos) - view.pos
        points = [corner + point for point in getattr(shape, "points", None) or ()]
        if isinstance(shape, Polyline):
            pygame.draw.lines(screen, color, False, points, 3)
        elif points:
            pygame.draw.polygon(screen, color, points)
        elif isinstance(shape, Circle | Capsule):
            pygame.draw.rect(screen, color, box, border_radius=int(min(box.size) / 2))
        elif options.sensor and isinstance(shape, Tile):
            pygame.draw.circle(screen, color, box.center, 8)
        else:
            pygame.draw.rect(screen, color, (*box.topleft, box.w, 5) if options.one_way else box)
    screen.blit(font.render(game.score(), True, "white"), (TILE, 4))


def demo() -> Iterator[set[str]]:
    for frames, held in DEMO:
        yield from itertools.repeat(set(held.split()), frames)


def keyboard() -> Iterator[set[str]]:
    while not (pressed := pygame.key.get_pressed())[pygame.K_ESCAPE]:
        yield {action for key, action in KEYS.items() if pressed[key]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", nargs="?", type=Path, help="a Tiled or LDtk file to play")
    parser.add_argument("--name", help="the level of an LDtk project, if not the first")
    for flag, meaning in SELECTORS.items():
        parser.add_argument(
            flag, action="append", metavar="SELECTOR", help=f"what is {meaning} in it"
        )
    parser.add_argument("--demo", action="store_true", help="watch a recorded run")
    parser.add_argument("--headless", action="store_true", help="play that run with no window")
    parser.add_argument("--frames", type=int, help="stop after this many frames")
    parser.add_argument("--picture", metavar="PNG", help="save the last frame")
    parser.add_argument("--svg", type=Path, help="save a picture of the whole level as it starts")
    arguments = parser.parse_args()
    if (arguments.frames or 0) < 0:
        parser.error("--frames cannot be negative")

    selectors = {role: getattr(arguments, role) for role in ("solid", "one_way", "sensor")}
    if not arguments.level and (arguments.name or any(selectors.values())):
        parser.error("--name and the selectors are for a Tiled or LDtk file")
    try:
        game = (
            EditorGame(arguments.level, arguments.name, **selectors) if arguments.level else Game()
        )
        if arguments.svg:
            arguments.svg.write_text(game.world.to_svg(), encoding="utf-8")
    except (OSError, ValueError) as error:
        parser.exit(1, f"error: {error}\n")

    pygame.font.init()
    font, clock = pygame.font.Font(None, 24), pygame.time.Clock()
    screen = pygame.Surface(WINDOW) if arguments.headless else pygame.display.set_mode(WINDOW)
    player = demo() if arguments.demo or arguments.headless else keyboard()
    for held in itertools.islice(player, arguments.frames):
        game.step(held)
        if not arguments.headless:
            if any(event.type == pygame.QUIT for event in pygame.event.get()):
                break
            draw(game, screen, font)
            pygame.display.flip()
            clock.tick(FRAMES_A_SECOND)

    print(game.score())
    if arguments.picture:
        draw(game, screen, font)
        try:
            pygame.image.save(screen, arguments.picture)
        except (OSError, pygame.error) as error:
            parser.exit(1, f"cannot save {arguments.picture}: {error}\n")


if __name__ == "__main__":
    main()
