// Translates the factors of a sum over each point's neighbours.

import { choice, isList, numbers, optional, points, whole, wrongType } from "../arguments.js";
import * as c from "../native/c.js";
import { optionsOf } from "../options.js";
import type { Numbers } from "../values.js";
import { written } from "./searched.js";
import type { NativePairs } from "./shelf.js";

/** The factors of `Pairs.sum` beside the values. One that is left out is 1. */
export interface SumOptions {
  /** A number for each pair. */
  readonly weights?: Numbers | null;
  /** The power of the pair's `closeness`, a whole number from 0 to 64. */
  readonly power?: number;
  /** The vector towards the neighbour. It makes each number of the sum an x and a y. */
  readonly along?: "offset" | "direction" | null;
}

const ALONG = new Map([
  ["offset", c.ALONG_OFFSET],
  ["direction", c.ALONG_DIRECTION],
]);

export function sum(
  native: () => NativePairs,
  pointCount: number,
  givenValues: unknown,
  options: SumOptions | undefined,
): Float64Array {
  const given = optionsOf(options, ["weights", "power", "along"]);
  const values = optional((_, rows) => table(rows, pointCount), "values", givenValues);
  const weights = optional(numbers, "weights", given.weights);
  const along = optional((name, value) => choice(name, value, ALONG), "along", given.along);
  const width = values?.length ? values.length / pointCount : 1;
  const terms = {
    values,
    valueCount: values?.length,
    width,
    weights,
    weightCount: weights?.length,
    power: optional((name, value) => whole(name, value, 0, 64), "power", given.power),
    along,
  };
  const count = pointCount * width * (along === undefined ? 1 : 2);
  const pairs = native();
  return written(count, (out) => c.pairsSum(pairs, terms, out, count));
}

/** The values as a flat list, with equally many for each point. */
function table(values: unknown, pointCount: number): Float64Array {
  if (!isList(values)) throw wrongType("values", values, "a list or a typed array");
  const hasRows = typeof values[0] === "object";
  const isWider = values.length > pointCount && values.length % pointCount === 0;
  if (values.length !== pointCount && (hasRows || !isWider)) {
    const wanted = `a row for each of the ${pointCount} points`;
    throw new RangeError(`values has length ${values.length}, but must have ${wanted}`);
  }
  if (!hasRows) return numbers("values", values);
  return isList(values[0]) ? joined(values, values[0].length) : points("values", values);
}

function joined(rows: ArrayLike<unknown>, width: number): Float64Array {
  const values = new Float64Array(rows.length * width);
  for (let index = 0; index < rows.length; index++) {
    const row = numbers(`values[${index}]`, rows[index]);
    if (row.length !== width || width === 0) {
      const wanted = width === 0 ? "not be empty" : `have ${width}, as the first row has`;
      throw new RangeError(`values[${index}] has length ${row.length}, but must ${wanted}`);
    }
    values.set(row, index * width);
  }
  return values;
}
