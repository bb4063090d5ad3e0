// Single moves and walks, with filters and responses of one's own.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Circle, Polyline, Rectangle, World } from "collide2d/world";

import { assertNear, assertSame, corridor, projectFile, xy } from "./world-support.mjs";

for (const [file, count, within] of [
  ["sweep_bump", 300, 1e-9],
  ["sweep_reports", 16, 1e-6],
]) {
  test(`the cases of ${file} end as recorded`, () => {
    const { cases } = JSON.parse(
      projectFile(`crates/collide-world/tests/world/cases/${file}.json`),
    );
    assert.equal(cases.length, count);
    for (const { obstacles, mover, target, position, collisions } of cases) {
      const world = new World();
      const bodies = obstacles.map(({ rect, response }) =>
        world.add(Object.assign(new Rectangle(...rect), { response })),
      );
      const moved = world.move(new Rectangle(...mover), target, {
        filter: (_, other) => other.response,
      });
      assertNear(xy(moved.position), position, within);
      assertSame(
        moved.collisions.map(({ rect }) => rect),
        collisions.map(({ obstacle }) => bodies[obstacle]),
      );
      moved.collisions.forEach(({ normal, touch }, at) =>
        assertNear(
          [...xy(normal), ...xy(touch)],
          [...collisions[at].normal, ...collisions[at].touch],
          within,
        ),
      );
    }
  });
}

test("a result has every field, and outlasts later calls and removals", () => {
  const { world, hero, wall, coin } = corridor();
  const floor = world.add(new Rectangle(-99, 24, 139, 5));
  const moved = world.move(hero, [56, 10]);
  for (const body of [wall, coin, floor]) world.remove(body);
  for (const x of [1, 2, 3]) world.add(new Rectangle(x, 99, 1, 1));
  world.move(hero, [0, 200]);
  hero.w = 3;

  assert.deepEqual(
    [xy(moved.position), [...moved.start]],
    [
      [28, 10],
      [0, 0, 12, 14],
    ],
  );
  assertSame([moved.floor, moved.wall, moved.ceiling], [floor, wall, null]);
  assert.deepEqual(
    [moved.onFloor, moved.onWall, moved.onCeiling, moved.capped],
    [true, true, false, false],
  );
  assertNear([...xy(moved.floorNormal), ...xy(moved.wallNormal)], [0, -1, -1, 0]);
  const [passed, hit] = moved.collisions;
  assertSame([passed.rect, hit.rect], [coin, wall]);
  assert.deepEqual(
    [passed.response, passed.endsLeg, hit.response, hit.endsLeg, hit.overlaps],
    ["pass", false, "slide", true, false],
  );
  assertNear(
    [...xy(hit.normal), ...xy(hit.touch), ...xy(hit.point), hit.time, hit.distance],
    [-1, 0, 28, 5, 40, 12, 0.5, 0.5],
  );
});

test("checkMove moves nothing, and a mover need not be in the world", () => {
  const [{ world, hero }, other] = [corridor(), new World()];
  assert.deepEqual([world.checkMove(hero, [99, 0]).position.x, hero.x], [28, 0]);
  const ball = other.add(new Circle(0, -30, 5));
  const { start } = world.move(ball, [99, -30]);
  assert.deepEqual([start instanceof Circle, start.x, start.radius, ball.x], [true, 0, 5, 35]);
  assertSame(other.queryPoint([35, -30]), [ball]);
});

test("a filter is a name, a table or a function", () => {
  const { world, hero, wall, coin } = corridor();
  world.update(wall, { layer: 6 });
  const end = (options) => world.checkMove(hero, [38, 0], options).position.x;
  assert.deepEqual(
    ["bounce", "BLOCK", "pass", null].map((filter) => end({ filter })),
    [18, 28, 38, 38],
  );
  assert.equal(end({ filter: { 1: "block" } }), 8);
  assert.equal(end({ filter: { 2: "bounce", 4: "block" } }), 18);
  assert.equal(
    end({
      filter: new Map([
        [4, "block"],
        [2, "bounce"],
      ]),
    }),
    28,
  );
  assert.equal(end({ filter: (self, other) => self === hero && other === coin && "block" }), 8);
  assert.equal(end({ filter: () => "default" }), 28);
  assert.deepEqual(
    [end({ mask: 1 }), end({ ignore: wall }), end({ ignore: new Set([coin]) })],
    [38, 38, 28],
  );
});

test("a filter is asked about a mover whose outline is new to the library", () => {
  const { world } = corridor();
  const ball = new Circle(0, -30, 4.25);
  for (let radius = 100; radius < 1300; radius++) new Circle(0, 0, radius);
  assert.equal(world.checkMove(ball, [99, -30], { filter: () => "block" }).position.x, 35.75);
});

