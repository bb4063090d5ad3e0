// Snapshots, bytes and pictures.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Capsule, Circle, Polygon, Polyline, Rectangle, World } from "collide2d/world";

import { assertSame, corridor, projectFile, room, WALL, xy } from "./world-support.mjs";

test("restore brings back the bodies, their geometry and the cells", () => {
  const { world, tiles, hero } = room();
  const polygon = world.add(new Polygon([0, 0, 8, 0, 0, 6], [0, -99]));
  const ball = world.add(new Circle(50, -99, 2));
  const [before, snapshot] = [JSON.stringify([...world]), world.snapshot()];
  for (let round = 0; round < 2; round++) {
    tiles.set(3, 0, 0);
    world.moveSolids(tiles, [9, 9]);
    world.resize(polygon, [2, 2]);
    world.remove(hero);
    const late = world.add(new Rectangle(0, 0, 1, 1));
    world.remove(tiles);
    hero.w = ball.radius = 5;
    world.restore(snapshot);
    assertSame([...world], [hero, polygon, ball]);
    assert.equal(JSON.stringify([...world]), before);
    assert.deepEqual([world.has(late), tiles.get(3, 0), xy(tiles.origin)], [false, WALL, [0, 0]]);
    assert.equal(world.move(hero, [18, 99]).position.y, 2);
  }
});

test("a snapshot keeps its unread events, and what they name", () => {
  const { world, hero, coin } = corridor({ events: true });
  hero.x = 15;
  world.remove(coin);
  const snapshot = world.snapshot();
  world.drainEvents();
  world.restore(snapshot);
  assertSame(
    world.drainEvents().map(({ sensor }) => sensor),
    [coin, coin],
  );
});

test("a snapshot that cannot be restored changes nothing", () => {
  const [{ world, hero }, other] = [corridor(), new World()];
  const snapshot = world.snapshot();
  assert.throws(() => other.restore(snapshot), /of another world/);
  world.remove(hero);
  other.add(hero);
  assert.throws(() => world.restore(snapshot), /now in another world/);
  other.remove(hero);
  snapshot.free();
  assert.throws(() => world.restore(snapshot), /freed/);
  assert.equal(world.size, 2);
});

test("bytes hold every kind of shape, and the tiles", () => {
  class Game extends World {}
  const { world } = room();
  const shapes = [
    new Circle(1, 2, 3),
    new Capsule(1, 2, 3, 4),
    new Polygon([0, 0, 8, 0, 0, 6], [1, 2]),
    new Polyline([0, 0, 5, 5]),
  ];
  for (const shape of shapes) world.add(shape, { layer: 2 });
  const loaded = Game.fromBytes(world.toBytes().buffer);
  assert.ok(loaded instanceof Game);
  assert.deepEqual(
    [...loaded].map((each) => [each.constructor, each.toJSON()]),
    [...world].map((each) => [each.constructor, each.toJSON()]),
  );
  assert.deepEqual(loaded.toBytes(), world.toBytes());
  assert.equal(loaded.move([...loaded][0], [18, 99]).floor.tiles.get(3, 0), WALL);
});

test("a loaded event whose sensor was removed has an empty rectangle", () => {
  const { world, hero, coin } = corridor({ events: true });
  hero.x = 15;
  world.remove(coin);
  const [enter, exit] = World.fromBytes(world.toBytes()).drainEvents();
  assert.deepEqual(
    [...enter.sensor, enter.sensor === exit.sensor, exit.body.x],
    [0, 0, 0, 0, true, 15],
  );
});

test("the file that Rust saved in format 1 opens, and no damaged form of it", () => {
  const bytes = projectFile("crates/collide-world/tests/world/data/world_v1.bin");
  const world = World.fromBytes(bytes);
  const hero = [...world].find(({ x, y }) => x === 18 && y === 0.001);
  // It was saved while it dropped through a ledge.
  assert.deepEqual(xy(world.move(hero, [18, 5]).position), [18, 5]);
  for (let at = 0; at < bytes.length; at += 7) {
    assert.throws(() => World.fromBytes(bytes.subarray(0, at)), RangeError);
    assert.throws(() => World.fromBytes(bytes.with(at, bytes[at] ^ 1)), RangeError);
  }
});

test("a picture shows moves, and names as text", () => {
  const { world, hero, wall } = corridor();
  wall.name = "<b>&\0";
  const [plain, moved] = [world.toSvg(), world.walk(hero, [56, 10])];
  assert.match(plain, /&lt;b&gt;&amp;/);
  assert.ok(world.toSvg(moved).length > plain.length);
  assert.equal(world.toSvg([moved]), world.toSvg(moved));
  assert.notEqual(world.toSvg({ view: [0, 0, 10, 10] }), world.toSvg());
  assert.throws(() => world.toSvg([hero]), /each of moves/);
});
