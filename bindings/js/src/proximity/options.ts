// The wrap, and the arguments that the searches share.

import { isList, number, numbers, optional, points, whole, wrongType } from "../arguments.js";
import type * as c from "../native/c.js";
import type { In, Out } from "../native/scalars.js";
import type { Numbers } from "../values.js";

/** `[width, height]` of a torus, whose box starts at the origin. `null` leaves an axis open. */
export type Wrap = readonly [width: number | null, height: number | null];

/** One length for all, or a list with one for each. */
export type Lengths = number | Numbers;

/** The options of every search. */
export interface SearchLimits {
  /** The search throws as soon as its result is longer. Default: 20,000,000. */
  readonly maxPairs?: number;
  /** The most threads to use, as in the other languages. WebAssembly always uses one. */
  readonly threads?: number;
}

/** The options of a search among your own points. */
export interface SearchOptions extends SearchLimits {
  /** Makes a torus. Points may lie outside its box. Default: the open plane. */
  readonly wrap?: Wrap | readonly (number | null)[] | null;
}

export const LIMITS = ["maxPairs", "threads"] as const;
export const OPTIONS = ["wrap", ...LIMITS] as const;

/** Lower than in the other languages, because WebAssembly's memory never shrinks. */
const MAX_PAIRS = 20_000_000;

export type Settings = In<typeof c.SearchOptions> & { readonly wrap: Out<typeof c.Wrap> };

/** The options as C has them. Null `queries` are the points, which leave themselves out. */
export function settingsOf(options: SearchOptions, queries?: Float64Array | null): Settings {
  optional(whole, "threads", options.threads);
  return {
    wrap: wrapToC(options.wrap),
    maxPairs: optional(count, "maxPairs", options.maxPairs) ?? MAX_PAIRS,
    excludeSelf: queries === null,
  };
}

export function count(name: string, value: unknown): number {
  return whole(name, value, 0, Number.MAX_SAFE_INTEGER);
}

export function wrapToC(wrap: unknown): Out<typeof c.Wrap> {
  if (wrap === undefined || wrap === null) return { width: 0, height: 0 };
  if (!isList(wrap)) throw wrongType("wrap", wrap, "[width, height] or null");
  if (wrap.length !== 2) {
    throw new RangeError(`wrap has ${wrap.length} items, but must be [width, height]`);
  }
  return { width: side("wrap.width", wrap[0]), height: side("wrap.height", wrap[1]) };
}

function side(name: string, length: unknown): number {
  // C spells an open axis as 0, so that length cannot be passed on to be refused.
  if (length === 0) throw new RangeError(`${name} is 0: use null to leave an axis open`);
  return length === null ? 0 : number(name, length);
}

export function wrapFromC({ width, height }: Out<typeof c.Wrap>): Wrap | null {
  return width || height ? [width || null, height || null] : null;
}

/** `Lengths` as a list that nobody else can change. */
export function lengths(name: string, value: unknown): Float64Array {
  if (typeof value === "number") return Float64Array.of(value);
  if (!isList(value)) throw wrongType(name, value, "a number or a list of numbers");
  return unshared(numbers(name, value), value);
}

/** `Points` as a flat list that nobody else can change. */
export function ownPoints(name: string, value: unknown): Float64Array {
  return unshared(points(name, value), value);
}

function unshared(array: Float64Array, given: unknown): Float64Array {
  return array === given ? new Float64Array(array) : array;
}

/** Parts the options from the `most` arguments before them, of which the last may be left out. */
export function splitOptions<T>(given: unknown[], most: number): [before: unknown[], options?: T] {
  let last = given.length - 1;
  while (last > 0 && given[last] === undefined) last--;
  const isPlain = Object.prototype.toString.call(given[last]) === "[object Object]";
  const end = isPlain ? Math.min(last, most) : most;
  return [given.slice(0, end), given[end] as T | undefined];
}
