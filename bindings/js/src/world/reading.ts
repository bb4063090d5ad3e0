// Reads the fields of results in place, several times as fast as a whole struct's `read`.

import { type Address, heap } from "../native/instance.js";
import type { Span } from "../native/structs.js";
import type { Vector2 } from "../values.js";

export const numberAt = (at: Address): number => heap().f64[at >>> 3];
export const wordAt = (at: Address): number => heap().u32[at >>> 2];
export const flagAt = (at: Address): boolean => heap().u8[at] !== 0;

export function vectorAt(at: Address): Vector2 {
  const { f64 } = heap();
  return { x: f64[at >>> 3], y: f64[(at >>> 3) + 1] };
}

export function writeVector(at: Address, { x, y }: Vector2): void {
  const { f64 } = heap();
  f64[at >>> 3] = x;
  f64[(at >>> 3) + 1] = y;
}

export function spanAt(at: Address): Span {
  const { u32 } = heap();
  return { data: u32[at >>> 2], count: u32[(at >>> 2) + 1], stride: u32[(at >>> 2) + 2] };
}

/** The points of a flat array. */
export function vectors(flat: Float64Array): Vector2[] {
  const length = flat.length / 2;
  return Array.from({ length }, (_, index) => ({ x: flat[2 * index], y: flat[2 * index + 1] }));
}
