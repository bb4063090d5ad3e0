// The tiles that results show.

import * as c from "../native/c.js";
import type { Vector2 } from "../values.js";
import type { Body } from "./members.js";
import { vectors } from "./reading.js";
import { blank, bodyOf } from "./shape.js";
import { Polygon, Rectangle } from "./shapes.js";
import type { Layer, Tiles } from "./tiles.js";

const cellOf = (tile: Tile) => bodyOf(tile).cell as NonNullable<Body["cell"]>;

/**
 * One cell of a layer, which is read-only and moves with its layer.
 *
 * Every call gives the same object for the same cell and value, so `===` and a `Set` work.
 */
export class Tile extends Rectangle {
  private constructor() {
    super(0, 0, 0, 0);
    throw new TypeError("tiles come from the results of a world: add a layer with addTiles");
  }

  /** Its layer. */
  get tiles(): Tiles {
    return cellOf(this).layer.owner as Tiles;
  }

  /** Counted along y from 0. */
  get row(): number {
    return cellOf(this).row;
  }

  /** Counted along x from 0. */
  get column(): number {
    return cellOf(this).column;
  }

  /** What its cell held when it was reported. */
  get value(): number {
    return cellOf(this).value;
  }

  /** The corners of its kind's shape, relative to `pos`, or null if it fills its cell. */
  get points(): Vector2[] | null {
    const { points } = bodyOf(this);
    return points && vectors(points);
  }

  /** A plain rectangle in the same place, or a polygon if its kind has a shape. */
  override copy(): this {
    const { points, pos } = this;
    const plain = points ? new Polygon(points, pos) : new Rectangle(pos.x, pos.y, this.w, this.h);
    return plain as this;
  }

  override toString(): string {
    return `Tile(row ${this.row}, column ${this.column}, value ${this.value})`;
  }
}

/** @internal */
export function newTile(layer: Layer, row: number, column: number, value: number): Tile {
  const tile = blank<Tile>(Tile);
  const [body, points] = [bodyOf(tile), layer.corners.get(value) ?? null];
  const kind = points ? c.SHAPE_POLYGON : c.SHAPE_BOX;
  body.reshape({ kind, w: layer.tileSize.x, h: layer.tileSize.y, points });
  body.cell = { layer, row, column, value };
  followLayer(tile, layer);
  return tile;
}

/** @internal */
export function followLayer(tile: Tile, { origin, tileSize }: Layer): void {
  bodyOf(tile).arrive(origin.x + tile.column * tileSize.x, origin.y + tile.row * tileSize.y);
}
