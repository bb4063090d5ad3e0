"""The frames, as the docs teach them."""

from rules import SIDE, R, load, steering

import collide


def boids(points, velocities):
    pairs = collide.pairs_within(points, R, wrap=(SIDE, SIDE))
    offsets, crowding = pairs.sum(along="offset"), pairs.sum(power=1, along="direction")
    return steering(velocities, pairs.sum(), offsets, pairs.sum(velocities), crowding)


def fluid(points):
    pairs = collide.pairs_within(points, R)
    loads = load(1 + pairs.sum(power=3))
    slopes = pairs.sum(power=2, along="direction")
    return -(loads[:, None] * slopes + pairs.sum(loads, power=2, along="direction"))


def circles(points, radii):
    pairs = collide.touching(points, radii)
    return pairs.sum(weights=pairs.limit - pairs.distance, along="direction") / -2
