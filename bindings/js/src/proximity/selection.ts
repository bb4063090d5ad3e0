// Selects the same pairs from a search again, after the shelf has dropped them.
//
// A selection remembers its pairs, and not the steps that led to them. Those could be without
// number, as when a mask is applied to the last frame's pairs in every frame.

import * as c from "../native/c.js";
import { flat } from "../native/structs.js";
import type { Fill, NativePairs } from "./shelf.js";

/** The order of some pairs. "found" is that of their search. */
export type Order = "found" | "sorted" | "exclusive";

interface Rows {
  readonly a: Uint32Array;
  readonly b: Uint32Array;
}

/** What turns the whole result of a search into the pairs that `selected` has now. */
export function selecting(selected: NativePairs, order: Order): Fill {
  const chosen = rowsOf(selected);
  return (pairs) => {
    if (order === "sorted") c.pairsSorted(pairs, pairs);
    const mask = (order === "exclusive" ? maskOfPartners : maskInOrder)(rowsOf(pairs), chosen);
    c.pairsMasked(pairs, mask, mask.length, pairs);
    if (order === "exclusive") c.pairsExclusive(pairs, pairs);
  };
}

function rowsOf(pairs: NativePairs): Rows {
  const { indexA, indexB } = c.pairsGetView(pairs);
  return { a: flat(indexA, Uint32Array), b: flat(indexB, Uint32Array) };
}

/** Marks the chosen pairs, which are in the same order as all. */
function maskInOrder(all: Rows, chosen: Rows): Uint8Array {
  const mask = new Uint8Array(all.a.length);
  for (let row = 0, next = 0; next < chosen.a.length && row < mask.length; row++) {
    mask[row] = Number(all.a[row] === chosen.a[next] && all.b[row] === chosen.b[next]);
    next += mask[row];
  }
  return mask;
}

/** Marks the chosen pairs, in which each point has one partner. */
function maskOfPartners(all: Rows, chosen: Rows): Uint8Array {
  const partners = new Uint32Array(chosen.a.reduce((most, a) => Math.max(most, a + 1), 0));
  chosen.a.forEach((a, row) => (partners[a] = chosen.b[row]));
  // A point with no partner has 0, which is never a `b`.
  return new Uint8Array(all.a.length).map((_, row) => Number(partners[all.a[row]] === all.b[row]));
}
