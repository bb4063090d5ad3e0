// The options of pictures of points.

import { box, isList, optional, whole, wrongType } from "../arguments.js";
import type * as c from "../native/c.js";
import type { In } from "../native/scalars.js";
import { optionsOf } from "../options.js";
import type { BoxLike } from "../values.js";

/** The options of `Pairs.toSvg` and `Swarm.toSvg`. */
export interface PointsPictureOptions {
  /** Colours the points by a whole number for each index, or in a swarm for each id. */
  readonly groups?: ArrayLike<number | boolean> | null;
  /** The part to show. Default: everything. */
  readonly view?: BoxLike | null;
}

export function pictureOptions(options: PointsPictureOptions | undefined): In<typeof c.SvgOptions> {
  const given = optionsOf(options, ["groups", "view"]);
  const groups = optional(groupsOf, "groups", given.groups);
  return { groups, groupCount: groups?.length, view: optional(box, "view", given.view) };
}

function groupsOf(name: string, value: unknown): Uint32Array {
  if (!isList(value)) throw wrongType(name, value, "a list of whole numbers");
  return Uint32Array.from(value, (group) =>
    typeof group === "boolean" ? Number(group) : whole(`each of ${name}`, group, -(2 ** 31)),
  );
}
