// Scenes from the files of virtual tabletops.

import { fileContents, optional, string } from "../arguments.js";
import * as c from "../native/c.js";
import { text } from "../native/scalars.js";
import { items } from "../native/structs.js";
import { optionsOf } from "../options.js";
import type { Bytes } from "../values.js";
import { CONE_ENDS, type ConeEnd, DIAGONALS, type Diagonals, choices } from "./choices.js";
import { Scene } from "./scene.js";

/** What a scene's file leaves open. */
export interface SceneFileOptions {
  /** The name or the id of one of Foundry's levels. By default it is the one that Foundry opens. */
  level?: string | null;
  /** What diagonal steps cost, by default "equidistant". */
  diagonals?: Diagonals;
  /** How the cones among Foundry's templates end, by default "round". */
  coneEnd?: ConeEnd;
  /** What a Universal VTT portal is if it is not closed: by default a "window", or an open "door". */
  openPortals?: "window" | "door";
}

const PORTALS = choices("PORTALS_");
const FILE_NAME = /^[^{[\n]{1,999}\.\w{2,6}$/;

/**
 * Reads a Foundry VTT scene (v0.7 to v14) or a Universal VTT map, of at most 256 MB, from the file's
 * text, its bytes or its parsed JSON. `scene.skipped` lists what was simplified. Bad contents are a
 * `RangeError`.
 */
export function loadScene(source: string | Bytes | object, options?: SceneFileOptions): Scene {
  const given = optionsOf(options, ["level", "diagonals", "coneEnd", "openPortals"]);
  const struct = {
    level: optional(string, "level", given.level),
    diagonals: optional(DIAGONALS.constant, "diagonals", given.diagonals),
    coneEnd: optional(CONE_ENDS.constant, "coneEnd", given.coneEnd),
    openPortals: optional(PORTALS.constant, "openPortals", given.openPortals),
  };
  if (typeof source === "string" && FILE_NAME.test(source)) {
    throw new RangeError(`source is "${source}", but must be the file's contents, not its path`);
  }
  const data = fileContents("source", source);
  const [notes, handle] = c.loadSceneFromBytes(data, data.length, struct);
  const [skipped, levels] = [notes.skipped, notes.levels].map((list) => items(list, text));
  return Scene.holding(handle, skipped as string[], levels as string[]);
}
