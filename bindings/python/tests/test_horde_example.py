"""The top-down example can be played, and its walls hold."""

import runpy
import subprocess
import sys
from pathlib import Path

import pygame

EXAMPLE = Path(__file__).parents[3] / "examples/python/horde.py"
horde = runpy.run_path(str(EXAMPLE))


def test_the_demo_uses_every_weapon_and_times_each_part(tmp_path):
    command = [sys.executable, EXAMPLE, "--headless", "--picture", tmp_path / "end.png"]
    report = subprocess.check_output(command, text=True)
    assert all(f"by {weapon}" in report for weapon in ("bullet", "blast", "sword"))
    assert all(f"{part} " in report for part in ("door", "sight", "crowd", "weapons"))
    assert pygame.image.load(tmp_path / "end.png").get_size() == (1200, 760)


def test_it_opens_a_window_and_reads_the_keyboard(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    report = subprocess.check_output([sys.executable, EXAMPLE, "--frames", "3"], text=True)
    assert "kills: none" in report


def test_the_west_room_is_hidden_and_safe_until_the_door_opens():
    game, controls = horde["Game"](), horde["Controls"]
    west = [row for row, enemy in enumerate(game.enemies) if enemy.x < 420]
    game.step(controls((0, 0), (450, 380), blast=True))
    assert game.kills["blast"] > 0 and not game.can_see[west].any()
    assert all(game.enemies[row].x < 424 for row in west)

    for frame in range(31):
        game.step(controls((0, 0), (0, 0), door=frame == 0))
    assert game.door.y == horde["DOOR_OPEN"] and game.can_see[west].any()
