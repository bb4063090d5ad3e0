"""Races Python's moves against a sweep in plain Python, and its queries against game libraries."""

import gc
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import queries
from hash_sweep import HashSweep

import collide

sys.path.insert(0, str(Path(__file__).parents[1]))
from race import race, report_speed, timed

ROUNDS = 11
CELL_SIZES = (16, 24, 32, 48, 64)


def load_trace():
    command = ["cargo", "run", "--quiet", "--release", "--", "trace"]
    data = subprocess.run(command, cwd=Path(__file__).parent, stdout=subprocess.PIPE, check=True)
    rows = np.frombuffer(data.stdout).reshape(-1, 4)
    tiles, movers = map(int, rows[0, :2])
    boxes, steps = np.split(rows[1:], [tiles + movers])
    steps = steps.reshape(-1, movers, 4)
    return boxes.tolist(), np.ascontiguousarray(steps[..., :2]), steps[..., 2:]


BOXES, TARGETS, ENDS = load_trace()
MOVERS = TARGETS.shape[1]
PAIRS = [list(map(tuple, frame)) for frame in TARGETS.tolist()]
gc.freeze()


def our_world():
    world, rects = collide.World(), [collide.Rectangle(*box) for box in BOXES]
    for rect in rects:
        world.add(rect)
    return world, rects[-MOVERS:]


def peer_world(cell_size):
    world = HashSweep(cell_size)
    return world, [world.add(*box) for box in BOXES][-MOVERS:]


def one_by_one(world, movers):
    for frame in PAIRS:
        for mover, target in zip(movers, frame, strict=True):
            world.move(mover, target)


def in_batches(world, movers):
    for frame in TARGETS:
        world.move_many(movers, frame)


def in_plain_python(world, movers, frames=None):
    for frame in PAIRS[:frames]:
        for mover, (x, y) in zip(movers, frame, strict=True):
            world.move(mover, x, y)


def contestant(set_up, play):
    """Times a replay, and checks that it ends where the recording did."""
    world, movers = set_up()
    seconds = timed(lambda: play(world, movers))
    apart = np.abs([(mover.x, mover.y) for mover in movers] - ENDS[-1]).max(axis=1)
    assert (apart < 0.1).mean() >= (0.99 if play is in_plain_python else 1)
    return seconds


def main():
    def trial(cell_size):
        return min(timed(partial(in_plain_python, *peer_world(cell_size), 5)) for _ in range(2))

    cell_size = min(CELL_SIZES, key=trial)
    print(f"walk from Python: the peer is fastest with cells of {cell_size} px", file=sys.stderr)
    single, batch, peer = race(
        ROUNDS,
        MOVERS * len(TARGETS),
        partial(contestant, our_world, one_by_one),
        partial(contestant, our_world, in_batches),
        partial(contestant, partial(peer_world, cell_size), in_plain_python),
    )
    name = "a spatial hash in plain Python"
    report_speed("Python: one move", single, name, peer, must=2, aim=4)
    report_speed("Python: move_many, per move", batch, name, peer, must=12, aim=30)
    queries.main(ROUNDS)


if __name__ == "__main__":
    main()
