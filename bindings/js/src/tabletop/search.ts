// Holds the searches behind reaches, without letting them pile up in the library's memory.
//
// The collector frees nothing there until the running script returns, so a loop of `reachable`
// would fill it. Once the uncollected searches have used up their room, each new one saves its scene
// instead. It is then dropped when others need its place, and repeated if it is needed after all.

import * as c from "../native/c.js";
import type { Handle } from "../native/handles.js";
import { flat } from "../native/structs.js";
import type { SceneHandle } from "./table.js";

type ReachHandle = Handle<"collide_reach">;

/** The room for the searches that stay, and again for those that may be dropped. */
const ROOM_BYTES = 32e6;

let stayingBytes = 0;
const collected = new FinalizationRegistry((bytes: number) => void (stayingBytes -= bytes));

/** The sizes of the searches that may be dropped, oldest first. */
const droppable = new Map<ReachHandle, number>();
let droppableBytes = 0;

export class Search {
  /** How many cells it reached. */
  readonly size: number;
  readonly #run: (scene: SceneHandle) => ReachHandle;
  #handle: ReachHandle;
  #stays: boolean;
  #savedScene: Uint8Array | null = null;

  constructor(scene: SceneHandle, run: (scene: SceneHandle) => ReachHandle) {
    this.#run = run;
    this.#handle = run(scene);
    this.size = c.reachCells(this.#handle).count;
    this.#stays = stayingBytes + this.#bytes <= ROOM_BYTES;
    if (this.#stays) {
      stayingBytes += this.#bytes;
      collected.register(this, this.#bytes, this);
    } else {
      makeRoom(this.#handle, this.#bytes);
      this.#savedScene = flat(c.sceneToBytes(scene), Uint8Array);
    }
  }

  /** It lasts until the next search. */
  get handle(): ReachHandle {
    if (this.#savedScene && !droppable.has(this.#handle)) {
      const scene = c.sceneFromBytes(this.#savedScene, this.#savedScene.length);
      this.#handle = this.#run(scene);
      scene.free();
      makeRoom(this.#handle, this.#bytes);
    }
    return this.#handle;
  }

  free(): void {
    if (this.#stays) stayingBytes -= this.#bytes;
    collected.unregister(this);
    drop(this.#handle);
    this.#stays = false;
    this.#savedScene = null;
  }

  /** An estimate. */
  get #bytes(): number {
    return 1000 + 200 * this.size;
  }
}

/** Drops the oldest searches in favour of a new one. Two stay whatever their size, to be compared. */
function makeRoom(handle: ReachHandle, bytes: number): void {
  droppable.set(handle, bytes);
  droppableBytes += bytes;
  for (const oldest of droppable.keys()) {
    if (droppableBytes <= ROOM_BYTES || droppable.size <= 2) break;
    drop(oldest);
  }
}

function drop(handle: ReachHandle): void {
  droppableBytes -= droppable.get(handle) ?? 0;
  droppable.delete(handle);
  handle.free();
}
