// Pairs from JavaScript. The searches themselves are tested in Rust.

import assert from "node:assert/strict";
import { test } from "node:test";

import { distance, Pairs, pairsWithin, touching } from "collide2d/proximity";

const POINTS = [
  [1, 1],
  [98, 47],
  [1, 1],
];

function scattered(count, width, height, seed = 1) {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  return Float64Array.from({ length: 2 * count }, (_, at) => random() * (at % 2 ? height : width));
}

function byDoubleLoop(points, r, [width, height]) {
  const span = (direct, length) => Math.min(direct, (length ?? Infinity) - direct);
  const pairs = [];
  for (let a = 0; a < points.length / 2; a++) {
    for (let b = a + 1; b < points.length / 2; b++) {
      const dx = span(Math.abs(points[2 * a] - points[2 * b]), width);
      const dy = span(Math.abs(points[2 * a + 1] - points[2 * b + 1]), height);
      const apart = Math.sqrt(dx * dx + dy * dy);
      if (apart <= r) pairs.push([a, b, apart]);
    }
  }
  return pairs;
}

test("every array of pairs", () => {
  const pairs = pairsWithin(POINTS, 10, { wrap: [100, 50] }).sorted();
  assert.deepEqual(pairs.a, Uint32Array.of(0, 0, 1));
  assert.deepEqual(pairs.b, Uint32Array.of(1, 2, 2));
  assert.deepEqual(pairs.distance, Float64Array.of(5, 0, 5));
  assert.deepEqual(pairs.start, Float64Array.of(1, 1, 1, 1, 98, 47));
  assert.deepEqual(pairs.offset, Float64Array.of(-3, -4, 0, 0, 3, 4));
  assert.deepEqual(pairs.direction, Float64Array.of(-0.6, -0.8, 1, 0, 0.6, 0.8));
  assert.deepEqual(pairs.limit, Float64Array.of(10, 10, 10));
  assert.deepEqual(pairs.closeness, Float64Array.of(0.5, 1, 0.5));
  assert.deepEqual(pairs.points, Float64Array.from(POINTS.flat()));
  assert.deepEqual([pairs.length, pairs.wrap, pairs.ids, pairs.radii], [3, [100, 50], null, null]);
  assert.deepEqual([pairs.at(0), pairs.at(-1), pairs.at(3)], [[0, 1, 5], [1, 2, 5], undefined]);
  assert.ok(pairs instanceof Pairs);
});

test("pairs agree with a double loop, at every density and on every wrap", () => {
  const points = scattered(251, 20, 15);
  for (const wrap of [
    [null, null],
    [20, 15],
    [null, 15],
    [20, null],
  ]) {
    for (const r of [0.3, 1.5, 4, 9]) {
      const found = [...pairsWithin(points, r, { wrap }).sorted()];
      assert.equal(found.join(" "), byDoubleLoop(points, r, wrap).join(" "));
    }
  }
});

test("a pair exactly at the distance is found", () => {
  const lattice = Array.from({ length: 400 }, (_, at) => [at % 20, Math.floor(at / 20)]);
  assert.equal(pairsWithin(lattice, 1).length, 2 * 19 * 20);
  assert.equal(pairsWithin(lattice, 1, { wrap: [20, 20] }).length, 2 * 20 * 20);
  assert.equal(pairsWithin(lattice, 1 - 2 ** -53).length, 0);
  assert.equal(distance([1, 1], { x: 98, y: 47 }, { wrap: [100, 50] }), 5);
});

test("points may come in any form, and may change afterwards", () => {
  const forms = [
    [0, 0, 3, 4],
    Int16Array.of(0, 0, 3, 4),
    Float64Array.of(9, 0, 0, 3, 4).subarray(1),
    [{ x: 0, y: 0 }, Float32Array.of(3, 4)],
  ];
  for (const points of forms) {
    const pairs = pairsWithin(points, 5, { threads: 0 });
    points.fill(7);
    assert.deepEqual([[...pairs], [...pairs.points]], [[[0, 1, 5]], [0, 0, 3, 4]]);
  }
});

test("no points give empty arrays", () => {
  const pairs = touching([], []);
  assert.deepEqual([...pairs.a, ...pairs.offset, ...pairs.sum([]), ...pairs.masked([])], []);
  assert.equal(pairs.wrap, null);
});

test("every factor reaches a sum", () => {
  const pairs = touching([0, 0, 0, 3, 9, 9], [1, 3, 1]);
  assert.deepEqual(pairs.radii, Float64Array.of(1, 3, 1));
  assert.deepEqual(pairs.sum(), Float64Array.of(1, 1, 0));
  assert.deepEqual([...pairs.sum({ power: 2 })], [1 / 16, 1 / 16, 0]);
  assert.deepEqual([...pairs.sum(null, { weights: [3] })], [3, 3, 0]);
  assert.deepEqual([...pairs.sum([1, 2, 3], { along: "OFFSET" })], [0, 6, 0, -3, 0, 0]);
  const rows = [
    [1, 2],
    [10, 20],
    [0, 0],
  ];
  for (const values of [rows, rows.flat(), rows.map(([x, y]) => ({ x, y }))]) {
    const sums = pairs.sum(values, { weights: [8], power: 1, along: "direction" });
    assert.deepEqual([...sums], [0, 20, 0, 40, 0, -2, 0, -4, 0, 0, 0, 0]);
  }
  const wide = rows.map((row) => [...row, 7]);
  assert.deepEqual([...pairs.sum(wide)], [10, 20, 7, 1, 2, 7, 0, 0, 0]);
});

