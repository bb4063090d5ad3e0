// Batches of moves, moving solids, queries and rays.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Circle, Rectangle, World } from "collide2d/world";

import { assertNear, assertSame, corridor, room, xy } from "./world-support.mjs";

for (const [many, one] of [
  ["moveMany", "move"],
  ["walkMany", "walk"],
]) {
  test(`${many} is that many calls of ${one}`, () => {
    const [batched, single] = [room(), room()].map(({ world, hero }) => ({
      world,
      movers: [hero, ...[4, 40, 60].map((x) => world.add(new Circle(x, 5, 3)))],
    }));
    for (let frame = 0; frame < 30; frame++) {
      const targets = single.movers.map(({ x, y }, at) => [
        x + 9 * Math.sin(frame + at),
        y + 9 * Math.cos(frame) + 5,
      ]);
      const batch = batched.world[many](batched.movers, targets);
      const moves = single.movers.map((mover, at) => single.world[one](mover, targets[at]));
      assert.deepEqual([...batch.positions], single.movers.flatMap(xy));
      assert.deepEqual(batched.movers.map(xy), single.movers.map(xy));
      for (const flag of ["onFloor", "onWall", "onCeiling"]) {
        assert.deepEqual(
          Array.from(batch[flag], Boolean),
          moves.map((moved) => moved[flag]),
        );
      }
      const hits = moves.flatMap(({ collisions }, mover) =>
        collisions.map((hit) => ({ ...hit, mover })),
      );
      for (const name of ["mover", "time", "response"])
        assert.deepEqual(
          [...batch.collisions[name]],
          hits.map((hit) => hit[name]),
        );
      for (const name of ["normal", "touch", "point"])
        assert.deepEqual(
          [...batch.collisions[name]],
          hits.flatMap((hit) => xy(hit[name])),
        );
      assert.deepEqual(
        batch.collisions.rect.map(String).filter((text) => text.startsWith("Tile")),
        hits.map(({ rect }) => String(rect)).filter((text) => text.startsWith("Tile")),
      );
    }
  });
}

test("bullets are rows of numbers, each of which may ignore its owner", () => {
  const { world, hero, wall, coin } = corridor();
  const rows = [[-20, 5, 2, 2], { x: -20, y: 5, w: 2, h: 2 }];
  for (const bullets of [rows, Float32Array.of(-20, 5, 2, 2, -20, 5, 2, 2)]) {
    const batch = world.moveMany(bullets, { by: [300, 0], filter: "block", ignore: [hero, null] });
    assert.deepEqual([...batch.positions], [38, 5, -2, 5]);
    assertSame(batch.collisions.rect, [coin, wall, hero]);
  }
  assert.deepEqual(
    [...world.moveMany(rows, null, { by: { x: 300, y: 0 }, ignore: hero }).positions],
    [38, 5, 38, 5],
  );
  assert.equal(world.moveMany([], []).collisions.length, 0);
});

test("a guest's second move starts where its first ended", () => {
  const [{ world, hero }, other] = [corridor(), new World()];
  const guest = other.add(new Rectangle(0, -30, 2, 2));
  const { positions } = world.moveMany([guest, hero, guest], { by: [25, 0] });
  assert.deepEqual([[...positions], world.size], [[25, -30, 25, 0, 38, -30], 3]);
  assertSame(other.queryPoint([39, -29]), [guest]);
});

test("a batch that fails moves nobody", () => {
  const { world, hero, coin } = corridor();
  const fails = (message, ...given) => assert.throws(() => world.moveMany(...given), message);
  fails(RangeError, [hero, coin], [5, 0, NaN, 0]);
  fails(/2 rects, but 1 targets/, [hero, coin], [5, 0]);
  fails(/either targets or by/, [hero], [5, 0], { by: [5, 0] });
  fails(/either targets or by/, [hero]);
  fails(/not a function/, [hero], [5, 0], { filter: () => "slide" });
  fails(/rects\[1\]/, [hero, null], [5, 0, 5, 0]);
  fails(/x, y, w and h/, new Float64Array(6), [5, 0]);
  fails(/ignore has 2 items/, [hero], [5, 0], { ignore: [coin, coin] });
  assert.deepEqual([...world.positions([hero, coin]), hero.x], [0, 0, 20, 4, 0]);
});

