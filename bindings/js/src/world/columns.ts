// What batches of moves and of rays share: a row for each, and results as arrays.

import { isList, point, points } from "../arguments.js";
import * as c from "../native/c.js";
import { flat, type Span } from "../native/structs.js";
import type { Member } from "./members.js";
import type { Mirror } from "./mirror.js";
import type { Shape } from "./shape.js";

/** Flat points, of which there may be one that serves every row. */
export function oneOrManyPoints(name: string, value: unknown): Float64Array {
  if (isList(value)) return points(name, value);
  const { x, y } = point(name, value);
  return Float64Array.of(x, y);
}

export function forEachRow(given: Float64Array, count: number): Float64Array {
  if (given.length !== 2) return given;
  const rows = new Float64Array(2 * count);
  for (let index = 0; index < rows.length; index++) rows[index] = given[index & 1];
  return rows;
}

/** A copy of a list of structs that begin with a `collide_item`, whose fields unpack on demand. */
export class Records {
  readonly length: number;
  readonly #stride: number;
  readonly #words: Uint32Array;
  /** Found at once, since a removal frees a slot for another. */
  readonly #members: (Member | undefined)[];

  constructor({ slots }: Mirror, span: Span) {
    const words = flat(span, Uint32Array);
    const members = new Array<Member | undefined>(span.count);
    for (let row = 0; row < span.count; row++)
      members[row] = slots[words[(row * span.stride) >>> 2]];
    [this.length, this.#stride, this.#words, this.#members] = [
      span.count,
      span.stride,
      words,
      members,
    ];
  }

  /** A field of `width` doubles. */
  numbers(offset: number, width: number): Float64Array {
    const all = new Float64Array(this.#words.buffer);
    const column = new Float64Array(this.length * width);
    for (let row = 0; row < this.length; row++) {
      const first = (row * this.#stride + offset) >>> 3;
      for (let part = 0; part < width; part++) column[row * width + part] = all[first + part];
    }
    return column;
  }

  words(offset: number): Uint32Array {
    const column = new Uint32Array(this.length);
    for (let row = 0; row < this.length; row++)
      column[row] = this.#words[(row * this.#stride + offset) >>> 2];
    return column;
  }

  /** 1 for each row that names an item. */
  found(): Uint8Array {
    const column = new Uint8Array(this.length);
    for (let row = 0; row < this.length; row++) column[row] = this.#members[row] ? 1 : 0;
    return column;
  }

  shapes(): (Shape | null)[] {
    const { row, column, value } = c.Item.offsets;
    const [rows, columns, values] = [row, column, value].map((offset) => this.words(offset));
    return this.#members.map(
      (member, at) => member?.shown(rows[at], columns[at], values[at]) ?? null,
    );
  }
}
