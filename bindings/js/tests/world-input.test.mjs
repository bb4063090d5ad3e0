// Bad input of every kind in every place, and the library's memory.

import assert from "node:assert/strict";
import { test } from "node:test";

let memory;
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...given) {
    super(...given);
    memory = this.exports.memory;
  }
};
const collide = await import("collide2d/world");
const { room } = await import("./world-support.mjs");
const { Capsule, Circle, contact, Polygon, Polyline, Rectangle, World } = collide;

const ODD = [
  undefined,
  null,
  true,
  -1,
  0.5,
  NaN,
  Infinity,
  1e300,
  2 ** 32,
  5n,
  "",
  "5",
  Symbol("odd"),
];
ODD.push(
  [],
  [NaN, 0],
  [1e16, 0],
  ["5", 0],
  [[]],
  [null],
  new Array(2),
  {},
  { x: 1 },
  new Map([[{}, {}]]),
);
ODD.push(Object.create(null), new BigInt64Array(4), new DataView(new ArrayBuffer(8)), () => ({}));

/** Good calls, each as its receiver, its name and its arguments. */
function calls({ world, tiles, hero }) {
  const make = { new: (Class, ...given) => new Class(...given), contact };
  const [point, query] = [[50, 40], { mask: 1, ignore: [hero] }];
  const move = { ...query, filter: { 1: "slide" }, dropThrough: true, cornerCorrection: 1 };
  const walk = { ...move, maxSlope: 30, step: 1, snap: 1 };
  const body = { layer: 1, mask: 1, sensor: false, oneWay: [0, 1], actor: true };
  const kinds = { 1: { layer: 1, sensor: false, oneWay: true, shape: [0, 0, 1, 0, 1, 1] } };
  return [
    ...[
      [World, { up: [0, 1], events: true, maxLegs: 9 }],
      [Rectangle, 1, 2, 3, 4],
      [Capsule, 1, 2, 3, 4],
      [Circle, 1, 2, 3],
      [Polygon, [0, 0, 1, 0, 1, 1], point],
      [Polyline, [point, [0, 0]], point],
    ].map(([Class, ...given]) => [{ new: make.new.bind(null, Class) }, "new", ...given]),
    [make, "contact", hero, hero],
    [World, "fromBytes", world.toBytes()],
    [tiles, "get", 0, 0],
    [tiles, "set", 0, 0, 1],
    [tiles, "setBlock", 0, 0, [[1]]],
    [tiles, "cellAt", point],
    ...[
      ["add", hero, body],
      ["addTiles", [[1]], [1, 1], { origin: point, kinds }],
      ["addResponse", "mine", () => "slide"],
      ["remove", hero],
      ["options", hero],
      ["update", hero, body],
      ["resize", hero, [2, 2], { anchor: "top" }],
      ["positions", [hero]],
      ["move", hero, point, move],
      ["checkMove", hero, point, move],
      ["walk", hero, point, walk],
      ["moveMany", [hero], [point], move],
      ["walkMany", [[1, 2, 3, 4]], { ...walk, by: point }],
      ["moveSolid", hero, point, { filter: "block" }],
      ["moveSolids", [tiles], point, { filter: "block" }],
      ["queryRect", [1, 2, 3, 4], query],
      ["queryPoint", point, query],
      ["queryCircle", point, 9, { ...query, direction: 1, angle: 9, blockedBy: 1 }],
      ["querySegment", point, [0, 0], query],
      ["raycast", point, [0, 0], query],
      ["raycastMany", [point], point, query],
      ["pushOut", hero, { ...query, maxDistance: 9 }],
      ["inside", world.queryPoint(point)[0]],
      ["restore", world.snapshot()],
      ["toSvg", [world.checkMove(hero, point)], { view: [1, 2, 3, 4] }],
    ].map((call) => [world, ...call]),
  ];
}

/** Copies of a list or a plain object, each with one part, at any depth, replaced by `odd`. */
function* spoiled(good, odd) {
  if (good?.constructor !== Array && good?.constructor !== Object) return;
  for (const key of Object.keys(good)) {
    for (const part of [odd, ...spoiled(good[key], odd)]) {
      yield Object.assign(new good.constructor(), good, { [key]: part });
    }
  }
}

test("an odd value anywhere is taken, or is refused by name with nothing changed", () => {
  const scene = room();
  const { world, hero } = scene;
  const [snapshot, before] = [world.snapshot(), world.toBytes()];
  for (const [receiver, name, ...good] of calls(scene)) {
    receiver[name](...good);
    world.restore(snapshot);
    for (const given of ODD.flatMap((odd) => [...spoiled(good, odd)])) {
      try {
        receiver[name](...given)?.free?.();
        world.restore(snapshot);
      } catch (error) {
        assert.ok(error instanceof TypeError || error instanceof RangeError, error);
        assert.doesNotMatch(
          error.message,
          /^Cannot|is not (iterable|a function)|4 GB/,
          error.stack,
        );
        assert.deepEqual([world.toBytes(), hero.x, hero.y], [before, 18, 0]);
      }
    }
  }
});

test("every call refuses an unknown option, and a number that is text or is not finite", () => {
  for (const [receiver, name, ...good] of calls(room())) {
    const call = (given) => () => receiver[name](...given);
    if (good.at(-1)?.constructor === Object) {
      assert.throws(call(good.with(-1, { ...good.at(-1), colour: 1 })), /colour is not an option/);
    }
    for (const odd of ["5", NaN]) {
      if (name === "addResponse") continue;
      for (const given of spoiled(good, odd)) assert.throws(call(given), undefined, name);
    }
  }
});

test("a freed world refuses every call", () => {
  const scene = room();
  const later = calls(scene).filter(([receiver]) => receiver === scene.world);
  scene.world.free();
  scene.world[Symbol.dispose]();
  for (const name of ["has", "toBytes", "snapshot", "drainEvents", Symbol.iterator])
    later.push([scene.world, name]);
  for (const [world, name, ...given] of later)
    assert.throws(() => world[name](...given), /was freed/);
  assert.throws(() => scene.tiles.get(0, 0), /no longer in a world/);
});

test("the results and probes of a long loop do not pile up in the library", () => {
  const { world, hero } = room();
  function frames(first, last) {
    for (let frame = first; frame < last; frame++) {
      const size = 1 + frame / 1e4;
      const shot = world.add(new Polygon([0, 0, size, 0, 0, size]), { actor: true });
      world.queryShape(new Circle(50, 40, size));
      world.moveMany([shot, hero], { by: [1, 1] });
      world.move(hero, [18, 9], { filter: () => "slide" });
      world.remove(shot);
      world.drainEvents();
    }
    return memory.buffer.byteLength;
  }
  const settled = frames(0, 3000);
  assert.ok(frames(3000, 20_000) - settled < 2 ** 20);
});
