// The module's settings, which are the defaults of the calls' options.

import type { SceneOptions, SceneSettings } from "collide2d/tabletop";

const MODULE = "collide-templates";

const SETTINGS: Record<keyof SceneSettings, SettingConfig> = {
  collisionMethod: {
    name: "What counts as covered",
    type: String,
    default: "grid_spaces",
    choices: {
      grid_spaces: "The token's grid spaces, or its area without a grid",
      area: "The token's area",
      center: "The token's centre",
    },
  },
  tolerance: {
    name: "Least share of a token that is a hit",
    hint: "At 0 any part of it is enough, and at 1 all of it must be covered.",
    type: Number,
    default: 0,
    range: { min: 0, max: 1, step: 0.05 },
  },
  tokenCollisionShape: {
    name: "Shape of a token",
    hint: "A token that Foundry itself treats as round is a circle either way.",
    type: String,
    default: "rectangle",
    choices: { rectangle: "Rectangle", circle: "Circle" },
  },
  considerTemplateRatio: {
    name: "A small template can cover a large token",
    hint: "By area, the share is of the smaller of the two.",
    type: Boolean,
    default: false,
  },
  blockedByWalls: { name: "Walls block templates", type: Boolean, default: false },
  includeHidden: {
    name: "Players find hidden tokens and templates",
    hint: "A Gamemaster always does.",
    type: Boolean,
    default: false,
  },
  percentageOutput: {
    name: "Answer with the share that is covered",
    hint: "collidesToken and collidesTemplate give a number from 0 to 1, and not true or false.",
    type: Boolean,
    default: false,
  },
};

export function registerSettings(): void {
  for (const [key, setting] of Object.entries(SETTINGS)) {
    game.settings.register(MODULE, key, { scope: "world", config: true, ...setting });
  }
}

export function defaults(): SceneOptions {
  const entries = Object.keys(SETTINGS).map((key) => [key, game.settings.get(MODULE, key)]);
  const chosen = Object.fromEntries(entries) as SceneSettings;
  return {
    ...chosen,
    // A scene's own default is grid spaces if it has a grid, and area if not.
    collisionMethod: chosen.collisionMethod === "grid_spaces" ? null : chosen.collisionMethod,
    includeHidden: chosen.includeHidden || game.user.isGM,
  };
}
