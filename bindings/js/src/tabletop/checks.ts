// Checks the arguments that only the tabletop has.

import { list, number, points, wrongType } from "../arguments.js";
import { optionsOf } from "../options.js";

/** Gives a user's value as it is kept, or throws. */
export type Check<T> = (name: string, value: unknown) => T;

export function orNull<T>(check: Check<T>): Check<T | null> {
  return (name, value) => (value === null ? null : check(name, value));
}

/** Text that is only carried. */
export function text(name: string, value: unknown): string {
  if (typeof value !== "string") throw wrongType(name, value, "text");
  return value;
}

export type Elevations = readonly [bottom: number, top: number];

export function elevations(name: string, value: unknown): Elevations {
  if (!Array.isArray(value)) throw wrongType(name, value, "[bottom, top] or null");
  if (value.length !== 2) {
    throw new RangeError(`${name} has ${value.length} items, but must be [bottom, top]`);
  }
  return Object.freeze([number(`${name}.bottom`, value[0]), number(`${name}.top`, value[1])]);
}

/** A flat copy of some points, which the user cannot change later. */
export function ownPoints(name: string, value: unknown): Float64Array {
  return new Float64Array(points(name, ArrayBuffer.isView(value) ? value : list(name, value)));
}

/** The options of a call that also takes the first of the `known` ones before them, by position. */
export function lastArguments<T extends object>(
  [first, second]: readonly unknown[],
  known: readonly (keyof T & string)[],
): Partial<T> {
  const isOptions = typeof first === "object" && first !== null && !(Symbol.iterator in first);
  if (isOptions && second === undefined) return optionsOf(first as T, known);
  const options = optionsOf(second as T | undefined, known);
  if (first === undefined) return options;
  if (options[known[0]] !== undefined) throw new TypeError(`${known[0]} is given twice`);
  return { ...options, [known[0]]: first };
}
