// Shapes as live objects, and the bodies of a world.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";

import {
  ALL,
  Capsule,
  Circle,
  contact,
  Polygon,
  Polyline,
  Rectangle,
  World,
} from "collide2d/world";

import { assertNear, assertSame, corridor, xy } from "./world-support.mjs";

const TRIANGLE = [0, 0, 8, 0, 0, 6];

test("each shape has its position and its bounds", () => {
  assert.deepEqual([...Rectangle.fromPosSize([1, 2], { x: 3, y: 4 })], [1, 2, 3, 4]);
  assert.deepEqual([...new Circle(1, 2, 3).bounds], [-2, -1, 6, 6]);
  assert.deepEqual([...Capsule.fromPosSize([1, 2], [3, 9]).bounds], [1, 2, 3, 9]);
  assert.deepEqual([...new Polygon(TRIANGLE, [10, 20]).bounds], [10, 20, 8, 6]);
  assert.deepEqual([...new Polyline([[-1, 5], { x: 3, y: 7 }]).bounds], [-1, 5, 4, 2]);
});

test("a polygon keeps its own copy of its points", () => {
  const given = Float64Array.from(TRIANGLE);
  const polygon = new Polygon(given);
  given.fill(0);
  polygon.points[1].x = 99;
  assert.deepEqual(polygon.points.flatMap(xy), TRIANGLE);
});

test("the next call sees a write to any field", () => {
  const { world, hero, wall } = corridor();
  const ball = world.add(new Circle(0, 100, 1));
  const reach = (y) => world.raycast([200, y], [-99, y]).point.x;
  wall.x = 50;
  wall.w = 10;
  ball.radius = 7;
  hero.size = [5, 500];
  assert.deepEqual([reach(0), reach(100), reach(400)], [60, 7, 5]);
  const polygon = world.add(new Polygon(TRIANGLE));
  polygon.pos = [100, 597];
  assert.equal(reach(600), 104);
});

test("a refused write leaves the shape as it was", () => {
  const { hero } = corridor();
  const [ball, pill] = [new Circle(1, 2, 3), new Capsule(0, 0, 2, 4)];
  assert.throws(() => (hero.pos = [5, NaN]), RangeError);
  assert.throws(() => (hero.w = -1), RangeError);
  assert.throws(() => (hero.x = "5"), TypeError);
  assert.throws(() => (ball.radius = -1), RangeError);
  assert.throws(() => (pill.h = Infinity), RangeError);
  assert.deepEqual([...hero, ball.radius, pill.h], [0, 0, 12, 14, 3, 4]);
});

test("a copy keeps the class and the properties, and is in no world", () => {
  class Door extends Rectangle {
    constructor(id) {
      super(1, 2, 3, 4);
      Object.assign(this, { id, slot: "left", mirror: true, body: null });
    }
  }
  const world = new World();
  const door = world.add(new Door(7));
  const twin = door.copy();
  twin.x = 9;
  assert.deepEqual([twin instanceof Door, twin.id, world.has(twin), door.x], [true, 7, false, 1]);
  assert.equal(world.move(door, [5, 2]).position.x, 5);
});

test("a class field that hides a position is refused", () => {
  class Hero extends Rectangle {
    x = 5;
  }
  assert.throws(() => new World().add(new Hero(0, 0, 1, 1)), /Hero\.x hides/);
});

test("a shape can be printed", () => {
  assert.equal(inspect(new Circle(1, 2, 3)), "Circle(1, 2, 3)");
  const named = Object.assign(new Rectangle(1, 2, 3, 4), { name: "door" });
  assert.equal(JSON.stringify(named), '{"x":1,"y":2,"w":3,"h":4,"name":"door"}');
});

test("bodies keep their order, and may be removed while it is walked", () => {
  const { world, hero, wall, coin } = corridor();
  world.remove(hero);
  world.add(hero);
  world.add(wall, { layer: 2 });
  assertSame([...world], [wall, coin, hero]);
  for (const body of world) world.remove(body);
  assert.deepEqual([world.size, world.has(wall), world.has(null)], [0, false, false]);
  assert.throws(
    () => world.remove(wall),
    /Rectangle\(40, -50, 8, 100\), which is not in this world/,
  );
});

test("a shape is in one world at a time", () => {
  const [{ world, hero, wall }, other] = [corridor(), new World()];
  assert.throws(() => other.add(hero), /another world/);
  world.remove(hero);
  other.add(hero);
  world.free();
  other.add(wall);
  assert.equal(other.move(hero, [100, 0]).position.x, 28);
});

test("update changes some options, and adding again replaces all", () => {
  const { world, hero } = corridor();
  world.update(hero, { layer: 1 << 31, mask: ~2, oneWay: [-5, 0], sensor: undefined });
  const changed = {
    layer: 2 ** 31,
    mask: ALL - 2,
    sensor: false,
    oneWay: { x: -1, y: 0 },
    actor: true,
  };
  assert.deepEqual(world.options(hero), changed);
  world.update(hero, { oneWay: true });
  assert.deepEqual(world.options(hero), { ...changed, oneWay: true });
  world.add(hero);
  assert.deepEqual(world.options(hero), {
    layer: 1,
    mask: ALL,
    sensor: false,
    oneWay: false,
    actor: false,
  });
});

test("resize keeps its anchor, and needs room", () => {
  const { world, hero } = corridor();
  assert.ok(world.resize(hero, [12, 8]));
  assert.deepEqual([...hero], [0, 6, 12, 8]);
  assert.ok(world.resize(hero, [4, 2], "top") && world.resize(hero, [4, 4], { anchor: "center" }));
  assert.ok(!world.resize(hero, [200, 4]));
  assert.deepEqual([...hero], [4, 5, 4, 4]);

  const polygon = world.add(new Polygon(TRIANGLE, [-100, 0]));
  assert.ok(world.resize(polygon, [16, 3]));
  assert.deepEqual([...polygon.bounds], [-104, 3, 16, 3]);
  assert.equal(polygon.points[1].x - polygon.points[0].x, 16);
});

test("contact gives the gap, or minus the depth", () => {
  const box = new Rectangle(8, -10, 4, 20);
  const { distance, normal, point } = contact(new Circle(0, 0, 5), box);
  assertNear([distance, ...xy(normal), ...xy(point)], [3, -1, 0, 8, 0]);
  assertNear([contact(new Capsule(0, 0, 9, 4), box).distance], [-1]);
});

test("thousands of different outlines can be in use at once", () => {
  const world = new World();
  world.add(new Rectangle(9000, -9000, 1, 18_000));
  const balls = Array.from({ length: 3000 }, (_, index) => new Circle(0, 0, index + 1));
  world.moveMany(balls, { by: [20_000, 0] });
  assertNear(
    balls.map(({ x, radius }) => x + radius),
    balls.map(() => 9000),
    1e-6,
  );
});
