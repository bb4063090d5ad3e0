// Many moves in one call.

import { box, isList, list, numbers, points, wrongType } from "../arguments.js";
import * as c from "../native/c.js";
import { type Address, heap } from "../native/instance.js";
import { reserve, scoped } from "../native/memory.js";
import type { In } from "../native/scalars.js";
import { flat } from "../native/structs.js";
import { optionsOf } from "../options.js";
import type { BoxLike, Numbers, Points, VectorLike } from "../values.js";
import { forEachRow, oneOrManyPoints, Records } from "./columns.js";
import type { Body } from "./members.js";
import type { Mirror } from "./mirror.js";
import {
  type Gait,
  MOVE_KEYS,
  type MoveFields,
  moveFields,
  type MoveOptions,
  type ResponseTable,
  WALK_KEYS,
} from "./move-options.js";
import { trimOutlines, writePlaced } from "./outlines.js";
import { type BuiltInResponse, ONLY_BUILT_IN } from "./responses.js";
import { ignoredByRow, type IgnoredByRow } from "./selection.js";
import { bodyOf, findBody, type Shape } from "./shape.js";

/** Shapes. Or boxes that are no objects and never meet each other, such as bullets: flat, or a list. */
export type Movers = Iterable<Shape> | Numbers | readonly BoxLike[];

/** The options of a batch of moves. */
export interface BatchOptions extends Omit<MoveOptions, "filter" | "ignore"> {
  /** In the place of targets: a step for each mover, or one for all. */
  readonly by?: Points | VectorLike | null;
  /** A built-in name, or a table of those by layer. "slide" by default. */
  readonly filter?: BuiltInResponse | ResponseTable | null;
  /** What each move leaves out, such as the mover's owner. */
  readonly ignore?: IgnoredByRow | null;
}

/** The options of a batch of walks. */
export interface WalkBatchOptions extends BatchOptions, Gait {}

/** The results of `World.moveMany` and `World.walkMany`. */
export interface Batch {
  /** Where each move ended: `x0, y0, x1, y1, ...`. */
  readonly positions: Float64Array;
  /** 1 for each move that ended on a floor, and else 0. */
  readonly onFloor: Uint8Array;
  /** 1 for each that ended against a ceiling. */
  readonly onCeiling: Uint8Array;
  /** 1 for each that ended against a wall. */
  readonly onWall: Uint8Array;
  /** What they met. */
  readonly collisions: BatchCollisions;
}

const COLLISION = c.Collision.offsets;

/** Every collision of a batch, in order. Each field has an entry for each, and vectors are flat. */
export class BatchCollisions {
  readonly #records: Records;
  readonly #read: { -readonly [Name in keyof BatchCollisions]?: BatchCollisions[Name] } = {};

  /** @internal */
  constructor(records: Records) {
    this.#records = records;
  }

  /** The number of collisions. */
  get length(): number {
    return this.#records.length;
  }

