// Walls and doors.

import { flag, list, number } from "../arguments.js";
import * as c from "../native/c.js";
import type { In } from "../native/scalars.js";
import { type Elevations, elevations, lastArguments, orNull } from "./checks.js";
import { WALL_KINDS, WALL_SIDES, type WallKind, type WallSide } from "./choices.js";
import type { Kind } from "./entry.js";
import { Item, type ItemOptions, LABEL_CHECKS, LABEL_OPTIONS, type Labels } from "./item.js";
import { decodeLabels, defineKind, encodeLabels, entryOf, newEntry } from "./item.js";

/** The first values of a wall's fields. */
export interface WallOptions extends ItemOptions {
  open?: boolean;
  door?: boolean;
  blocks?: WallKind | Iterable<WallKind>;
  limited?: WallKind | Iterable<WallKind>;
  side?: WallSide;
  elevation?: Elevations | null;
}

const OPTIONS = [
  "open",
  "door",
  "blocks",
  "limited",
  "side",
  "elevation",
  ...LABEL_OPTIONS,
] as const;

/** A segment that stops movement, sight and, in calls that are `blockedByWalls`, templates. */
export class Wall extends Item {
  declare x0: number;
  declare y0: number;
  declare x1: number;
  declare y1: number;
  /** An open one lets everything through. */
  declare open: boolean;
  /** Only says how it is shown: any wall can be opened. */
  declare door: boolean;
  declare side: WallSide;
  /** The heights that it blocks, without the top, or null for all. */
  declare elevation: Elevations | null;

  constructor(
    x0: number,
    y0: number,
    x1: number,
    y1: number,
    ...rest: [options?: WallOptions] | [open: boolean, options?: WallOptions]
  ) {
    super(newEntry(WALL, DEFAULTS, { x0, y0, x1, y1 }, lastArguments<WallOptions>(rest, OPTIONS)));
  }

  /** What it stops, which at first is everything. It is a copy, so assign to change it. */
  get blocks(): ReadonlySet<WallKind> {
    return kindsOf(entryOf("this", this, WALL).fields.blocks);
  }

  set blocks(kinds: WallKind | Iterable<WallKind>) {
    entryOf("this", this, WALL).write("blocks", kinds);
  }

  /** The kinds for which a line passes it, if it is the first wall in the way. */
  get limited(): ReadonlySet<WallKind> {
    return kindsOf(entryOf("this", this, WALL).fields.limited);
  }

  set limited(kinds: WallKind | Iterable<WallKind>) {
    entryOf("this", this, WALL).write("limited", kinds);
  }
}

type Fields = Labels &
  Pick<Wall, "x0" | "y0" | "x1" | "y1" | "open" | "door" | "side" | "elevation"> &
  Record<"blocks" | "limited", number>;

const DEFAULTS: Partial<Fields> = {
  open: false,
  door: false,
  blocks: c.Wall.defaults.blocks,
  limited: 0,
  side: "both",
  elevation: null,
};

function kindBits(name: string, value: unknown): number {
  const kinds = typeof value === "string" ? [value] : list(name, value);
  return kinds.reduce(
    (bits: number, kind) => bits | WALL_KINDS.constant(`each of ${name}`, kind),
    0,
  );
}

function kindsOf(bits: number): Set<WallKind> {
  return new Set([...WALL_KINDS.meanings].filter(([, bit]) => bits & bit).map(([kind]) => kind));
}

function encode(fields: Fields): In<typeof c.Wall> {
  const { x0, y0, x1, y1, open, door, blocks, limited, elevation } = fields;
  return {
    start: { x: x0, y: y0 },
    end: { x: x1, y: y1 },
    open,
    door,
    blocks,
    limited,
    side: WALL_SIDES.meanings.get(fields.side),
    hasElevation: elevation !== null,
    bottom: elevation?.[0],
    top: elevation?.[1],
    ...encodeLabels(fields),
  };
}

/** @internal */
export const WALL: Kind<Fields> = {
  name: "Wall",
  checks: {
    x0: number,
    y0: number,
    x1: number,
    y1: number,
    open: flag,
    door: flag,
    blocks: kindBits,
    limited: kindBits,
    side: WALL_SIDES.check,
    elevation: orNull(elevations),
    ...LABEL_CHECKS,
  },
  roster: (table) => table.walls,
  keys: c.sceneWalls,
  check: (fields) => c.wallCheck(encode(fields)),
  add: (table, fields) => c.sceneAddWall(table.handle, encode(fields)),
  update: (table, key, fields) => c.sceneUpdateWall(table.handle, key, encode(fields)),
  remove: c.sceneRemoveWall,
  read(table, key) {
    const struct = c.sceneWall(table.handle, key);
    return {
      x0: struct.start.x,
      y0: struct.start.y,
      x1: struct.end.x,
      y1: struct.end.y,
      open: struct.open === 1,
      door: struct.door === 1,
      blocks: struct.blocks,
      limited: struct.limited,
      side: WALL_SIDES.name(struct.side),
      elevation: struct.hasElevation ? Object.freeze([struct.bottom, struct.top]) : null,
      ...decodeLabels(struct),
    };
  },
};

defineKind(Wall, WALL);
