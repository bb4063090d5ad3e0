// Scenes and reaches last as long as they are held, and do not pile up in the library's memory.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";

let memory;
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...given) {
    super(...given);
    memory = this.exports.memory;
  }
};
const { corridor, ogreScene, same } = await import("./tabletop-support.mjs");

test("an item keeps its scene alive", async () => {
  const { blast, ogre } = ogreScene();
  for (let round = 0; round < 3; round++) {
    await setImmediate();
    globalThis.gc();
  }
  same(blast.getTokens(), [ogre]);
});

test("a use after free is an error", () => {
  const { scene, knight } = corridor();
  const reach = knight.reachable(5);
  scene.free();
  assert.throws(() => scene.hits(), /this scene was freed/);
  assert.throws(() => (knight.x = 1), /this scene was freed/);
  assert.equal(reach.get([1, 1]), 5);
  reach.free();
  reach.free();
  assert.throws(() => reach.get([1, 1]), /this reach was freed/);
});

test("a loop of reaches stops growing the memory, and each keeps its own answers", () => {
  const { scene, knight, wall } = corridor({ open: true });
  /** Each has 101 by 101 cells. */
  function walk(rows) {
    return Array.from({ length: rows }, () => {
      knight.y += 100;
      return knight.reachable(250);
    });
  }
  const reaches = walk(40);
  const before = memory.buffer.byteLength;
  walk(40);
  assert.ok(memory.buffer.byteLength - before < 8e6);

  wall.open = false;
  scene.remove(knight);
  for (const index of [0, 20, 39]) {
    assert.deepEqual([reaches[index].size, reaches[index].get([index + 1, 3])], [101 * 101, 15]);
    assert.deepEqual(reaches[index].pathTo([index + 1, 1]), [{ x: 150, y: 100 * index + 150 }]);
  }
  reaches[25].free();
  assert.throws(() => reaches[25].get([0, 0]), /this reach was freed/);
});
