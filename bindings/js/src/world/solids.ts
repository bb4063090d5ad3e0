// Solids that carry and push actors.

import { point } from "../arguments.js";
import * as c from "../native/c.js";
import type { Out } from "../native/scalars.js";
import { optionsOf } from "../options.js";
import type { VectorLike } from "../values.js";
import { takePositions } from "./bodies.js";
import type { Member } from "./members.js";
import type { Mirror } from "./mirror.js";
import { type Filter, moveFields } from "./move-options.js";
import { type Members, members } from "./selection.js";
import { bodyOf, type Shape } from "./shape.js";

/** The options of a moving solid. */
export interface SolidOptions {
  /** What stops the actors that it moves, as for a move with only built-in responses. */
  readonly filter?: Filter;
}

/** The actors that a moving solid acted on, each list in the order of adding. */
export interface MovedSolid {
  /** Those that stood on the solid, or on an actor that it moved. */
  readonly carried: Shape[];
  /** Those, not carried, that were in the way of the solid or of an actor that it pushed. */
  readonly pushed: Shape[];
  /** Those that the solid itself still overlaps, or has passed, as they could not give way. */
  readonly crushed: Shape[];
}

export function moveSolid(
  mirror: Mirror,
  rect: Shape,
  target: VectorLike,
  options?: SolidOptions,
): MovedSolid {
  const [solid, goal] = [bodyOf(rect), point("target", target)];
  const fields = moveFields(mirror, null, optionsOf(options, ["filter"]), false);
  return record(
    mirror,
    [solid],
    c.worldMoveSolidWith(mirror.change(), mirror.idOf("rect", solid), goal, fields),
  );
}

export function moveSolids(
  mirror: Mirror,
  rects: Members,
  by: VectorLike,
  options?: SolidOptions,
): MovedSolid {
  const [solids, step] = [members("rects", rects), point("by", by)];
  const fields = moveFields(mirror, null, optionsOf(options, ["filter"]), false);
  const world = mirror.change();
  const ids = solids.map((solid) => mirror.idOf("each of rects", solid));
  return record(mirror, solids, c.worldMoveSolids(world, ids, ids.length, step, fields));
}

function record(mirror: Mirror, solids: Member[], lists: Out<typeof c.MovedSolid>): MovedSolid {
  const [carried, pushed, crushed] = [lists.carried, lists.pushed, lists.crushed].map((span) =>
    mirror.shapes(span),
  );
  takePositions(mirror, [...solids, ...[...carried, ...pushed].map((actor) => bodyOf(actor))]);
  return { carried, pushed, crushed };
}
