// Turns the options of a move into C's.

import { bits, choice, entries, flag, number, optional, wrongType } from "../arguments.js";
import * as c from "../native/c.js";
import type { In } from "../native/scalars.js";
import type { Mirror } from "./mirror.js";
import {
  askCustom,
  askFilter,
  type FilterFunction,
  ONLY_BUILT_IN,
  type ResponseName,
  type Responses,
} from "./responses.js";
import { ignoring, type Members } from "./selection.js";
import type { Shape } from "./shape.js";

/**
 * Responses by layer, such as `{[WALLS]: "block"}`. The first key that shares a bit with an
 * obstacle's layer decides, and with none the obstacle is ignored. JavaScript sorts an object's
 * numeric keys, so use a `Map` for an order of your own.
 */
export type ResponseTable =
  Readonly<Record<number, ResponseName | null>> | ReadonlyMap<number, ResponseName | null>;

/**
 * The response for every solid, and then sensors get "pass". Or a table by layer, or a function.
 * `null` ignores everything.
 */
export type Filter<Mover = Shape> = ResponseName | ResponseTable | FilterFunction<Mover> | null;

/** The options of a move. */
export interface MoveOptions<Mover = Shape> {
  /** "slide" by default. */
  readonly filter?: Filter<Mover>;
  /** Ignores the one-ways that face up. */
  readonly dropThrough?: boolean;
  /** Replaces the body's own mask. */
  readonly mask?: number | null;
  /** What to leave out. */
  readonly ignore?: Members | null;
  /** A mover that would clear the end of a face by a sideways shift of at most this is shifted. */
  readonly cornerCorrection?: number;
}

/** How a walk follows the ground. */
export interface Gait {
  /** The steepest floor, in degrees. 45 by default. */
  readonly maxSlope?: number;
  /** The highest step that it climbs. 0 by default. */
  readonly step?: number;
  /** The deepest drop down which it keeps to the ground. `step` by default. */
  readonly snap?: number | null;
}

/** The options of a walk. */
export interface WalkOptions<Mover = Shape> extends MoveOptions<Mover>, Gait {}

/** @internal */
export const MOVE_KEYS = ["filter", "dropThrough", "mask", "ignore", "cornerCorrection"] as const;
/** @internal */
export const WALK_KEYS = [...MOVE_KEYS, "maxSlope", "step", "snap"] as const;

/** @internal */
export type MoveFields = In<typeof c.MoveOptions>;

/** @internal `mover` is null in a call that moves many, which has no responses of one's own. */
export function moveFields(
  mirror: Mirror,
  mover: Shape | null,
  given: WalkOptions,
  isWalk: boolean,
): MoveFields {
  const responses = mover ? mirror.responses : ONLY_BUILT_IN;
  const mask = optional(bits, "mask", given.mask);
  const { filter = "slide" } = given;
  const { response, byLayer, ask } = rule(mirror, mover, filter, responses);
  const { ignore, ignoreCount } = ignoring(mirror, given.ignore);
  const mayBeCustom =
    responses.custom.length > 0 && (response ?? c.RESPONSE_CUSTOM) >= c.RESPONSE_CUSTOM;
  return {
    response,
    byLayer,
    byLayerCount: byLayer?.length,
    filter: ask,
    custom: mover && mayBeCustom ? askCustom(mirror, mover) : undefined,
    dropThrough: optional(flag, "dropThrough", given.dropThrough),
    hasMask: mask !== undefined,
    mask,
    ignore,
    ignoreCount,
    cornerCorrection: optional(number, "cornerCorrection", given.cornerCorrection),
    walk: isWalk ? walkFields(given) : undefined,
  };
}

function rule(mirror: Mirror, mover: Shape | null, filter: Filter, responses: Responses) {
  const code = (name: string, value: unknown) => choice(name, value ?? "ignore", responses.codes);
  if (filter === null || typeof filter === "string") return { response: code("filter", filter) };
  if (typeof filter === "function") return { ask: askFilter(mirror, mover, filter, responses) };
  if (typeof filter !== "object")
    throw wrongType("filter", filter, "the name of a response, a table by layer or a function");
  const byLayer = entries("filter", filter).map(([layers, name]) => ({
    layers: bits("a key of filter", Number(layers)),
    response: code("a value of filter", name),
  }));
  return { byLayer };
}

function walkFields(given: Gait): In<typeof c.WalkOptions> {
  const snap = optional(number, "snap", given.snap);
  return {
    maxSlope: optional(number, "maxSlope", given.maxSlope),
    step: optional(number, "step", given.step),
    hasSnap: snap !== undefined,
    snap,
  };
}
