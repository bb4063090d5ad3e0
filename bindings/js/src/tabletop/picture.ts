// Draws a scene.

import { box, list, optional, point, wrongType } from "../arguments.js";
import * as c from "../native/c.js";
import type { In } from "../native/scalars.js";
import { optionsOf } from "../options.js";
import type { BoxLike } from "../values.js";
import type { Cover, CoverLine } from "./answers.js";
import { Reach } from "./reach.js";
import { SCENE_OPTIONS, type SceneOptions, rulesOf } from "./settings.js";
import type { SceneHandle } from "./table.js";

/** What a picture of a scene shows, and the options that decide its hits. */
export interface SceneSvgOptions extends SceneOptions {
  /** The part to show, which by default is everything. */
  view?: BoxLike | null;
  /** Answers of `token.cover`, whose lines are drawn. */
  covers?: Cover | Iterable<Cover>;
  /** An answer of `token.reachable`, whose cells and costs are drawn. */
  reach?: Reach | null;
}

const isCover = (value: unknown): value is Cover => Array.isArray((value as Cover | null)?.lines);

function coverLines(covers: unknown): In<typeof c.CoverLine>[] {
  const lines = (isCover(covers) ? [covers] : list("covers", covers)).flatMap((cover) => {
    if (!isCover(cover)) throw wrongType("each of covers", cover, "what token.cover gave");
    return cover.lines;
  });
  // A picture only needs to know whether a line is blocked.
  return lines.map((line: CoverLine | undefined) => ({
    start: point("start", line?.start),
    end: point("end", line?.end),
    wallId: line?.blocker ? 1 : 0,
  }));
}

/** @internal */
export function draw(scene: SceneHandle, options: SceneSvgOptions | undefined): string {
  const given = optionsOf(options, ["view", "covers", "reach", ...SCENE_OPTIONS]);
  const { reach = null } = given;
  if (reach !== null && !(reach instanceof Reach)) {
    throw wrongType("reach", reach, "what token.reachable gave");
  }
  const lines = coverLines(given.covers ?? []);
  return c.sceneToSvg(scene, rulesOf(given), {
    view: optional(box, "view", given.view),
    coverLines: lines,
    coverLineCount: lines.length,
    reach: reach?.handle,
  }) as string;
}
