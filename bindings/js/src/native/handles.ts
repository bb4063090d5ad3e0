// Owns the library's opaque objects, so that their memory goes with JavaScript's.

import { check } from "./errors.js";
import { type Address, raw } from "./instance.js";
import { type CType, u32, word } from "./scalars.js";

const collected = new FinalizationRegistry<{ cName: string; at: Address }>(({ cName, at }) => {
  raw[`${cName}_free`](at);
});

export class Handle<Name extends string> {
  #at: Address;

  constructor(
    readonly cName: Name,
    at: Address,
  ) {
    this.#at = at;
    collected.register(this, { cName, at }, this);
  }

  get address(): Address {
    if (this.#at === 0) throw new Error(`this ${this.cName.replace("collide_", "")} was freed`);
    return this.#at;
  }

  /** Frees the object now, unless a call is using it. Doing so again does nothing. */
  free(): void {
    check(raw[`${this.cName}_free`](this.#at));
    collected.unregister(this);
    this.#at = 0;
  }
}

/** A pointer to an opaque object. It is read as an address, which owns nothing. */
export interface HandleType<Name extends string> extends CType<
  Address,
  Handle<Name> | Address | null
> {
  /** The same pointer where it hands a new object over. NULL is read as a freed one. */
  readonly owned: CType<Handle<Name>, Address>;
}

export function handle<Name extends string>(cName: Name): HandleType<Name> {
  const pass = (value: Handle<Name> | Address | null): Address =>
    value instanceof Handle ? value.address : (value ?? 0);
  const owned = word((at) => new Handle(cName, u32.read(at)), pass);
  return { ...word(u32.read, pass), owned };
}
