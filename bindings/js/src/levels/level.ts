// A level that has been read, and the call that adds it to a world.

import { bits, entries, list, optional, point, points, string } from "../arguments.js";
import { Freeable } from "../freeable.js";
import * as c from "../native/c.js";
import { Handle } from "../native/handles.js";
import type { In } from "../native/scalars.js";
import { items } from "../native/structs.js";
import { optionsOf } from "../options.js";
import type { Points, Vector2, VectorLike } from "../values.js";
import { mirrorOf, type World } from "../world/world.js";
import { Added } from "./added.js";
import {
  type LevelLayer,
  type LevelObject,
  type Properties,
  readLayer,
  readObject,
  readProperties,
  readSentences,
} from "./contents.js";

/**
 * One selector or several. Each is one or more marks joined by "/", such as "Ground/collides".
 * Marks are names, classes, tags and properties.
 */
export type Selectors = string | Iterable<string> | null;

/** The options of `Level.addTo`. Of the roles that match a piece, the last one here wins. */
export interface AddOptions {
  readonly solid?: Selectors;
  readonly oneWay?: Selectors;
  readonly sensor?: Selectors;
  readonly ignore?: Selectors;
  /** An outline for the tiles that match a selector, in fractions of the tile with y down. */
  readonly shapes?: Readonly<Record<string, Points>> | ReadonlyMap<string, Points> | null;
  /** Moves all that is added. */
  readonly offset?: VectorLike | null;
  /** The collision layer of all that is added. 1 by default. */
  readonly layer?: number;
}

const ROLES = [
  ["solid", c.SELECT_SOLID],
  ["oneWay", c.SELECT_ONE_WAY],
  ["sensor", c.SELECT_SENSOR],
  ["ignore", c.SELECT_IGNORE],
] as const;

/** A Tiled map, or one level of an LDtk project. Changing its fields does not change what it adds. */
export class Level extends Freeable {
  /** An LDtk level's identifier, or a Tiled map's file name without its extension. */
  readonly name: string;
  /** As the file states it. An infinite map may reach outside it. */
  readonly size: Vector2;
  /** The size of a cell of a Tiled map, or of an LDtk project's default grid. */
  readonly tileSize: Vector2;
  readonly properties: Properties;
  /** In the file's order, with groups flattened and without image layers. */
  readonly layers: LevelLayer[];
  /** The objects and entities of all layers, in the file's order. */
  readonly objects: LevelObject[];
  /** A sentence for each thing that was left out or simplified. */
  readonly skipped: string[];
  /** The `offset` that puts it among its LDtk neighbours. Tiled and linear layouts have none. */
  readonly worldPosition: Vector2 | null;

  readonly #handle: Handle<"collide_level">;
  readonly #objects: readonly LevelObject[];

  /** @internal */
  constructor(handle: Handle<"collide_level">) {
    super();
    if (!(handle instanceof Handle)) throw new TypeError("a Level comes from loadLevel");
    const contents = c.levelContents(handle);
    this.name = contents.name ?? "";
    this.size = contents.size;
    this.tileSize = contents.tileSize;
    this.properties = readProperties(contents.properties);
    this.layers = items(contents.layers, c.LevelLayer).map(readLayer);
    this.skipped = readSentences(contents.skipped);
    this.worldPosition = contents.worldPosition === 0 ? null : c.Vec2.read(contents.worldPosition);
    this.objects = items(contents.objects, c.LevelObject).map(readObject);
    [this.#handle, this.#objects] = [handle, [...this.objects]];
  }

  /**
   * Adds the selected pieces: cells as tile layers, and the rest as bodies.
   *
   * With no `solid`, `oneWay` or `sensor`, the usual names for solids and one-ways are taken. If
   * `solid` matches nothing, the `RangeError` lists the level's marks.
   */
  addTo(world: World, options?: AddOptions): Added {
    const mirror = mirrorOf(world);
    const given = optionsOf(options, [
      "solid",
      "oneWay",
      "sensor",
      "ignore",
      "shapes",
      "offset",
      "layer",
    ]);
    const selectors = [
      ...ROLES.flatMap(([name, role]) => texts(name, given[name]).map((text) => ({ role, text }))),
      ...outlines(given.shapes),
    ];
    const fields = {
      offset: optional(point, "offset", given.offset),
      layer: optional(bits, "layer", given.layer),
      selectors,
      selectorCount: selectors.length,
    };
    return new Added(c.levelAddTo(this.#handle, mirror.change(), fields), mirror, this.#objects);
  }

  free(): void {
    this.#handle.free();
  }
}

function texts(name: string, given: unknown): string[] {
  if (given === undefined || given === null) return [];
  return (typeof given === "object" ? list(name, given) : [given]).map((text) =>
    string(name, text),
  );
}

function outlines(shapes: unknown): In<typeof c.Selector>[] {
  return entries("shapes", shapes ?? {}).map(([key, outline]) => {
    const text = string("a key of shapes", key);
    const corners = points(`shapes["${text}"]`, outline);
    return { role: c.SELECT_SHAPE, text, points: corners, pointCount: corners.length / 2 };
  });
}
