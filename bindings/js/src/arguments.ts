// Checks the types of users' values. Whether a value is allowed is for the library to say.

import * as c from "./native/c.js";
import type { Box, Cell, Vector2 } from "./values.js";

export const U32_MAX = 2 ** 32 - 1;

export function wrongType(name: string, value: unknown, expected: string): TypeError {
  const isObject = typeof value === "object" && value !== null;
  const found = isObject ? (value.constructor?.name ?? "Object") : typeof value;
  return new TypeError(`${name} must be ${expected}, not ${value === null ? "null" : found}`);
}

export function number(name: string, value: unknown): number {
  if (typeof value !== "number") throw wrongType(name, value, "a number");
  return value;
}

/** An integer that fits its C type, whose range is given. WebAssembly would wrap it silently. */
export function whole(name: string, value: unknown, low = 0, high = U32_MAX): number {
  const given = number(name, value);
  if (Number.isInteger(given) && given >= low && given <= high) return given;
  throw new RangeError(`${name} is ${given}, but must be a whole number from ${low} to ${high}`);
}

/** A set of 32 layers. JavaScript's `~` and `<<` give negative numbers, which count by their bits. */
export function bits(name: string, value: unknown): number {
  return whole(name, value, -(2 ** 31)) >>> 0;
}

export function flag(name: string, value: unknown): boolean {
  if (typeof value !== "boolean") throw wrongType(name, value, "true or false");
  return value;
}

/** Text that must reach the library whole. */
export function string(name: string, value: unknown): string {
  if (typeof value !== "string") throw wrongType(name, value, "text");
  if (value.includes("\0")) throw new RangeError(`${name} may not hold a NUL character`);
  return value;
}

/** Text that is only shown. C's cannot hold a NUL. */
export function label(shown: string): string {
  return shown.replaceAll("\0", "\uFFFD");
}

/** `check`'s answer, or undefined for an option that was left out or is null. */
export function optional<T>(
  check: (name: string, value: unknown) => T,
  name: string,
  value: unknown,
): T | undefined {
  return value === undefined || value === null ? undefined : check(name, value);
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/** The numbers that an object has under these keys, or that a list has in their order. */
function parts(name: string, value: unknown, keys: readonly string[]): number[] {
  if (typeof value !== "object" || value === null) {
    throw wrongType(name, value, `[${keys.join(", ")}] or {${keys.join(", ")}}`);
  }
  if (isList(value) && value.length !== keys.length) {
    throw new RangeError(`${name} has ${value.length} items, but must be [${keys.join(", ")}]`);
  }
  const part = (key: string, index: number): unknown =>
    isList(value) ? value[index] : (value as Record<string, unknown>)[key];
  return keys.map((key, index) => number(`${name}.${key}`, part(key, index)));
}

export function point(name: string, value: unknown): Vector2 {
  // Every move passes here, so the two usual forms skip `parts`.
  const isPair = Array.isArray(value) && value.length === 2;
  const x: unknown = isPair ? value[0] : (value as Partial<Vector2> | null)?.x;
  const y: unknown = isPair ? value[1] : (value as Partial<Vector2> | null)?.y;
  if (typeof x === "number" && typeof y === "number") return { x, y };
  const [first, second] = parts(name, value, ["x", "y"]);
  return { x: first, y: second };
}

export function box(name: string, value: unknown): Box {
  const [x, y, w, h] = parts(name, value, ["x", "y", "w", "h"]);
  return { x, y, w, h };
}

export function cell(name: string, value: unknown): Cell {
  const most = Number.MAX_SAFE_INTEGER;
  const [row, column] = parts(name, value, ["row", "column"]);
  return {
    row: whole(`${name}.row`, row, -most, most),
    column: whole(`${name}.column`, column, -most, most),
  };
}

/** Any iterable but text, as a list. */
export function list(name: string, value: unknown): unknown[] {
  const isIterable = typeof value === "object" && value !== null && Symbol.iterator in value;
  if (!isIterable) throw wrongType(name, value, "a list");
  return Array.from(value as Iterable<unknown>);
}

/** A flat array of doubles. It may be the caller's own. */
export function numbers(name: string, value: unknown): Float64Array {
  if (value instanceof Float64Array) return value;
  if (!isList(value)) throw wrongType(name, value, "a list of numbers or a typed array");
  if (!Array.isArray(value) && typeof value[0] === "number")
    return new Float64Array(value as ArrayLike<number>);
  const each = `each of ${name}`;
  const array = new Float64Array(value.length);
  for (let index = 0; index < array.length; index++) array[index] = number(each, value[index]);
  return array;
}

/** As `numbers`, with the x and the y of each point in turn. */
export function points(name: string, value: unknown): Float64Array {
  if (Array.isArray(value) && typeof value[0] === "object") {
    const each = `each of ${name}`;
    const array = new Float64Array(2 * value.length);
    for (let index = 0; index < value.length; index++) {
      ({ x: array[2 * index], y: array[2 * index + 1] } = point(each, value[index]));
    }
    return array;
  }
  if (!isList(value)) throw wrongType(name, value, "a list of points or a flat typed array");
  if (value.length % 2 === 0) return numbers(name, value);
  throw new RangeError(
    `${name} has ${value.length} numbers, but must have an x and a y for each point`,
  );
}

export function bytes(name: string, value: unknown): Uint8Array {
  if (ArrayBuffer.isView(value))
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  throw wrongType(name, value, "a Uint8Array or an ArrayBuffer");
}

/** A file's bytes, from those, from its text or from its parsed JSON. */
export function fileContents(name: string, value: unknown): Uint8Array {
  if (typeof value === "string") return new TextEncoder().encode(value);
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return bytes(name, value);
  // A File, a URL or a promise has a tag, and would otherwise be read as JSON.
  const isData = typeof value === "object" && value !== null && !(Symbol.toStringTag in value);
  if (isData) return new TextEncoder().encode(JSON.stringify(value));
  throw wrongType(name, value, "a file's text, its bytes or its parsed JSON");
}

/** The keys and values of a Map or of a plain object. */
export function entries(name: string, value: unknown): [unknown, unknown][] {
  if (value instanceof Map) return [...value];
  const isPlain = typeof value === "object" && value !== null && !(Symbol.iterator in value);
  if (!isPlain) throw wrongType(name, value, "an object or a Map");
  return Object.entries(value);
}

/** The meaning of a name, in any letter case. */
export function choice<T>(name: string, value: unknown, meanings: ReadonlyMap<string, T>): T {
  if (typeof value !== "string") throw wrongType(name, value, "a name");
  const meaning = meanings.get(value) ?? meanings.get(value.toLowerCase());
  if (meaning !== undefined) return meaning;
  throw new RangeError(
    `${name} is "${value}", but must be one of ${[...meanings.keys()].join(", ")}`,
  );
}

/** C's constants by the names that JavaScript has for them: "HEX_" gives `odd_r => 0, ...`. */
export function constants<Name extends string>(prefix: string): Map<Name, number> {
  const found = Object.entries(c).filter(([name]) => name.startsWith(prefix));
  return new Map(
    found.map(([name, value]) => [
      name.slice(prefix.length).toLowerCase() as Name,
      value as number,
    ]),
  );
}

/** The name whose meaning this is. */
export function nameOf<Name extends string>(
  meanings: ReadonlyMap<Name, number>,
  meaning: number,
): Name {
  for (const [name, each] of meanings) if (each === meaning) return name;
  throw new Error(`a bug in collide: ${meaning} is none of ${[...meanings.keys()].join(", ")}`);
}
