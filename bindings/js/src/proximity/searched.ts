// What pairs and neighbours share: the points that were searched, and the reading of columns.

import { whole } from "../arguments.js";
import type * as c from "../native/c.js";
import { type Address, heap } from "../native/instance.js";
import { reserve, scoped } from "../native/memory.js";
import type { Out } from "../native/scalars.js";
import { flat, type Span } from "../native/structs.js";

/** Indices are a `Uint32Array`, and a swarm's ids a `Float64Array`. */
export type Names = Uint32Array | Float64Array;

/** The input of a search. Results share it, so it never changes, and users get copies. */
export interface Searched {
  readonly points: Float64Array;
  readonly wrap: Out<typeof c.Wrap>;
  /** The id of each point, if they are a swarm's. */
  readonly ids?: Uint32Array;
}

/** The id in each of some rows if there are ids, or else the rows. */
export function namesOf(rows: Span, ids: Uint32Array | undefined): Names {
  if (ids === undefined) return flat(rows, Uint32Array);
  const inPlace = heap().u32.subarray(rows.data / 4, rows.data / 4 + rows.count);
  const names = new Float64Array(rows.count);
  for (let index = 0; index < names.length; index++) names[index] = ids[inPlace[index]];
  return names;
}

/** The `count` numbers that `write` puts at an address. */
export function written(count: number, write: (at: Address, size: number) => void): Float64Array {
  return scoped(() => {
    const data = reserve(8 * count);
    write(data, 8 * count);
    return flat({ data, count, stride: 8 }, Float64Array);
  });
}

/** The row that `at(index)` means in a list of this length, or null if there is none. */
export function rowAt(index: number, length: number): number | null {
  whole("index", index, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  const row = index < 0 ? index + length : index;
  return row >= 0 && row < length ? row : null;
}
