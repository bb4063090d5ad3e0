// The areas of spells and other effects.

import { list, number, optional, point, string, wrongType } from "../arguments.js";
import * as c from "../native/c.js";
import { items } from "../native/structs.js";
import { optionsOf } from "../options.js";
import type { Cell, Points, Vector2, VectorLike } from "../values.js";
import { type Elevations, lastArguments, orNull, ownPoints } from "./checks.js";
import { type ConeEnd, TOKEN_SHAPES, type TemplateKind, type TokenShape } from "./choices.js";
import { Entry } from "./entry.js";
import { Item, type ItemOptions, LABEL_OPTIONS, defineKind, entryOf, newEntry } from "./item.js";
import { SCENE_OPTIONS, type SceneOptions, rules, rulesOf } from "./settings.js";
import { Combination, Polygon, SHAPES, type TemplateFields, toSteps } from "./shapes.js";
import { askAlone } from "./stand-in.js";
import { TEMPLATE, templateDefaults } from "./template-fields.js";
import type { Token } from "./token.js";
import { TOKEN } from "./token-fields.js";

/** The first values of the fields that every kind of template has. */
export interface TemplateOptions extends ItemOptions {
  caster?: Token | VectorLike | null;
  height?: number | null;
  cost?: number;
}

/** The options of a kind that also has these fields. */
type With<Name extends keyof Template> = TemplateOptions & Pick<Template, Name>;
/** A template that is known to have these fields. */
type Having<T, Name extends keyof Template> = T & Required<Pick<Template, Name>>;
/** `Template` or a subclass. */
type Class<T> = { prototype: T };

type ConeOptions = With<"angle" | "end" | "onGrid">;
type EmanationOptions = With<"onGrid" | "sphere">;
type PolygonOptions = TemplateOptions & { holes?: Iterable<Points> };
type ShapeOption = { tokenCollisionShape?: TokenShape | null };
type TargetOptions = SceneOptions & { user?: string };
type CellOptions = SceneOptions & { minCover?: number | null };

const OPTIONS = ["caster", "height", "cost", ...LABEL_OPTIONS] as const;

const own = (template: Template): Entry<TemplateFields> => entryOf("this", template, TEMPLATE);

/**
 * The area of a spell. Make one with a constructor such as `Template.circle`, or by combining two.
 *
 * Lengths are pixels with y down, and angles are degrees from +x towards +y. A constructor's
 * arguments are fields, and those of other kinds are undefined.
 */
export class Template extends Item {
  declare x?: number;
  declare y?: number;
  declare w?: number;
  declare h?: number;
  declare radius?: number;
  declare distance?: number;
  declare direction?: number;
  /** The whole opening of a cone, which is 53.13° by default. */
  declare angle?: number;
  declare width?: number;
  declare inner?: number;
  declare outer?: number;
  declare end?: ConeEnd;
  declare token?: Token;
  /** Whether it is the whole cells that the game's own counting reaches, where there is a grid. */
  declare onGrid?: boolean;
  /** Whether a circle or an emanation is measured in three dimensions, from its height. */
  declare sphere?: boolean;
  /** Whether a circle goes round corners, in calls that are `blockedByWalls`. */
  declare spread?: boolean;
  /** The elevations that it hits, with both ends, or null for no limit. */
  declare elevation: Elevations | null;
  /** The height of its lines of effect, in units, in place of its token's or its caster's. */
  declare height: number | null;
  /** What it multiplies the cost of a step into it by. */
  declare cost: number;

  protected constructor(entry: never) {
    if (!((entry as unknown) instanceof Entry)) {
      throw new TypeError("make a template with a constructor, such as Template.circle");
    }
    super(entry);
  }

  /** A circle, with its boundary. */
  static circle<T extends Template>(
    this: Class<T>,
    x: number,
    y: number,
    radius: number,
    options?: With<"onGrid" | "sphere" | "spread">,
  ): Having<T, "x" | "y" | "radius"> {
    const given = optionsOf(options, [...SHAPES.circle.flags, ...OPTIONS]);
    return make(this, "circle", { x, y, radius }, given);
  }

  /** A cone, with its boundary. Its end is "round" by default. */
  static cone<T extends Template>(
    this: Class<T>,
    x: number,
    y: number,
    distance: number,
    direction: number,
    ...rest: [options?: ConeOptions] | [angle: number, options?: ConeOptions]
  ): Having<T, "x" | "y" | "distance" | "direction" | "angle" | "end"> {
    const given = lastArguments<ConeOptions>(rest, ["angle", "end", "onGrid", ...OPTIONS]);
    const defaults = { angle: c.Template.defaults.angleDegrees, end: "round" } as const;
    return make(this, "cone", { x, y, distance, direction }, given, defaults);
  }

