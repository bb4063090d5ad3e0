// The names of responses, and the calls from the library back into filters and users' responses.

import { choice, constants, point, wrongType } from "../arguments.js";
import * as c from "../native/c.js";
import type { Callback } from "../native/callbacks.js";
import { u32 } from "../native/scalars.js";
import type { Vector2, VectorLike } from "../values.js";
import type { Body } from "./members.js";
import type { Mirror } from "./mirror.js";
import { vectorAt, writeVector } from "./reading.js";
import { type Collision, readCollision } from "./results.js";
import type { Shape } from "./shape.js";

/** What a mover does at an obstacle. "default" is "pass" for a sensor, and else "slide". */
export type BuiltInResponse =
  "slide" | "block" | "bounce" | "return" | "pass" | "ignore" | "default";

/** A built-in name, or one from `World.addResponse`. */
export type ResponseName = BuiltInResponse | (string & Record<never, never>);

/** Gives the response to `other`, or anything falsy to ignore it. It may query the world. */
export type FilterFunction<Mover = Shape> = (
  self: Mover,
  other: Shape,
) => ResponseName | false | null | undefined;

/** Gives a built-in response, or a new target. */
export type CustomResponse = (
  self: Shape,
  collision: Collision,
  target: Vector2,
) => BuiltInResponse | VectorLike;

const BUILT_IN = new Map(
  [...constants("RESPONSE_")].filter(([, code]) => code < c.RESPONSE_RETARGET),
);
const BUILT_IN_NAMES: string[] = [];
for (const [name, code] of BUILT_IN) BUILT_IN_NAMES[code] = name;

/** The names that a filter may answer. A user's response has a tag, counted from 0. */
export class Responses {
  readonly codes = new Map(BUILT_IN);
  readonly custom: { name: string; respond: CustomResponse }[] = [];

  add(name: unknown, respond: unknown): void {
    if (typeof name !== "string") throw wrongType("name", name, "text");
    if (name === "" || BUILT_IN.has(name))
      throw new RangeError(`name is "${name}", which has a built-in meaning`);
    if (typeof respond !== "function") throw wrongType("response", respond, "a function");
    const code = this.codes.get(name) ?? c.RESPONSE_CUSTOM + this.custom.length;
    this.codes.set(name, code);
    this.custom[code - c.RESPONSE_CUSTOM] = { name, respond: respond as CustomResponse };
  }

  nameOf(code: number): string {
    return code < c.RESPONSE_CUSTOM
      ? BUILT_IN_NAMES[code]
      : this.custom[code - c.RESPONSE_CUSTOM].name;
  }
}

/** @internal For batches and moving solids, which take no responses of one's own. */
export const ONLY_BUILT_IN = new Responses();

/** @internal A `collide_filter`. Where a solid moves many actors, `mover` is null. */
export function askFilter(
  mirror: Mirror,
  mover: Shape | null,
  filter: FilterFunction,
  { codes }: Responses,
): Callback {
  return (obstacle, out) => {
    const self = mover ?? (mirror.memberAt(obstacle + c.Obstacle.offsets.mover) as Body).owner;
    const other = mirror.shapeAt(obstacle) as Shape;
    const answer = mirror.call(() => filter(self, other));
    u32.write(out, choice("the filter's answer", answer || "ignore", codes));
  };
}

/** @internal A `collide_custom`. */
export function askCustom(mirror: Mirror, mover: Shape): Callback {
  return (at, target, out) =>
    mirror.call(() => {
      const { name, respond } =
        mirror.responses.custom[u32.read(at + c.Collision.offsets.response) - c.RESPONSE_CUSTOM];
      const answer = respond(mover, readCollision(mirror, at), vectorAt(target));
      const subject = `the answer of the response "${name}"`;
      if (typeof answer === "string") return u32.write(out, choice(subject, answer, BUILT_IN));
      writeVector(target, point(subject, answer));
      u32.write(out, c.RESPONSE_RETARGET);
    });
}
