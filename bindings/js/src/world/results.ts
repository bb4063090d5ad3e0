// The result of a move.

import * as c from "../native/c.js";
import type { Address } from "../native/instance.js";
import { type In, pointer } from "../native/scalars.js";
import { flat } from "../native/structs.js";
import type { Vector2 } from "../values.js";
import type { Mirror } from "./mirror.js";
import type { Outline } from "./outlines.js";
import { flagAt, numberAt, spanAt, vectorAt, wordAt } from "./reading.js";
import type { ResponseName } from "./responses.js";
import type { Shape } from "./shape.js";
import { shapeOf } from "./shapes.js";

const COLLISION = c.Collision.offsets;
const MOVED = c.Moved.offsets;

/** One contact of a move. */
export interface Collision {
  /** The obstacle: a body, or a `Tile`. */
  readonly rect: Shape;
  /** The unit vector that points out of the obstacle. */
  readonly normal: Vector2;
  /** The mover's position at the contact. */
  readonly touch: Vector2;
  /** Where the two touch, on the obstacle. For flat sides, the middle of what they share. */
  readonly point: Vector2;
  /** The filter's answer for this obstacle, even when a tie or a wedge overruled it. */
  readonly response: ResponseName;
  /** From 0 to 1 along the straight leg that the mover was on. */
  readonly distance: number;
  /** From 0 to 1 over the whole move, never decreasing. */
  readonly time: number;
  /** The leg began inside the obstacle. The normal is then that of the shortest way out. */
  readonly overlaps: boolean;
  /** Its response was the one applied, so the path turns or ends at `touch`. */
  readonly endsLeg: boolean;
}

/** @internal */
export function readCollision(mirror: Mirror, at: Address): Collision {
  return {
    rect: mirror.shapeAt(at) as Shape,
    normal: vectorAt(at + COLLISION.normal),
    touch: vectorAt(at + COLLISION.touch),
    point: vectorAt(at + COLLISION.point),
    response: mirror.responses.nameOf(wordAt(at + COLLISION.response)),
    distance: numberAt(at + COLLISION.distance),
    time: numberAt(at + COLLISION.time),
    overlaps: flagAt(at + COLLISION.overlaps),
    endsLeg: flagAt(at + COLLISION.endsLeg),
  };
}

/** Where a move ended, what it met, and what the mover touches there. */
export class Moved {
  /** The mover's position after the move. */
  readonly position: Vector2;
  /** The contacts, in the order in which they happened. */
  readonly collisions: Collision[] = [];
  /** A face that points up would stop the mover at `position`. */
  readonly onFloor: boolean;
  /** A face that points down would. */
  readonly onCeiling: boolean;
  /** A face that points to either side would, or in a top-down world any face. */
  readonly onWall: boolean;
  /** What it stands on: the flattest floor, then that with the longest contact, then the oldest. */
  readonly floor: Shape | null;
  /** The ceiling that it touches, chosen as `floor` is. */
  readonly ceiling: Shape | null;
  /** The wall that it touches, chosen as `floor` is. */
  readonly wall: Shape | null;
  /** The unit vector that points out of `floor`. */
  readonly floorNormal: Vector2 | null;
  /** The unit vector that points out of `wall`. */
  readonly wallNormal: Vector2 | null;
  /** The move ran out of legs, and the mover stayed at its last contact. */
  readonly capped: boolean;

  readonly #start: Outline & Vector2;
  /** Kept only if it may turn where there is no collision. */
  readonly #path: Float64Array | null;

  /** @internal Reads a `collide_moved`, while `mover` is still as it was before the move. */
  constructor(mirror: Mirror, at: Address, mover: Outline & Vector2, maySwerve: boolean) {
    this.position = vectorAt(at + MOVED.position);
    const { data, count, stride } = spanAt(at + MOVED.collisions);
    for (let index = 0; index < count; index++)
      this.collisions.push(readCollision(mirror, data + index * stride));
    this.onFloor = flagAt(at + MOVED.onFloor);
    this.onCeiling = flagAt(at + MOVED.onCeiling);
    this.onWall = flagAt(at + MOVED.onWall);
    this.floor = this.onFloor ? mirror.shapeAt(at + MOVED.floor) : null;
    this.ceiling = this.onCeiling ? mirror.shapeAt(at + MOVED.ceiling) : null;
    this.wall = this.onWall ? mirror.shapeAt(at + MOVED.wall) : null;
    this.floorNormal = this.onFloor ? vectorAt(at + MOVED.floorNormal) : null;
    this.wallNormal = this.onWall ? vectorAt(at + MOVED.wallNormal) : null;
    this.capped = flagAt(at + MOVED.capped);
    const { x, y, w, h, kind, points } = mover;
    this.#start = { x, y, w, h, kind, points };
    this.#path = maySwerve ? flat(spanAt(at + MOVED.path), Float64Array) : null;
  }

  /** A new copy of the mover's geometry as it was before the move. */
  get start(): Shape {
    return shapeOf(this.#start, this.#start.x, this.#start.y);
  }

  /** @internal What a picture needs of it. */
  drawn(): In<typeof c.Moved> {
    const [path, hits] = [this.#path ?? new Float64Array(), this.collisions];
    const contacts = hits.map(({ touch, normal, endsLeg }) => ({ touch, normal, endsLeg }));
    return {
      start: this.start.bounds,
      position: this.position,
      collisions: {
        data: pointer(c.Collision).pass(contacts) as Address,
        count: hits.length,
        stride: c.Collision.size,
      },
      path: { data: path, count: path.length / 2, stride: c.Vec2.size },
    };
  }
}
