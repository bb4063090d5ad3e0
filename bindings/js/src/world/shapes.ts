// The five kinds of shape, and the contact of two.

import { number, point, points as flatPoints } from "../arguments.js";
import * as c from "../native/c.js";
import type { Points, Vector2, VectorLike } from "../values.js";
import { nativeOutline, type Outline, readOutline, trimOutlines } from "./outlines.js";
import { vectors } from "./reading.js";
import { blank, bodyOf, Shape } from "./shape.js";

function boundsOf(shape: Shape): Rectangle {
  const { x, y, w, h } = c.placedBounds(bodyOf(shape).placed());
  return new Rectangle(x, y, w, h);
}

/** A shape that is given by the low corner and the size of its box. */
export abstract class Boxed extends Shape {
  protected constructor(kind: number, x: number, y: number, w: number, h: number) {
    super();
    const body = bodyOf(this);
    body.kind = kind;
    body.write(number("x", x), number("y", y), number("w", w), number("h", h));
  }

  /** The shape with its low corner at `pos`. */
  static fromPosSize<S>(
    this: new (x: number, y: number, w: number, h: number) => S,
    pos: VectorLike,
    size: VectorLike,
  ): S {
    const [{ x, y }, { x: w, y: h }] = [point("pos", pos), point("size", size)];
    return new this(x, y, w, h);
  }

  /** The width. */
  get w(): number {
    return bodyOf(this).w;
  }
  set w(w: number) {
    this.size = [number("w", w), this.h];
  }

  /** The height. */
  get h(): number {
    return bodyOf(this).h;
  }
  set h(h: number) {
    this.size = [this.w, number("h", h)];
  }

  /** The width as `x` and the height as `y`. */
  get size(): Vector2 {
    const { w, h } = bodyOf(this);
    return { x: w, y: h };
  }
  set size(size: VectorLike) {
    const [{ x: w, y: h }, body] = [point("size", size), bodyOf(this)];
    body.write(body.x, body.y, w, h);
  }

  get bounds(): Rectangle {
    return boundsOf(this);
  }

  override toString(): string {
    return `${this.constructor.name}(${this.x}, ${this.y}, ${this.w}, ${this.h})`;
  }
}

/** An axis-aligned box: its low corner and its size. */
export class Rectangle extends Boxed {
  constructor(x: number, y: number, w: number, h: number) {
    super(c.SHAPE_BOX, x, y, w, h);
  }

  /** Its four numbers, as in `context.fillRect(...rect)`. */
  [Symbol.iterator](): IterableIterator<number> {
    return [this.x, this.y, this.w, this.h].values();
  }
}

/** A `Rectangle`'s box, rounded on its shorter side. Its position is the box's low corner. */
export class Capsule extends Boxed {
  constructor(x: number, y: number, w: number, h: number) {
    super(c.SHAPE_CAPSULE, x, y, w, h);
  }
}

/** A circle, whose position is its centre. */
export class Circle extends Shape {
  constructor(x: number, y: number, radius: number) {
    super();
    const [body, width] = [bodyOf(this), 2 * number("radius", radius)];
    body.kind = c.SHAPE_CIRCLE;
    body.write(number("x", x), number("y", y), width, width);
  }

  get radius(): number {
    return bodyOf(this).w / 2;
  }
  set radius(radius: number) {
    const [body, width] = [bodyOf(this), 2 * number("radius", radius)];
    body.write(body.x, body.y, width, width);
  }

  get bounds(): Rectangle {
    return boundsOf(this);
  }

  override toString(): string {
    return `${this.constructor.name}(${this.x}, ${this.y}, ${this.radius})`;
  }
}

/** A shape that is given by points relative to its position. Only `World.resize` changes them. */
export abstract class Pointed extends Shape {
  protected constructor(kind: number, points: Points, pos: VectorLike) {
    super();
    const { x, y } = point("pos", pos);
    const given = { kind, w: 0, h: 0, points: flatPoints("points", points).slice() };
    trimOutlines();
    const { w, h } = readOutline(nativeOutline(given));
    bodyOf(this).reshape(given);
    bodyOf(this).write(x, y, w, h);
  }

  /** A copy of the points as they were given, relative to `pos`. */
  get points(): Vector2[] {
    return vectors(bodyOf(this).points as Float64Array);
  }

  get bounds(): Rectangle {
    return boundsOf(this);
  }

  override toString(): string {
    return `${this.constructor.name}(${this.points.length} points, [${this.x}, ${this.y}])`;
  }
}

/** A polygon in either winding, which must not cross itself. A mover must be convex. */
export class Polygon extends Pointed {
  constructor(points: Points, pos: VectorLike = [0, 0]) {
    super(c.SHAPE_POLYGON, points, pos);
  }
}

/** An open line with no thickness, such as the surface of a hill. It cannot be a mover. */
export class Polyline extends Pointed {
  constructor(points: Points, pos: VectorLike = [0, 0]) {
    super(c.SHAPE_POLYLINE, points, pos);
  }
}

const CLASSES = {
  [c.SHAPE_BOX]: Rectangle,
  [c.SHAPE_CIRCLE]: Circle,
  [c.SHAPE_CAPSULE]: Capsule,
  [c.SHAPE_POLYGON]: Polygon,
  [c.SHAPE_POLYLINE]: Polyline,
} as Record<number, object>;

/** @internal A new object for a shape that the library has accepted. */
export function shapeOf(outline: Outline, x: number, y: number): Shape {
  const shape = blank(CLASSES[outline.kind]);
  bodyOf(shape).reshape(outline);
  bodyOf(shape).arrive(x, y);
  return shape;
}

/** How two shapes lie to each other. */
export interface Contact {
  /** The gap between them, or minus the depth of their overlap. */
  readonly distance: number;
  /** The unit vector that points out of `b`. */
  readonly normal: Vector2;
  /** The point on `b` that is nearest to `a`. */
  readonly point: Vector2;
}

/** The contact of two shapes that could be movers. It needs no world. */
export function contact(a: Shape, b: Shape): Contact {
  const bodies = [bodyOf(a, "a"), bodyOf(b, "b")];
  trimOutlines();
  const [first, second] = bodies.map((body) => ({ shape: nativeOutline(body), rect: body }));
  return c.placedContact(first, second);
}
