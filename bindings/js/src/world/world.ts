// The world, as the list of its calls. The modules beside this one do their work.

import { flag, optional, point, whole, wrongType } from "../arguments.js";
import { Freeable } from "../freeable.js";
import * as c from "../native/c.js";
import { flat } from "../native/structs.js";
import { optionsOf } from "../options.js";
import type { BoxLike, Bytes, Points, Vector2, VectorLike } from "../values.js";
import {
  type Batch,
  type BatchOptions,
  moveMany,
  type Movers,
  type WalkBatchOptions,
} from "./batch.js";
import * as bodies from "./bodies.js";
import type { Anchor, TilesOptions } from "./bodies.js";
import { type BodyOptions, readBodyOptions } from "./body-options.js";
import { Mirror } from "./mirror.js";
import type { MoveOptions, WalkOptions } from "./move-options.js";
import { checkMove, move } from "./moves.js";
import { toSvg, type WorldSvgOptions } from "./pictures.js";
import * as queries from "./queries.js";
import type { PushOutOptions, QueryOptions, SectorOptions } from "./queries.js";
import * as rays from "./rays.js";
import type { RayHit, RayHits, RaysOptions } from "./rays.js";
import type { CustomResponse } from "./responses.js";
import type { Moved } from "./results.js";
import { load, restore, Snapshot } from "./saving.js";
import type { Members } from "./selection.js";
import { drainEvents, type Event, inside } from "./sensors.js";
import { bodyOf, type Shape } from "./shape.js";
import { type MovedSolid, moveSolid, moveSolids, type SolidOptions } from "./solids.js";
import type { Rows, Tiles } from "./tiles.js";

/** The options of a new world. */
export interface WorldOptions {
  /** The axis direction that floors face: `[0, -1]` by default, and null for a top-down game. */
  readonly up?: VectorLike | null;
  /** Keeps sensors' events for `drainEvents`. */
  readonly events?: boolean;
  /** The most straight legs in one move. 64 by default. */
  readonly maxLegs?: number;
}

let hiddenMirror: (world: World) => Mirror;

/**
 * Shapes and tile layers that movers go among, and never tunnel, sink or snag.
 *
 * `size` and iteration cover the shapes, in the order of adding.
 */
export class World extends Freeable implements Iterable<Shape> {
  #mirror: Mirror;

  static {
    hiddenMirror = (world) => world.#mirror;
  }

  constructor(options?: WorldOptions) {
    super();
    const { up, events, maxLegs } = optionsOf(options, ["up", "events", "maxLegs"]);
    const handle = c.worldNew({
      up: optional(point, "up", up),
      topDown: up === null,
      events: optional(flag, "events", events),
      maxLegs: optional(whole, "maxLegs", maxLegs),
    });
    this.#mirror = new Mirror(handle);
  }

  /**
   * A world that replays as the saved one would. Damaged or newer data is a `RangeError`.
   *
   * Its shapes are new objects, in the saved order. An unread event that names something which had
   * been removed gets an empty rectangle in its place. A subclass's constructor is not run.
   */
  static fromBytes<W extends World>(this: new (...values: never) => W, data: Bytes): W {
    const loaded = load(data);
    const world = Reflect.construct(World, [], this ?? World);
    world.free();
    world.#mirror = loaded;
    return world as W;
  }

  /** The direction that floors face, or null in a top-down world. */
  get up(): Vector2 | null {
    const { topDown, up } = this.#mirror.options;
    return topDown ? null : { ...up };
  }

