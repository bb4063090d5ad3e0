// Answers for a template that may be in no scene.

import * as c from "../native/c.js";
import type { Entry } from "./entry.js";
import { entryOf } from "./item.js";
import { type TemplateFields, encode, toSteps } from "./shapes.js";
import { type SceneHandle, Table } from "./table.js";
import type { Token } from "./token.js";
import { TOKEN } from "./token-fields.js";

/**
 * Asks about a template alone. If it is in no scene, a copy stands in an empty one, with copies of
 * the tokens that it follows and their scene's grid and settings.
 */
export function askAlone<T>(
  { place, fields }: Entry<TemplateFields>,
  ask: (scene: SceneHandle, key: bigint) => T,
): T {
  if (place) return ask(place.table.handle, place.key);
  const followed = toSteps(fields).find(([step]) => step.token)?.[0].token;
  const home = followed && entryOf("token", followed, TOKEN).home.table;
  const empty = home
    ? c.sceneNew(c.sceneGrid(home.handle), c.sceneSettings(home.handle))
    : c.sceneNew({ kind: c.GRID_GRIDLESS }, null);
  function standIn(token: Token): bigint {
    const entry = entryOf("token", token, TOKEN);
    entry.keyIn(home as Table);
    return TOKEN.add(new Table(empty), entry.fields);
  }
  try {
    return ask(empty, c.sceneAddTemplate(empty, encode({ ...fields, caster: null }, standIn)));
  } finally {
    empty.free();
  }
}
