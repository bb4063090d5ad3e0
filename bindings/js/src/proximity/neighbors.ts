// The result of a search from query points.

import * as c from "../native/c.js";
import { Handle } from "../native/handles.js";
import { count, type Wrap, wrapFromC } from "./options.js";
import { type Names, namesOf, rowAt, type Searched, written } from "./searched.js";

/** One row of `Neighbors`. */
export type Neighbor = [query: number, point: number, distance: number];

/**
 * The points that were found for some queries, in the order of the queries.
 *
 * The arrays have a row for each neighbour, and a vector takes two numbers: x and y. Later changes
 * to the input change nothing here. Nothing of it stays in the library's memory.
 */
export class Neighbors<N extends Names = Names> implements Iterable<Neighbor> {
  /** The number of neighbours, of all queries together. */
  readonly length: number;
  /** The index of each neighbour's query, or its id if a swarm's own atoms asked. */
  readonly query: Uint32Array | N;
  /** The index of each neighbour's point, or in a swarm its id. */
  readonly point: N;
  /** The length of each `offset`. */
  readonly distance: Float64Array;
  /** The shortest vector from each query to its point. */
  readonly offset: Float64Array;

  readonly #searched: Searched;
  #queries: Float64Array | null;
  #points: Float64Array | undefined;
  #ids: Float64Array | undefined;

  /** @internal Copies all that was found. Null `queries` are the points themselves. */
  constructor(
    found: Handle<"collide_neighbors">,
    searched: Searched,
    queries: Float64Array | null,
  ) {
    if (!(found instanceof Handle))
      throw new TypeError("Neighbors come from neighborsWithin or nearest");
    const view = c.neighborsGetView(found);
    const column = (which: number, width: number): Float64Array =>
      written(width * view.count, (out, size) => c.neighborsColumn(found, which, out, size));
    this.length = view.count;
    this.query = namesOf(view.query, queries ? undefined : searched.ids) as N;
    this.point = namesOf(view.point, searched.ids) as N;
    this.distance = column(c.COLUMN_DISTANCE, 1);
    this.offset = column(c.COLUMN_OFFSET, 2);
    this.#searched = searched;
    this.#queries = queries;
  }

  /** All the points that were searched, as they were given. */
  get points(): Float64Array {
    return (this.#points ??= this.#searched.points.slice());
  }

  /** All the queries, as they were given. */
  get queries(): Float64Array {
    return (this.#queries ??= this.#searched.points.slice());
  }

  /** The id of each of `points`, if they are a swarm's. */
  get ids(): N extends Float64Array ? Float64Array : null {
    const { ids } = this.#searched;
    return ((this.#ids ??= ids && new Float64Array(ids)) ?? null) as never;
  }

  /** The wrap of the search. */
  get wrap(): Wrap | null {
    return wrapFromC(this.#searched.wrap);
  }

  /** The neighbours that have this `query`. */
  of(query: number): Neighbor[] {
    const found: Neighbor[] = [];
    let row = firstAtLeast(this.query, count("query", query));
    while (this.query[row] === query) found.push(this.#row(row++));
    return found;
  }

  /** The neighbour in one row. As in an array, -1 is the last, and one beyond is undefined. */
  at(index: number): Neighbor | undefined {
    const row = rowAt(index, this.length);
    return row === null ? undefined : this.#row(row);
  }

  /** Gives `[query, point, distance]`. For many neighbours, a loop over the arrays is quicker. */
  *[Symbol.iterator](): Iterator<Neighbor> {
    for (let row = 0; row < this.length; row++) yield this.#row(row);
  }

  #row(row: number): Neighbor {
    return [this.query[row], this.point[row], this.distance[row]];
  }
}

function firstAtLeast(rising: Names, wanted: number): number {
  let [low, high] = [0, rising.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (rising[middle] < wanted) low = middle + 1;
    else high = middle;
  }
  return low;
}
