// Gives the library a shape that is not a box.
//
// A shape object owns nothing in the library, or a loop that made a probe for each query would fill
// the memory before the collector ran. Outlines are made on demand, and the recent ones are kept.

import * as c from "../native/c.js";
import type { Handle } from "../native/handles.js";
import { type Address, heap } from "../native/instance.js";
import { allocate } from "../native/memory.js";
import { flat } from "../native/structs.js";

/** A shape without its position. */
export interface Outline {
  /** One of `c.SHAPE_`. */
  readonly kind: number;
  readonly w: number;
  readonly h: number;
  /** Those of a polygon or a polyline, flat. The array never changes. */
  readonly points: Float64Array | null;
}

type Native = Handle<"collide_shape">;

const MOST_KEPT = 1024;
const kept = new Map<unknown, Native>();

function make({ kind, w, h, points }: Outline): Native {
  if (points === null) {
    return kind === c.SHAPE_CIRCLE ? c.shapeNewCircle(w / 2) : c.shapeNewCapsule(w, h);
  }
  const through = kind === c.SHAPE_POLYGON ? c.shapeNewPolygon : c.shapeNewPolyline;
  return through(points, points.length / 2);
}

/** The library's form of an outline, or NULL for a box. It lasts until `trimOutlines`. */
export function nativeOutline(outline: Outline): Address {
  const { kind, w, h, points } = outline;
  if (kind === c.SHAPE_BOX) return 0;
  const key = points ?? (kind === c.SHAPE_CIRCLE ? w : `${w} ${h}`);
  let native = kept.get(key);
  if (native === undefined) kept.set(key, (native = make(outline)));
  return native.address;
}

/** Makes room. Call it before the outlines of a call are gathered. */
export function trimOutlines(): void {
  if (kept.size < MOST_KEPT) return;
  for (const native of kept.values()) native.free();
  kept.clear();
}

/** A copy of one of the library's outlines. */
export function readOutline(native: Native | Address): Outline {
  const { kind, size, points } = c.shapeGetView(native);
  const hasPoints = kind === c.SHAPE_POLYGON || kind === c.SHAPE_POLYLINE;
  return { kind, w: size.x, h: size.y, points: hasPoints ? flat(points, Float64Array) : null };
}

/** Fills a `collide_placed`. */
export function writePlaced(at: Address, outline: Outline, x: number, y: number): void {
  const native = nativeOutline(outline);
  const { u32, f64 } = heap();
  const rect = (at + c.Placed.offsets.rect) >>> 3;
  u32[at >>> 2] = native;
  f64[rect] = x;
  f64[rect + 1] = y;
  f64[rect + 2] = outline.w;
  f64[rect + 3] = outline.h;
}

const onePlaced = allocate(c.Placed.size);

/** A `collide_placed` that lasts until the next. The library copies it before any callback. */
export function placed(outline: Outline, x: number, y: number): Address {
  trimOutlines();
  writePlaced(onePlaced, outline, x, y);
  return onePlaced;
}
