// The state behind a token, a template or a wall: its fields, and its place in a scene.

import type { Span } from "../native/structs.js";
import type { Check } from "./checks.js";
import type { Item } from "./item.js";
import type { Roster, SceneHandle, Table } from "./table.js";
import type { Token } from "./token.js";

/** Gives the library's id of a token that a template names. */
export type KeyOf = (token: Token) => bigint;

/** For a struct that is only checked, whose tokens may be in no scene. */
export const noKey: KeyOf = () => 0n;

/** How the fields `F` of one kind of item go to the library and back. */
export interface Kind<F> {
  readonly name: "Token" | "Template" | "Wall";
  /** The fields that users may write. */
  readonly checks: { readonly [Name in keyof F]?: Check<F[Name]> };
  roster(table: Table): Roster<Item>;
  keys(scene: SceneHandle): Span;
  check(fields: F): void;
  add(table: Table, fields: F): bigint;
  update(table: Table, key: bigint, fields: F): void;
  remove(scene: SceneHandle, key: bigint): void;
  read(table: Table, key: bigint): F;
  /** The fields again, with those that the library changes by itself. */
  refresh?(table: Table, key: bigint, fields: F): F;
}

export interface Place {
  readonly table: Table;
  readonly key: bigint;
}

export class Entry<F extends object> {
  /** In a scene they mirror the library's, since drawing reads thousands in each frame. */
  #fields: F | null;
  place: Place | null = null;

  /** Without `fields` it is for an item of a loaded scene, which reads them when it needs them. */
  constructor(
    readonly kind: Kind<F>,
    fields: F | null,
  ) {
    if (fields) kind.check(fields);
    this.#fields = fields;
  }

  get fields(): F {
    return (this.#fields ??= this.kind.read(this.home.table, this.home.key));
  }

  /** As `fields`, with those that the library changes by itself. */
  get current(): F {
    const { place, fields } = this;
    return (place && this.kind.refresh?.(place.table, place.key, fields)) ?? fields;
  }

  get home(): Place {
    if (this.place) return this.place;
    throw new RangeError(`the ${this.#noun} is in no scene: add it with scene.add`);
  }

  get #noun(): string {
    return this.kind.name.toLowerCase();
  }

  keyIn(table: Table): bigint {
    if (this.home.table === table) return this.home.key;
    throw new RangeError(`the ${this.#noun} belongs to another scene`);
  }

  /** Checks a user's value for a field, and gives it to the library. */
  write(name: keyof F & string, value: unknown): void {
    this.change(this.#checked(name, value));
  }

  #checked(name: string, value: unknown): Partial<F> {
    if (!(name in this.fields)) throw new TypeError(`this ${this.#noun} has no ${name}`);
    return { [name]: this.kind.checks[name as keyof F]?.(name, value) } as Partial<F>;
  }

  change(changed: Partial<F>): void {
    const fields = { ...this.current, ...changed };
    if (this.place) this.kind.update(this.place.table, this.place.key, fields);
    else this.kind.check(fields);
    this.#fields = fields;
  }

  join(table: Table, item: Item): void {
    if (this.place) {
      const where = this.place.table === table ? "this scene" : "another scene";
      throw new RangeError(`the ${this.#noun} is already in ${where}`);
    }
    // A class field of a subclass, such as `name = "ogre"`, hides the accessor and never calls it.
    const hiding = Object.keys(item).filter((name) => Object.hasOwn(this.kind.checks, name));
    const own = hiding.map((name) => this.#checked(name, Reflect.get(item, name)));
    const fields: F = Object.assign({ ...this.fields }, ...own);
    this.settle({ table, key: this.kind.add(table, fields) }, item);
    this.#fields = fields;
    for (const name of hiding) Reflect.deleteProperty(item, name);
  }

  /** Notes that the library has it. */
  settle(place: Place, item: Item): void {
    this.place = place;
    this.kind.roster(place.table).add(place.key, item);
  }

  /** Notes that the library has removed it, and that these were its last `fields`. */
  leave(fields: F): void {
    this.kind.roster(this.home.table).remove(this.home.key);
    this.#fields = fields;
    this.place = null;
  }
}