  /** A rectangle, with its left and top edges. */
  static rect<T extends Template>(
    this: Class<T>,
    x: number,
    y: number,
    w: number,
    h: number,
    options?: TemplateOptions,
  ): Having<T, "x" | "y" | "w" | "h"> {
    return make(this, "rect", { x, y, w, h }, optionsOf(options, OPTIONS));
  }

  /**
   * A rectangle that leaves `(x, y)`, centred on its axis. It includes its start, and the side on
   * its left as it travels. `onGrid`, on squares, makes it a line of cells.
   */
  static ray<T extends Template>(
    this: Class<T>,
    x: number,
    y: number,
    distance: number,
    direction: number,
    width: number,
    options?: With<"onGrid">,
  ): Having<T, "x" | "y" | "distance" | "direction" | "width"> {
    const given = optionsOf(options, ["onGrid", ...OPTIONS]);
    return make(this, "ray", { x, y, distance, direction, width }, given);
  }

  /** What lies between two radii, with both boundaries. */
  static ring<T extends Template>(
    this: Class<T>,
    x: number,
    y: number,
    inner: number,
    outer: number,
    options?: TemplateOptions,
  ): Having<T, "x" | "y" | "inner" | "outer"> {
    return make(this, "ring", { x, y, inner, outer }, optionsOf(options, OPTIONS));
  }

  /** A token and all within `distance` of its shape. It follows the token, and is removed with it. */
  static emanation<T extends Template>(
    this: Class<T>,
    token: Token,
    distance: number,
    ...rest: [options?: EmanationOptions] | [onGrid: boolean, options?: EmanationOptions]
  ): Having<T, "token" | "distance"> {
    const given = lastArguments<EmanationOptions>(rest, ["onGrid", "sphere", ...OPTIONS]);
    return make(this, "emanation", { token, distance }, given);
  }

  /**
   * A polygon less its holes, with the boundaries, of at most 100,000 vertices. Each loop may turn
   * either way, and where it crosses itself the even-odd rule fills it.
   */
  static polygon<T extends Template>(
    this: Class<T>,
    points: Points,
    ...rest: [options?: PolygonOptions] | [holes: Iterable<Points>, options?: TemplateOptions]
  ): T {
    const { holes, ...given } = lastArguments<PolygonOptions>(rest, ["holes", ...OPTIONS]);
    const polygon = new Polygon([ownPoints("points", points), ...ownHoles(holes ?? [])]);
    return make(this, "polygon", {}, given, { polygon });
  }

  /**
   * What is in either. A combination copies the shapes of its operands, and has this one's origin.
   * The copy of an emanation still follows its token.
   */
  union(other: Template): Template {
    return combine(this, c.UNION, other);
  }

  /** What is in both. */
  intersection(other: Template): Template {
    return combine(this, c.INTERSECTION, other);
  }

  /** What is in this one and not in the other. */
  difference(other: Template): Template {
    return combine(this, c.DIFFERENCE, other);
  }

  /** The name of the constructor that made it, or "combination". */
  get kind(): TemplateKind {
    return own(this).fields.kind;
  }

  /** A token or a point. If walls run through its origin, it keeps to the caster's side. */
  get caster(): Token | Vector2 | null {
    return own(this).current.caster;
  }

  set caster(caster: Token | VectorLike | null) {
    own(this).write("caster", caster);
  }

  /** A copy of a polygon's outer points. */
  get points(): Vector2[] | undefined {
    const outer = own(this).fields.polygon?.loops[0];
    return outer && vectors(outer);
  }

  set points(points: Points) {
    const outer = ownPoints("points", points);
    own(this).change({ polygon: new Polygon([outer, ...loopsOf(this).slice(1)]) });
  }

  /** A copy of the points of each of a polygon's holes. */
  get holes(): Vector2[][] | undefined {
    return own(this).fields.polygon?.loops.slice(1).map(vectors);
  }

  set holes(holes: Iterable<Points>) {
    const inner = ownHoles(holes);
    own(this).change({ polygon: new Polygon([loopsOf(this)[0], ...inner]) });
  }

  /**
   * Where its line of effect starts: `(x, y)`, an emanation's centre, a polygon's first point or a
   * combination's first origin. In a scene, one that you write moves along with the shape. Writing
   * null restores the shape's own.
   */
  get origin(): Vector2 {
    return askAlone(own(this), c.sceneOrigin);
  }

  set origin(origin: VectorLike | null) {
    own(this).change({ origin: orNull(point)("origin", origin) });
  }

  /** Its area, without regard to walls. */
  get area(): number {
    const entry = own(this);
    const needsGrid = !entry.place && toSteps(entry.fields).some(([step]) => step.onGrid);
    if (needsGrid) return c.sceneArea(entry.home.table.handle, entry.home.key);
    return askAlone(entry, c.sceneArea);
  }

