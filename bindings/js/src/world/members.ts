// What a world holds. Users' objects hide one of these, and so leave every name free for their own.

import * as c from "../native/c.js";
import { check } from "../native/errors.js";
import { type Address, raw } from "../native/instance.js";
import type { In } from "../native/scalars.js";
import type { Mirror } from "./mirror.js";
import { type Outline, placed } from "./outlines.js";
import type { Shape } from "./shape.js";

export type Item = In<typeof c.Item>;

/** A body or a tile layer. */
export abstract class Member {
  /** Its world. */
  mirror: Mirror | null = null;
  /** Its id there. */
  id = 0n;
  /** The id's low and high half, since the hot paths have no time for a BigInt. */
  slot = 0;
  serial = 0;

  /** The user's object. */
  abstract readonly owner: object;

  /** What results show for it. Only a layer reads the cell. */
  abstract shown(row: number, column: number, value: number): Shape;

  /** Takes the position that its world has given it. */
  abstract arrive(x: number, y: number): void;

  /** How C names it. The id is 0 if it is not in that world. */
  itemIn(mirror: Mirror): Item {
    return { id: this.mirror === mirror ? this.id : 0n };
  }
}

/** The state of a shape. */
export class Body extends Member implements Outline {
  x = 0;
  y = 0;
  w = 0;
  h = 0;
  kind = c.SHAPE_BOX;
  points: Float64Array | null = null;
  /** For a tile, where it comes from. */
  cell: { layer: Member; row: number; column: number; value: number } | null = null;

  constructor(readonly owner: Shape) {
    super();
  }

  shown(): Shape {
    return this.owner;
  }

  arrive(x: number, y: number): void {
    this.x = x;
    this.y = y;
  }

  override itemIn(mirror: Mirror): Item {
    if (this.cell === null) return super.itemIn(mirror);
    const { layer, ...cell } = this.cell;
    return { ...layer.itemIn(mirror), isTile: true, ...cell };
  }

  /** Takes an outline that needs no check. */
  reshape({ kind, w, h, points }: Outline): void {
    this.kind = kind;
    this.w = w;
    this.h = h;
    this.points = points;
  }

  /** A user's write. It is checked now, and its world hears of it before its next call. */
  write(x: number, y: number, w = this.w, h = this.h): void {
    this.requireWritable();
    const outline = { kind: this.kind, w, h, points: this.points };
    check(raw.collide_placed_bounds(placed(outline, x, y), 0));
    this.reshape(outline);
    this.arrive(x, y);
    this.mirror?.written.add(this);
  }

  requireWritable(): void {
    if (this.cell !== null) {
      throw new TypeError("a tile is read-only: write its cell, as in tiles.set(row, column, 0)");
    }
    if (this.mirror?.isCalling) {
      throw new Error("a shape cannot change inside a callback of the world that holds it");
    }
  }

  /** It as a `collide_placed`, which lasts until the next. */
  placed(): Address {
    return placed(this, this.x, this.y);
  }
}