test("a filter may query and check moves, but changes nothing", () => {
  const { world, hero, wall, coin } = corridor();
  const [snapshot, before] = [world.snapshot(), world.toBytes()];
  const during = (action) => world.move(hero, [99, 0], { filter: () => void action() });
  const changes = [
    () => (wall.x = 0),
    () => world.add(new Circle(0, 0, 1)),
    () => world.remove(coin),
    () => world.update(coin, {}),
    () => world.move(wall, [0, 0]),
    () => new World().move(wall, [0, 0]),
    () => new World().moveMany([wall], [0, 0]),
    () => world.moveMany([wall], [0, 0]),
    () => world.moveSolid(wall, [0, 0]),
    () => world.restore(snapshot),
    () => world.free(),
  ];
  for (const change of changes) assert.throws(() => during(change), /cannot change inside/);
  assert.deepEqual(world.toBytes(), before);

  const filter = (_, other) => {
    const inner = world.checkMove(coin, [99, 4], { filter: (_, met) => met === wall && "block" });
    return inner.position.x === 36 && other === wall && "bounce";
  };
  assert.equal(world.move(hero, [38, 0], { filter }).position.x, 18);
});

test("what a callback throws comes out as itself, and nothing moves", () => {
  const { world, hero } = corridor();
  for (const thrown of [new Error("mine"), undefined]) {
    const fail = () => {
      throw thrown;
    };
    world.addResponse("fail", fail);
    for (const filter of [fail, "fail"]) {
      assert.throws(
        () => world.move(hero, [99, 0], { filter }),
        (error) => error === thrown,
      );
    }
  }
  assert.throws(() => world.move(hero, [99, 0], { filter: () => true }), /the filter's answer/);
  assert.throws(() => world.move(hero, [99, 0], { filter: () => "slid" }), /"slid".*slide/);
  const endless = () => world.checkMove(hero, [99, 0], { filter: endless });
  assert.throws(endless, /nest/);
  assert.deepEqual([hero.x, world.move(hero, [99, 0]).position.x], [0, 28]);
});

test("a filter may make the memory grow", () => {
  const { world, hero, wall } = corridor();
  const filter = (_, other) => {
    new World().addTiles(new Array(4096).fill(new Uint8Array(4096)), [1, 1]);
    return other === wall && "bounce";
  };
  assert.equal(world.move(hero, [38, 0], { filter }).position.x, 18);
});

test("a response of one's own gives a target or a name", () => {
  const { world, hero, wall } = corridor();
  world.addResponse("sticky", (_, { touch }, target) => [touch.x, (touch.y + target.y) / 2]);
  world.addResponse("Rubber", (self, { rect }) =>
    self === hero && rect === wall ? "bounce" : "pass",
  );
  const { position, collisions } = world.checkMove(hero, [56, 40], { filter: "sticky" });
  assert.deepEqual([xy(position), collisions.at(-1).response], [[28, 30], "sticky"]);
  for (const filter of [() => "Rubber", { 1: "Rubber" }]) {
    assert.equal(world.checkMove(hero, [38, 0], { filter }).position.x, 18);
  }
  world.addResponse("sticky", () => [NaN, 0]);
  assert.throws(() => world.move(hero, [56, 40], { filter: "sticky" }), RangeError);
  assert.throws(() => world.addResponse("slide", () => "block"), /built-in/);
});

test("a walk follows the ground, within its options", () => {
  const world = new World();
  world.add(new Polyline([-99, 100, 0, 100, 64, 68, 160, 68]));
  const walked = (x, options) => world.walk(new Rectangle(-30, 86, 12, 14), [x, 86.5], options);
  assertNear(xy(walked(20).position), [20, 70]);
  assertNear(xy(walked(20, { maxSlope: 20 }).position), [-12, 86]);

  world.add(new Rectangle(-60, 97, 10, 3));
  assertNear(xy(walked(-58).position), [-50, 86]);
  assertNear(xy(walked(-58, { step: 3 }).position), [-58, 83]);
  assert.deepEqual(
    [walked(-80, { step: 3 }).onFloor, walked(-80, { step: 3, snap: 0 }).onFloor],
    [true, false],
  );
});

test("cornerCorrection slips past a corner, and a world has its own up and legs", () => {
  const { world, hero } = corridor({ up: [1, 0] });
  hero.y = 48;
  assert.deepEqual(xy(world.checkMove(hero, [99, 48], { cornerCorrection: 3 }).position), [99, 50]);
  assert.deepEqual([world.up, world.move(hero, [99, 48]).onCeiling], [{ x: 1, y: 0 }, true]);
  assert.equal(new World({ up: null }).up, null);
  const short = corridor({ maxLegs: 1 });
  assert.ok(short.world.move(short.hero, [56, 10]).capped);
});
