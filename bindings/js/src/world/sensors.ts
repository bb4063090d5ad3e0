// Actors that enter and leave sensors.

import * as c from "../native/c.js";
import type { Out } from "../native/scalars.js";
import { items } from "../native/structs.js";
import { type Mirror, slotOf } from "./mirror.js";
import { bodyOf, type Shape } from "./shape.js";
import { Rectangle } from "./shapes.js";

/** An actor entered or left a sensor. Either may have been removed since. */
export interface Event {
  /** Which of the two happened. */
  readonly kind: "enter" | "exit";
  /** The sensor: a body, or a `Tile`. */
  readonly sensor: Shape;
  /** The actor. */
  readonly body: Shape;
}

export function drainEvents(mirror: Mirror): Event[] {
  const events = items(c.worldDrainEvents(mirror.change()), c.Event);
  const { slots, inEvents } = mirror;
  [mirror.inEvents, mirror.eventsSeen] = [new Map(), 0];

  function shapeOf({ id, row, column, value }: Out<typeof c.Item>): Shape {
    const seated = slots[slotOf(id)];
    let member = seated?.id === id ? seated : inEvents.get(id);
    // Only `fromBytes` leaves an id with no object: one that was removed before the saving.
    if (member === undefined) inEvents.set(id, (member = bodyOf(new Rectangle(0, 0, 0, 0))));
    return member.shown(row, column, value);
  }

  return events.map(({ kind, sensor, body }) => ({
    kind: kind === c.EVENT_ENTER ? "enter" : "exit",
    sensor: shapeOf(sensor),
    body: shapeOf(body),
  }));
}

export function inside(mirror: Mirror, sensor: Shape): Shape[] {
  return mirror.shapes(
    c.worldInside(mirror.read(), mirror.itemOf("sensor", bodyOf(sensor, "sensor"))),
  );
}
