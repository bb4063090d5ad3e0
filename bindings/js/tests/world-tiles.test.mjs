// Tile layers, and sensors with their events.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Polygon, Rectangle, Tile, World } from "collide2d/world";

import { assertSame, COIN, corridor, LEDGE, room, WALL, xy } from "./world-support.mjs";

test("a hero lands on a ledge, and drops through it", () => {
  const { world, tiles, hero } = room();
  const { floor, collisions } = world.walk(hero, [18, 99]);
  assert.ok(floor instanceof Tile && floor.tiles === tiles && floor === collisions[0].rect);
  assert.deepEqual(
    [floor.row, floor.column, floor.value, ...floor, floor.points],
    [1, 1, LEDGE, 16, 16, 16, 16, null],
  );
  assert.equal(world.options(floor).oneWay, true);
  assert.equal(world.walk(hero, [18, 99], { dropThrough: true }).floor.value, WALL);
  assert.equal(hero.y, 34);
});

test("a tile is the same object in every result, and is read-only", () => {
  const { world, tiles } = room();
  const [ramp] = world.queryPoint([95, 47]);
  assert.equal(world.raycast([88, 0], [88, 99]).rect, ramp);
  assert.deepEqual(ramp.points.flatMap(xy), [0, 16, 16, 0, 16, 16]);
  assert.ok(ramp.copy() instanceof Polygon);
  assertSame(world.queryRect(ramp), []);
  assert.equal(world.raycast([88, 0], [88, 99], { ignore: ramp }).point.y, 48);
  assert.equal(world.raycast([88, 0], [88, 99], { ignore: tiles }), null);
  for (const change of [
    () => (ramp.x = 0),
    () => world.move(ramp, [0, 0]),
    () => world.add(ramp),
  ]) {
    assert.throws(change, TypeError);
  }
  assert.throws(() => world.remove(ramp), /write 0/);
  assert.ok(world.has(ramp));
  tiles.set(2, 5, WALL);
  assert.deepEqual(
    [world.has(ramp), ramp.value, world.queryPoint([95, 47])[0].value],
    [false, 4, WALL],
  );
});

test("cells are read and written, one or a block at a time", () => {
  const given = [Uint8Array.of(0, 1, 0), [false, true, true]];
  const tiles = new World().addTiles(given, [10, 20], { origin: [-5, 0] });
  given[0].fill(1);
  assert.deepEqual(
    [tiles.shape, xy(tiles.origin), xy(tiles.tileSize)],
    [
      [2, 3],
      [-5, 0],
      [10, 20],
    ],
  );
  assert.deepEqual([tiles.cellAt([15, 39]), tiles.cellAt([25, 0])], [{ row: 1, column: 2 }, null]);
  tiles.set(0, 0, 1);
  tiles.setBlock(0, 1, [[0], [0]]);
  assert.throws(() => tiles.setBlock(1, 2, [[0, 0]]), RangeError);
  assert.throws(() => tiles.set(0, 0, 7), RangeError);
  assert.throws(() => tiles.get(2, 0), /row is 2/);
  assert.deepEqual(tiles.toArray(), [Uint8Array.of(1, 0, 0), Uint8Array.of(0, 0, 1)]);
});

test("bad cells are named", () => {
  const add = (cells, options) => () => new World().addTiles(cells, [1, 1], options);
  assert.throws(add([[0, 1], [0]]), /row 1 of cells has 1 values/);
  assert.throws(add([[0], [256]]), /row 1, column 0 is 256/);
  assert.throws(add([Int8Array.of(0, -1)]), /row 0, column 1 is -1/);
  assert.throws(add([["1"]]), TypeError);
  assert.throws(add([0, 1]), /row 0 of cells must be a list/);
  assert.throws(add([[2]]), RangeError);
  assert.throws(add([[1]], { kinds: { wall: {} } }), /"wall"/);
  assert.throws(add([[1]], { kinds: { 1: { one_way: true } } }), /oneWay/);
  assert.throws(add(new Array(2 ** 15).fill(new Uint8Array(2 ** 14))), RangeError);
});

test("a layer moves with its tiles and its riders, and can be removed", () => {
  const { world, tiles, hero } = room();
  const { floor } = world.move(hero, [18, 99]);
  assertSame(world.moveSolids(tiles, [5, -3]).carried, [hero]);
  assert.deepEqual(
    [xy(tiles.origin), xy(floor), xy(hero)],
    [
      [5, -3],
      [21, 13],
      [23, -1],
    ],
  );
  world.remove(tiles);
  assert.deepEqual([world.has(tiles), world.has(floor)], [false, false]);
  assert.throws(() => tiles.get(0, 0), /no longer in a world/);
});

test("a walk right through a coin gives both events", () => {
  const { world, hero } = room();
  hero.y = 34;
  world.walk(hero, [66, 34]);
  const [enter, exit] = world.drainEvents();
  assertSame(
    [enter.kind, enter.body, exit.kind, exit.sensor],
    ["enter", hero, "exit", enter.sensor],
  );
  assert.deepEqual([enter.sensor.value, world.drainEvents()], [COIN, []]);
  hero.x = 50;
  assertSame(world.inside(enter.sensor), [hero]);
});

test("writing x and then y is one placement", () => {
  const { world, hero } = corridor({ events: true });
  hero.x = 15;
  hero.y = 100;
  assert.deepEqual(world.drainEvents(), []);
});

test("events name what was removed, even once its place is taken", () => {
  const { world, hero, coin } = corridor({ events: true });
  hero.x = 15;
  world.remove(coin);
  const gem = world.add(new Rectangle(20, 4, 4, 4), { sensor: true });
  world.remove(hero);
  world.add(new Rectangle(0, 99, 1, 1));
  const events = world.drainEvents().flatMap(({ kind, sensor, body }) => [kind, sensor, body]);
  assertSame(events, [
    "enter",
    coin,
    hero,
    "exit",
    coin,
    hero,
    "enter",
    gem,
    hero,
    "exit",
    gem,
    hero,
  ]);
  assert.throws(() => new World().drainEvents(), /events/);
});
