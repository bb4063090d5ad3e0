// A map with what stands on it.

import { bytes, list, number, point, string, wrongType } from "../arguments.js";
import { Freeable } from "../freeable.js";
import * as c from "../native/c.js";
import { text, u64 } from "../native/scalars.js";
import { flat, items } from "../native/structs.js";
import { optionsOf } from "../options.js";
import type { Bytes, Vector2, VectorLike } from "../values.js";
import { type SceneHits, type WallHit, readHits } from "./answers.js";
import { lastArguments } from "./checks.js";
import { WALL_KINDS, type WallKind } from "./choices.js";
import { Entry, type Kind } from "./entry.js";
import { Grid } from "./grid.js";
import { entryOf, itemOf, keysOf } from "./item.js";
import { type SceneSvgOptions, draw } from "./picture.js";
import { SCENE_OPTIONS, type SceneOptions, type SceneSettings } from "./settings.js";
import { liveSettings, rules, rulesOf, updateSettings } from "./settings.js";
import { type SceneHandle, Table } from "./table.js";
import type { Template } from "./template.js";
import { TEMPLATE } from "./template-fields.js";
import { Token } from "./token.js";
import { TOKEN } from "./token-fields.js";
import { WALL, type Wall } from "./wall.js";

/**
 * Tokens, templates and walls on a grid. Every list is in the order in which its items were added.
 * You may subclass it, and give it properties of your own.
 */
export class Scene extends Freeable {
  readonly #grid: Grid;
  #table: Table;
  #settings?: SceneSettings;
  #skipped: readonly string[] = Object.freeze([]);
  #levels: readonly string[] = Object.freeze([]);

