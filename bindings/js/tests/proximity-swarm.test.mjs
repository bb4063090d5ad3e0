// Neighbours and swarms from JavaScript. The searches themselves are tested in Rust.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { nearest, neighborsWithin, Swarm } from "collide2d/proximity";

const POINTS = [1, 1, 98, 47, 1, 1];
const SAVED = new URL("../../../crates/collide-proximity/tests/data/swarm_v1.bin", import.meta.url);

function swarmOf(points, radius = 1) {
  const swarm = new Swarm({ wrap: [100, null] });
  swarm.add(points, { radius });
  return swarm;
}

const rows = (result) => [...result].join(" ");

test("every array of neighbours", () => {
  const found = nearest(POINTS, [98, 46, 4, 5], 2, { within: 5 });
  assert.deepEqual(found.query, Uint32Array.of(0, 1, 1));
  assert.deepEqual(found.point, Uint32Array.of(1, 0, 2));
  assert.deepEqual(found.distance, Float64Array.of(1, 5, 5));
  assert.deepEqual(found.offset, Float64Array.of(0, 1, -3, -4, -3, -4));
  assert.deepEqual([...found.queries, ...found.points], [98, 46, 4, 5, ...POINTS]);
  assert.deepEqual([found.length, found.ids, found.wrap, found.at(-1)], [3, null, null, [1, 2, 5]]);
  assert.deepEqual(
    [0, 1, 2].map((query) => rows(found.of(query))),
    ["0,1,1", "1,0,5 1,2,5", ""],
  );
  assert.deepEqual([...neighborsWithin(POINTS, [0, 0], 4, { wrap: [100, 50] }).point], [0, 1, 2]);
});

test("the points may ask themselves, and k may be an option", () => {
  assert.deepEqual([...nearest(POINTS).point], [2, 0, 0]);
  assert.deepEqual([...nearest(POINTS).queries], POINTS);
  const two = [
    nearest(POINTS, null, 2),
    nearest(POINTS, null, { k: 2 }),
    nearest(POINTS, { k: 2 }),
  ];
  for (const found of [...two, nearest(POINTS, undefined, 2 ** 32)]) {
    assert.deepEqual([...found.point], [2, 1, 0, 2, 0, 1]);
  }
  assert.equal(rows(neighborsWithin(POINTS, null, [0, 9, 0])), "0,2,0 2,0,0");
});

test("a swarm answers with ids", () => {
  const swarm = swarmOf([7, 7, ...POINTS]);
  swarm.remove(0);
  assert.deepEqual(swarm.nearest({ within: 9 }).query, Float64Array.of(1, 3));
  const found = swarm.neighborsWithin([1, 43, 50, 1], [5, 0]);
  assert.deepEqual([found.query, found.point], [Uint32Array.of(0), Float64Array.of(2)]);
  assert.deepEqual([found.ids, found.wrap], [Float64Array.of(1, 2, 3), [100, null]]);
  const pairs = swarm.pairsWithin(1);
  assert.deepEqual([pairs.a, pairs.b], [Float64Array.of(1), Float64Array.of(3)]);
  assert.deepEqual(
    [[...pairs.ids], [...pairs.sum()]],
    [
      [1, 2, 3],
      [1, 0, 1],
    ],
  );
  assert.deepEqual(swarm.add([0, 0, 0, 0]), Float64Array.of(4, 5));
});

test("ids may come in any collection", () => {
  const swarm = swarmOf(new Float64Array(18));
  for (const ids of [0, new Set([1, 2]), [3, 4], [5].values(), [], Int8Array.of(6, 6)]) {
    swarm.remove(ids);
  }
  assert.deepEqual([swarm.ids, swarm.size, swarm.nextId], [Float64Array.of(7, 8), 2, 9]);
  assert.deepEqual([swarm.index(8), swarm.index([8, 7])], [1, Uint32Array.of(1, 0)]);
  assert.deepEqual(
    [7, 6, 7.5, 2 ** 32 + 7, NaN].filter((id) => swarm.has(id)),
    [7],
  );
});

