// Which shapes and tile layers a world holds, and where.

import { choice, constants, optional, point } from "../arguments.js";
import * as c from "../native/c.js";
import { flat, items } from "../native/structs.js";
import { optionsOf } from "../options.js";
import type { Vector2, VectorLike } from "../values.js";
import { bodyFields, type BodyOptions, kindFields, type TileKinds } from "./body-options.js";
import type { Body, Member } from "./members.js";
import type { Mirror } from "./mirror.js";
import { type Outline, readOutline } from "./outlines.js";
import { findMember, member, members } from "./selection.js";
import { bodyOf, FIELDS, findBody, type Shape } from "./shape.js";
import { shapeOf } from "./shapes.js";
import { cellBlock, Layer, type Rows, type Tiles } from "./tiles.js";

/** What stays put in a `resize`. */
export type Anchor = "bottom" | "top" | "center";

/** The options of `World.addTiles`. */
export interface TilesOptions {
  /** The low corner of the first cell. `[0, 0]` by default. */
  readonly origin?: VectorLike;
  /** `{1: {}}` by default. A value that it leaves out is an error. */
  readonly kinds?: TileKinds;
}

const ANCHORS = constants<Anchor>("ANCHOR_");

export function add(mirror: Mirror, rect: Shape, options?: BodyOptions): void {
  const [body, fields] = [bodyOf(rect), bodyFields(options)];
  if (body.cell !== null) throw new TypeError("a tile cannot be added: add a copy() of it");
  requireLiveFields(rect);
  const world = mirror.change();
  if (body.mirror === null) {
    mirror.seat(body, c.worldAddShape(world, body.placed(), fields));
  } else if (body.mirror === mirror) {
    c.worldUpdate(world, body.id, { ...fields, userData: c.worldUserData(world, body.id) });
  } else {
    throw new RangeError(
      `rect is ${rect}, which is in another world: remove it there, or add a copy()`,
    );
  }
}

/** A class field such as `x = 0` in a subclass would hide the accessor, and never move. */
function requireLiveFields(shape: Shape): void {
  for (const name of FIELDS) {
    if (Object.hasOwn(shape, name) && name in Object.getPrototypeOf(shape)) {
      throw new TypeError(
        `${shape.constructor.name}.${name} hides the shape's own ${name}, so no world would see it: leave it out of the class, and pass it to super()`,
      );
    }
  }
}

export function addTiles(
  mirror: Mirror,
  cells: Rows,
  tileSize: VectorLike,
  options?: TilesOptions,
): Tiles {
  const given = optionsOf(options, ["origin", "kinds"]);
  const [block, size] = [cellBlock(cells), point("tileSize", tileSize)];
  const kinds = optional(kindFields, "kinds", given.kinds);
  const fields = {
    origin: optional(point, "origin", given.origin),
    kinds,
    kindCount: kinds?.length,
  };
  return new Layer(mirror, c.worldAddTiles(mirror.change(), ...block, size, fields)).owner;
}

export function remove(mirror: Mirror, rect: Shape | Tiles): void {
  if (findBody(rect)?.cell)
    throw new RangeError("a tile cannot be removed by itself: write 0 to its cell");
  const leaving = member("rect", rect);
  c.worldRemove(mirror.change(), mirror.idOf("rect", leaving));
  mirror.noteEvents();
  mirror.unseat(leaving);
}

export function update(mirror: Mirror, rect: Shape, options: BodyOptions): void {
  const changes = Object.entries(bodyFields(options)).filter(([, value]) => value !== undefined);
  const [world, id] = [mirror.change(), mirror.idOf("rect", bodyOf(rect))];
  c.worldUpdate(world, id, { ...c.worldOptionsOf(world, { id }), ...Object.fromEntries(changes) });
}

export function resize(
  mirror: Mirror,
  rect: Shape,
  size: VectorLike,
  anchor: Anchor | { readonly anchor?: Anchor } = {},
): boolean {
  const name = typeof anchor === "string" ? anchor : optionsOf(anchor, ["anchor"]).anchor;
  const [body, kept] = [bodyOf(rect), choice("anchor", name ?? "bottom", ANCHORS)];
  const wanted = point("size", size);
  body.requireWritable();
  const isResized = c.worldResize(mirror.change(), mirror.idOf("rect", body), wanted, kept);
  if (isResized) {
    const now = c.worldBody(mirror.handle, body.id);
    takeGeometry(mirror, body, now.position, now.size);
  }
  return isResized;
}

export function positions(mirror: Mirror, rects: unknown): Float64Array {
  return positionsOf(mirror, members("rects", rects));
}

function positionsOf(mirror: Mirror, held: readonly Member[]): Float64Array {
  const world = mirror.read();
  const ids = new BigUint64Array(held.map((each) => mirror.idOf("each of rects", each)));
  return flat(c.worldPositions(world, ids, ids.length), Float64Array);
}

/** Puts the objects where the library has them. */
export function takePositions(mirror: Mirror, held: readonly Member[]): void {
  const now = positionsOf(mirror, held);
  held.forEach((each, index) => each.arrive(now[2 * index], now[2 * index + 1]));
}

/** Gives a body the position and the size that the library has for it. */
export function takeGeometry(mirror: Mirror, body: Body, position: Vector2, size: Vector2): void {
  if (body.w !== size.x || body.h !== size.y)
    body.reshape(outlineOf(mirror, body.id, body.kind, size));
  body.arrive(position.x, position.y);
}

function outlineOf(mirror: Mirror, id: bigint, kind: number, size: Vector2): Outline {
  if (kind !== c.SHAPE_POLYGON && kind !== c.SHAPE_POLYLINE)
    return { kind, w: size.x, h: size.y, points: null };
  const [, native] = c.worldShape(mirror.handle, { id });
  const outline = readOutline(native);
  native.free();
  return outline;
}

/** Makes an object for a body that the library added by itself. */
export function adoptBody(mirror: Mirror, id: bigint): Body {
  const { kind, position, size } = c.worldBody(mirror.handle, id);
  const body = bodyOf(shapeOf(outlineOf(mirror, id, kind, size), position.x, position.y));
  mirror.seat(body, id);
  return body;
}

export function has(mirror: Mirror, value: unknown): boolean {
  const [world, found] = [mirror.handle.address, findMember(value)];
  if (found === undefined) return false;
  return findBody(value)?.cell
    ? c.worldContainsItem(world, found.itemIn(mirror))
    : found.mirror === mirror;
}

/** The bodies, in the order of adding. */
export function bodies(mirror: Mirror): Body[] {
  return items(c.worldBodies(mirror.handle), { read: (at) => mirror.memberAt(at) as Body });
}
