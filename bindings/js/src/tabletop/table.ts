// The library's scene, with the object that stands for each of its items.

import type { Handle } from "../native/handles.js";
import { u64 } from "../native/scalars.js";
import { type Span, items } from "../native/structs.js";
import type { Template } from "./template.js";
import type { Token } from "./token.js";
import type { Wall } from "./wall.js";

export type SceneHandle = Handle<"collide_scene">;

/** The items of one kind, by the library's ids, in the order of adding. */
export class Roster<T> {
  readonly #byKey = new Map<bigint, T>();
  #all: readonly T[] | null = null;

  /** It is kept, so that indexing it in a loop stays cheap. */
  get all(): readonly T[] {
    return (this.#all ??= Object.freeze([...this.#byKey.values()]));
  }

  /** The item of a key, or null for 0. */
  one(key: bigint): T | null {
    return this.#byKey.get(key) ?? null;
  }

  /** The items of a list of keys. */
  found(keys: Span): T[] {
    return items(keys, { read: (at) => this.#byKey.get(u64.read(at)) as T });
  }

  add(key: bigint, item: T): void {
    this.#byKey.set(key, item);
    this.#all = null;
  }

  remove(key: bigint): void {
    this.#byKey.delete(key);
    this.#all = null;
  }
}

export class Table {
  readonly tokens = new Roster<Token>();
  readonly templates = new Roster<Template>();
  readonly walls = new Roster<Wall>();
  /** The one setting that the library lacks: it has a call for each kind of answer. */
  percentageOutput = false;

  constructor(readonly handle: SceneHandle) {}
}
