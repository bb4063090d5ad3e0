// Going back to an earlier state of a world: a snapshot, or saved bytes.

import { bytes, wrongType } from "../arguments.js";
import { Freeable } from "../freeable.js";
import * as c from "../native/c.js";
import type { Handle } from "../native/handles.js";
import { u64 } from "../native/scalars.js";
import { items } from "../native/structs.js";
import { adoptBody, takeGeometry, takePositions } from "./bodies.js";
import type { Body, Member } from "./members.js";
import { Mirror, slotOf } from "./mirror.js";
import { vectorAt } from "./reading.js";
import { Layer } from "./tiles.js";

interface Saved {
  readonly mirror: Mirror;
  readonly handle: Handle<"collide_snapshot">;
  readonly slots: Mirror["slots"];
  readonly inEvents: Mirror["inEvents"];
}

let hiddenSaved: (snapshot: Snapshot) => Saved;

/** A world as it once was, from `World.snapshot`. */
export class Snapshot extends Freeable {
  readonly #saved: Saved;

  static {
    hiddenSaved = (snapshot) => snapshot.#saved;
  }

  /** @internal */
  constructor(mirror: Mirror) {
    super();
    if (!(mirror instanceof Mirror)) throw new TypeError("take a snapshot with World.snapshot");
    const handle = c.worldSnapshot(mirror.read());
    this.#saved = {
      mirror,
      handle,
      slots: mirror.slots.slice(),
      inEvents: new Map(mirror.inEvents),
    };
  }

  free(): void {
    this.#saved.handle.free();
  }
}

export function restore(mirror: Mirror, snapshot: Snapshot): void {
  if (!(snapshot instanceof Snapshot)) throw wrongType("snapshot", snapshot, "a Snapshot");
  const { mirror: source, handle, slots, inEvents } = hiddenSaved(snapshot);
  if (source !== mirror) throw new RangeError("the snapshot is of another world");
  const world = mirror.change();
  const taken = slots.find((member) => member?.mirror && member.mirror !== mirror);
  if (taken)
    throw new RangeError(
      `the snapshot holds ${taken.owner}, which is now in another world: remove it there`,
    );
  c.worldRestore(world, handle);
  mirror.unseatAll();
  [mirror.inEvents, mirror.eventsSeen] = [new Map(inEvents), 0];

  const { position, size } = c.Body.offsets;
  // A polygon's outline takes another call, which ends the life of this list.
  const states = items(c.worldBodies(world), {
    read: (at) => ({
      id: u64.read(at),
      position: vectorAt(at + position),
      size: vectorAt(at + size),
    }),
  });
  const reseat = (id: bigint): Member => {
    const member = slots[slotOf(id)] as Member;
    mirror.seat(member, id);
    return member;
  };
  for (const { id, position, size } of states)
    takeGeometry(mirror, reseat(id) as Body, position, size);
  takePositions(mirror, items(c.worldTileLayers(world), u64).map(reseat));
}

/** The world that some bytes hold, with a new object for each member. */
export function load(data: unknown): Mirror {
  const saved = bytes("data", data);
  const mirror = new Mirror(c.worldFromBytes(saved, saved.length));
  for (const id of items(c.worldBodies(mirror.handle), u64)) adoptBody(mirror, id);
  for (const id of items(c.worldTileLayers(mirror.handle), u64)) new Layer(mirror, id);
  return mirror;
}
