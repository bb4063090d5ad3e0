// The options of bodies and of kinds of tiles.

import { bits, entries, flag, optional, point, points, whole } from "../arguments.js";
import * as c from "../native/c.js";
import type { In, Out } from "../native/scalars.js";
import { optionsOf } from "../options.js";
import type { Points, Vector2, VectorLike } from "../values.js";

/** How a body collides. By default it is a solid on layer 1 that meets everything. */
export interface BodyOptions<Direction = VectorLike> {
  /** The bits that the masks of movers and queries select it by. */
  readonly layer?: number;
  /** It meets only what has a bit of this in its layer. */
  readonly mask?: number;
  /** Movers pass through it, and actors that enter or leave it raise events. */
  readonly sensor?: boolean;
  /** It stops only what comes from above, or from an axis direction: `[-1, 0]` is the left. */
  readonly oneWay?: boolean | Direction;
  /** It is carried and pushed by moving solids, and noticed by sensors. */
  readonly actor?: boolean;
}

/** How the tiles of one value collide. */
export interface TileKind extends Pick<BodyOptions, "layer" | "sensor" | "oneWay"> {
  /** The corners of a polygon in units of the tile, from 0 to 1. By default it fills its cell. */
  readonly shape?: Points | null;
}

/** The kind of each value. */
export type TileKinds = Readonly<Record<number, TileKind>> | ReadonlyMap<number, TileKind>;

const NO_DIRECTION = { x: 0, y: 0 };

function oneWayFields(given: unknown): { oneWay?: boolean; oneWayDirection?: Vector2 } {
  if (given === undefined || given === null) return {};
  if (typeof given !== "object")
    return { oneWay: flag("oneWay", given), oneWayDirection: NO_DIRECTION };
  const { x, y } = point("oneWay", given);
  if ((x === 0) === (y === 0) || !Number.isFinite(x + y)) {
    throw new RangeError(`oneWay is [${x}, ${y}], but must lie along an axis, as [-1, 0] does`);
  }
  return { oneWay: true, oneWayDirection: { x: Math.sign(x), y: Math.sign(y) } };
}

/** @internal C's fields for the options that are given. */
export function bodyFields(options: BodyOptions | undefined): In<typeof c.BodyOptions> {
  const given = optionsOf(options, ["layer", "mask", "sensor", "oneWay", "actor"]);
  return {
    layer: optional(bits, "layer", given.layer),
    mask: optional(bits, "mask", given.mask),
    sensor: optional(flag, "sensor", given.sensor),
    actor: optional(flag, "actor", given.actor),
    ...oneWayFields(given.oneWay),
  };
}

/** @internal */
export function readBodyOptions(fields: Out<typeof c.BodyOptions>): Required<BodyOptions<Vector2>> {
  const { layer, mask, sensor, oneWay, oneWayDirection: direction, actor } = fields;
  const hasDirection = oneWay !== 0 && (direction.x !== 0 || direction.y !== 0);
  return {
    layer,
    mask,
    sensor: !!sensor,
    oneWay: hasDirection ? direction : !!oneWay,
    actor: !!actor,
  };
}

/** @internal */
export function kindFields(name: string, kinds: unknown): In<typeof c.TileKind>[] {
  return entries(name, kinds).map(([key, kind]) => {
    if (Number.isNaN(Number(key))) {
      throw new RangeError(`${name} has the key "${key}", but its keys must be cells' values`);
    }
    const value = whole(`a key of ${name}`, Number(key), 0, 255);
    const { shape, ...rest } = optionsOf(kind as TileKind, ["layer", "sensor", "oneWay", "shape"]);
    const corners = optional(points, `the shape of ${name}[${value}]`, shape);
    return { ...bodyFields(rest), value, shape: corners, shapeCount: (corners?.length ?? 0) / 2 };
  });
}
