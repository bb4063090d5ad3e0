"""20,000 boids in a pygame window. They flee from the mouse, and Escape quits.

A frame is one search for pairs and four sums over each boid's neighbours.
"""

import argparse
import itertools
import time

import numpy as np
import pygame
from numpy.typing import NDArray

import collide

Vectors = NDArray[np.float64]

SIZE, COUNT, FRAMES_A_SECOND = (1280, 720), 20_000, 60
SIGHT, SPEED, FRIGHT = 12.0, 1.5, 80.0  # in pixels, and pixels a frame
COHESION, ALIGNMENT, SEPARATION, WANDER = 0.03, 0.25, 0.12, 0.06
NIGHT = (12, 14, 28)


class Flock:
    def __init__(self, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self.swarm = collide.Swarm(wrap=SIZE)
        self.swarm.add(self.rng.random((COUNT, 2)) * SIZE)
        self.velocities = at_cruising_speed(self.rng.normal(size=(COUNT, 2)))

    def step(self, hawk: tuple[int, int] | None) -> None:
        near = self.swarm.pairs_within(SIGHT)
        neighbors = np.maximum(near.sum(), 1)[:, None]
        to_centre = near.sum(along="offset") / neighbors
        their_velocity = near.sum(self.velocities) / neighbors
        crowding = near.sum(power=2, along="direction")

        steering = COHESION * to_centre + ALIGNMENT * their_velocity - SEPARATION * crowding
        steering += self.rng.uniform(-WANDER, WANDER, steering.shape)
        if hawk is not None:
            frightened = collide.neighbors_within(self.swarm.positions, [hawk], FRIGHT, wrap=SIZE)
            steering[frightened.point] += frightened.offset / FRIGHT

        self.velocities = at_cruising_speed(self.velocities + steering)
        self.swarm.move_by(self.velocities)

    def agreement(self) -> float:
        """The mean cosine between the headings of neighbours: 0 in chaos, and 1 in formation."""
        near = self.swarm.pairs_within(SIGHT)
        return float(
            np.vdot(self.velocities, near.sum(self.velocities)) / (2 * len(near) * SPEED**2)
        )


def at_cruising_speed(velocities: Vectors) -> Vectors:
    speeds: Vectors = np.hypot(*velocities.T)[:, None]
    return velocities * (SPEED / np.maximum(speeds, 1e-9))


def draw(flock: Flock, screen: pygame.Surface) -> None:
    """Each boid is a short streak, coloured by its heading."""
    heading = flock.velocities / SPEED
    colors = 160 + 95 * heading @ [(1, -0.5, -0.5), (0, 0.86, -0.86)]
    screen.fill(NIGHT)
    pixels = pygame.surfarray.pixels3d(screen)
    for behind in (2, 1, 0):
        x, y = ((flock.swarm.positions - behind * heading).astype(int) % SIZE).T
        pixels[x, y] = colors * (1 - behind / 4)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--headless", action="store_true", help="fly with no window")
    parser.add_argument("--frames", type=int, help="default: no end, or 300 if headless")
    parser.add_argument("--seed", type=int, default=1, help="the seed of the random numbers")
    parser.add_argument("--picture", metavar="PNG", help="save the last frame")
    arguments = parser.parse_args()
    if arguments.seed < 0 or (arguments.frames is not None and arguments.frames < 1):
        parser.error("--seed cannot be negative, and --frames must be at least 1")

    flock, clock, busy = Flock(arguments.seed), pygame.time.Clock(), 0.0
    screen = pygame.Surface(SIZE) if arguments.headless else pygame.display.set_mode(SIZE)
    last = arguments.frames or (300 if arguments.headless else None)
    for frame in itertools.count(1):
        has_mouse = not arguments.headless and pygame.mouse.get_focused()
        began = time.perf_counter()
        flock.step(pygame.mouse.get_pos() if has_mouse else None)
        busy += time.perf_counter() - began
        if frame == last:
            break
        if not arguments.headless:
            is_closed = any(event.type == pygame.QUIT for event in pygame.event.get())
            if is_closed or pygame.key.get_pressed()[pygame.K_ESCAPE]:
                break
            draw(flock, screen)
            pygame.display.flip()
            clock.tick(FRAMES_A_SECOND)

    print(f"{frame} steps of {1000 * busy / frame:.1f} ms, agreement {flock.agreement():.2f}")
    if arguments.picture:
        draw(flock, screen)
        try:
            pygame.image.save(screen, arguments.picture)
        except (OSError, pygame.error) as error:
            parser.exit(1, f"cannot save {arguments.picture}: {error}\n")


if __name__ == "__main__":
    main()
