// Keeps only the latest pairs in the library's memory.
//
// The collector frees nothing there until the running script returns, and that memory never
// shrinks. So a loop of searches would fill it. Instead, pairs that have not been used for a while
// are dropped, and found again if they are needed after all. A search always gives the same result.

import * as c from "../native/c.js";
import type { Handle } from "../native/handles.js";

export type NativePairs = Handle<"collide_pairs">;

/** Replaces the contents of an object of the library. */
export type Fill = (into: NativePairs) => void;

const MOST_RESULTS = 16;
const MOST_BYTES = 100e6;
/** A call reads up to two results, so that many stay whatever their size. */
const FEWEST_RESULTS = 2;

/** About how many bytes each takes. The one that was used longest ago comes first. */
const shelf = new Map<NativePairs, number>();
let bytes = 0;

/** A new object, which `fill` has filled. */
export function filled(fill: Fill): NativePairs {
  const pairs = c.pairsNew();
  try {
    fill(pairs);
  } catch (error) {
    pairs.free();
    throw error;
  }
  return pairs;
}

/** Takes over new pairs, and frees those for which that leaves no room. */
export function shelve(pairs: NativePairs): NativePairs {
  const { count, points } = c.pairsGetView(pairs);
  const size = 8 * count + 32 * points.count;
  shelf.set(pairs, size);
  bytes += size;
  for (const oldest of shelf.keys()) {
    const fits = shelf.size <= MOST_RESULTS && bytes <= MOST_BYTES;
    if (fits || shelf.size <= FEWEST_RESULTS) break;
    drop(oldest);
  }
  return pairs;
}

/** Makes them the last to be dropped, or says that they are gone. */
export function renew(pairs: NativePairs): boolean {
  const size = shelf.get(pairs);
  if (size === undefined) return false;
  shelf.delete(pairs);
  shelf.set(pairs, size);
  return true;
}

export function drop(pairs: NativePairs): void {
  bytes -= shelf.get(pairs) ?? 0;
  shelf.delete(pairs);
  pairs.free();
}
