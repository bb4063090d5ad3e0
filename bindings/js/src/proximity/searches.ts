// The searches among your own points.

import { number, point } from "../arguments.js";
import * as c from "../native/c.js";
import { optionsOf } from "../options.js";
import type { Points, VectorLike } from "../values.js";
import type { Neighbors } from "./neighbors.js";
import { type Lengths, lengths, OPTIONS, ownPoints } from "./options.js";
import { type SearchOptions, settingsOf, wrapToC } from "./options.js";
import { Pairs, type Search } from "./pairs.js";
import { ask, nearestArguments, type NearestOptions, queriesOf } from "./questions.js";
import { filled } from "./shelf.js";

/**
 * Every pair of `points` that are at most `r` apart.
 *
 * @throws RangeError for a number that is NaN or beyond 1e15, for a negative `r`, and as soon as
 * there are more than `maxPairs`.
 */
export function pairsWithin(
  points: Points,
  r: number,
  options?: SearchOptions,
): Pairs<Uint32Array> {
  const own = ownPoints("points", points);
  const limit = number("r", r);
  const settings = settingsOf(optionsOf(options, OPTIONS));
  return pairsOf({
    points: own,
    wrap: settings.wrap,
    run: (into) => c.pairsWithin(own, own.length / 2, limit, settings, into),
  });
}

/** Every pair of `points` within the sum of their radii. It throws as `pairsWithin` does. */
export function touching(
  points: Points,
  radii: Lengths,
  options?: SearchOptions,
): Pairs<Uint32Array> {
  const own = ownPoints("points", points);
  const sizes = lengths("radii", radii);
  const settings = settingsOf(optionsOf(options, OPTIONS));
  return pairsOf({
    points: own,
    wrap: settings.wrap,
    run: (into) => c.touching(own, own.length / 2, sizes, sizes.length, settings, into),
  });
}

const pairsOf = (search: Search): Pairs<Uint32Array> => new Pairs(filled(search.run), search);

/**
 * For each query, the points that are at most `r` from it, in the order of their indices. It throws
 * as `pairsWithin` does.
 *
 * @param queries - With null, every point asks and leaves itself out.
 * @param r - One distance, or one for each query.
 */
export function neighborsWithin(
  points: Points,
  queries: Points | null,
  r: Lengths,
  options?: SearchOptions,
): Neighbors<Uint32Array> {
  const own = ownPoints("points", points);
  const asking = queriesOf(queries);
  const limits = lengths("r", r);
  const settings = settingsOf(optionsOf(options, OPTIONS), asking);
  return ask({ points: own, wrap: settings.wrap }, asking, (places, into) => {
    const subject = [own, own.length / 2, places, places.length / 2] as const;
    c.neighborsWithinEach(...subject, limits, limits.length, settings, into);
  });
}

/**
 * For each query, the `k` nearest points, nearest first. Ties go to the lower index. A query gets
 * fewer if there are no more, or no more `within` its reach. It throws as `pairsWithin` does.
 *
 * @param queries - Without them, every point asks and leaves itself out.
 */
export function nearest(
  points: Points,
  queries?: Points | null,
  k?: number,
  options?: NearestOptions & SearchOptions,
): Neighbors<Uint32Array>;
export function nearest(
  points: Points,
  queries: Points | null,
  options: NearestOptions & SearchOptions,
): Neighbors<Uint32Array>;
export function nearest(
  points: Points,
  options: NearestOptions & SearchOptions,
): Neighbors<Uint32Array>;
export function nearest(points: Points, ...last: unknown[]): Neighbors<Uint32Array> {
  const own = ownPoints("points", points);
  const { queries, k, within, options } = nearestArguments(last, OPTIONS);
  const settings = settingsOf(options, queries);
  return ask({ points: own, wrap: settings.wrap }, queries, (places, into) =>
    c.nearest(own, own.length / 2, places, places.length / 2, k, within, settings, into),
  );
}

/** The shortest distance between two points, exactly as the searches measure it. */
export function distance(
  p: VectorLike,
  q: VectorLike,
  options?: Pick<SearchOptions, "wrap">,
): number {
  return c.distance(point("p", p), point("q", q), wrapToC(optionsOf(options, ["wrap"]).wrap));
}