  /** The index of the move. */
  get mover(): Uint32Array {
    return (this.#read.mover ??= this.#records.words(COLLISION.mover));
  }

  /** The body or the tile that was met. */
  get rect(): Shape[] {
    return (this.#read.rect ??= this.#records.shapes() as Shape[]);
  }

  /** The unit vector that points out of it. */
  get normal(): Float64Array {
    return (this.#read.normal ??= this.#records.numbers(COLLISION.normal, 2));
  }

  /** The mover's position at the contact. */
  get touch(): Float64Array {
    return (this.#read.touch ??= this.#records.numbers(COLLISION.touch, 2));
  }

  /** Where the two touch, on the obstacle. */
  get point(): Float64Array {
    return (this.#read.point ??= this.#records.numbers(COLLISION.point, 2));
  }

  /** From 0 to 1 over the whole of its move. */
  get time(): Float64Array {
    return (this.#read.time ??= this.#records.numbers(COLLISION.time, 1));
  }

  /** The name of the response. */
  get response(): BuiltInResponse[] {
    const nameOf = (code: number) => ONLY_BUILT_IN.nameOf(code) as BuiltInResponse;
    return (this.#read.response ??= Array.from(this.#records.words(COLLISION.response), nameOf));
  }
}

type Rows = In<typeof c.Moves>;
const [BATCH_KEYS, WALK_BATCH_KEYS] = [
  [...MOVE_KEYS, "by"] as const,
  [...WALK_KEYS, "by"] as const,
];

/** @internal The options may stand in the place of the targets. */
export function moveMany(
  mirror: Mirror,
  isWalk: boolean,
  rects: Movers,
  second: unknown,
  third?: WalkBatchOptions,
): Batch {
  const hasOnlyOptions = third === undefined && second?.constructor === Object;
  const [targets, options] = hasOnlyOptions ? [null, second as WalkBatchOptions] : [second, third];
  const { by, ignore, ...rest } = optionsOf(options, isWalk ? WALK_BATCH_KEYS : BATCH_KEYS);
  if (typeof rest.filter === "function") {
    throw new TypeError("the filter of a batch must be a name or a table by layer, not a function");
  }
  const fields = moveFields(mirror, null, rest, isWalk);
  const movers = moversOf(rects);
  const count = Array.isArray(movers) ? movers.length : movers.length / 4;
  const rows = {
    count,
    ...goals(targets ?? null, by ?? null, count),
    ignore: ignoredByRow(mirror, ignore, count),
  };
  mirror.change();
  return scoped(() => {
    if (!Array.isArray(movers)) return run(mirror, { ...rows, shapes: writeBoxes(movers) }, fields);
    const ids = writeIds(mirror, movers);
    if (ids === null) return runWithGuests(mirror, movers, rows, fields);
    const batch = run(mirror, { ...rows, ids }, fields);
    const { positions } = batch;
    for (let row = 0; row < count; row++)
      movers[row].arrive(positions[2 * row], positions[2 * row + 1]);
    return batch;
  });
}

/** Bodies, or four numbers for each box. */
function moversOf(rects: unknown): Body[] | Float64Array {
  if (findBody(rects)) throw wrongType("rects", rects, "a list of shapes or of boxes");
  const given = isList(rects) ? rects : list("rects", rects);
  if (!Array.isArray(given) || typeof given[0] === "number") {
    if (given.length % 4 === 0) return numbers("rects", given);
    throw new RangeError(
      `rects has ${given.length} numbers, but must have x, y, w and h for each box`,
    );
  }
  if (given.length === 0 || findBody(given[0])) {
    const bodies = new Array<Body>(given.length);
    for (let row = 0; row < bodies.length; row++)
      bodies[row] = findBody(given[row]) ?? bodyOf(given[row], `rects[${row}]`);
    return bodies;
  }
  const boxes = new Float64Array(4 * given.length);
  for (let row = 0; row < boxes.length / 4; row++) {
    if (findBody(given[row]))
      throw new TypeError(
        `rects[${row}] is a shape, but rects[0] is not: give only shapes, or only boxes`,
      );
    const { x, y, w, h } = box("each of rects", given[row]);
    boxes.set([x, y, w, h], 4 * row);
  }
  return boxes;
}

function goals(targets: unknown, by: unknown, count: number): Rows {
  if ((targets === null) === (by === null))
    throw new TypeError("a batch takes either targets or by");
  const bySteps = by !== null;
  const given = bySteps ? forEachRow(oneOrManyPoints("by", by), count) : points("targets", targets);
  if (given.length === 2 * count) return { targets: given, bySteps };
  throw new RangeError(
    `there are ${count} rects, but ${given.length / 2} ${bySteps ? "steps" : "targets"}`,
  );
}

function writeBoxes(boxes: Float64Array): Address {
  const first = reserve((boxes.length / 4) * c.Placed.size);
  const { u32, f64 } = heap();
  for (let from = 0, at = first; from < boxes.length; at += c.Placed.size) {
    u32[at >>> 2] = 0;
    for (let part = 0; part < 4; part++)
      f64[((at + c.Placed.offsets.rect) >>> 3) + part] = boxes[from++];
  }
  return first;
}

/** Null if one of them is not in this world. */
function writeIds(mirror: Mirror, movers: readonly Body[]): Address | null {
  const ids = reserve(8 * movers.length);
  const { u32 } = heap();
  for (let row = 0, at = ids >>> 2; row < movers.length; row++) {
    const mover = movers[row];
    if (mover.mirror !== mirror) return null;
    u32[at++] = mover.slot;
    u32[at++] = mover.serial;
  }
  return ids;
}

function runWithGuests(
  mirror: Mirror,
  movers: readonly Body[],
  rows: Rows,
  fields: MoveFields,
): Batch {
  const [guests, repeated] = [new Set<Body>(), new Set<Body>()];
  for (const mover of movers) {
    mover.requireWritable();
    if (mover.mirror !== mirror) (guests.has(mover) ? repeated : guests).add(mover);
  }
  // A guest's second move starts where its first ended, so it joins on a layer that nothing meets.
  const joined = new Map<Body, bigint>();
  try {
    for (const guest of repeated)
      joined.set(guest, c.worldAddShape(mirror.handle, guest.placed(), { layer: 0 }));
    const ids = new BigUint64Array(
      movers.map((each) => (guests.has(each) ? (joined.get(each) ?? 0n) : each.id)),
    );
    const shapes = reserve(movers.length * c.Placed.size);
    trimOutlines();
    movers.forEach((each, row) => writePlaced(shapes + row * c.Placed.size, each, each.x, each.y));
    const batch = run(mirror, { ...rows, ids, shapes }, fields);
    movers.forEach((each, row) =>
      each.arrive(batch.positions[2 * row], batch.positions[2 * row + 1]),
    );
    for (const guest of guests) guest.mirror?.written.add(guest);
    return batch;
  } finally {
    for (const id of joined.values()) c.worldRemove(mirror.handle, id);
  }
}

function run(mirror: Mirror, rows: Rows, fields: MoveFields): Batch {
  const lists = c.worldMoveManyWith(mirror.handle, rows, fields);
  return {
    positions: flat(lists.positions, Float64Array),
    onFloor: flat(lists.onFloor, Uint8Array),
    onCeiling: flat(lists.onCeiling, Uint8Array),
    onWall: flat(lists.onWall, Uint8Array),
    collisions: new BatchCollisions(new Records(mirror, lists.collisions)),
  };
}
