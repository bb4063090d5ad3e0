// Atoms that keep their ids from frame to frame.

import { bytes, isList, list, number, optional, points, whole } from "../arguments.js";
import { Freeable } from "../freeable.js";
import * as c from "../native/c.js";
import { reserve, scoped } from "../native/memory.js";
import { flat } from "../native/structs.js";
import { optionsOf } from "../options.js";
import type { Bytes, Points } from "../values.js";
import { type Atoms, atomsOf, type NativeSwarm, repeatable, type SwarmSearch } from "./atoms.js";
import type { Neighbors } from "./neighbors.js";
import { type Lengths, lengths, LIMITS, type SearchLimits, settingsOf } from "./options.js";
import { type SearchOptions, splitOptions, type Wrap, wrapFromC, wrapToC } from "./options.js";
import { Pairs } from "./pairs.js";
import { pictureOptions, type PointsPictureOptions } from "./pictures.js";
import { ask, nearestArguments, type NearestOptions, queriesOf } from "./questions.js";
import { filled } from "./shelf.js";

/** One id, or any collection of them. */
export type Ids = number | Iterable<number>;

/**
 * Atoms with ids, positions and radii.
 *
 * Ids count up from 0 and are never reused, so they can index your own arrays. The atoms stand in
 * rows, in the order of their ids. A bad number, a list of the wrong length and an unknown id throw
 * a RangeError, and change nothing.
 *
 * Every read of `ids`, `positions` or `radii` makes a copy, so read them before a loop.
 */
export class Swarm extends Freeable {
  #native: NativeSwarm;
  /** What the results share that were found since the last change. */
  #atoms: Atoms | null = null;

  constructor(options?: Pick<SearchOptions, "wrap">) {
    super();
    this.#native = c.swarmNew(wrapToC(optionsOf(options, ["wrap"]).wrap));
  }

  /** The swarm that `toBytes` saved, in any language. Throws for damaged, cut or newer data. */
  static fromBytes<S extends Swarm>(this: new () => S, data: Bytes): S {
    const saved = bytes("data", data);
    const loaded = c.swarmFromBytes(saved, saved.length);
    const swarm = new (this ?? Swarm)();
    swarm.#changing().free();
    swarm.#native = loaded;
    return swarm;
  }

