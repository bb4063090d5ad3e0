// Translates the searches from query points, for arrays and for swarms alike.

import { number, optional, U32_MAX } from "../arguments.js";
import * as c from "../native/c.js";
import type { Handle } from "../native/handles.js";
import { optionsOf } from "../options.js";
import { Neighbors } from "./neighbors.js";
import { count, ownPoints, type SearchOptions, splitOptions } from "./options.js";
import type { Names, Searched } from "./searched.js";

/** What `nearest` takes beside the options of every search. */
export interface NearestOptions {
  /** How many points each query is to find, unless it is given as an argument. Default: 1. */
  readonly k?: number;
  /** The greatest distance at which a point is found. Default: any. */
  readonly within?: number | null;
}

/** The queries, or null if every point asks. */
export function queriesOf(queries: unknown): Float64Array | null {
  return optional(ownPoints, "queries", queries) ?? null;
}

/** Reads `queries, k, options`, of which each may be left out. */
export function nearestArguments(last: unknown[], known: readonly (keyof SearchOptions)[]) {
  const [[queries, k], given] = splitOptions<NearestOptions & SearchOptions>(last, 2);
  const options = optionsOf(given, ["k", "within", ...known]);
  if (k !== undefined && options.k !== undefined) {
    throw new TypeError("k is given twice, as an argument and as an option");
  }
  const within = optional(number, "within", options.within);
  return {
    queries: queriesOf(queries),
    k: Math.min(optional(count, "k", k ?? options.k) ?? 1, U32_MAX),
    within: within === undefined ? null : [within],
    options,
  };
}

/** Lets `search` fill an object of the library with the neighbours of `places`, and reads it. */
export function ask<N extends Names>(
  searched: Searched,
  queries: Float64Array | null,
  search: (places: Float64Array, into: Handle<"collide_neighbors">) => void,
): Neighbors<N> {
  const found = c.neighborsNew();
  try {
    search(queries ?? searched.points, found);
    return new Neighbors(found, searched, queries);
  } finally {
    found.free();
  }
}
