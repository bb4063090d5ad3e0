"""Races the collision work of the horde example against the same frames with single calls."""

import os
import runpy
import sys
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1]))
from race import race, report_speed

ROUNDS, WARM_UP, FRAMES = 5, 150, 100
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # stdout is for the rows
horde = runpy.run_path(str(Path(__file__).parents[3] / "examples/python/horde.py"))


class SingleCalls(horde["Game"]):
    """The same game, with a call for each enemy."""

    def look(self):
        raycast, player, walls = self.world.raycast, self.player.pos, horde["WALLS"]
        return np.array([not raycast(enemy.pos, player, mask=walls) for enemy in self.enemies])

    def crowd(self, steps):
        move = self.world.move
        for enemy, (x, y) in zip(self.enemies, steps.tolist(), strict=True):
            move(enemy, (enemy.x + x, enemy.y + y))


def play(kind, endings):
    """The seconds of collision work, once the enemies have gathered. Steering is not counted."""
    game = kind()
    for frame in range(WARM_UP + FRAMES):
        if frame == WARM_UP:
            game.seconds.clear()
        game.step(horde["demo"](game, frame))
    endings.add(game.world.positions(game.enemies).tobytes())
    return sum(game.seconds.values()) - game.seconds["steering"]


def main():
    endings = set()
    ours, singles = race(
        ROUNDS, FRAMES, lambda: play(horde["Game"], endings), lambda: play(SingleCalls, endings)
    )
    assert len(endings) == 1
    report_speed("Python: a frame of the horde", ours, "single calls", singles, must=5, aim=10)


if __name__ == "__main__":
    main()
