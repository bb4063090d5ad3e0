// The result of a search for pairs.

import { flag, isList, whole, wrongType } from "../arguments.js";
import { Freeable } from "../freeable.js";
import * as c from "../native/c.js";
import { Handle } from "../native/handles.js";
import { flat } from "../native/structs.js";
import type { Numbers, Points } from "../values.js";
import { splitOptions, type Wrap, wrapFromC } from "./options.js";
import { pictureOptions, type PointsPictureOptions } from "./pictures.js";
import { type Names, namesOf, rowAt, type Searched, written } from "./searched.js";
import { type Order, selecting } from "./selection.js";
import { drop, type Fill, filled, type NativePairs, renew, shelve } from "./shelf.js";
import { sum, type SumOptions } from "./sum.js";

/** One row of `Pairs`. */
export type Pair = [a: number, b: number, distance: number];

/** The difference between two results, each part ordered by `(a, b)`. */
export interface Changes<N extends Names = Names> {
  /** The pairs that are new. */
  readonly began: Pairs<N>;
  /** The pairs that are gone, as they were last measured. Removing an atom ends its pairs. */
  readonly ended: Pairs<N>;
}

/** @internal A search that can be run again. */
export interface Search extends Searched {
  readonly run: Fill;
}

/** The arrays that have been read. */
type Columns<N> = { a?: N; b?: N } & Partial<Record<Numeric, Float64Array>>;
type Numeric = Measured | "points" | "ids" | "radii";
type Measured = "distance" | "offset" | "start" | "direction" | "limit" | "closeness";

/**
 * Pairs of points, each once, in an order that depends on the input alone.
 *
 * The arrays have a row for each pair, and a vector takes two numbers: x and y. Each array is made
 * when it is first read, and then kept. Later changes to the points or the swarm change nothing here.
 */
export class Pairs<N extends Names = Names> extends Freeable implements Iterable<Pair> {
  /** The number of pairs. */
  readonly length: number;

  readonly #search: Search;
  readonly #order: Order;
  readonly #select: Fill | undefined;
  #shelved: NativePairs;
  #columns: Columns<N> | null = {};

  /** @internal Takes over all that `search` found, or a selection from it in some `order`. */
  constructor(native: NativePairs, search: Search, order?: Order) {
    super();
    if (!(native instanceof Handle))
      throw new TypeError("Pairs come from pairsWithin, touching or a Swarm");
    this.length = c.pairsGetView(native).count;
    this.#search = search;
    this.#order = order ?? "found";
    this.#select = order && selecting(native, order);
    this.#shelved = shelve(native);
  }

