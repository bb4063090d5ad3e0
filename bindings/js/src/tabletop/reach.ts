// Where a token can get to.

import { cell } from "../arguments.js";
import { Freeable } from "../freeable.js";
import * as c from "../native/c.js";
import { Handle } from "../native/handles.js";
import { items } from "../native/structs.js";
import type { Cell, CellLike, Vector2 } from "../values.js";

/**
 * The least cost of each cell that a token can get to, as its scene was when it was asked. It is
 * read like a `Map` from cells to costs.
 */
export class Reach extends Freeable {
  /** @internal */
  readonly handle: Handle<"collide_reach">;
  #size: number | undefined;

  /** @internal */
  constructor(handle: Handle<"collide_reach">) {
    super();
    if (!(handle instanceof Handle)) throw new TypeError("a Reach comes from token.reachable");
    this.handle = handle;
  }

  /** How many cells it has. */
  get size(): number {
    return (this.#size ??= c.reachCells(this.handle).count);
  }

  /** The cost of a cell, in units, or null if it is out of reach. */
  get(goal: CellLike): number | null {
    const cost = c.reachCost(this.handle, cell("cell", goal));
    return cost === Infinity ? null : cost;
  }

  has(goal: CellLike): boolean {
    return this.get(goal) !== null;
  }

  /** The waypoints of its centre, one for each step, or null if the cell is out of reach. */
  pathTo(goal: CellLike): Vector2[] | null {
    const path = c.reachPathTo(this.handle, cell("cell", goal));
    return path && items(path, c.Vec2);
  }

  /** Each cell with its cost. */
  *entries(): IterableIterator<[cell: Cell, cost: number]> {
    for (const { cell, cost } of items(c.reachCells(this.handle), c.ReachedCell))
      yield [cell, cost];
  }

  /** The cells. */
  *keys(): IterableIterator<Cell> {
    for (const [cell] of this) yield cell;
  }

  /** The costs. */
  *values(): IterableIterator<number> {
    for (const [, cost] of this) yield cost;
  }

  [Symbol.iterator](): IterableIterator<[cell: Cell, cost: number]> {
    return this.entries();
  }

  free(): void {
    this.handle.free();
    this.#size = undefined;
  }
}
