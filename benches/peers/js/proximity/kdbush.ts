// Pairs from a k-d tree. The points ask in the tree's own order, which keeps it in the cache.

import KDBush from "kdbush";

import { COUNT, MOST_PAIRS, R, type Search } from "./workloads.js";

/** The quickest here of 8, 16, 32 and its default of 64. */
const NODE_SIZE = 32;

const a = new Uint32Array(MOST_PAIRS);
const b = new Uint32Array(MOST_PAIRS);
const near = new Uint32Array(COUNT);

export const kdbush: Search = (points) => {
  const tree = new KDBush(COUNT, NODE_SIZE);
  for (let index = 0; index < COUNT; index++) tree.add(points[2 * index], points[2 * index + 1]);
  const { ids, coords } = tree.finish();
  let found = 0;
  for (let place = 0; place < COUNT; place++) {
    const count = tree.withinInto(coords[2 * place], coords[2 * place + 1], R, near);
    for (let at = 0; at < count; at++) {
      a[found] = ids[place];
      b[found] = near[at];
      found += +(ids[place] < near[at]);
    }
  }
  return { a: a.subarray(0, found), b: b.subarray(0, found) };
};