  /** The number of shapes. */
  get size(): number {
    return c.worldLen(this.#mirror.handle);
  }

  /** Whether it holds a shape or a layer, or a tile whose cell still has the tile's value. */
  has(rect: Shape | Tiles): boolean {
    return bodies.has(this.#mirror, rect);
  }

  /** The shapes that it holds now, in the order of adding. */
  [Symbol.iterator](): IterableIterator<Shape> {
    return bodies
      .bodies(this.#mirror)
      .map(({ owner }) => owner)
      .values();
  }

  /**
   * Adds a shape and returns it. Adding it again replaces its options, and keeps its place in the
   * order. A shape is in one world at a time.
   */
  add<S extends Shape>(rect: S, options?: BodyOptions): S {
    bodies.add(this.#mirror, rect, options);
    return rect;
  }

  /** Adds a copy of up to 2^28 cells. A tile lies at `origin + (column * w, row * h)`. */
  addTiles(cells: Rows, tileSize: VectorLike, options?: TilesOptions): Tiles {
    return bodies.addTiles(this.#mirror, cells, tileSize, options);
  }

  /** Removes a shape or a tile layer. One that is not in the world is a `RangeError`. */
  remove(rect: Shape | Tiles): void {
    bodies.remove(this.#mirror, rect);
  }

  /** The options of a body or a tile. A tile's mask is 0. */
  options(rect: Shape): Required<BodyOptions<Vector2>> {
    const mirror = this.#mirror;
    return readBodyOptions(
      c.worldOptionsOf(mirror.handle.address, mirror.itemOf("rect", bodyOf(rect))),
    );
  }

  /** Changes only those of a body's options that are given. */
  update(rect: Shape, options: BodyOptions): void {
    bodies.update(this.#mirror, rect, options);
  }

  /**
   * Changes a body's size if it is then clear of solids, and tells whether it did.
   *
   * The `anchor` stays put, by default its bottom, and the other axis keeps its centre. A body that
   * stood on a floor stands exactly on it. A refusal raises no event.
   */
  resize(rect: Shape, size: VectorLike, anchor?: Anchor | { readonly anchor?: Anchor }): boolean {
    return bodies.resize(this.#mirror, rect, size, anchor);
  }

  /** The positions of bodies: `x0, y0, x1, y1, ...`. */
  positions(rects: Members): Float64Array {
    return bodies.positions(this.#mirror, rects);
  }

  /** Moves `rect` towards `target`, as `checkMove` says that it would. */
  move<S extends Shape>(rect: S, target: VectorLike, options?: MoveOptions<S>): Moved {
    return move(this.#mirror, rect, target, options, false);
  }

  /**
   * Where `rect` would end up on its way to `target`, and what it would meet on the way.
   * Nothing changes, and `rect` need not be in the world.
   */
  checkMove<S extends Shape>(rect: S, target: VectorLike, options?: MoveOptions<S>): Moved {
    return checkMove(this.#mirror, rect, target, options);
  }

  /** Moves a character towards `target`: along the ground at an even speed, with no sliding. */
  walk<S extends Shape>(rect: S, target: VectorLike, options?: WalkOptions<S>): Moved {
    return move(this.#mirror, rect, target, options, true);
  }

  /**
   * Makes the moves in order, as that many calls of `move` would, in one call. Give either
   * `targets` or the option `by`. On any error nobody moves.
   */
  moveMany(rects: Movers, targets: Points | null, options?: BatchOptions): Batch;
  moveMany(rects: Movers, options: BatchOptions): Batch;
  moveMany(rects: Movers, second: unknown, options?: BatchOptions): Batch {
    return moveMany(this.#mirror, false, rects, second, options);
  }

  /** As `moveMany`, with a `walk` for each move. */
  walkMany(rects: Movers, targets: Points | null, options?: WalkBatchOptions): Batch;
  walkMany(rects: Movers, options: WalkBatchOptions): Batch;
  walkMany(rects: Movers, second: unknown, options?: WalkBatchOptions): Batch {
    return moveMany(this.#mirror, true, rects, second, options);
  }

  /**
   * Moves `rect` the whole way to `target`, along the axis of `up` first.
   *
   * It carries the actors that stand on it and pushes those in its path, and none is forced through
   * anything. A one-way body lifts, but never pushes sideways or down, or crushes.
   */
  moveSolid(rect: Shape, target: VectorLike, options?: SolidOptions): MovedSolid {
    return moveSolid(this.#mirror, rect, target, options);
  }

  /**
   * Moves bodies and tile layers by one step as one solid, so a rider on several is carried once.
   *
   * It carries sideways or down only an actor whose `floor` is among them, and lifts any that
   * stands on one. The rest is as for `moveSolid`.
   */
  moveSolids(rects: Members, by: VectorLike, options?: SolidOptions): MovedSolid {
    return moveSolids(this.#mirror, rects, by, options);
  }

  /**
   * Adds a response of your own, or replaces one. The leg to a new target is swept like any other,
   * and what still heads into the face slides.
   */
  addResponse(name: string, response: CustomResponse): void {
    this.#mirror.change();
    this.#mirror.responses.add(name, response);
  }

  /** What overlaps a shape or a box, other than itself, in the order of adding. Not what touches it. */
  queryRect(rect: Shape | BoxLike, options?: QueryOptions): Shape[] {
    return queries.queryShape(this.#mirror, rect, options);
  }

  /** Another name for `queryRect`. */
  queryShape(rect: Shape | BoxLike, options?: QueryOptions): Shape[] {
    return queries.queryShape(this.#mirror, rect, options);
  }

  /** What holds `point`, in the order of adding. A box holds only its low edges. */
  queryPoint(point: VectorLike, options?: QueryOptions): Shape[] {
    return queries.queryPoint(this.#mirror, point, options);
  }

  /** What overlaps a circle or a sector of it, nearest first. */
  queryCircle(center: VectorLike, radius: number, options?: SectorOptions): Shape[] {
    return queries.queryCircle(this.#mirror, center, radius, options);
  }

  /**
   * All that a segment hits, sensors included, with the nearest first.
   *
   * It hits at 0 when it starts inside, or on a face that it enters. It misses a face that it
   * leaves, ends on or runs along, but never leaks between shapes that are flush.
   */
  querySegment(start: VectorLike, end: VectorLike, options?: QueryOptions): RayHit[] {
    return rays.querySegment(this.#mirror, start, end, options);
  }

  /** The first hit of `querySegment` that is not on a sensor. */
  raycast(start: VectorLike, end: VectorLike, options?: QueryOptions): RayHit | null {
    return rays.raycast(this.#mirror, start, end, options);
  }

  /** A `raycast` for each row, in one call. Either argument may be one point for all. */
  raycastMany(
    starts: Points | VectorLike,
    ends: Points | VectorLike,
    options?: RaysOptions,
  ): RayHits {
    return rays.raycastMany(this.#mirror, starts, ends, options);
  }

  /**
   * The nearest position at which `rect` overlaps no solid: its own, if that is clear. It is null
   * if there is none in reach. Nothing moves.
   */
  pushOut(rect: Shape, options?: PushOutOptions): Vector2 | null {
    return queries.pushOut(this.#mirror, rect, options);
  }

  /**
   * Takes the unread events: by call, then by time, then in the order of adding.
   *
   * Events follow the actor's mask and never a filter. A move right through a sensor gives both
   * kinds, while a placement tests only its end. It needs `new World({events: true})`.
   */
  drainEvents(): Event[] {
    return drainEvents(this.#mirror);
  }

  /** The actors that overlap `sensor` and whose masks select it, in the order of adding. */
  inside(sensor: Shape): Shape[] {
    return inside(this.#mirror, sensor);
  }

  /** Saves the shapes, their options and order, the tiles and the unread events. */
  snapshot(): Snapshot {
    return new Snapshot(this.#mirror);
  }

  /**
   * Goes back to a snapshot of this world, so that the same calls give the same bits again.
   * It writes to the shapes, and raises no events. Your own properties are left alone.
   */
  restore(snapshot: Snapshot): void {
    restore(this.#mirror, snapshot);
  }

  /**
   * What a snapshot holds, for `fromBytes` in any language. Your classes, properties and responses
   * are not among it.
   */
  toBytes(): Uint8Array {
    return flat(c.worldToBytes(this.#mirror.read()), Uint8Array);
  }

  /**
   * A picture of the world, with the path, contacts and normals of one move or of many. A shape
   * that has a `name` is labelled with it.
   */
  toSvg(moves?: Moved | Iterable<Moved> | null, options?: WorldSvgOptions): string;
  toSvg(options: WorldSvgOptions): string;
  toSvg(first?: unknown, options?: WorldSvgOptions): string {
    return toSvg(this.#mirror, first, options);
  }

  /** Gives the memory back now. Its shapes may join another world, and a later use is an error. */
  free(): void {
    this.#mirror.requireIdle();
    this.#mirror.handle.free();
    this.#mirror.unseatAll();
  }
}

/** @internal */
export function mirrorOf(world: unknown): Mirror {
  if (world instanceof World) return hiddenMirror(world);
  throw wrongType("world", world, "a World");
}
