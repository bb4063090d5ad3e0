"""A top-down shooter against 2,000 enemies. It needs pygame-ce.

WASD or the arrows walk, the left button shoots, the right one blows up the place under the pointer,
Space swings a sword, and E slides the door.
"""

import argparse
import math
import os
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray

from collide import Circle, Polygon, Rectangle, World

WALLS, ENEMIES, PLAYER = 1, 2, 4
WIDTH, HEIGHT = 1200, 760
ENEMY_COUNT, ENEMY_RADIUS = 2000, 4
WALK, CHASE, WANDER, BULLET, SLIDE = 3.0, 1.2, 0.5, 24.0, 4.0  # pixels a frame
BLAST_RADIUS, SWORD_REACH, SWORD_ARC = 130, 56, 120
DOOR_SHUT, DOOR_OPEN = 320, 200  # the door's y
SHOT = {WALLS: "block", ENEMIES | PLAYER: "pass"}  # it goes through bodies, and stops at a wall

LEVEL: list[Rectangle | Circle | Polygon] = [
    *(Rectangle(0, y, WIDTH, 12) for y in (0, HEIGHT - 12)),
    *(Rectangle(x, 0, 12, HEIGHT) for x in (0, WIDTH - 12)),
    *(Rectangle(420, y, 16, 320) for y in (0, 440)),
    *(Circle(x, y, 34) for x in (640, 980) for y in (180, 580)),
    Polygon([(0, -70), (60, 0), (0, 70), (-60, 0)], pos=(810, 380)),
    Polygon([(0, 0), (150, 0), (150, 16), (16, 16), (16, 110), (0, 110)], pos=(110, 130)),
]


@dataclass
class Controls:
    walk: tuple[float, float]
    aim: tuple[float, float]
    shoot: bool = False
    blast: bool = False
    swing: bool = False
    door: bool = False


