// Copies Foundry's documents into a scene of collide's, for the length of one question.

import { type Scene, type SceneOptions, Template, loadScene } from "collide2d/tabletop";

import { defaults } from "./settings.js";

export function sceneOf(document: EmbeddedDocument): SceneDocument {
  if (!document.parent) throw new RangeError("the document belongs to no scene");
  return document.parent;
}

/**
 * Asks about some documents of one scene. Nothing is kept, so nothing can be out of date. An item's
 * `id` is its document's place in the list, since a preview has no id of its own.
 */
export function ask<Answer>(
  parent: SceneDocument,
  templates: MeasuredTemplateDocument[],
  tokens: TokenDocument[],
  options: SceneOptions | undefined,
  question: (scene: Scene) => Answer,
): Answer {
  if ([...templates, ...tokens].some((document) => document.parent !== parent)) {
    throw new RangeError("the template and the token belong to different scenes");
  }
  const settings = defaults();
  const walls = (options?.blockedByWalls ?? settings.blockedByWalls) ? parent.walls.contents : [];
  const stored = {
    grid: parent._source.grid,
    flags: parent._source.flags,
    // A token that glides is stored at its goal, and a preview that is dragged is not stored at all.
    tokens: tokens.map((token, index) => ({ ...token.toObject(), _id: `${index}` })),
    templates: templates.map((area, index) => ({ ...area.toObject(false), _id: `${index}` })),
    walls: walls.map((wall) => wall.toObject()),
  };
  const scene = loadScene(stored, { coneEnd: game.settings.get("core", "coneTemplateType") });
  try {
    scene.settings = settings;
    return question(scene);
  } finally {
    scene.free();
  }
}

/** The one template that was copied. One with no size yet is not loaded, and covers nothing. */
export function onlyTemplate(scene: Scene): Template {
  const nothing = () => Template.rect(0, 0, 1, 1).intersection(Template.rect(2, 2, 1, 1));
  return scene.templates[0] ?? scene.add(nothing());
}