test("a batch's obstacles can be read after their removal", () => {
  const { world, hero, wall, coin } = corridor();
  const [batch, rays] = [world.moveMany([hero], [99, 0]), world.raycastMany([0, -9], [99, -9])];
  for (const body of [wall, coin]) world.remove(body);
  for (const x of [1, 2]) world.add(new Rectangle(x, 99, 1, 1));
  assertSame([...batch.collisions.rect, ...rays.rect], [coin, wall, wall]);
});

test("solids carry, push and crush", () => {
  const { world, hero, wall } = corridor();
  const [lift, ram] = [
    world.add(new Rectangle(0, 14, 16, 4)),
    world.add(new Rectangle(-20, -5, 8, 8)),
  ];
  assertSame(world.moveSolid(lift, [2, 10]).carried, [hero]);
  assert.deepEqual(
    [xy(lift), xy(hero)],
    [
      [2, 10],
      [2, -4],
    ],
  );
  const { pushed, crushed } = world.moveSolids([ram], [20, 0]);
  assertSame([...pushed, ...crushed], [hero]);
  assert.deepEqual([ram.x, hero.x], [0, 8]);

  const asked = [];
  const filter = (self, other) => {
    asked.push(self);
    return world.queryPoint([41, 0])[0] === other && "block";
  };
  assertSame(world.moveSolid(ram, [30, -5], { filter }).crushed, [hero]);
  assertSame([...new Set(asked)], [hero]);
  assert.equal(hero.x + hero.w, wall.x);
});

test("queries take any area, a mask and what to ignore", () => {
  const { world, hero, wall, coin } = corridor();
  world.update(wall, { layer: 2 });
  for (const area of [
    [10, 0, 30, 9],
    { x: 10, y: 0, w: 30, h: 9 },
    new Rectangle(10, 0, 30, 9),
    new Circle(16, 6, 5),
  ]) {
    assertSame(world.queryRect(area), [hero, coin]);
  }
  assertSame(world.queryShape(hero), []);
  assertSame(world.queryRect([0, 0, 99, 9], { mask: 1, ignore: hero }), [coin]);
  assertSame([...world.queryPoint([40, 0]), ...world.queryPoint([48, 0])], [wall]);
  assertSame(world.queryCircle([60, 6], 99), [wall, coin, hero]);
  assertSame(world.queryCircle([60, 6], 99, { blockedBy: 2 }), [wall]);
  assertSame(world.queryCircle([30, 6], 99, { direction: 180, angle: 90, ignore: coin }), [hero]);
});

test("pushOut finds the nearest clear place, or none", () => {
  const { world, wall } = corridor();
  const stuck = new Rectangle(41, 0, 2, 2);
  assert.equal(world.pushOut(stuck), null);
  assert.deepEqual(world.pushOut(stuck, { maxDistance: 5 }), { x: 38, y: 0 });
  for (const options of [{ mask: 2 }, { ignore: wall }])
    assert.deepEqual(world.pushOut(stuck, options), stuck.pos);
});

test("rays, one or many", () => {
  const { world, hero, wall, coin } = corridor();
  const hits = world.querySegment([6, 6], [106, 6]);
  assertSame(
    hits.map(({ rect }) => rect),
    [hero, coin, wall],
  );
  assert.deepEqual(
    hits.map(({ overlaps }) => overlaps),
    [true, false, false],
  );
  const { rect, point, normal, fraction } = world.raycast([6, 6], [106, 6], { ignore: hero });
  assertNear(
    [...xy(point), ...xy(normal), fraction, Number(rect === wall)],
    [40, 6, -1, 0, 0.34, 1],
  );
  assert.equal(world.raycast([6, 6], [106, 6], { mask: 2 }), null);

  const rays = world.raycastMany(
    { x: 6, y: 6 },
    [
      [106, 6],
      [6, 99],
      [106, 6],
    ],
    { ignore: [hero, hero, null] },
  );
  assertSame(rays.rect, [wall, null, hero]);
  assert.deepEqual([rays.length, ...rays.hit, ...rays.fraction], [3, 1, 0, 1, 0.34, 1, 0]);
  assertNear([...rays.point, ...rays.normal.slice(0, 2)], [40, 6, 6, 99, 6, 6, -1, 0]);
  assert.equal(world.raycastMany([], [0, 0]).length, 0);
  assert.throws(() => world.raycastMany([0, 0, 0, 0], new Float64Array(6)), /2 starts, but 3 ends/);
});