  /** The number of atoms. */
  get size(): number {
    return c.swarmGetView(this.#native).count;
  }

  /** The wrap that the swarm was made with. */
  get wrap(): Wrap | null {
    return wrapFromC(c.swarmGetView(this.#native).wrap);
  }

  /** The id that the next atom will get. */
  get nextId(): number {
    return c.swarmGetView(this.#native).nextId;
  }

  /** A copy of the id in each row. They rise. */
  get ids(): Float64Array {
    return new Float64Array(flat(c.swarmGetView(this.#native).ids, Uint32Array));
  }

  /** A copy of the x and the y in each row, inside the box. Assign to set them all. */
  get positions(): Float64Array {
    return flat(c.swarmGetView(this.#native).positions, Float64Array);
  }

  set positions(positions: Points) {
    const places = points("positions", positions);
    c.swarmSetPositions(this.#changing(), places, places.length / 2);
  }

  /** A copy of the radius in each row. Assign one number, or one for each row. */
  get radii(): Float64Array {
    return flat(c.swarmGetView(this.#native).radii, Float64Array);
  }

  set radii(radii: Lengths) {
    const sizes = lengths("radii", radii);
    c.swarmSetRadii(this.#changing(), sizes, sizes.length);
  }

  /** Whether the swarm has an atom with this id. */
  has(id: number): boolean {
    const canBeId = number("id", id) >>> 0 === id;
    return c.swarmContains(this.#native, id) && canBeId;
  }

  /** The row of one id, or the rows of many. */
  index(id: number): number;
  index(ids: Iterable<number>): Uint32Array;
  index(ids: Ids): number | Uint32Array {
    const wanted = idsOf(ids);
    const rows = scoped(() => {
      const data = reserve(wanted.byteLength);
      c.swarmIndex(this.#native, wanted, wanted.length, data);
      return flat({ data, count: wanted.length, stride: 4 }, Uint32Array);
    });
    return typeof ids === "number" ? rows[0] : rows;
  }

  /** Adds an atom at each point, with one `radius` (by default 0) or one each. Returns their ids. */
  add(positions: Points, options?: { readonly radius?: Lengths }): Float64Array {
    const places = points("points", positions);
    const sizes = lengths("radius", optionsOf(options, ["radius"]).radius ?? 0);
    const first = c.swarmAdd(this.#changing(), places, places.length / 2, sizes, sizes.length);
    return new Float64Array(places.length / 2).map((_, index) => first + index);
  }

  /**
   * Removes atoms, and keeps the order of the other rows. An id may be listed twice. This takes
   * O(n) time, so remove a frame's atoms in one call.
   */
  remove(ids: Ids): void {
    const unwanted = idsOf(ids);
    c.swarmRemove(this.#changing(), unwanted, unwanted.length);
  }

  /** Moves each row by its step, around the box if it wraps. */
  moveBy(steps: Points): void {
    const vectors = points("steps", steps);
    c.swarmMoveBy(this.#changing(), vectors, vectors.length / 2);
  }

  /** As `pairsWithin` on the atoms' centres. `a` and `b` are ids. */
  pairsWithin(r: number, options?: SearchLimits): Pairs<Float64Array> {
    const limit = number("r", r);
    const settings = settingsOf(optionsOf(options, LIMITS));
    return this.#pairs((swarm, into) => c.swarmPairsWithin(swarm, limit, settings, into));
  }

  /** The atoms whose distance is at most the sum of their radii. `a` and `b` are ids. */
  touching(options?: SearchLimits): Pairs<Float64Array> {
    const settings = settingsOf(optionsOf(options, LIMITS));
    return this.#pairs((swarm, into) => c.swarmTouching(swarm, settings, into));
  }

  /** As `neighborsWithin` on the atoms' centres, with the ids and the kept tree of `nearest`. */
  neighborsWithin(
    queries: Points | null,
    r: Lengths,
    options?: SearchLimits,
  ): Neighbors<Float64Array> {
    const asking = queriesOf(queries);
    const limits = lengths("r", r);
    const settings = settingsOf(optionsOf(options, LIMITS), asking);
    return ask(this.#now(), asking, (places, into) => {
      const subject = [this.#native, places, places.length / 2] as const;
      c.swarmNeighborsWithin(...subject, limits, limits.length, settings, into);
    });
  }

  /**
   * As `nearest` on the atoms' centres. `point` is an id. Without `queries` every atom asks, and
   * `query` is its id. The swarm keeps its tree until atoms are added, moved or removed, so single
   * queries are quick.
   */
  nearest(
    queries?: Points | null,
    k?: number,
    options?: NearestOptions & SearchLimits,
  ): Neighbors<Float64Array>;
  nearest(queries: Points | null, options: NearestOptions & SearchLimits): Neighbors<Float64Array>;
  nearest(options: NearestOptions & SearchLimits): Neighbors<Float64Array>;
  nearest(...last: unknown[]): Neighbors<Float64Array> {
    const { queries, k, within, options } = nearestArguments(last, LIMITS);
    const settings = settingsOf(options, queries);
    return ask(this.#now(), queries, (places, into) =>
      c.swarmNearest(this.#native, places, places.length / 2, k, within, settings, into),
    );
  }

  /** A picture of the atoms at their own sizes, with a line for each of `pairs`. */
  toSvg(pairs?: Pairs | null, options?: PointsPictureOptions): string;
  toSvg(options: PointsPictureOptions): string;
  toSvg(first?: unknown, second?: PointsPictureOptions): string {
    const [[pairs], options] =
      first instanceof Pairs
        ? [[first], second]
        : splitOptions<PointsPictureOptions>([first, second], 1);
    const settings = pictureOptions(options);
    const lines = optional(Pairs.nativeOf, "pairs", pairs) ?? null;
    return c.swarmToSvg(this.#native, lines, settings) ?? "";
  }

  /** The swarm as bytes that every language loads. Your own attributes are left out. */
  toBytes(): Uint8Array<ArrayBuffer> {
    return flat(c.swarmToBytes(this.#native), Uint8Array);
  }

  /** Gives the memory back now. A later use is an error, but the results of searches stay valid. */
  free(): void {
    this.#changing().free();
  }

  #changing(): NativeSwarm {
    this.#atoms = null;
    return this.#native;
  }

  #now(): Atoms {
    return (this.#atoms ??= atomsOf(this.#native));
  }

  #pairs(search: SwarmSearch): Pairs<Float64Array> {
    const found = filled((into) => search(this.#native, into));
    return new Pairs(found, repeatable(this.#now(), search));
  }
}

function idsOf(ids: unknown): Uint32Array {
  const given = typeof ids === "number" ? [ids] : isList(ids) ? ids : list("ids", ids);
  if (typeof given[0] === "boolean") throw new TypeError("ids must be whole numbers, not a mask");
  const checked = new Uint32Array(given.length);
  for (let index = 0; index < checked.length; index++) {
    checked[index] = whole("each of ids", given[index]);
  }
  return checked;
}
