// Reads the arguments that name bodies, tiles and layers.

import { list, wrongType } from "../arguments.js";
import * as c from "../native/c.js";
import type { Item, Member } from "./members.js";
import type { Mirror } from "./mirror.js";
import { findBody, type Shape } from "./shape.js";
import { findLayer, type Tiles } from "./tiles.js";

/** The mask that matches every layer. */
export const ALL: number = c.ALL;

/** A shape, a tile or a tile layer, or a list of those. */
export type Members = Shape | Tiles | Iterable<Shape | Tiles>;

/** One item or null for each row of a batch, or one item for all. */
export type IgnoredByRow = Shape | Tiles | Iterable<Shape | Tiles | null>;

/** @internal */
export const findMember = (value: unknown): Member | undefined =>
  findBody(value) ?? findLayer(value);

/** @internal */
export function member(name: string, value: unknown): Member {
  const found = findMember(value);
  if (found) return found;
  throw wrongType(name, value, "a Rectangle, another shape or a tile layer");
}

/** @internal One member or many, as a list. */
export function members(name: string, value: unknown): Member[] {
  const one = findMember(value);
  if (one) return [one];
  const each = `each of ${name}`;
  return list(name, value).map((given) => member(each, given));
}

/** @internal The fields `ignore` and `ignoreCount` of C's options. */
export function ignoring(
  mirror: Mirror,
  value: unknown,
): { ignore?: Item[]; ignoreCount?: number } {
  if (value === undefined || value === null) return {};
  const ignore = members("ignore", value).map((each) => each.itemIn(mirror));
  return { ignore, ignoreCount: ignore.length };
}

/** @internal The field `ignore` of a batch of `count` rows. */
export function ignoredByRow(mirror: Mirror, value: unknown, count: number): Item[] | null {
  if (value === undefined || value === null) return null;
  const rows = (findMember(value) ? [value] : list("ignore", value)).map((each) =>
    each === null || each === undefined ? {} : member("each of ignore", each).itemIn(mirror),
  );
  if (rows.length === 0) return null;
  if (rows.length === 1) return new Array<Item>(count).fill(rows[0]);
  if (rows.length === count) return rows;
  throw new RangeError(
    `ignore has ${rows.length} items, but must have one item or null for each of the ${count} rows, or one for all`,
  );
}
