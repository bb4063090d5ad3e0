// What a level added to a world, and where each obstacle came from.

import { Freeable } from "../freeable.js";
import * as c from "../native/c.js";
import { Handle } from "../native/handles.js";
import { u64 } from "../native/scalars.js";
import { items } from "../native/structs.js";
import { adoptBody, remove } from "../world/bodies.js";
import type { Member } from "../world/members.js";
import type { Mirror } from "../world/mirror.js";
import { findMember } from "../world/selection.js";
import { findBody, type Shape } from "../world/shape.js";
import { Layer, type Tiles } from "../world/tiles.js";
import { type LevelCell, type LevelObject, readCell, readSentences } from "./contents.js";

/** What `Level.addTo` added. Freeing it leaves the world as it is. */
export class Added extends Freeable {
  /** The tile layers. */
  readonly tiles: Tiles[];
  /** The bodies: objects, and the tiles that a tile layer cannot hold. */
  readonly bodies: Shape[];
  /** A sentence for each piece that was left out or simplified, and for each idle selector. */
  readonly skipped: string[];
  /** How many pieces each selector matched, if any. */
  readonly counts: Record<string, number>;

  readonly #handle: Handle<"collide_added">;
  readonly #mirror: Mirror;
  readonly #objects: readonly LevelObject[];
  /** The ids as they were. The world forgets that of a removed coin, but its events name the coin. */
  readonly #ids: Map<Member | undefined, bigint>;

  /** @internal Also makes the objects of what the library has just added. */
  constructor(handle: Handle<"collide_added">, mirror: Mirror, objects: readonly LevelObject[]) {
    super();
    if (!(handle instanceof Handle)) throw new TypeError("an Added comes from level.addTo");
    const contents = c.addedContents(handle);
    const [layerIds, bodyIds] = [items(contents.tiles, u64), items(contents.bodies, u64)];
    const counts = items(contents.counts, c.SelectorCount);
    this.counts = Object.fromEntries(
      counts.map(({ selector, count }) => [selector, Number(count)]),
    );
    this.skipped = readSentences(contents.skipped);

    const layers = layerIds.map((id) => new Layer(mirror, id));
    const bodies = bodyIds.map((id) => adoptBody(mirror, id));
    this.tiles = layers.map(({ owner }) => owner);
    this.bodies = bodies.map(({ owner }) => owner);
    this.#ids = new Map([...layers, ...bodies].map((member) => [member, member.id]));
    [this.#handle, this.#mirror, this.#objects] = [handle, mirror, objects];
  }

  /**
   * The object or the cell that an obstacle was made from, or null if it is not one of these.
   * That works after the obstacle's removal too.
   */
  source(obstacle: Shape | Tiles | null): LevelObject | LevelCell | null {
    const cell = findBody(obstacle)?.cell;
    const id = this.#ids.get(cell ? cell.layer : findMember(obstacle));
    const source = c.addedSource(this.#handle, { id, isTile: Boolean(cell), value: cell?.value });
    if (source === null) return null;
    return source.object < 0 ? readCell(source) : this.#objects[source.object];
  }

  /** Removes what is left of it from its world. */
  remove(): void {
    this.#mirror.change();
    // This goes by the objects, since after a `restore` their ids may be those of others.
    for (const member of this.#ids.keys()) {
      if (member?.mirror === this.#mirror) remove(this.#mirror, member.owner as Shape | Tiles);
    }
  }

  free(): void {
    this.#handle.free();
  }
}
