// Gives Foundry's template and token documents their methods.

import type { SceneOptions } from "collide2d/tabletop";

import { ask, onlyTemplate, sceneOf } from "./mirror.js";
import { registerSettings } from "./settings.js";

function collides(
  template: MeasuredTemplateDocument,
  token: TokenDocument,
  options?: SceneOptions,
): boolean | number {
  if (template?.documentName !== "MeasuredTemplate" || token?.documentName !== "Token") {
    throw new TypeError("a collision is between a template's document and a token's document");
  }
  return ask(sceneOf(template), [template], [token], options, (scene) =>
    onlyTemplate(scene).collidesToken(scene.tokens[0], options),
  );
}

function tokensHit(template: MeasuredTemplateDocument, options?: SceneOptions): TokenDocument[] {
  const parent = sceneOf(template);
  const tokens = parent.tokens.contents;
  const hit = ask(parent, [template], tokens, options, (scene) => {
    return onlyTemplate(scene).getTokens(options).map(placeOf);
  });
  return hit.map((place) => tokens[place]);
}

function templatesOn(token: TokenDocument, options?: SceneOptions): MeasuredTemplateDocument[] {
  const parent = sceneOf(token);
  const templates = parent.templates.contents;
  const hitting = ask(parent, templates, [token], options, (scene) => {
    return scene.tokens[0].getTemplates(options).map(placeOf);
  });
  return hitting.map((place) => templates[place]);
}

const placeOf = (item: { id: string }): number => Number(item.id);

const templateMethods = {
  collidesToken(this: MeasuredTemplateDocument, token: TokenDocument, options?: SceneOptions) {
    return collides(this, token, options);
  },

  getTokens(this: MeasuredTemplateDocument, options?: SceneOptions) {
    return tokensHit(this, options);
  },

  forEachToken(
    this: MeasuredTemplateDocument,
    fn: (token: TokenDocument) => unknown,
    options?: SceneOptions,
  ) {
    if (typeof fn !== "function") throw new TypeError("fn must be a function");
    for (const token of tokensHit(this, options)) fn(token);
  },

  targetTokens(this: MeasuredTemplateDocument, options?: SceneOptions) {
    if (sceneOf(this) !== canvas.scene) {
      throw new RangeError("only tokens of the scene on the canvas can be targeted");
    }
    canvas.tokens.setTargets(tokensHit(this, options).map((token) => token.id));
  },
};

const tokenMethods = {
  collidesTemplate(
    this: TokenDocument,
    template: MeasuredTemplateDocument,
    options?: SceneOptions,
  ) {
    return collides(template, this, options);
  },

  getTemplates(this: TokenDocument, options?: SceneOptions) {
    return templatesOn(this, options);
  },
};

Hooks.once("init", () => {
  registerSettings();
  // A game system's own document classes extend these two, and so inherit the methods.
  Object.assign(foundry.documents.MeasuredTemplateDocument.prototype, templateMethods);
  Object.assign(foundry.documents.TokenDocument.prototype, tokenMethods);
});
