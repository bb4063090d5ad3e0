// Races the search for pairs against kdbush, and against a cell list written for this one job.
//
// Every contestant starts from a flat array of points, and ends with two arrays of indices. The
// peers keep those from round to round, as a sketch would from frame to frame. We make new ones.

import assert from "node:assert/strict";

import { pairsWithin } from "collide2d";

import { cellList } from "./proximity/cell-list.js";
import { kdbush } from "./proximity/kdbush.js";
import { clustered, COUNT, R, type Search, uniform } from "./proximity/workloads.js";
import { type Contestant, contestant, main, race, reportSpeed, timed } from "./race.js";

const ROUNDS = 41;

const collide: Search = (points) => {
  const { a, b } = pairsWithin(points, R);
  return { a, b };
};

/** Its answer is a number for each pair, in rising order. */
function searching(spread: () => Float64Array, search: Search): Contestant<Float64Array> {
  return contestant(() => {
    const points = spread();
    return () =>
      timed(
        () => search(points),
        ({ a, b }) =>
          Float64Array.from(a, (i, at) => Math.min(i, b[at]) * COUNT + Math.max(i, b[at])).sort(),
      );
  });
}

const KDBUSH = { name: "kdbush", search: kdbush, must: 8, aim: 15 };
const CELL_LIST = { name: "a cell list", search: cellList, must: 1, aim: 1.4 };

const RACES = [
  { spread: uniform, peers: [KDBUSH, CELL_LIST] },
  // The clusters lie so far apart that a cell list would need 300 million cells.
  { spread: clustered, peers: [KDBUSH] },
].map(({ spread, peers }) => ({
  workload: `JavaScript: pairsWithin, 100,000 ${spread.name}`,
  peers,
  contestants: [collide, ...peers.map(({ search }) => search)].map((search) =>
    searching(spread, search),
  ),
}));

await main(async () => {
  for (const { workload, peers, contestants } of RACES) {
    console.error(workload);
    const [ourNs, ...peerNs] = await race(ROUNDS, COUNT, contestants, (ours, theirs) =>
      assert.deepEqual(theirs, ours, "a peer finds other pairs"),
    );
    peers.forEach((peer, index) => reportSpeed(workload, ourNs, peer.name, peerNs[index], peer));
  }
});
