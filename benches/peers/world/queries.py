"""Races Python's rays against pymunk, and its box queries against pygame, among 200 walls."""

import os
import sys
from functools import partial
from pathlib import Path

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import numpy as np
import pygame
import pymunk

import collide

sys.path.insert(0, str(Path(__file__).parents[1]))
from race import race, report_speed, timed

WALLS, ENEMIES = 1, 2
ONLY_WALLS = pymunk.ShapeFilter(mask=WALLS)


def level(walls, enemies=()):
    world, space = collide.World(), pymunk.Space()
    for layer, boxes in (WALLS, walls), (ENEMIES, [(x - 5, y - 5, 10, 10) for x, y in enemies]):
        for x, y, w, h in boxes:
            world.add(collide.Rectangle(x, y, w, h), layer=layer)
            shape = pymunk.Poly(space.static_body, [(x, y), (x + w, y), (x + w, y + h), (x, y + h)])
            shape.filter = pymunk.ShapeFilter(categories=layer)
            space.add(shape)
    return world, space


def in_the_open(points, walls):
    """The points that are clear of the walls, since the peers differ on rays that start inside."""
    near = (pygame.FRect(x - 2, y - 2, 4, 4) for x, y in points)
    return [p for p, box in zip(points.tolist(), near, strict=True) if box.collidelist(walls) < 0]


def pymunk_hits(space, rays):
    return [space.segment_query_first(a, b, 0, ONLY_WALLS) is not None for a, b in rays]


def main(rounds):
    def row(workload, ours, peer, theirs, **bounds):
        agree = np.equal(ours(), theirs())
        assert agree.mean() >= 0.995, workload
        our_ns, peer_ns = race(rounds, len(agree), partial(timed, ours), partial(timed, theirs))
        report_speed(workload, our_ns, peer, peer_ns, **bounds)

    random = np.random.default_rng(1)
    walls = np.c_[random.integers(0, 2000, (200, 2)), random.integers(16, 80, (200, 2))].tolist()
    rects = [pygame.Rect(wall) for wall in walls]
    starts = in_the_open(random.uniform(0, 2000, (2500, 2)), rects)
    ends = (starts + random.normal(0, 150, (len(starts), 2))).tolist()
    rays, (world, space) = list(zip(starts, ends, strict=True)), level(walls)
    row(
        "Python: raycast",
        lambda: [world.raycast(a, b) is not None for a, b in rays],
        "pymunk",
        partial(pymunk_hits, space, rays),
        must=1.1,
        aim=2,
    )

    probes = [collide.Rectangle(int(x), int(y), 40, 40) for x, y in starts]
    their_probes = [pygame.Rect(probe) for probe in probes]
    row(
        "Python: query_rect",
        lambda: [len(world.query_rect(probe)) for probe in probes],
        "pygame",
        lambda: [len(probe.collidelistall(rects)) for probe in their_probes],
        must=0.45,
        aim=0.7,
    )

    hero = starts[0]
    horde = in_the_open(hero + random.normal(0, 120, (2000, 2)), rects)
    eyes, (crowded, crowded_space) = np.array(horde), level(walls, horde)
    row(
        "Python: raycast_many, through a horde",
        lambda: crowded.raycast_many(eyes, hero, mask=WALLS).hit.tolist(),
        "pymunk",
        partial(pymunk_hits, crowded_space, [(enemy, hero) for enemy in horde]),
        must=12,
        aim=30,
    )
