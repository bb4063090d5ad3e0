// What lies on a ray.

import { point } from "../arguments.js";
import * as c from "../native/c.js";
import { currentResult, finish } from "../native/callbacks.js";
import { type Address, raw } from "../native/instance.js";
import { allocate } from "../native/memory.js";
import { u32 } from "../native/scalars.js";
import { items } from "../native/structs.js";
import { optionsOf } from "../options.js";
import type { Vector2, VectorLike } from "../values.js";
import { forEachRow, oneOrManyPoints, Records } from "./columns.js";
import type { Mirror } from "./mirror.js";
import { query, queryFields, type QueryOptions } from "./queries.js";
import { flagAt, numberAt, vectorAt, wordAt, writeVector } from "./reading.js";
import { ignoredByRow, type IgnoredByRow } from "./selection.js";
import type { Shape } from "./shape.js";

/** Where a ray enters a body or a tile. */
export interface RayHit {
  /** What was hit. */
  readonly rect: Shape;
  /** Where. */
  readonly point: Vector2;
  /** The unit vector that points out of the face that was hit. */
  readonly normal: Vector2;
  /** From 0 at the ray's start to 1 at its end. */
  readonly fraction: number;
  /** The ray starts inside. The normal is then that of the nearest face. */
  readonly overlaps: boolean;
}

/** The options of `World.raycastMany`. */
export interface RaysOptions extends Omit<QueryOptions, "ignore"> {
  /** What each ray leaves out, such as its caster. */
  readonly ignore?: IgnoredByRow | null;
}

const HIT = c.RayHit.offsets;

/** The results of `World.raycastMany`. Each field has an entry for each ray, and vectors are flat. */
export class RayHits {
  readonly #records: Records;
  readonly #read: { -readonly [Name in keyof RayHits]?: RayHits[Name] } = {};

  /** @internal */
  constructor(records: Records) {
    this.#records = records;
  }

  /** The number of rays. */
  get length(): number {
    return this.#records.length;
  }

  /** 1 if it hit anything, and else 0. */
  get hit(): Uint8Array {
    return (this.#read.hit ??= this.#records.found());
  }

  /** The body or the tile that it hit, or null. */
  get rect(): (Shape | null)[] {
    return (this.#read.rect ??= this.#records.shapes());
  }

  /** Where it hit, or for a miss its end. */
  get point(): Float64Array {
    return (this.#read.point ??= this.#records.numbers(HIT.point, 2));
  }

  /** The unit vector that points out of the face that it hit. */
  get normal(): Float64Array {
    return (this.#read.normal ??= this.#records.numbers(HIT.normal, 2));
  }

  /** From 0 at its start to 1 at its end, and 1 for a miss. */
  get fraction(): Float64Array {
    return (this.#read.fraction ??= this.#records.numbers(HIT.fraction, 1));
  }
}

function readHit(mirror: Mirror, at: Address): RayHit {
  return {
    rect: mirror.shapeAt(at) as Shape,
    point: vectorAt(at + HIT.point),
    normal: vectorAt(at + HIT.normal),
    fraction: numberAt(at + HIT.fraction),
    overlaps: flagAt(at + HIT.overlaps),
  };
}

const [rayStart, rayEnd, firstHit] = [c.Vec2, c.Vec2, u32].map(({ size }) => allocate(size));

export function raycast(
  mirror: Mirror,
  start: VectorLike,
  end: VectorLike,
  options?: QueryOptions,
): RayHit | null {
  const from = point("start", start);
  const to = point("end", end);
  return query(mirror, options, (world, chosen) => {
    writeVector(rayStart, from);
    writeVector(rayEnd, to);
    finish(raw.collide_world_raycast(world, rayStart, rayEnd, chosen, currentResult(), firstHit));
    const at = wordAt(firstHit);
    return at === 0 ? null : readHit(mirror, at);
  });
}

export function querySegment(
  mirror: Mirror,
  start: VectorLike,
  end: VectorLike,
  options?: QueryOptions,
): RayHit[] {
  const [from, to, fields] = [
    point("start", start),
    point("end", end),
    queryFields(mirror, options),
  ];
  return items(c.worldQuerySegment(mirror.read(), from, to, fields), {
    read: (at) => readHit(mirror, at),
  });
}

export function raycastMany(
  mirror: Mirror,
  starts: unknown,
  ends: unknown,
  options?: RaysOptions,
): RayHits {
  const { mask, ignore } = optionsOf(options, ["mask", "ignore"]);
  const [from, to] = [oneOrManyPoints("starts", starts), oneOrManyPoints("ends", ends)];
  if (from.length !== to.length && from.length !== 2 && to.length !== 2) {
    throw new RangeError(`there are ${from.length / 2} starts, but ${to.length / 2} ends`);
  }
  const count = (from.length === 2 ? to : from).length / 2;
  const rays = {
    count,
    starts: forEachRow(from, count),
    ends: forEachRow(to, count),
    ignore: ignoredByRow(mirror, ignore, count),
  };
  const fields = queryFields(mirror, { mask });
  return new RayHits(new Records(mirror, c.worldRaycastMany(mirror.read(), rays, fields)));
}
