// Tile layers.

import { isList, list, point as vector, whole, wrongType } from "../arguments.js";
import * as c from "../native/c.js";
import type { Address } from "../native/instance.js";
import { flat, items } from "../native/structs.js";
import type { Cell, Vector2, VectorLike } from "../values.js";
import { Member } from "./members.js";
import type { Mirror } from "./mirror.js";
import { followLayer, newTile, type Tile } from "./tile.js";

/** A list of rows, each a list or a typed array of values from 0 to 255, in which 0 is empty. */
export type Rows = readonly (ArrayLike<number> | readonly boolean[])[];

/** @internal The state of a tile layer. */
export class Layer extends Member {
  readonly owner: Tiles = new Tiles(this);
  readonly rows: number;
  readonly columns: number;
  readonly tileSize: Vector2;
  origin: Vector2;
  /** For each value whose kind has a shape, its corners at the size of a tile. */
  readonly corners = new Map<number, Float64Array>();
  /** The tiles that results have shown, by value and then by cell. */
  readonly #tiles: (Map<number, Tile> | undefined)[] = [];

  /** Joins the world as the layer that the library has under `id`. */
  constructor(mirror: Mirror, id: bigint) {
    super();
    const { rows, columns, tileSize, origin, kinds } = c.worldTiles(mirror.handle, id);
    [this.rows, this.columns, this.tileSize, this.origin] = [rows, columns, tileSize, origin];
    for (const { value, shape, shapeCount } of items(kinds, c.TileKind)) {
      const units = flat({ data: shape, count: shapeCount, stride: c.Vec2.size }, Float64Array);
      const corners = units.map((unit, index) => unit * (index % 2 ? tileSize.y : tileSize.x));
      if (shapeCount > 0) this.corners.set(value, corners);
    }
    mirror.seat(this, id);
  }

  shown(row: number, column: number, value: number): Tile {
    const tiles = (this.#tiles[value] ??= new Map());
    const cell = row * this.columns + column;
    let tile = tiles.get(cell);
    if (tile === undefined) tiles.set(cell, (tile = newTile(this, row, column, value)));
    return tile;
  }

  arrive(x: number, y: number): void {
    if (x === this.origin.x && y === this.origin.y) return;
    this.origin = { x, y };
    for (const tiles of this.#tiles) tiles?.forEach((tile) => followLayer(tile, this));
  }

  /** The first two arguments of a call about it. */
  inWorld(access: "read" | "change"): [Address, bigint] {
    if (this.mirror === null) throw new RangeError(`${this.owner} is no longer in a world`);
    return [this.mirror[access](), this.id];
  }

  locate(row: unknown, column: unknown): [number, number] {
    return [whole("row", row, 0, this.rows - 1), whole("column", column, 0, this.columns - 1)];
  }
}

let hiddenLayer: (value: object) => Layer | undefined;

/** A layer from `World.addTiles`. */
export class Tiles {
  readonly #layer: Layer;

  static {
    hiddenLayer = (value) => (#layer in value ? value.#layer : undefined);
  }

  /** @internal */
  constructor(layer: Layer) {
    if (!(layer instanceof Layer)) throw new TypeError("make a tile layer with World.addTiles");
    this.#layer = layer;
  }

  /** The number of rows and of columns. */
  get shape(): [rows: number, columns: number] {
    return [this.#layer.rows, this.#layer.columns];
  }

  /** The low corner of the first cell. */
  get origin(): Vector2 {
    return { ...this.#layer.origin };
  }

  /** The width and the height of a tile. */
  get tileSize(): Vector2 {
    return { ...this.#layer.tileSize };
  }

  /** The cell that holds `point`, or null outside the layer. */
  cellAt(point: VectorLike): Cell | null {
    const place = vector("point", point);
    const [row, column, isFound] = c.worldCellAt(...this.#layer.inWorld("read"), place);
    return isFound ? { row, column } : null;
  }

  /** A cell's value. */
  get(row: number, column: number): number {
    return c.worldTile(...this.#layer.inWorld("read"), ...this.#layer.locate(row, column));
  }

  /** Writes a cell: 0, or a value that has a kind. */
  set(row: number, column: number, value: number): void {
    const cell = this.#layer.locate(row, column);
    c.worldSetTile(...this.#layer.inWorld("change"), ...cell, whole("value", value, 0, 255));
  }

  /** Writes a block of cells, whose first goes to `row` and `column`. */
  setBlock(row: number, column: number, cells: Rows): void {
    const [corner, block] = [this.#layer.locate(row, column), cellBlock(cells)];
    c.worldSetTiles(...this.#layer.inWorld("change"), ...corner, ...block);
  }

  /** A copy of all the cells, as a list of rows. */
  toArray(): Uint8Array[] {
    const { rows, columns, cells } = c.worldTiles(...this.#layer.inWorld("read"));
    const all = flat(cells, Uint8Array);
    return Array.from({ length: rows }, (_, row) =>
      all.subarray(row * columns, (row + 1) * columns),
    );
  }

  toString(): string {
    return `Tiles(${this.#layer.rows} rows, ${this.#layer.columns} columns)`;
  }
}

/** @internal The state of what may be a tile layer. */
export function findLayer(value: unknown): Layer | undefined {
  return typeof value === "object" && value !== null ? hiddenLayer(value) : undefined;
}

/** @internal Rows as the library takes them. */
export function cellBlock(given: unknown): [rows: number, columns: number, cells: Uint8Array] {
  const rows = list("cells", given).map((row, index) => {
    if (isList(row)) return row;
    throw wrongType(`row ${index} of cells`, row, "a list of values or a typed array");
  });
  const columns = rows[0]?.length ?? 0;
  c.tilesCheck(rows.length, columns);
  const cells = new Uint8Array(rows.length * columns);
  rows.forEach((values, row) => {
    if (values.length !== columns) {
      throw new RangeError(
        `row ${row} of cells has ${values.length} values, but row 0 has ${columns}`,
      );
    }
    if (values instanceof Uint8Array) return cells.set(values, row * columns);
    for (let column = 0; column < columns; column++) {
      cells[row * columns + column] = cellValue(values[column], row, column);
    }
  });
  return [rows.length, columns, cells];
}

function cellValue(value: unknown, row: number, column: number): number {
  if (typeof value === "boolean") return Number(value);
  if (typeof value === "number" && value === (value & 255)) return value;
  return whole(`the cell at row ${row}, column ${column}`, value, 0, 255);
}
