// Races `move` and `moveMany` against bump-ts and rapier2d-compat.
//
// The peers get each row of tiles as one box. After each move they commit the recorded end, so that
// a small difference does not grow.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";

import RAPIER from "@dimforge/rapier2d-compat";
import type Bump from "bump-ts";
import type { Box } from "collide2d";

import { contestant, main, race, reportLimit, reportSpeed, timed } from "./race.js";
import { addMovers, FRAMES, HEIGHT, mergedRows, MOVERS, record, WIDTH, worldOf } from "./walk.js";

const ROUNDS = 5;
/** How near an end must be to ours to count as the same answer. */
const TOLERANCE = 0.1;
/** The peers have other rules for ties, and rapier keeps a gap and updates its tree once a frame. */
const LEAST_AGREEMENT = 0.97;

const newEnds = (): Float64Array => new Float64Array(2 * MOVERS * FRAMES);

const oneByOne = contestant(() => {
  const [walk, ends] = [record(), newEnds()];
  return () => {
    const [world, movers] = worldOf(walk);
    const lap = timed(
      () => {
        let next = 0;
        for (const { targets } of walk.frames) {
          for (let mover = 0; mover < MOVERS; mover++) {
            const { position } = world.move(movers[mover], [
              targets[2 * mover],
              targets[2 * mover + 1],
            ]);
            ends[next++] = position.x;
            ends[next++] = position.y;
          }
        }
      },
      () => ends,
    );
    world.free();
    return lap;
  };
});

const inBatches = contestant(() => {
  const [walk, ends] = [record(), newEnds()];
  return () => {
    const [world, movers] = worldOf(walk);
    const lap = timed(
      () => {
        walk.frames.forEach(({ targets }, frame) => {
          ends.set(world.moveMany(movers, targets).positions, 2 * MOVERS * frame);
        });
      },
      () => ends,
    );
    world.free();
    return lap;
  };
});

/** The fastest of 16, 32, 64 and 128. */
const BUMP_CELL = 32;

const withBump = contestant(() => {
  const bump: typeof Bump = createRequire(import.meta.url)("bump-ts").default;
  const [walk, ends] = [record(), newEnds()];
  return () => {
    const world = bump.newWorld(BUMP_CELL);
    const add = ({ x, y, w, h }: Box, id: number) => world.add(`${id}`, x, y, w, h);
    const ids = addMovers(walk, add);
    mergedRows(walk.map).forEach((row, index) => add(row, MOVERS + index));
    return timed(
      () => {
        let next = 0;
        for (const { targets, ends: recorded } of walk.frames) {
          for (let mover = 0; mover < MOVERS; mover++) {
            const { x, y } = world.check(ids[mover], targets[2 * mover], targets[2 * mover + 1]);
            world.update(ids[mover], recorded[2 * mover], recorded[2 * mover + 1]);
            ends[next++] = x;
            ends[next++] = y;
          }
        }
      },
      () => ends,
    );
  };
});

/** The gap that keeps a mover from snagging on what it slides along. */
const SKIN = 0.01;

/** Casts the mover's shape, and slides. rapier's character controller is as quick, and agrees less. */
function slide(
  world: RAPIER.World,
  mover: RAPIER.Collider,
  shape: RAPIER.Shape,
  center: RAPIER.Vector,
  motion: RAPIER.Vector,
): void {
  for (let leg = 0; leg < 3; leg++) {
    const hit = world.castShape(center, 0, motion, shape, 0, 1, false, undefined, undefined, mover);
    const time = hit?.time_of_impact ?? 1;
    center.x += time * motion.x;
    center.y += time * motion.y;
    if (hit === null) return;
    const { x, y } = hit.normal1;
    center.x += SKIN * x;
    center.y += SKIN * y;
    const into = motion.x * x + motion.y * y;
    motion.x = (1 - time) * (motion.x - into * x);
    motion.y = (1 - time) * (motion.y - into * y);
    if (Math.hypot(motion.x, motion.y) < SKIN) return;
  }
}

const withRapier = contestant(async () => {
  await RAPIER.init();
  const [walk, ends] = [record(), newEnds()];
  const shape = new RAPIER.Cuboid(WIDTH / 2 - SKIN, HEIGHT / 2 - SKIN);
  return () => {
    // Colliders with no rigid body leave a step nothing to do but update the tree.
    const world = new RAPIER.World({ x: 0, y: 0 });
    const add = ({ x, y, w, h }: Box) =>
      world.createCollider(
        RAPIER.ColliderDesc.cuboid(w / 2, h / 2).setTranslation(x + w / 2, y + h / 2),
      );
    mergedRows(walk.map).forEach(add);
    const movers = addMovers(walk, add);
    world.step();
    const lap = timed(
      () => {
        let [next, starts] = [0, walk.starts];
        for (const { targets, ends: recorded } of walk.frames) {
          for (let mover = 0; mover < MOVERS; mover++) {
            const [x, y] = [2 * mover, 2 * mover + 1];
            const center = { x: starts[x] + WIDTH / 2, y: starts[y] + HEIGHT / 2 };
            const motion = { x: targets[x] - starts[x], y: targets[y] - starts[y] };
            slide(world, movers[mover], shape, center, motion);
            movers[mover].setTranslation({
              x: recorded[x] + WIDTH / 2,
              y: recorded[y] + HEIGHT / 2,
            });
            ends[next++] = center.x - WIDTH / 2;
            ends[next++] = center.y - HEIGHT / 2;
          }
          world.step();
          starts = recorded;
        }
      },
      () => ends,
    );
    world.free();
    return lap;
  };
});

function compare(ours: Float64Array, theirs: Float64Array): void {
  let same = 0;
  for (let at = 0; at < ours.length; at += 2) {
    if (Math.hypot(ours[at] - theirs[at], ours[at + 1] - theirs[at + 1]) < TOLERANCE) same++;
  }
  const agreement = same / (ours.length / 2);
  console.error(`walk: a contestant agrees on ${(100 * agreement).toFixed(2)}% of the moves`);
  if (agreement < LEAST_AGREEMENT) throw new Error("a contestant's moves end elsewhere");
}

await main(async () => {
  const contestants = [oneByOne, inBatches, withBump, withRapier];
  const [move, moveMany, bumpNs, rapierNs] = await race(
    ROUNDS,
    MOVERS * FRAMES,
    contestants,
    compare,
  );
  console.error(
    `walk: bump-ts takes ${bumpNs.toFixed(0)} ns, and rapier2d-compat ${rapierNs.toFixed(0)}`,
  );
  const peer = bumpNs < rapierNs ? "bump-ts" : "rapier2d-compat";
  const peerNs = Math.min(bumpNs, rapierNs);
  reportSpeed("JavaScript: one move", move, peer, peerNs, { must: 8, aim: 18 });
  reportSpeed("JavaScript: moveMany, per move", moveMany, peer, peerNs, { must: 15, aim: 25 });

  const script = new URL("../../../../bindings/js/dist/collide.global.js", import.meta.url);
  const { length } = gzipSync(readFileSync(script));
  reportLimit("JavaScript: the whole script, gzipped", length / 1000, "kB", 700);
});
