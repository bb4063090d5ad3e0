// Where a token can get to.

import { cell } from "../arguments.js";
import { Freeable } from "../freeable.js";
import * as c from "../native/c.js";
import type { Handle } from "../native/handles.js";
import { items } from "../native/structs.js";
import type { Cell, CellLike, Vector2 } from "../values.js";
import { Search } from "./search.js";

/**
 * The least cost of each cell that a token can get to, as its scene was when it was asked. It is
 * read like a `Map` from cells to costs.
 */
export class Reach extends Freeable {
  readonly #search: Search;

  /** @internal */
  constructor(search: Search) {
    super();
    if (!(search instanceof Search)) throw new TypeError("a Reach comes from token.reachable");
    this.#search = search;
  }

  /** @internal */
  get handle(): Handle<"collide_reach"> {
    return this.#search.handle;
  }

  /** How many cells it has. */
  get size(): number {
    return this.#search.size;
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
    const reached = items(c.reachCells(this.handle), c.ReachedCell);
    for (const { cell, cost } of reached) yield [cell, cost];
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
    this.#search.free();
  }
}
