// The creatures on the map.

import { number } from "../arguments.js";
import * as c from "../native/c.js";
import { items } from "../native/structs.js";
import { optionsOf } from "../options.js";
import type { Cell, Points } from "../values.js";
import { type Cover, type TokenMove, readCover, readMove } from "./answers.js";
import { lastArguments, ownPoints } from "./checks.js";
import { COVER_RULES, WALL_KINDS } from "./choices.js";
import type { CoverRule, Footprint, TokenShape, WallKind } from "./choices.js";
import type { Place } from "./entry.js";
import { Item, type ItemOptions, LABEL_OPTIONS } from "./item.js";
import { defineKind, entryOf, keysOf, newEntry } from "./item.js";
import { Reach } from "./reach.js";
import { Search } from "./search.js";
import { SCENE_OPTIONS, type SceneOptions, rules, rulesOf } from "./settings.js";
import { type Template, collides } from "./template.js";
import { TOKEN, TOKEN_DEFAULTS } from "./token-fields.js";

/** The first values of a token's fields. */
export interface TokenOptions extends ItemOptions {
  shape?: TokenShape | null;
  elevation?: number;
  footprint?: Footprint;
  flipped?: boolean;
}

type SightOptions = SceneOptions & { kind?: WallKind };
type CoverOptions = SceneOptions & { rule?: CoverRule; ignore?: Iterable<Token> };

const OPTIONS = ["shape", "elevation", "footprint", "flipped", ...LABEL_OPTIONS] as const;

const home = (token: Token): Place => entryOf("this", token, TOKEN).home;

/** The library's first arguments for a question about two tokens. */
function both(token: Token, other: Token) {
  const [entry, { table, key }] = [entryOf("other", other, TOKEN), home(token)];
  return [table.handle, key, entry.keyIn(table)] as const;
}

/**
 * A creature, or anything else that a template can hit: a top left corner and a size, in pixels.
 * Elevations, distances and costs are in the scene's units.
 */
export class Token extends Item {
  declare x: number;
  declare y: number;
  declare w: number;
  declare h: number;
  /** Its own shape, or null for the scene's. */
  declare shape: TokenShape | null;
  declare elevation: number;
  declare footprint: Footprint;
  /** Whether its pattern of hexes is turned over. */
  declare flipped: boolean;

  constructor(x: number, y: number, w: number, h: number, options?: TokenOptions) {
    super(newEntry(TOKEN, TOKEN_DEFAULTS, { x, y, w, h }, optionsOf(options, OPTIONS)));
  }

  /** The same as `template.collidesToken(token)`. */
  collidesTemplate(template: Template, options: SceneOptions & { percentageOutput: true }): number;
  collidesTemplate(template: Template, options?: SceneOptions): boolean | number;
  collidesTemplate(template: Template, options?: SceneOptions): boolean | number {
    return collides(template, this, options);
  }

  /** The templates that hit it, in the order of adding. */
  getTemplates(options?: SceneOptions): Template[] {
    const { table, key } = home(this);
    return table.templates.found(c.sceneGetTemplates(table.handle, key, rules(options)));
  }

  /** The templates that follow it: its emanations, and combinations that hold one. */
  emanations(): Template[] {
    const { table, key } = home(this);
    return table.templates.found(c.sceneEmanations(table.handle, key));
  }

  /** The cells that it occupies, row by row. */
  cells(options?: SceneOptions): Cell[] {
    const { table, key } = home(this);
    return items(c.sceneTokenCells(table.handle, key, rules(options)), c.Cell);
  }

  /**
   * The game's count between their nearest cells, through walls and with their elevations. Without
   * a grid it is the straight distance between their shapes.
   */
  distanceTo(other: Token, options?: SceneOptions): number {
    return c.sceneDistance(...both(this, other), rules(options));
  }

  /** The other tokens that are no further than `distance`, in the order of adding. */
  within(distance: number, options?: SceneOptions): Token[] {
    const { table, key } = home(this);
    const keys = c.sceneWithin(table.handle, key, number("distance", distance), rules(options));
    return table.tokens.found(keys);
  }

  /** Whether some of `other` is in line from its centre, past walls that block `kind` ("sight"). */
  canSee(
    other: Token,
    ...rest: [options?: SightOptions] | [kind: WallKind, options?: SceneOptions]
  ): boolean {
    const given = lastArguments<SightOptions>(rest, ["kind", ...SCENE_OPTIONS]);
    const kind = WALL_KINDS.constant("kind", given.kind ?? "sight");
    return c.sceneCanSee(...both(this, other), kind, rulesOf(given));
  }

  /** The cover that `other` has from it, by `rule` ("dnd5e"). The tokens to `ignore` give none. */
  cover(
    other: Token,
    ...rest: [options?: CoverOptions] | [rule: CoverRule, options?: CoverOptions]
  ): Cover {
    const given = lastArguments<CoverOptions>(rest, ["rule", "ignore", ...SCENE_OPTIONS]);
    const rule = COVER_RULES.constant("rule", given.rule ?? "dnd5e");
    const { table } = home(this);
    const ignore = keysOf("ignore", given.ignore ?? [], TOKEN, table);
    const cover = c.sceneCover(...both(this, other), rule, ignore, ignore.length, rulesOf(given));
    return readCover(cover, table);
  }

  /** What it would meet if its centre went on through a list of points. Nothing changes. */
  checkMove(waypoints: Points, options?: SceneOptions): TokenMove {
    const path = ownPoints("waypoints", waypoints);
    const { table, key } = home(this);
    const move = c.sceneCheckMove(table.handle, key, path, path.length / 2, rules(options));
    return readMove(move, table);
  }

  /**
   * The cells that its first cell can get to for `budget`, round walls and the tokens to `avoid`.
   * It needs a grid, and refuses a budget that would cover over 16 million cells.
   */
  reachable(budget: number, options?: SceneOptions & { avoid?: Iterable<Token> }): Reach {
    const given = optionsOf(options, ["avoid", ...SCENE_OPTIONS]);
    const { table, key } = home(this);
    const avoid = keysOf("avoid", given.avoid ?? [], TOKEN, table);
    const question = [key, number("budget", budget), avoid, avoid.length, rulesOf(given)] as const;
    return new Reach(new Search(table.handle, (scene) => c.sceneReachable(scene, ...question)));
  }
}

defineKind(Token, TOKEN);
