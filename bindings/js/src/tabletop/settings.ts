// How a hit is decided: the options of one call, and a scene's settings.

import { flag, number, optional, wrongType } from "../arguments.js";
import * as c from "../native/c.js";
import type { In } from "../native/scalars.js";
import { optionsOf } from "../options.js";
import { text } from "./checks.js";
import { CollisionMethod, METHODS, TOKEN_SHAPES, WALL_KINDS } from "./choices.js";
import type { TokenShape, WallKind } from "./choices.js";
import type { Table } from "./table.js";

/** What a scene uses for each option that a call leaves out. */
export interface SceneSettings {
  /** By default "grid_spaces", or "area" without a grid. */
  collisionMethod: CollisionMethod;
  /** The least ratio that hits, from 0 to 1. By default any above 0 does. */
  tolerance: number;
  /** Answer with the ratio, from 0 to 1, and not true or false. Calls that give lists ignore it. */
  percentageOutput: boolean;
  /** By area, divide by the smaller of the token's area and the template's. */
  considerTemplateRatio: boolean;
  /** A call's wins over a token's own, and that over the scene's, which is "rectangle" at first. */
  tokenCollisionShape: TokenShape;
  /**
   * Count only the part of a template in line from its origin, past the walls that block this kind.
   * True stands for "effect".
   */
  blockedByWalls: boolean | WallKind;
  /** False leaves out hidden tokens and templates, unless the call names them. */
  includeHidden: boolean;
}

/** The options of a scene's questions. One that is left out or null comes from its settings. */
export type SceneOptions = {
  [Name in keyof SceneSettings]?:
    | SceneSettings[Name]
    | (Name extends "collisionMethod" ? keyof typeof CollisionMethod : never)
    | null;
};

/** @internal */
export const SCENE_OPTIONS = [
  "collisionMethod",
  "tolerance",
  "percentageOutput",
  "considerTemplateRatio",
  "tokenCollisionShape",
  "blockedByWalls",
  "includeHidden",
] as const;

/** @internal The library's struct, and the option that it lacks. */
export type Rules = In<typeof c.SceneOptions> & { percentageOutput?: boolean };

function method(name: string, value: unknown): number {
  const alias = text(name, value).toUpperCase() as keyof typeof CollisionMethod;
  return METHODS.constant(name, CollisionMethod[alias] ?? value);
}

/** @internal Translates options whose keys have been checked. */
export function rulesOf(given: SceneOptions): Rules {
  const tolerance = optional(number, "tolerance", given.tolerance);
  const { blockedByWalls: walls, tokenCollisionShape: shape, considerTemplateRatio } = given;
  const hasKind = typeof walls === "string";
  return {
    collisionMethod: optional(method, "collisionMethod", given.collisionMethod),
    tolerance,
    hasTolerance: tolerance !== undefined,
    percentageOutput: optional(flag, "percentageOutput", given.percentageOutput),
    considerTemplateRatio: optional(flag, "considerTemplateRatio", considerTemplateRatio),
    tokenCollisionShape: optional(TOKEN_SHAPES.constant, "tokenCollisionShape", shape),
    blockedByWalls: hasKind || optional(flag, "blockedByWalls", walls),
    wallKind: hasKind ? WALL_KINDS.constant("blockedByWalls", walls) : undefined,
    includeHidden: optional(flag, "includeHidden", given.includeHidden),
  };
}

/** @internal Translates the options of a call that has no others. */
export function rules(options: SceneOptions | undefined): Rules {
  return rulesOf(optionsOf(options, SCENE_OPTIONS));
}

/** @internal */
export function updateSettings(table: Table, changed: Rules): void {
  c.sceneUpdateSettings(table.handle, changed);
  table.percentageOutput = changed.percentageOutput ?? table.percentageOutput;
}

function readSettings(table: Table): SceneSettings {
  const struct = c.sceneSettings(table.handle);
  const walls = struct.wallKind === c.BLOCKS_EFFECT || WALL_KINDS.name(struct.wallKind);
  return {
    collisionMethod: METHODS.name(struct.collisionMethod),
    tolerance: struct.tolerance,
    percentageOutput: table.percentageOutput,
    considerTemplateRatio: struct.considerTemplateRatio === 1,
    tokenCollisionShape: TOKEN_SHAPES.name(struct.tokenCollisionShape),
    blockedByWalls: struct.blockedByWalls === 1 && walls,
    includeHidden: struct.includeHidden === 1,
  };
}

/** @internal Settings that write through. Spreading them copies them, and a wrong name throws. */
export function liveSettings(table: Table): SceneSettings {
  const settings = {} as SceneSettings;
  for (const name of SCENE_OPTIONS) {
    Object.defineProperty(settings, name, {
      enumerable: true,
      get: () => readSettings(table)[name],
      set(value: unknown) {
        // For a call null means "as the settings say", which is no value for a setting.
        if (value === null || value === undefined) throw wrongType(name, value, "a value");
        updateSettings(table, rulesOf({ [name]: value }));
      },
    });
  }
  return Object.seal(settings);
}
