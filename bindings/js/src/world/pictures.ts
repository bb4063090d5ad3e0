// The picture of a world.

import { box, label, list, optional, wrongType } from "../arguments.js";
import * as c from "../native/c.js";
import { scoped } from "../native/memory.js";
import { optionsOf } from "../options.js";
import type { BoxLike } from "../values.js";
import { bodies } from "./bodies.js";
import type { Mirror } from "./mirror.js";
import { Moved } from "./results.js";

/** The options of `World.toSvg`. */
export interface WorldSvgOptions {
  /** The part to show. By default, everything. */
  readonly view?: BoxLike | null;
}

/** The options may stand in the place of the moves. */
export function toSvg(mirror: Mirror, first: unknown, second?: WorldSvgOptions): string {
  const hasOnlyOptions = second === undefined && first?.constructor === Object;
  const [given, options] = hasOnlyOptions ? [null, first as WorldSvgOptions] : [first, second];
  const view = optional(box, "view", optionsOf(options, ["view"]).view);
  const moves = given instanceof Moved ? [given] : list("moves", given ?? []);
  const names = bodies(mirror).flatMap(({ id, owner }) => {
    const { name } = owner as { name?: unknown };
    return name ? [{ id, name: label(String(name)) }] : [];
  });
  return scoped(() => {
    const addresses = Uint32Array.from(moves, (moved) => {
      if (moved instanceof Moved) return Number(c.Moved.pass(moved.drawn()));
      throw wrongType("each of moves", moved, "the result of move, walk or checkMove");
    });
    const fields = {
      view,
      moves: addresses,
      moveCount: moves.length,
      names,
      nameCount: names.length,
    };
    return c.worldToSvg(mirror.read(), fields) as string;
  });
}
