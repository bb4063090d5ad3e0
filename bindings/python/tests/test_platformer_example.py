"""The pygame example can be won, lost and played."""

import re
import runpy
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

EXAMPLE = Path(__file__).parents[3] / "examples/python/platformer.py"


def test_the_recorded_run_takes_every_coin(tmp_path):
    command = [sys.executable, EXAMPLE, "--headless", "--picture", tmp_path / "end.png"]
    assert "coins: 7 of 7, times crushed: 0" in subprocess.check_output(command, text=True)
    assert pygame.image.load(tmp_path / "end.png").get_size() == (768, 336)


def test_it_opens_a_window_and_reads_the_keyboard(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    report = subprocess.check_output([sys.executable, EXAMPLE, "--frames", "3"], text=True)
    assert "coins: 0 of 7" in report


def test_a_hero_who_waits_under_the_crusher_starts_again():
    example = runpy.run_path(str(EXAMPLE))
    game = example["Game"]()
    game.hero.x = game.crusher.x
    for _ in range(140):
        game.step(set())
    assert (game.deaths, game.hero.x) == (1, example["START"][0])


def test_the_hero_walks_over_the_hill_and_the_stairs_but_not_back_up_the_steep_face():
    game = runpy.run_path(str(EXAMPLE))["Game"]()
    for _ in range(195):
        game.step({"right"})
    assert game.hero.x > 25 * 24 and game.deaths == 0
    for _ in range(60):
        game.step({"left"})
    assert game.hero.pos == pytest.approx((23.5 * 24, 13 * 24 - game.hero.h))


def test_it_plays_a_tiled_map_and_writes_its_picture(tmp_path):
    level = EXAMPLE.parents[1] / "levels/cave.tmx"
    selectors = ["--solid", "collides", "--one-way", "oneway", "--sensor", "coin"]
    command = [
        sys.executable,
        EXAMPLE,
        level,
        *selectors,
        "--headless",
        "--svg",
        tmp_path / "a.svg",
    ]
    assert re.search("coins: [1-9] of 8", subprocess.check_output(command, text=True))
    assert "</svg>" in (tmp_path / "a.svg").read_text(encoding="utf-8")
