// Results last as long as they are held, and yet do not pile up in the library's memory.

import assert from "node:assert/strict";
import { test } from "node:test";

let memory;
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...given) {
    super(...given);
    memory = this.exports.memory;
  }
};
const { nearest, pairsWithin, Swarm, touching } = await import("collide2d/proximity");

const scattered = (count) =>
  Float64Array.from({ length: 2 * count }, (_, at) => ((at * at * 7919) % 100003) / 1000);

function searchOften() {
  for (let frame = 0; frame < 100; frame++) pairsWithin([0, 0, 0, 1], 1);
}

/** Calls `keep` with a result of every kind, and spoils what each was made from. */
function everyKind(keep) {
  const [points, radii] = [scattered(300), new Float64Array(300).fill(4)];
  const wrap = [90, 80];
  const swarm = new Swarm({ wrap });
  swarm.add(points, { radius: 4.5 });
  swarm.remove([0, 7]);
  const before = keep(swarm.pairsWithin(9));
  swarm.remove(before.a.slice(0, 9));
  swarm.moveBy(scattered(swarm.size).map((step) => step / 50));
  Object.values(keep(swarm.touching()).changesSince(before)).forEach(keep);
  for (const all of [
    before,
    keep(pairsWithin(points, 9, { wrap })),
    keep(touching(points, radii)),
  ]) {
    for (const ordered of [all, keep(all.sorted()), keep(all.exclusive())]) {
      const mask = ordered.a.map((_, row) => row % 3 > 0);
      keep(keep(ordered.masked(mask)).exclusive());
      mask.fill(0);
    }
  }
  for (const input of [points, radii, wrap]) input.fill(1);
  swarm.free();
}

test("pairs that are first read after many other searches are as they were found", () => {
  const read = (pairs) => [[...pairs], pairs.limit, pairs.radii, pairs.sum({ along: "offset" })];
  const [atOnce, held] = [[], []];
  everyKind((pairs) => (atOnce.push(read(pairs)), pairs));
  everyKind((pairs) => (held.push(pairs), pairs));
  searchOften();
  assert.deepEqual(held.map(read), atOnce);
  assert.ok(held.every((pairs) => pairs.length > 0));
});

test("two results that were both set aside can be compared", () => {
  const [before, after] = [pairsWithin([0, 0, 0, 1, 5, 5], 1), pairsWithin([0, 0, 5, 6, 5, 5], 1)];
  before.points.fill(0);
  searchOften();
  const { began, ended } = after.changesSince(before);
  assert.deepEqual([[...began], [...ended]], [[[1, 2, 1]], [[0, 1, 1]]]);
});

test("a selection may be selected from without end", () => {
  let bonds = pairsWithin([0, 0, 3, 4], 5);
  for (let frame = 0; frame < 10_000; frame++) bonds = bonds.masked([true]);
  searchOften();
  assert.deepEqual([...bonds], [[0, 1, 5]]);
});

test("the memory stops growing in a loop that the collector cannot interrupt", () => {
  const points = scattered(5000);
  const swarm = new Swarm();
  swarm.add(points);
  function sizeAfter(frames) {
    for (let frame = 0; frame < frames; frame++) {
      swarm.positions = points;
      swarm.pairsWithin(1).changesSince(pairsWithin(points, 1).exclusive());
      swarm.nearest([0, 0]);
      nearest(points, [0, 0]);
    }
    return memory.buffer.byteLength;
  }
  const settled = sizeAfter(20);
  assert.ok(sizeAfter(100) < settled + 2e6);
});
