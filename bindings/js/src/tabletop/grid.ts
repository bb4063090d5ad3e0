// Square, hex and gridless maps.

import { cell, number, optional, point } from "../arguments.js";
import * as c from "../native/c.js";
import type { In, Out } from "../native/scalars.js";
import { items } from "../native/structs.js";
import { optionsOf } from "../options.js";
import type { Cell, CellLike, Vector2, VectorLike } from "../values.js";
import { DIAGONALS, GRID_KINDS, HEX_LAYOUTS } from "./choices.js";
import type { Diagonals, GridKind, HexLayout } from "./choices.js";

type CellArguments = [row: number, column: number] | [cell: CellLike];

const cellOf = (given: CellArguments): Cell => cell("cell", given.length === 1 ? given[0] : given);

/** Keeps the constructor to this file. */
const PERMIT = Symbol();

/**
 * The cells of an endless map: `Grid.square`, `Grid.hex` or `Grid.gridless`. It cannot change.
 * Rows grow with y and columns with x, and both may be negative.
 */
export class Grid {
  readonly kind: GridKind;
  /** The distance between the centres of two cells that share a side. */
  readonly size: number | null;
  /** A square grid's rule for diagonal steps. */
  readonly diagonals: Diagonals | null;
  /** A hex grid's layout. */
  readonly layout: HexLayout | null;
  readonly #struct: Out<typeof c.Grid>;

  private constructor(permit: symbol, given: In<typeof c.Grid>) {
    if (permit !== PERMIT) throw new TypeError("make a grid with Grid.square, .hex or .gridless");
    const struct = (this.#struct = { ...c.Grid.defaults, ...given } as Out<typeof c.Grid>);
    c.gridCheck(struct);
    this.kind = GRID_KINDS.name(struct.kind);
    this.size = this.kind === "gridless" ? null : struct.size;
    this.diagonals = this.kind === "square" ? DIAGONALS.name(struct.diagonals) : null;
    this.layout = this.kind === "hex" ? HEX_LAYOUTS.name(struct.layout) : null;
    Object.freeze(this);
  }

  /** Squares with sides of `size`. Cell (0, 0) starts at the origin. */
  static square(size: number, options?: { diagonals?: Diagonals }): Grid {
    const { diagonals } = optionsOf(options, ["diagonals"]);
    return Grid.fromStruct({
      kind: c.GRID_SQUARE,
      size: number("size", size),
      diagonals: optional(DIAGONALS.constant, "diagonals", diagonals) ?? c.Grid.defaults.diagonals,
    });
  }

  /** Hexagons that measure `size` from flat to flat. */
  static hex(size: number, layout: HexLayout): Grid {
    return Grid.fromStruct({
      kind: c.GRID_HEX,
      size: number("size", size),
      layout: HEX_LAYOUTS.constant("layout", layout),
    });
  }

  /** A map without cells. Asking it about one is a `RangeError`. */
  static gridless(): Grid {
    return Grid.fromStruct({ kind: c.GRID_GRIDLESS });
  }

  /** @internal */
  static fromStruct(struct: In<typeof c.Grid>): Grid {
    return new Grid(PERMIT, struct);
  }

  /** @internal */
  get struct(): In<typeof c.Grid> {
    return { ...this.#struct };
  }

  /** The middle of a cell. */
  center(...cell: CellArguments): Vector2 {
    return c.gridCenter(this.#struct, cellOf(cell));
  }

  /** The four or six corners of a cell, clockwise where y points down. */
  corners(...cell: CellArguments): Vector2[] {
    return items(c.gridCorners(this.#struct, cellOf(cell)), c.Vec2);
  }

  /** The cell that holds a point. A square holds its left and top sides. */
  cellAt(position: VectorLike): Cell {
    return c.gridCellAt(this.#struct, point("point", position));
  }

  /** The game's count of the steps between two cells. */
  distance(a: CellLike, b: CellLike): number {
    return c.gridDistance(this.#struct, cell("a", a), cell("b", b));
  }
}
