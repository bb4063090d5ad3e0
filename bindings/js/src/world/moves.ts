// One move, or one walk.

import { point } from "../arguments.js";
import * as c from "../native/c.js";
import { currentResult, finish } from "../native/callbacks.js";
import { type Address, heap, raw } from "../native/instance.js";
import { allocate, scoped } from "../native/memory.js";
import { optionsOf } from "../options.js";
import type { Vector2, VectorLike } from "../values.js";
import type { Body } from "./members.js";
import type { Mirror } from "./mirror.js";
import {
  MOVE_KEYS,
  type MoveFields,
  moveFields,
  WALK_KEYS,
  type WalkOptions,
} from "./move-options.js";
import { wordAt, writeVector } from "./reading.js";
import { Moved } from "./results.js";
import { bodyOf, type Shape } from "./shape.js";

// One block serves nested calls too: the library reads it first of all, and writes it last.
const call = allocate(c.MoveCall.size);
const CALL = c.MoveCall.offsets;
const movePacked = raw.collide_world_move_packed;
const checkShape = raw.collide_world_check_move_shape;

type Options = WalkOptions<never> | undefined;

export function move(
  mirror: Mirror,
  rect: Shape,
  target: VectorLike,
  options: Options,
  isWalk: boolean,
): Moved {
  const body = bodyOf(rect);
  const goal = point("target", target);
  const fields = fieldsOf(mirror, rect, options, isWalk);
  body.requireWritable();
  if (body.mirror !== mirror) {
    const moved = check(mirror, body, goal, fields);
    body.write(moved.position.x, moved.position.y);
    return moved;
  }
  const world = mirror.read();
  if (fields === null) commit(world, body, goal, 0);
  else scoped(() => commit(world, body, goal, c.MoveOptions.pass(fields) as Address));
  const moved = new Moved(mirror, wordAt(call + CALL.moved), body, maySwerve(fields));
  body.arrive(moved.position.x, moved.position.y);
  return moved;
}

export function checkMove(
  mirror: Mirror,
  rect: Shape,
  target: VectorLike,
  options: Options,
): Moved {
  return check(
    mirror,
    bodyOf(rect),
    point("target", target),
    fieldsOf(mirror, rect, options, false),
  );
}

/** Null for a move with the default options. */
function fieldsOf(
  mirror: Mirror,
  mover: Shape,
  options: Options,
  isWalk: boolean,
): MoveFields | null {
  if (options === undefined && !isWalk) return null;
  return moveFields(
    mirror,
    mover,
    optionsOf(options as WalkOptions, isWalk ? WALK_KEYS : MOVE_KEYS),
    isWalk,
  );
}

/** Whether the path may turn where there is no collision. */
const maySwerve = (fields: MoveFields | null): boolean =>
  Boolean(fields?.walk || fields?.cornerCorrection);

function commit(world: Address, body: Body, goal: Vector2, options: Address): void {
  const { u32 } = heap();
  u32[(call + CALL.id) >>> 2] = body.slot;
  u32[((call + CALL.id) >>> 2) + 1] = body.serial;
  u32[(call + CALL.world) >>> 2] = world;
  u32[(call + CALL.options) >>> 2] = options;
  u32[(call + CALL.result) >>> 2] = currentResult();
  writeVector(call + CALL.target, goal);
  finish(movePacked(call));
}

function check(mirror: Mirror, body: Body, goal: Vector2, fields: MoveFields | null): Moved {
  const world = mirror.read();
  const [id, placed] = subject(mirror, body);
  // A filter may write to a mover that is in no world.
  const { x, y, w, h, kind, points } = body;
  scoped(() => {
    const options = fields === null ? 0 : c.MoveOptions.pass(fields);
    finish(
      checkShape(world, id, placed, c.Vec2.pass(goal), options, currentResult(), call + CALL.moved),
    );
  });
  return new Moved(
    mirror,
    wordAt(call + CALL.moved),
    { x, y, w, h, kind, points },
    maySwerve(fields),
  );
}

/** The arguments `id` and `placed`, for a shape that may or may not be in the world. */
export function subject(mirror: Mirror, body: Body): [bigint, Address] {
  return body.mirror === mirror ? [body.id, 0] : [0n, body.placed()];
}