  /** The options are its first `settings`, and its `pixelsPerUnit`. */
  constructor(grid: Grid, options?: SceneOptions & { pixelsPerUnit?: number }) {
    super();
    if (!(grid instanceof Grid)) throw wrongType("grid", grid, "a Grid, such as Grid.square(100)");
    const given = optionsOf(options, ["pixelsPerUnit", ...SCENE_OPTIONS]);
    this.#grid = grid;
    this.#table = new Table(c.sceneNew(grid.struct, null));
    updateSettings(this.#table, rulesOf(given));
    c.sceneSetPixelsPerUnit(this.#table.handle, number("pixelsPerUnit", given.pixelsPerUnit ?? 1));
  }

  /**
   * The scene that `toBytes` saved, in any language. Damaged data is a `RangeError`. A subclass's
   * constructor is not run.
   */
  static fromBytes<S extends Scene>(this: new (...values: never) => S, data: Bytes): S {
    const saved = bytes("data", data);
    return Scene.holding.call(this ?? Scene, c.sceneFromBytes(saved, saved.length)) as S;
  }

  /** @internal The scene of a handle that the library has filled. */
  static holding(handle: SceneHandle, skipped: string[] = [], levels: string[] = []): Scene {
    const scene = Reflect.construct(Scene, [Grid.fromStruct(c.sceneGrid(handle))], this);
    scene.free();
    scene.#table = new Table(handle);
    scene.#skipped = Object.freeze(skipped);
    scene.#levels = Object.freeze(levels);
    adopt(scene.#table, TOKEN);
    adopt(scene.#table, TEMPLATE);
    adopt(scene.#table, WALL);
    return scene;
  }

  /**
   * Its grid, items, settings and targets. They lack your subclasses and properties,
   * `percentageOutput`, `skipped` and `levels`.
   */
  toBytes(): Uint8Array<ArrayBuffer> {
    return flat(c.sceneToBytes(this.#table.handle), Uint8Array<ArrayBuffer>);
  }

  get grid(): Grid {
    return this.#grid;
  }

  /** The pixels in the unit of elevations, distances between tokens and costs. At first it is 1. */
  get pixelsPerUnit(): number {
    return c.scenePixelsPerUnit(this.#table.handle);
  }

  set pixelsPerUnit(pixels: number) {
    c.sceneSetPixelsPerUnit(this.#table.handle, number("pixelsPerUnit", pixels));
  }

  /** What it uses for each option that a call leaves out. Write one, or assign several. */
  get settings(): SceneSettings {
    return (this.#settings ??= liveSettings(this.#table));
  }

  set settings(settings: SceneOptions) {
    updateSettings(this.#table, rules(settings));
  }

  get tokens(): readonly Token[] {
    return this.#table.tokens.all;
  }

  get templates(): readonly Template[] {
    return this.#table.templates.all;
  }

  /** Every wall, open or not. */
  get walls(): readonly Wall[] {
    return this.#table.walls.all;
  }

  /** A sentence for each item of its file that was left out or simplified. */
  get skipped(): readonly string[] {
    return this.#skipped;
  }

  /** The names of the levels in its file, if that had any. */
  get levels(): readonly string[] {
    return this.#levels;
  }

  /** Adds a token, a template or a wall that is in no scene, and returns it. */
  add<T extends Token | Template | Wall>(item: T): T {
    entryOf("item", item).join(this.#table, item);
    return item;
  }

  /**
   * Removes an item, which can then be added again. A token takes its emanations along, and leaves
   * every target list.
   */
  remove(item: Token | Template | Wall): void {
    const table = this.#table;
    const entry = entryOf("item", item);
    const key = entry.keyIn(table);
    const followers = item instanceof Token ? Token.prototype.emanations.call(item) : [];
    const leaving = [entry, ...followers.map((follower) => entryOf("item", follower))];
    const lastFields = leaving.map((each) => each.current);
    entry.kind.remove(table.handle, key);
    leaving.forEach((each, index) => each.leave(lastFields[index]));
  }

  /** Every template against every token, in one call. */
  hits(options?: SceneOptions): SceneHits {
    return readHits(c.sceneHits(this.#table.handle, rules(options)));
  }

  /**
   * Where a line is stopped by the walls that block `kind` ("sight"). Both points or neither may be
   * `[x, y, height]`. A line without heights meets walls of every elevation.
   */
  raycast(
    start: VectorLike,
    end: VectorLike,
    ...rest: [options?: { kind?: WallKind }] | [kind: WallKind]
  ): WallHit | null {
    const [[from, ...low], [to, ...high]] = [position("start", start), position("end", end)];
    if (low.length !== high.length) {
      throw new RangeError("only one of start and end has a height: give it to both or neither");
    }
    const given = lastArguments<{ kind: WallKind }>(rest, ["kind"]);
    const kind = WALL_KINDS.constant("kind", given.kind ?? "sight");
    const { handle, walls } = this.#table;
    const hit = c.sceneRaycast(handle, from, to, kind, low.length ? [...low, ...high] : null);
    return hit && { wall: walls.one(hit.wallId) as Wall, point: hit.point, fraction: hit.fraction };
  }

  /** A user's targets. An unknown user has none. See `Template.targetTokens`. */
  targets(user = "default"): Token[] {
    return this.#table.tokens.found(c.sceneTargets(this.#table.handle, string("user", user)));
  }

  /** Replaces a user's targets with tokens of your choice. */
  setTargets(user: string, tokens: Iterable<Token>): void {
    const keys = keysOf("tokens", tokens, TOKEN, this.#table);
    c.sceneSetTargets(this.#table.handle, string("user", user), keys, keys.length);
  }

  /** The users who have targets, sorted by name. */
  users(): string[] {
    return items(c.sceneUsers(this.#table.handle), text) as string[];
  }

  /** A picture of the grid, templates, tokens and walls, with the hits under `options`. */
  toSvg(options?: SceneSvgOptions): string {
    return draw(this.#table.handle, options);
  }

  free(): void {
    this.#table.handle.free();
  }
}

// `scene.tolerance = 1` would otherwise pass for a property of the user's, and change no result.
for (const name of SCENE_OPTIONS) {
  Object.defineProperty(Scene.prototype, name, {
    set() {
      throw new TypeError(`scene.${name} is not a setting: write scene.settings.${name}`);
    },
  });
}

/** Gives each item of a kind in a loaded scene its object. */
function adopt<F extends object>(table: Table, kind: Kind<F>): void {
  for (const key of items(kind.keys(table.handle), u64)) {
    const entry = new Entry(kind, null);
    entry.settle({ table, key }, itemOf(entry));
  }
}

/** A point, and its height if it has one. */
function position(name: string, value: unknown): [Vector2, ...number[]] {
  if ((value as ArrayLike<unknown> | null)?.length !== 3) return [point(name, value)];
  const [x, y, height] = list(name, value);
  return [point(name, [x, y]), number(`${name}.height`, height)];
}