  /** The area that it shares with a token, without regard to walls or elevation. */
  overlapArea(
    token: Token,
    ...rest: [options?: ShapeOption] | [tokenCollisionShape: TokenShape | null]
  ): number {
    const given = lastArguments<ShapeOption>(rest, ["tokenCollisionShape"]).tokenCollisionShape;
    const shape = optional(TOKEN_SHAPES.constant, "tokenCollisionShape", given) ?? c.UNSET;
    const [other, { table, key }] = [entryOf("token", token, TOKEN), own(this).home];
    return c.sceneOverlapArea(table.handle, key, other.keyIn(table), shape);
  }

  /** Whether it hits a token or, with `percentageOutput`, the ratio from 0 to 1. */
  collidesToken(token: Token, options: SceneOptions & { percentageOutput: true }): number;
  collidesToken(token: Token, options?: SceneOptions): boolean | number;
  collidesToken(token: Token, options?: SceneOptions): boolean | number {
    return collides(this, token, options);
  }

  /** The tokens that it hits, in the order of adding. */
  getTokens(options?: SceneOptions): Token[] {
    const { table, key } = own(this).home;
    return table.tokens.found(c.sceneGetTokens(table.handle, key, rules(options)));
  }

  /** Calls `fn` for each token that it hits. The list is finished first, so `fn` may change the scene. */
  forEachToken(fn: (token: Token) => unknown, options?: SceneOptions): void {
    if (typeof fn !== "function") throw wrongType("fn", fn, "a function");
    for (const token of this.getTokens(options)) fn(token);
  }

  /** Replaces the targets of a `user` ("default") with the tokens that it hits. See `Scene.targets`. */
  targetTokens(...rest: [options?: TargetOptions] | [user: string, options?: SceneOptions]): void {
    const given = lastArguments<TargetOptions>(rest, ["user", ...SCENE_OPTIONS]);
    const { table, key } = own(this).home;
    c.sceneTargetTokens(table.handle, key, string("user", given.user ?? "default"), rulesOf(given));
  }

  /**
   * The cells to highlight, row by row: those whose centre is inside or, with `minCover`, those of
   * which it covers at least that fraction. More than 16 million are refused.
   */
  cells(
    ...rest: [options?: CellOptions] | [minCover: number | null, options?: SceneOptions]
  ): Cell[] {
    const given = lastArguments<CellOptions>(rest, ["minCover", ...SCENE_OPTIONS]);
    const least = optional(number, "minCover", given.minCover);
    const { table, key } = own(this).home;
    const cover = least === undefined ? null : [least];
    return items(c.sceneCells(table.handle, key, cover, rulesOf(given)), c.Cell);
  }

  /**
   * Closed polygons that draw it, to be filled by the even-odd rule. With `blockedByWalls` they draw
   * the part in line of effect.
   */
  outline(options?: SceneOptions): Vector2[][] {
    const { table, key } = own(this).home;
    const loops = items(c.sceneOutline(table.handle, key, rules(options)), c.Span);
    return loops.map((loop) => items(loop, c.Vec2));
  }
}

defineKind(Template, TEMPLATE);

function make<T>(
  type: object,
  kind: TemplateKind,
  required: object,
  options: object,
  defaults?: Partial<TemplateFields>,
): T {
  const entry = newEntry(TEMPLATE, { ...templateDefaults(kind), ...defaults }, required, options);
  return new (type as new (entry: object) => T)(entry);
}

function combine(left: Template, operation: number, right: Template): Template {
  const other = entryOf("other", right, TEMPLATE);
  const combination = new Combination(own(left).current, operation, other.current);
  return make(Template, "combination", {}, {}, { combination });
}

function ownHoles(holes: unknown): Float64Array[] {
  return list("holes", holes).map((hole, index) => ownPoints(`holes[${index}]`, hole));
}

function loopsOf(template: Template): readonly Float64Array[] {
  const { polygon } = own(template).fields;
  if (!polygon) throw new TypeError("this template has no points or holes");
  return polygon.loops;
}

function vectors(loop: Float64Array): Vector2[] {
  return Array.from({ length: loop.length / 2 }, (_, i) => ({
    x: loop[2 * i],
    y: loop[2 * i + 1],
  }));
}

/** @internal */
export function collides(
  template: Template,
  token: Token,
  options: SceneOptions | undefined,
): boolean | number {
  const [area, target] = [entryOf("template", template, TEMPLATE), entryOf("token", token, TOKEN)];
  const given = rules(options);
  const { table, key } = area.home;
  const ask = (given.percentageOutput ?? table.percentageOutput) ? c.sceneRatio : c.sceneCollides;
  return ask(table.handle, key, target.keyIn(table), given);
}