class Game:
    def __init__(self) -> None:
        self.rng = np.random.default_rng(1)
        self.world = World(up=None)
        self.door, self.door_target = Rectangle(423, DOOR_SHUT, 10, 120), DOOR_SHUT
        for wall in [*LEVEL, self.door]:
            self.world.add(wall, layer=WALLS)
        self.player = Circle(560, 380, 9)
        self.world.add(self.player, layer=PLAYER, actor=True)
        self.enemies = [Circle(0, 0, ENEMY_RADIUS) for _ in range(ENEMY_COUNT)]
        for enemy in self.enemies:
            self.respawn(enemy)

        self.headings = self.rng.normal(size=(ENEMY_COUNT, 2))
        self.can_see = np.zeros(ENEMY_COUNT, bool)
        self.bullets = np.empty((0, 4))  # x, y, w, h. They are boxes, and no objects
        self.bullet_steps = np.empty((0, 2))
        self.kills: Counter[str] = Counter()
        self.seconds: dict[str, float] = {}

    def step(self, controls: Controls) -> None:
        with self.timing("door"):
            self.slide_door(controls)
        with self.timing("player"):
            self.world.move(self.player, np.add(self.player.pos, WALK * unit(controls.walk)))
        with self.timing("sight"):
            self.can_see = self.look()
        with self.timing("steering"):
            steps = self.steer()
        with self.timing("crowd"):
            self.crowd(steps)
        with self.timing("weapons"):
            self.attack(controls)
            self.fly_bullets()

    def slide_door(self, controls: Controls) -> None:
        if controls.door:
            self.door_target = DOOR_SHUT + DOOR_OPEN - self.door_target
        if step := SLIDE * np.sign(self.door_target - self.door.y):
            for body in self.world.move_solids([self.door], by=(0, step)).crushed:
                if body is self.player:
                    self.door_target = DOOR_OPEN
                else:
                    self.kill(body, "door")

    def look(self) -> NDArray[np.bool_]:
        eyes = self.world.positions(self.enemies)
        return ~self.world.raycast_many(eyes, self.player.pos, mask=WALLS).hit

    def steer(self) -> NDArray[np.float64]:
        """Those that see the player run at it, and the others wander."""
        wandering = unit(self.headings + self.rng.normal(0, 0.1, self.headings.shape))
        chasing = unit(self.player.pos - self.world.positions(self.enemies))
        self.headings = np.where(self.can_see[:, None], chasing, wandering)
        return self.headings * np.where(self.can_see, CHASE, WANDER)[:, None]

    def crowd(self, steps: NDArray[np.float64]) -> None:
        self.world.move_many(self.enemies, by=steps)

    def attack(self, controls: Controls) -> None:
        center, aim = self.player.pos, unit(np.subtract(controls.aim, self.player.pos))
        if controls.shoot:
            self.bullets = np.vstack([self.bullets, [*center, 2, 2]])
            self.bullet_steps = np.vstack([self.bullet_steps, BULLET * aim])
        if controls.blast:
            self.strike("blast", controls.aim, BLAST_RADIUS)
        if controls.swing:
            self.strike("sword", center, SWORD_REACH, bearing(aim), SWORD_ARC)

    def strike(
        self,
        weapon: str,
        center: tuple[float, float],
        reach: float,
        direction: float = 0,
        arc: float = 360,
    ) -> None:
        for enemy in self.world.query_circle(
            center, reach, direction=direction, angle=arc, mask=ENEMIES, blocked_by=WALLS
        ):
            self.kill(enemy, weapon)

    def fly_bullets(self) -> None:
        owners = [self.player] * len(self.bullets)
        batch = self.world.move_many(self.bullets, by=self.bullet_steps, filter=SHOT, ignore=owners)
        self.bullets[:, :2] = batch.positions
        hits = batch.collisions
        for body, response in zip(hits.rect, hits.response, strict=True):
            if response == "pass":
                self.kill(body, "bullet")
        self.bullets = np.delete(self.bullets, hits.mover, axis=0)
        self.bullet_steps = np.delete(self.bullet_steps, hits.mover, axis=0)

    def kill(self, enemy: Circle, weapon: str) -> None:
        self.kills[weapon] += 1
        self.respawn(enemy)

    def respawn(self, enemy: Circle) -> None:
        """Puts an enemy at a free place, so that there are always as many."""
        while True:
            enemy.pos = self.rng.uniform((12, 12), (WIDTH - 12, HEIGHT - 12))
            if not self.world.query_shape(enemy):
                self.world.add(enemy, layer=ENEMIES, actor=True)
                return

    @contextmanager
    def timing(self, part: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self.seconds[part] = self.seconds.get(part, 0) + time.perf_counter() - began


def unit(vectors: ArrayLike) -> NDArray[np.float64]:
    array = np.asarray(vectors, float)
    result: NDArray[np.float64] = array / np.maximum(np.hypot(*array.T), 1e-9)[..., None]
    return result


def bearing(vector: NDArray[np.float64]) -> float:
    return math.degrees(math.atan2(vector[1], vector[0]))


def demo(game: Game, frame: int) -> Controls:
    """Plays for a player who is not there."""
    turn = frame / 20
    aim = (game.player.x + 150 * math.cos(turn), game.player.y + 150 * math.sin(turn))
    walk = (-math.sin(turn / 3), math.cos(turn / 3))
    return Controls(
        walk, aim, frame % 4 == 0, frame % 150 == 149, frame % 45 == 44, frame % 100 == 0
    )


def read_controls(events: list[pygame.event.Event]) -> Controls:
    held = pygame.key.get_pressed()
    pressed = {event.key for event in events if event.type == pygame.KEYDOWN}
    clicked = {event.button for event in events if event.type == pygame.MOUSEBUTTONDOWN}
    x = (held[pygame.K_d] or held[pygame.K_RIGHT]) - (held[pygame.K_a] or held[pygame.K_LEFT])
    y = (held[pygame.K_s] or held[pygame.K_DOWN]) - (held[pygame.K_w] or held[pygame.K_UP])
    return Controls(
        walk=(x, y),
        aim=pygame.mouse.get_pos(),
        shoot=pygame.mouse.get_pressed()[0],
        blast=pygame.BUTTON_RIGHT in clicked,
        swing=pygame.K_SPACE in pressed,
        door=pygame.K_e in pressed,
    )


def draw(screen: pygame.Surface, game: Game, controls: Controls) -> None:
    screen.fill("#161b26")
    if controls.blast:
        pygame.draw.circle(screen, "#ffa14a", controls.aim, BLAST_RADIUS)
    if controls.swing:
        aim = bearing(np.subtract(controls.aim, game.player.pos))
        turns = np.linspace(aim - SWORD_ARC / 2, aim + SWORD_ARC / 2, 12)
        tips = [pygame.Vector2(SWORD_REACH, 0).rotate(turn) + game.player.pos for turn in turns]
        pygame.draw.polygon(screen, "#e9eef7", [game.player.pos, *tips])
    pygame.draw.rect(screen, "#f7d94c", game.door)
    for wall in LEVEL:
        if isinstance(wall, Circle):
            pygame.draw.circle(screen, "#465370", wall.pos, wall.radius)
        elif isinstance(wall, Polygon):
            pygame.draw.polygon(screen, "#465370", np.add(wall.points, wall.pos).tolist())
        else:
            pygame.draw.rect(screen, "#465370", wall)
    for center, sees in zip(game.world.positions(game.enemies).tolist(), game.can_see, strict=True):
        pygame.draw.circle(screen, "#ff6b6b" if sees else "#6f5a8f", center, ENEMY_RADIUS)
    for bullet, step in zip(game.bullets[:, :2], game.bullet_steps, strict=True):
        pygame.draw.line(screen, "#f7d94c", bullet.tolist(), (bullet - step / 2).tolist(), 2)
    pygame.draw.circle(screen, "#5fd98d", game.player.pos, game.player.radius)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--headless", action="store_true", help="play a demo, with no window")
    parser.add_argument("--frames", type=int, help="stop after this many (headless: 300)")
    parser.add_argument("--picture", metavar="FILE", help="save the last frame")
    arguments = parser.parse_args()
    frames = arguments.frames or (300 if arguments.headless else math.inf)
    if arguments.headless:
        os.environ["SDL_VIDEODRIVER"] = "dummy"

    pygame.display.init()
    screen, clock = pygame.display.set_mode((WIDTH, HEIGHT)), pygame.Clock()
    game, frame = Game(), 0
    while frame < frames:
        events = pygame.event.get()
        if any(event.type == pygame.QUIT for event in events):
            break
        controls = demo(game, frame) if arguments.headless else read_controls(events)
        game.step(controls)
        with game.timing("drawing"):
            draw(screen, game, controls)
        pygame.display.set_caption(f"Horde: {game.kills.total()} down")
        pygame.display.flip()
        clock.tick(0 if arguments.headless else 60)
        frame += 1

    if arguments.picture:
        pygame.image.save(screen, arguments.picture)
    kills = ", ".join(f"{count} by {weapon}" for weapon, count in game.kills.items())
    print("kills:", kills or "none")
    for part, seconds in game.seconds.items():
        print(f"{part:>8} {1000 * seconds / frame:6.2f} ms a frame")


if __name__ == "__main__":
    main()
