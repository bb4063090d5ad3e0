"""Atoms in five colours wander on a wrapping canvas.

Those within 100 px pass on their colour, and of two that touch one eats the other.
"""

import argparse
import math
import time

import numpy as np

import collide

COLORS = ("red", "orange", "green", "blue", "purple")
USUAL_COUNT, USUAL_CANVAS = 80, (1280, 720)
RADIUS, DETECTION_DISTANCE = 5, 100
CONTAGION = 0.02  # the chance in a frame of passing a colour to an atom in the same place
REPORTS = 10


class Dish:
    def __init__(self, count: int, seed: int) -> None:
        """Scatters atoms over a canvas that is sized to keep their density."""
        self.rng = np.random.default_rng(seed)
        self.canvas = np.multiply(USUAL_CANVAS, math.sqrt(count / USUAL_COUNT))
        self.swarm = collide.Swarm(wrap=self.canvas)
        ids = self.swarm.add(self.rng.random((count, 2)) * self.canvas, radius=RADIUS)
        self.near = self.swarm.pairs_within(DETECTION_DISTANCE)
        # Ids are never reused, so these two are indexed by id, and need no care after a meal.
        self.colors = ids % len(COLORS)
        self.velocities = self.rng.uniform(-1, 1, (count, 2))

    def step(self) -> None:
        self.wander()
        self.eat()
        self.pass_colors_on()

    def wander(self) -> None:
        jitter = self.rng.uniform(-1, 1, self.velocities.shape)
        self.velocities = 0.98 * self.velocities + 0.2 * jitter
        self.swarm.move_by(self.velocities[self.swarm.ids])

    def eat(self) -> None:
        """All are of one size, so the older, `a`, eats `b`. With sizes, compare `swarm.radii`.

        No atom is in two of the exclusive pairs, so none eats after it has been eaten.
        """
        self.swarm.remove(self.swarm.touching().exclusive().b)

    def pass_colors_on(self) -> None:
        self.near = near = self.swarm.pairs_within(DETECTION_DISTANCE)
        passing = self.rng.random(len(near)) < CONTAGION * near.closeness
        givers, takers = self.rng.permuted([near.a[passing], near.b[passing]], axis=0)
        self.colors[takers] = self.colors[givers]

    def census(self) -> list[int]:
        """The number of atoms of each colour."""
        return list(np.bincount(self.colors[self.swarm.ids], minlength=len(COLORS)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=USUAL_COUNT, help="how many atoms")
    parser.add_argument("--frames", type=int, help="default: 600, or fewer for a large count")
    parser.add_argument("--seed", type=int, default=1, help="the seed of the random numbers")
    arguments = parser.parse_args()
    count, frames = arguments.count, arguments.frames
    if not 1 <= count <= 20_000_000:
        parser.error(f"count is {count}, but must be from 1 to 20,000,000")
    if arguments.seed < 0 or (frames or 0) < 0:
        parser.error("--seed and --frames cannot be negative")
    if frames is None:
        frames = min(max(20_000_000 // count, REPORTS), 600)

    dish = Dish(count, arguments.seed)
    print(f"{count} atoms on a canvas of {dish.canvas[0]:.0f} x {dish.canvas[1]:.0f} px\n")
    print("frame", *(f"{name:>9}" for name in (*COLORS, "atoms", "pairs", "ms/frame")))
    stretch = max(math.ceil(frames / REPORTS), 1)
    for first in range(0, frames, stretch):
        length, began = min(stretch, frames - first), time.perf_counter()
        for _ in range(length):
            dish.step()
        milliseconds = (time.perf_counter() - began) * 1000 / length
        counts = (*dish.census(), len(dish.swarm), len(dish.near))
        print(f"{first + length:>5}", *(f"{n:>9}" for n in counts), f"{milliseconds:>9.3f}")


if __name__ == "__main__":
    main()
