// Reads levels from their files' contents.

import { fileContents, flag, number, optional, string, wrongType } from "../arguments.js";
import * as c from "../native/c.js";
import type { Callback } from "../native/callbacks.js";
import { readText } from "../native/instance.js";
import { address, type In, u32 } from "../native/scalars.js";
import { items } from "../native/structs.js";
import { optionsOf } from "../options.js";
import type { FileContents } from "../values.js";
import { Level } from "./level.js";

/** How a level's coordinates are read. By default they are pixels from its top left corner. */
export interface LevelView {
  /** Makes every y `height - y`, for a world whose `up` is `[0, 1]`. */
  readonly yUp?: boolean;
  /** Multiplies every coordinate and size, but no property. */
  readonly scale?: number;
}

/** Picks one of the levels of an LDtk project. */
export interface LevelChoice {
  /** Its identifier, its iid or "World/Level". */
  readonly name?: string | null;
}

/** The options of `loadLevel` and `loadLevels`. */
export interface LoadOptions extends LevelView {
  /**
   * Gives a file that the level refers to, such as a tileset, or null if there is none. Its paths
   * have "/" between their parts, and are relative to the level's folder unless `path` has one.
   */
  readonly read?: ((path: string) => FileContents | null | undefined) | null;
  /** The file's own path, which errors show and a Tiled map is named after. "level" by default. */
  readonly path?: string;
}

const KEYS = ["yUp", "scale", "read", "path"] as const;

/**
 * Reads a Tiled map, in XML or JSON, or one level of an LDtk project. Bad contents are a
 * `RangeError`, and what `read` throws comes out as it is.
 */
export function loadLevel(contents: FileContents, options?: LoadOptions & LevelChoice): Level {
  const { name, ...given } = optionsOf(options, ["name", ...KEYS]);
  const [path, fields] = prepare(contents, given);
  return new Level(c.loadLevel(path, optional(string, "name", name) ?? null, fields));
}

/** Reads every level of a file, in its order. */
export function loadLevels(contents: FileContents, options?: LoadOptions): Level[] {
  const levels = c.loadLevels(...prepare(contents, optionsOf(options, KEYS)));
  return items(levels, c.Level.owned).map((handle) => new Level(handle));
}

function prepare(contents: unknown, given: LoadOptions): [string, In<typeof c.LoadOptions>] {
  if (typeof contents === "string" && /^[^<{\n]+\.(tmx|tmj|json|xml|ldtk)$/i.test(contents)) {
    throw new RangeError(`"${contents}" is a path: pass the file's contents, or use fetchLevel`);
  }
  const fields = {
    yUp: optional(flag, "yUp", given.yUp),
    scale: optional(number, "scale", given.scale),
    read: files(fileContents("contents", contents), given.read ?? cannotRead),
  };
  return [optional(string, "path", given.path) ?? "level", fields];
}

function cannotRead(path: string): never {
  throw new Error(
    `the level refers to "${path}": give loadLevel a read function, or use fetchLevel`,
  );
}

/** A `collide_read_file`. The library asks for the level's own file first. */
function files(own: Uint8Array, read: NonNullable<LoadOptions["read"]>): Callback {
  if (typeof read !== "function")
    throw wrongType("read", read, "a function from a path to contents");
  let isFirst = true;
  return (pathAt, bytesAt, sizeAt) => {
    const path = readText(pathAt);
    const given = isFirst ? own : read(path);
    isFirst = false;
    if (given === null || given === undefined) return;
    const file = fileContents(`what read gave for "${path}"`, given);
    address.write(bytesAt, file);
    u32.write(sizeAt, file.length);
  };
}
