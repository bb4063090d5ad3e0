// What lies in a shape, at a point or in a sector, and the nearest place that is clear.

import { bits, box, number, optional, point } from "../arguments.js";
import * as c from "../native/c.js";
import { currentResult, finish } from "../native/callbacks.js";
import { type Address, raw } from "../native/instance.js";
import { allocate, scoped } from "../native/memory.js";
import type { In } from "../native/scalars.js";
import { optionsOf } from "../options.js";
import type { BoxLike, Vector2, VectorLike } from "../values.js";
import { Body } from "./members.js";
import type { Mirror } from "./mirror.js";
import { subject } from "./moves.js";
import { placed } from "./outlines.js";
import { spanAt, writeVector } from "./reading.js";
import { ignoring, type Members } from "./selection.js";
import { bodyOf, findBody, type Shape } from "./shape.js";

/** The options of a query. */
export interface QueryOptions {
  /** It finds only what has a bit of this in its layer. `ALL` by default. */
  readonly mask?: number;
  /** What to leave out. */
  readonly ignore?: Members | null;
}

/** The options of `World.queryCircle`. */
export interface SectorOptions extends QueryOptions {
  /** The middle of the sector, in degrees from the x axis towards the y axis. 0 by default. */
  readonly direction?: number;
  /** The sector's width in degrees. 360 by default. */
  readonly angle?: number;
  /** A mask. It finds only those whose centre a ray reaches past the other solids on these layers. */
  readonly blockedBy?: number;
}

/** The options of `World.pushOut`. */
export interface PushOutOptions {
  /** Replaces the body's own mask. */
  readonly mask?: number | null;
  /** What to leave out. */
  readonly ignore?: Members | null;
  /** How far to look. By default, as far as its own size on each axis. */
  readonly maxDistance?: number | null;
}

const [place, found] = [allocate(c.Vec2.size), allocate(c.Span.size)];

/** @internal */
export function queryFields(
  mirror: Mirror,
  options: QueryOptions | undefined,
): In<typeof c.QueryOptions> {
  const given = optionsOf(options, ["mask", "ignore"]);
  const { ignore, ignoreCount } = ignoring(mirror, given.ignore);
  return { mask: optional(bits, "mask", given.mask), ignore, ignoreCount };
}

/** @internal Runs a query with the addresses of the world and of C's options. */
export function query<T>(
  mirror: Mirror,
  options: QueryOptions | undefined,
  ask: (world: Address, options: Address) => T,
): T {
  if (options === undefined) return ask(mirror.read(), 0);
  const fields = queryFields(mirror, options);
  return scoped(() => ask(mirror.read(), c.QueryOptions.pass(fields) as Address));
}

export function queryShape(mirror: Mirror, rect: Shape | BoxLike, options?: QueryOptions): Shape[] {
  const probe = findBody(rect) ?? box("rect", rect);
  const shapes = query(mirror, options, (world, chosen) => {
    const { x, y, w, h } = probe;
    const [id, at] =
      probe instanceof Body
        ? subject(mirror, probe)
        : [0n, placed({ kind: c.SHAPE_BOX, w, h, points: null }, x, y)];
    finish(raw.collide_world_query_shape(world, id, at, chosen, currentResult(), found));
    return mirror.shapes(spanAt(found));
  });
  return probe instanceof Body && probe.cell ? shapes.filter((other) => other !== rect) : shapes;
}

export function queryPoint(mirror: Mirror, given: VectorLike, options?: QueryOptions): Shape[] {
  const where = point("point", given);
  return query(mirror, options, (world, chosen) => {
    writeVector(place, where);
    finish(raw.collide_world_query_point(world, place, chosen, currentResult(), found));
    return mirror.shapes(spanAt(found));
  });
}

export function queryCircle(
  mirror: Mirror,
  center: VectorLike,
  radius: number,
  options?: SectorOptions,
): Shape[] {
  const { direction, angle, blockedBy, ...rest } = optionsOf(options, [
    "direction",
    "angle",
    "mask",
    "ignore",
    "blockedBy",
  ]);
  const sector = {
    center: point("center", center),
    radius: number("radius", radius),
    directionDegrees: optional(number, "direction", direction),
    angleDegrees: optional(number, "angle", angle),
    blockedBy: optional(bits, "blockedBy", blockedBy),
  };
  const fields = queryFields(mirror, rest);
  return mirror.shapes(c.worldQueryCircle(mirror.read(), sector, fields));
}

export function pushOut(mirror: Mirror, rect: Shape, options?: PushOutOptions): Vector2 | null {
  const given = optionsOf(options, ["mask", "ignore", "maxDistance"]);
  const mask = optional(bits, "mask", given.mask);
  const maxDistance = optional(number, "maxDistance", given.maxDistance);
  const fields = {
    hasMask: mask !== undefined,
    mask,
    hasMaxDistance: maxDistance !== undefined,
    maxDistance,
    ...ignoring(mirror, given.ignore),
  };
  const [position, isFound] = c.worldPushOutWith(
    mirror.read(),
    ...subject(mirror, bodyOf(rect)),
    fields,
  );
  return isFound ? position : null;
}