test("arrays and results stay as they were, and new ones follow changes", () => {
  const swarm = swarmOf([0, 0, 5, 0]);
  const [before, apart, near] = [swarm.positions, swarm.touching(), swarm.nearest()];
  swarm.positions.fill(9);
  swarm.moveBy([-1, -1, 0, 0]);
  assert.deepEqual([...before, ...near.points], [0, 0, 5, 0, 0, 0, 5, 0]);
  assert.deepEqual([...swarm.positions, ...swarm.nearest().points], [99, -1, 5, 0, 99, -1, 5, 0]);
  swarm.positions = before;
  swarm.radii = [2, 3];
  const { began, ended } = swarm.touching().changesSince(apart);
  assert.deepEqual([rows(began), rows(ended), [...began.radii]], ["0,1,5", "", [2, 3]]);
});

test("a subclass loads what Rust saved, and saves the same bytes", () => {
  class Flock extends Swarm {
    name = "starlings";
  }
  const saved = readFileSync(SAVED);
  const flock = Flock.fromBytes(saved);
  assert.deepEqual([flock.name, flock.wrap, flock.nextId], ["starlings", [100, null], 4]);
  assert.equal(rows(flock.touching()), "0,2,5");
  assert.deepEqual(flock.toBytes(), new Uint8Array(saved));
});

test("a picture has the pairs that it is given", () => {
  const swarm = swarmOf([0, 0, 5, 0]);
  const view = { x: 0, y: -2, w: 9, h: 4 };
  assert.equal(swarm.toSvg({ view }), swarm.toSvg(null, { view }));
  assert.notEqual(swarm.toSvg({ view }), swarm.toSvg());
  assert.notEqual(swarm.toSvg({ view }), swarm.toSvg(swarm.pairsWithin(9), { view }));
});

test("a freed swarm refuses every use, and leaves its results", () => {
  const swarm = swarmOf(POINTS);
  const pairs = swarm.touching();
  swarm.free();
  for (const use of [() => swarm.size, () => swarm.nearest(), () => swarm.add([])]) {
    assert.throws(use, /freed/);
  }
  assert.equal(rows(pairs), "0,2,0");
});

test("bad input is refused by name, and changes nothing", () => {
  const swarm = swarmOf(POINTS);
  const before = swarm.toBytes();
  for (const [call, name, message] of [
    [() => nearest(POINTS, POINTS, { maxPairs: 2 }), "RangeError", /maxPairs/],
    [() => nearest(POINTS, POINTS, 1.5), "RangeError", /k is 1.5/],
    [() => nearest(POINTS, POINTS, 1, { k: 2 }), "TypeError", /twice/],
    [() => nearest(POINTS, { within: -1 }), "RangeError", /within is -1/],
    [() => nearest(POINTS, 2), "TypeError", /queries/],
    [() => nearest(POINTS).of(-1), "RangeError", /query/],
    [() => neighborsWithin(POINTS, null, [1, 2]), "RangeError", /r has length 2/],
    [() => neighborsWithin(POINTS, [NaN, 0], 1), "RangeError", /queries\[0\].x/],
    [() => neighborsWithin(POINTS, POINTS), "TypeError", /r must be/],
    [() => new Swarm({ wrap: [-1, 1] }), "RangeError", /wrap.width/],
    [() => Swarm.fromBytes(before.subarray(0, -1)), "RangeError", /cut/],
    [() => Swarm.fromBytes("swarm"), "TypeError", /data/],
    [() => swarm.touching({ maxPairs: 0 }), "RangeError", /maxPairs/],
    [() => swarm.pairsWithin(1, { wrap: [1, 1] }), "TypeError", /wrap is not an option/],
    [() => swarm.add([0, 0], { radius: [1, 2] }), "RangeError", /radius has length 2/],
    [() => swarm.add([0, 0], 2), "TypeError", /radius/],
    [() => swarm.remove([0, -1]), "RangeError", /ids is -1/],
    [() => swarm.remove([2 ** 32]), "RangeError", /ids/],
    [() => swarm.remove([0, 3]), "RangeError", /no such atom/],
    [() => swarm.remove([true, false, true]), "TypeError", /mask/],
    [() => swarm.remove("0"), "TypeError", /ids/],
    [() => swarm.index(3), "RangeError", /no such atom/],
    [() => swarm.has("0"), "TypeError", /id/],
    [() => swarm.moveBy([1, 1]), "RangeError", /steps has length 1/],
    [() => (swarm.positions = [0, 0, 0, 0, 0, Infinity]), "RangeError", /positions\[2\].y/],
    [() => (swarm.radii = -1), "RangeError", /radii/],
    [() => swarm.toSvg([0, 1]), "TypeError", /pairs/],
  ]) {
    assert.throws(call, { name, message }, String(call));
  }
  assert.deepEqual(swarm.toBytes(), before);
});
