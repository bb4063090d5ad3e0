// What all shapes share: a position whose writes reach the world that holds the shape.

import { number, point, wrongType } from "../arguments.js";
import type { Vector2, VectorLike } from "../values.js";
import { Body } from "./members.js";
import type { Rectangle } from "./shapes.js";

/** @internal The fields that one kind of shape or another has. */
export const FIELDS = ["x", "y", "w", "h", "radius", "points"];

let hiddenBody: (value: object) => Body | undefined;

/**
 * The base of `Rectangle`, `Circle`, `Capsule`, `Polygon` and `Polyline`.
 *
 * A shape compares by identity, and may be subclassed or given properties of your own. A write is
 * checked at once, and is seen by the next call on its world.
 */
export abstract class Shape {
  readonly #body = new Body(this);

  static {
    hiddenBody = (value) => (#body in value ? value.#body : undefined);
  }

  /** The position on the x axis. */
  get x(): number {
    return this.#body.x;
  }
  set x(x: number) {
    this.#body.write(number("x", x), this.#body.y);
  }

  /** The position on the y axis. */
  get y(): number {
    return this.#body.y;
  }
  set y(y: number) {
    this.#body.write(this.#body.x, number("y", y));
  }

  /** The position, as a copy. To change it, assign a whole point. */
  get pos(): Vector2 {
    return { x: this.#body.x, y: this.#body.y };
  }
  set pos(pos: VectorLike) {
    const { x, y } = point("pos", pos);
    this.#body.write(x, y);
  }

  /** The smallest box that holds it, as a new `Rectangle`. */
  abstract get bounds(): Rectangle;

  /** Another shape with the same class, fields and public properties, which is in no world. */
  copy(): this {
    const twin = blank<this>(this.constructor);
    twin.#body.reshape(this.#body);
    twin.#body.arrive(this.#body.x, this.#body.y);
    return Object.defineProperties(twin, Object.getOwnPropertyDescriptors(this));
  }

  /** Its fields and your own properties, for `JSON.stringify`. To save a world, use `toBytes`. */
  toJSON(): Record<string, unknown> {
    const names = FIELDS.filter((name) => name in this);
    return { ...Object.fromEntries(names.map((name) => [name, Reflect.get(this, name)])), ...this };
  }

  /** @internal Node's `console.log` would show no fields, since they are all getters. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.toString();
  }
}

/** @internal An object of a class of shapes, made without that class's constructor. */
export function blank<S extends Shape>(kind: object): S {
  return Reflect.construct(Shape, [], kind as new () => S);
}

/** @internal The state of what may be a shape. */
export function findBody(value: unknown): Body | undefined {
  return typeof value === "object" && value !== null ? hiddenBody(value) : undefined;
}

/** @internal The state of what must be a shape. */
export function bodyOf(value: unknown, name = "rect"): Body {
  const body = findBody(value);
  if (body === undefined) throw wrongType(name, value, "a Rectangle or another shape");
  return body;
}