  /** The lower index of each pair, or in a swarm the lower id. */
  get a(): N {
    return (this.#read.a ??= this.#names("indexA"));
  }

  /** The higher index or id. */
  get b(): N {
    return (this.#read.b ??= this.#names("indexB"));
  }

  /** The length of each `offset`. */
  get distance(): Float64Array {
    return (this.#read.distance ??= this.#column(c.COLUMN_DISTANCE, 1));
  }

  /** The shortest vector from each `a` to its `b`. */
  get offset(): Float64Array {
    return (this.#read.offset ??= this.#column(c.COLUMN_OFFSET, 2));
  }

  /** Where each `a` is. On a torus, `start + offset` may be outside the box. */
  get start(): Float64Array {
    return (this.#read.start ??= this.#column(c.COLUMN_START, 2));
  }

  /** The unit vector from each `a` towards its `b`, or (1, 0) at distance 0. */
  get direction(): Float64Array {
    return (this.#read.direction ??= this.#column(c.COLUMN_DIRECTION, 2));
  }

  /** The greatest distance at which each would be a pair: `r`, or the sum of two radii. */
  get limit(): Float64Array {
    return (this.#read.limit ??= this.#column(c.COLUMN_LIMIT, 1));
  }

  /** `1 - distance / limit`, or 1 where the limit is 0. */
  get closeness(): Float64Array {
    return (this.#read.closeness ??= this.#column(c.COLUMN_CLOSENESS, 1));
  }

  /** All the points that were searched, as they were given. */
  get points(): Float64Array {
    return (this.#read.points ??= this.#search.points.slice());
  }

  /** The id of each of `points`, if they are a swarm's. */
  get ids(): N extends Float64Array ? Float64Array : null {
    const { ids } = this.#search;
    return ((this.#read.ids ??= ids && new Float64Array(ids)) ?? null) as never;
  }

  /** The radius of each of `points`, if the search was for touching circles. */
  get radii(): Float64Array | null {
    const radii = (this.#read.radii ??= flat(c.pairsGetView(this.#native()).radii, Float64Array));
    return radii.length > 0 ? radii : null;
  }

  /** The wrap of the search. */
  get wrap(): Wrap | null {
    return wrapFromC(this.#search.wrap);
  }

  /** The pair in one row. As in an array, -1 is the last, and a row beyond the end is undefined. */
  at(index: number): Pair | undefined {
    const row = rowAt(index, this.length);
    return row === null ? undefined : [this.a[row], this.b[row], this.distance[row]];
  }

  /** Gives `[a, b, distance]`. For many pairs, a loop over the arrays is quicker. */
  *[Symbol.iterator](): Iterator<Pair> {
    const { a, b, distance } = this;
    for (let row = 0; row < a.length; row++) yield [a[row], b[row], distance[row]];
  }

  /**
   * A new array with a row for each of `points`: the sum over that point's neighbours.
   *
   * Point `i` gets `values[j] * weights[pair] * closeness[pair] ** power * vector(i to j)` from its
   * neighbour `j`. A factor that is left out is 1, so `sum()` counts the neighbours.
   *
   * @param values - Equally many numbers for each point, flat or as a list of rows or vectors. A
   * swarm's go by the rows of `ids`.
   */
  sum(values?: Points | readonly Numbers[] | null, options?: SumOptions): Float64Array;
  sum(options: SumOptions): Float64Array;
  sum(first?: unknown, second?: unknown): Float64Array {
    const [[values], options] = splitOptions<SumOptions>([first, second], 1);
    return sum(() => this.#native(), this.#search.points.length / 2, values, options);
  }

  /**
   * The pairs whose entry in `mask` is true, in the same order.
   *
   * @param mask - A boolean for each pair, or a typed array of 0 and 1, as `pairs.a.map` makes.
   */
  masked(mask: readonly boolean[] | Numbers): Pairs<N> {
    const bytes = maskOf(mask);
    return this.#selected(this.#order, (all, into) =>
      c.pairsMasked(all, bytes, bytes.length, into),
    );
  }

  /** The same pairs, ordered by `(a, b)`. */
  sorted(): Pairs<N> {
    return this.#selected("sorted", c.pairsSorted);
  }

  /**
   * A selection in which each point has at most one partner. It goes through the pairs by
   * `(distance, a, b)`, and keeps each whose points are both still free.
   */
  exclusive(): Pairs<N> {
    return this.#selected("exclusive", c.pairsExclusive);
  }

  /** The pairs that began and ended since an earlier result for the same swarm or array. */
  changesSince(previous: Pairs<N>): Changes<N> {
    const before = Pairs.nativeOf("previous", previous);
    const now = this.#native();
    const ended = c.pairsNew();
    const began = filled((into) => c.pairsChangesSince(now, before, into, ended));
    return {
      began: new Pairs(began, this.#search, "sorted"),
      ended: new Pairs(ended, previous.#search, "sorted"),
    };
  }

  /** A picture of the points, with a line for each pair: the closer, the thicker. */
  toSvg(options?: PointsPictureOptions): string {
    const settings = pictureOptions(options);
    return c.pairsToSvg(this.#native(), settings) ?? "";
  }

  free(): void {
    drop(this.#shelved);
    this.#columns = null;
  }

  /** @internal The library's object for an argument. */
  static nativeOf(name: string, pairs: unknown): NativePairs {
    if (!(pairs instanceof Pairs)) throw wrongType(name, pairs, "Pairs");
    return pairs.#native();
  }

  get #read(): Columns<N> {
    if (this.#columns === null) throw freed();
    return this.#columns;
  }

  /** The library's object, which stays valid until two more results have been made or used. */
  #native(): NativePairs {
    if (this.#columns === null) throw freed();
    if (!renew(this.#shelved)) {
      const again = filled((into) => {
        this.#search.run(into);
        this.#select?.(into);
      });
      this.#shelved = shelve(again);
    }
    return this.#shelved;
  }

  #names(end: "indexA" | "indexB"): N {
    return namesOf(c.pairsGetView(this.#native())[end], this.#search.ids) as N;
  }

  #column(column: number, width: number): Float64Array {
    const pairs = this.#native();
    return written(width * this.length, (out, size) => c.pairsColumn(pairs, column, out, size));
  }

  #selected(order: Order, select: (all: NativePairs, into: NativePairs) => void): Pairs<N> {
    const chosen = filled((into) => select(this.#native(), into));
    return new Pairs(chosen, this.#search, order);
  }
}

const freed = (): Error => new Error("these pairs were freed");

function maskOf(mask: unknown): Uint8Array {
  if (!isList(mask)) throw wrongType("mask", mask, "a list of booleans or a typed array");
  const bytes = new Uint8Array(mask.length);
  const isTyped = ArrayBuffer.isView(mask);
  for (let row = 0; row < bytes.length; row++) {
    const entry = mask[row];
    bytes[row] = isTyped ? whole("each of mask", entry, 0, 1) : Number(flag("each of mask", entry));
  }
  return bytes;
}
