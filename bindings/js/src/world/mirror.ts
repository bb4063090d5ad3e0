// The library's world, with the object of each of its bodies and tile layers.
//
// The library's world is the truth, and the objects keep a copy of where it has them.

import * as c from "../native/c.js";
import { check } from "../native/errors.js";
import type { Handle } from "../native/handles.js";
import { type Address, heap, raw } from "../native/instance.js";
import type { Out } from "../native/scalars.js";
import { items, type Span } from "../native/structs.js";
import type { Body, Item, Member } from "./members.js";
import { Responses } from "./responses.js";
import type { Shape } from "./shape.js";

const { row: ROW, column: COLUMN, value: VALUE } = c.Item.offsets;

/** An id's low half: a small number, which is used again after a removal. */
export const slotOf = (id: bigint): number => Number(BigInt.asUintN(32, id));

export class Mirror {
  readonly options: Out<typeof c.WorldOptions>;
  readonly responses = new Responses();
  /** The members by their slots. */
  slots: (Member | undefined)[] = [];
  /** The bodies that were written since the last call. So `x` and then `y` is one placement. */
  readonly written = new Set<Body>();
  /** The members that the first `eventsSeen` of the unread events name, removed or not. */
  inEvents = new Map<bigint, Member>();
  eventsSeen = 0;
  /** Whether one of its filters or responses is running. */
  isCalling = false;

  constructor(readonly handle: Handle<"collide_world">) {
    this.options = c.worldGetOptions(handle);
  }

  /** The library's world, brought up to date. Every call begins with this or with `change`. */
  read(): Address {
    const world = this.handle.address;
    if (this.written.size > 0) this.#sendWrites(world);
    return world;
  }

  change(): Address {
    this.requireIdle();
    return this.read();
  }

  requireIdle(): void {
    if (this.isCalling) throw new Error("a world cannot change inside one of its own callbacks");
  }

  #sendWrites(world: Address): void {
    for (const body of this.written) {
      this.written.delete(body);
      if (body.points === null) check(raw.collide_world_set_shape(world, body.id, body.placed()));
      else c.worldSetPosition(world, body.id, body);
    }
  }

  /** Runs a user's filter or response. */
  call<T>(callback: () => T): T {
    const wasCalling = this.isCalling;
    this.isCalling = true;
    try {
      return callback();
    } finally {
      this.isCalling = wasCalling;
    }
  }

  seat(member: Member, id: bigint): void {
    member.mirror = this;
    member.id = id;
    member.slot = slotOf(id);
    member.serial = Number(id >> 32n);
    this.slots[member.slot] = member;
  }

  unseat(member: Member): void {
    this.slots[member.slot] = undefined;
    member.mirror = null;
  }

  unseatAll(): void {
    for (const member of this.slots) if (member) this.unseat(member);
    this.written.clear();
  }

  /** The id of a body or a layer that must be in this world. */
  idOf(name: string, member: Member): bigint {
    if (member.mirror !== this) throw absent(name, member);
    return member.id;
  }

  /** As `idOf`, for what may also be a tile. */
  itemOf(name: string, member: Member): Item {
    const item = member.itemIn(this);
    if (!item.id) throw absent(name, member);
    return item;
  }

  /** The member whose id lies at this address. */
  memberAt(at: Address): Member | undefined {
    return this.slots[heap().u32[at >>> 2]];
  }

  /** The body or the tile that a `collide_item` names, or null for none. */
  shapeAt(at: Address): Shape | null {
    const { u32 } = heap();
    const member = this.slots[u32[at >>> 2]];
    if (member === undefined) return null;
    return member.shown(u32[(at + ROW) >>> 2], u32[(at + COLUMN) >>> 2], u32[(at + VALUE) >>> 2]);
  }

  /** The objects of a list whose structs begin with a `collide_item`. */
  shapes(span: Span): Shape[] {
    return items(span, { read: (at) => this.shapeAt(at) as Shape });
  }

  /** Keeps the members that unread events name, since the library keeps only their ids. */
  noteEvents(): void {
    if (!this.options.events) return;
    const events = items(c.worldUnreadEvents(this.handle, this.eventsSeen), c.Event);
    for (const { id } of events.flatMap(({ sensor, body }) => [sensor, body])) {
      const member = this.slots[slotOf(id)];
      if (member?.id === id) this.inEvents.set(id, member);
    }
    this.eventsSeen += events.length;
  }
}

function absent(name: string, member: Member): RangeError {
  return new RangeError(`${name} is ${member.owner}, which is not in this world`);
}
