"""Wherever an interrupt or a finalizer strikes, the objects end up agreeing with the world."""

import gc
import itertools
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from world_support import put

import collide
from collide import Circle, Rectangle, World
from collide._locking import is_inside_a_call, lock

PACKAGE = str(Path(collide.__file__).parent)
EVERYWHERE = (-1000, -1000, 2000, 2000)

CALLS = [
    "world.add(newcomer)",
    "world.add_tiles([[1]], (4, 4), origin=(200, 0))",
    "world.remove(wall)",
    "hero.pos = (3, -7)",
    "ball.radius = 3",
    "world.move(ball, (40, -9))",
    "world.move(hero, (40, 0))",
    "world.move(hero, (40, 0), lambda this, other: other is not None and 'slide')",
    "world.check_move(newcomer, (40, 0), 'pass').collisions[0].rect",
    "world.move_many([hero, ball], by=(30, 0)).collisions.rect",
    "world.move_solids([lift, tiles], by=(5, -1))",
    "world.resize(hero, (2, 4))",
    "world.restore(saved)",
    "world.query_rect(EVERYWHERE)",
    "world.drain_events()",
]


def game():
    """The hero is in a second world too, and the snapshot has other members and positions."""
    world, other = World(events=True), World()
    tiles = world.add_tiles([[1]], (4, 4), origin=(-50, 50))
    hero, lift = put(world, 0, -5, 2, 2, actor=True), put(world, -5, 2, 10, 1)
    gone, saved = put(world, 0, 0, 1, 1, sensor=True), world.snapshot()
    wall, ball, newcomer = put(world, 20, -50, 2, 99), Circle(0, -9, 1), Rectangle(9, 0, 1, 1)
    world.add(ball)
    other.add(hero)
    world.move(hero, (0, 0))
    world.remove(gone)
    return SimpleNamespace(**locals(), EVERYWHERE=EVERYWHERE)


def run_with_intrusion(call, names, line, intrude):
    """Runs `intrude` before that line of the package's. Tells whether the call had so many."""
    lines = itertools.count()

    def trace(frame, event, _argument):
        if not frame.f_code.co_filename.startswith(PACKAGE) or frame.f_code.co_name == "__del__":
            return None
        if event == "line" and next(lines) == line:
            intrude()
        return trace

    gc.disable()  # an exception in the finalizer of an earlier world would be lost
    sys.settrace(trace)
    try:
        exec(call, vars(names).copy())
    finally:
        sys.settrace(None)
        gc.enable()
    return next(lines) > line


def check_agreement(names):
    known = [names.hero, names.lift, names.gone, names.wall, names.ball, names.newcomer]
    fields = {id(shape): tuple(shape.bounds) for shape in known}
    for world in names.world, names.other:
        loaded = World.from_bytes(world.to_bytes())
        assert [tuple(shape.bounds) for shape in loaded] == [fields[id(shape)] for shape in world]
        assert [shape for shape in known if shape in world] == sorted(world, key=known.index)
    assert names.world.query_point(names.tiles.origin)[0].tiles is names.tiles
    assert all(event.body is names.hero for event in names.world.drain_events())
    names.world.move(names.hero, names.hero.pos)


@pytest.mark.parametrize("call", CALLS)
def test_an_interrupt_at_any_line(call):
    def interrupt():
        raised.append(KeyboardInterrupt())
        raise raised[0]

    for line in itertools.count():
        names, raised, caught = game(), [], []
        try:
            if not run_with_intrusion(call, names, line, interrupt):
                break
        except KeyboardInterrupt as error:
            caught.append(error)
        while is_inside_a_call():  # unlike a signal, a tracer can strike as a `with` ends
            lock.__exit__(None, None, None)
        assert caught == raised
        check_agreement(names)
    assert line > 5


@pytest.mark.parametrize("intrusion", ["query", "move", "remove"])
@pytest.mark.parametrize("call", [call for call in CALLS if "lambda" not in call])
def test_a_finalizers_call_at_any_line(call, intrusion):
    def intrude():
        if intrusion == "query":
            assert None not in names.world.query_rect(EVERYWHERE)
        elif intrusion == "move":
            names.world.move(names.hero, (-3, -20))
        elif names.wall in names.world and "remove" not in call:
            names.world.remove(names.wall)
            names.world.add(names.wall)

    for line in itertools.count():
        if not run_with_intrusion(call, names := game(), line, intrude):
            break
        check_agreement(names)
    assert line > 5