test("a mask is a list of booleans, or what a column maps to", () => {
  const pairs = pairsWithin(POINTS, 200).sorted();
  for (const mask of [[true, false, true], pairs.a.map((a, row) => a + 1 === pairs.b[row])]) {
    assert.deepEqual([...pairs.masked(mask)], [pairs.at(0), pairs.at(2)]);
  }
  assert.deepEqual([...pairs.exclusive()], [[0, 2, 0]]);
});

test("a picture has the view and the groups", () => {
  const pairs = pairsWithin(POINTS, 200);
  assert.match(pairs.toSvg(), /^<svg/);
  assert.notEqual(pairs.toSvg({ view: [0, 0, 5, 5] }), pairs.toSvg());
  assert.notEqual(pairs.toSvg({ groups: [0, 1, 0] }), pairs.toSvg({ groups: [0, 0, 0] }));
  assert.equal(pairs.toSvg({ groups: [0, 1, 0] }), pairs.toSvg({ groups: [false, true, false] }));
});

test("freed pairs refuse every use, and leave what was selected from them", () => {
  const pairs = pairsWithin(POINTS, 1);
  const sorted = pairs.sorted();
  assert.equal(pairs.a[0], 0);
  pairs[Symbol.dispose]();
  pairs.free();
  for (const use of [() => pairs.a, () => pairs.sum(), () => sorted.changesSince(pairs)]) {
    assert.throws(use, /freed/);
  }
  assert.deepEqual([...sorted], [[0, 2, 0]]);
});

test("bad input is refused by name", () => {
  const pairs = touching(POINTS, 1);
  for (const [call, name, message] of [
    [() => pairsWithin([0, 0, 0, NaN], 1), "RangeError", /points\[1\].y/],
    [() => pairsWithin([0, 0, 0], 1), "RangeError", /an x and a y/],
    [() => pairsWithin([[0, 0, 0]], 1), "RangeError", /points/],
    [() => pairsWithin([0, "1"], 1), "TypeError", /points/],
    [() => pairsWithin(null, 1), "TypeError", /points/],
    [() => pairsWithin(POINTS, "1"), "TypeError", /r must be a number/],
    [() => pairsWithin(POINTS, Infinity), "RangeError", /r is inf/],
    [() => pairsWithin(POINTS, 1, { wrap: [0, null] }), "RangeError", /wrap.width is 0/],
    [() => pairsWithin(POINTS, 1, { wrap: [1, NaN] }), "RangeError", /wrap.height is NaN/],
    [() => pairsWithin(POINTS, 1, { wrap: [1, undefined] }), "TypeError", /wrap.height/],
    [() => pairsWithin(POINTS, 1, { wrap: [1] }), "RangeError", /wrap/],
    [() => pairsWithin(POINTS, 1, { wrap: 100 }), "TypeError", /wrap/],
    [() => pairsWithin(POINTS, 1, { threads: -1 }), "RangeError", /threads is -1/],
    [() => pairsWithin(POINTS, 1, { maxPairs: 0 }), "RangeError", /maxPairs/],
    [() => pairsWithin(POINTS, 1, { max_pairs: 9 }), "TypeError", /did you mean maxPairs/],
    [() => touching(POINTS, [1, 1]), "RangeError", /radii has length 2/],
    [() => touching(POINTS, "1"), "TypeError", /radii/],
    [() => distance([0, 0], [0]), "RangeError", /q has 1/],
    [() => pairs.sum([1, 2]), "RangeError", /values has length 2/],
    [() => pairs.sum([]), "RangeError", /values has length 0/],
    [() => pairs.sum([[1], [2], [3, 4]]), "RangeError", /values\[2\] has length 2/],
    [() => pairs.sum([1, 2, NaN]), "RangeError", /values\[2\]/],
    [() => pairs.sum(1), "TypeError", /values/],
    [() => pairs.sum({ weights: [] }), "RangeError", /weights has length 0/],
    [() => pairs.sum({ power: 0.5 }), "RangeError", /power/],
    [() => pairs.sum({ along: "normal" }), "RangeError", /along/],
    [() => pairs.masked([true, true]), "RangeError", /mask has length 2/],
    [() => pairs.masked([0]), "TypeError", /true or false/],
    [() => pairs.masked(Uint32Array.of(2)), "RangeError", /mask/],
    [() => pairs.changesSince(null), "TypeError", /previous/],
    [() => pairs.at("0"), "TypeError", /index/],
    [() => pairs.toSvg({ groups: [0] }), "RangeError", /groups/],
    [() => pairs.toSvg({ view: [0, 0, 0, 1] }), "RangeError", /view/],
  ]) {
    assert.throws(call, { name, message }, String(call));
  }
  assert.deepEqual([...pairs], [[0, 2, 0]]);
});

test("a search stops at twenty million pairs", () => {
  assert.throws(() => pairsWithin(new Float64Array(2e5), 1), /20,?000,?000/);
});
