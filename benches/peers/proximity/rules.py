"""The three simulations that every contestant computes a frame of."""

import math

import numpy as np

COUNT = 20_000
# Boids and fluid: each point has about 20 neighbours within R, in a square of SIDE x SIDE.
R = 10.0
SIDE = R * math.sqrt(COUNT * math.pi / 20)
COHESION, ALIGNMENT, SEPARATION = 0.01, 0.1, 0.5
STIFFNESS, REST_DENSITY = 50.0, 3.0
# Circles: their areas add up to about 0.9 of a square of ARENA x ARENA.
RADII, ARENA = (1.5, 5.0), 900.0


def steering(velocities, counts, offsets, their_velocities, crowding):
    """A boid's acceleration, from four sums over its neighbours."""
    counts = counts[:, None]
    pull = COHESION * offsets + ALIGNMENT * (their_velocities - counts * velocities)
    return pull / np.maximum(counts, 1) - SEPARATION * crowding


def load(density):
    """A particle's pressure over the square of its density."""
    return STIFFNESS * (density - REST_DENSITY) / (density * density)
