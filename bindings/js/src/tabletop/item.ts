// What tokens, templates and walls share: live fields, and labels.

import { flag, label, list, wrongType } from "../arguments.js";
import { text } from "./checks.js";
import { Entry, type Kind } from "./entry.js";
import type { Table } from "./table.js";

/** What every item carries. */
export interface ItemOptions {
  name?: string;
  id?: string;
  hidden?: boolean;
}

/** @internal The entry of a user's value, which must be an item, and of this kind if one is named. */
export let entryOf: <F extends object>(name: string, value: unknown, kind?: Kind<F>) => Entry<F>;

/**
 * A token, a template or a wall. Writing a field takes effect at once, and a bad value throws and
 * changes nothing. You may subclass it, and give it properties of your own.
 */
export abstract class Item {
  /** Only carried. */
  declare name: string;
  /** Your own id, or a scene file's. Only carried. */
  declare id: string;
  /** Calls with `includeHidden: false` leave out a token or a template that is hidden. */
  declare hidden: boolean;
  readonly #entry: Entry<object>;

  /** @internal */
  constructor(entry: Entry<never> | Entry<object>) {
    this.#entry = entry as Entry<object>;
  }

  static {
    entryOf = <F extends object>(name: string, value: unknown, kind?: Kind<F>) => {
      const isItem = typeof value === "object" && value !== null && #entry in value;
      const entry = isItem ? (value.#entry as unknown as Entry<F>) : null;
      if (entry && (!kind || entry.kind === kind)) return entry;
      throw wrongType(name, value, kind ? `a ${kind.name}` : "a Token, a Template or a Wall");
    };
  }

  /** The same item in no scene, without your subclass and your own properties. */
  clone(): this {
    const { kind, current } = this.#entry;
    return itemOf(new Entry(kind, current)) as this;
  }

  /** Its fields and your own properties, for `JSON.stringify`. To save a scene, use `toBytes`. */
  toJSON(): Record<string, unknown> {
    const names = ["kind", "points", "holes", ...Object.keys(this.#entry.kind.checks)];
    const fields = names.map((name) => [name, Reflect.get(this, name)]);
    const plain = fields.map(([name, value]) => [name, value instanceof Set ? [...value] : value]);
    return { ...Object.fromEntries(plain.filter(([, value]) => value !== undefined)), ...this };
  }

  /** @internal Node shows no accessors by itself. */
  [Symbol.for("nodejs.util.inspect.custom")](): object {
    return this.toJSON();
  }
}

const classes = new Map<object, { prototype: Item }>();

/** @internal Makes the object of an entry, without running its class's constructor. */
export function itemOf<F extends object>(entry: Entry<F>): Item {
  return Reflect.construct(Item, [entry], classes.get(entry.kind) as typeof Item);
}

/** @internal Gives a class an accessor for each field that it has none for. */
export function defineKind<F extends object>(type: { prototype: Item }, kind: Kind<F>): void {
  classes.set(kind, type);
  for (const name of Object.keys(kind.checks) as (keyof F & string)[]) {
    if (name in type.prototype) continue;
    Object.defineProperty(type.prototype, name, {
      configurable: true,
      get(this: Item) {
        return entryOf("this", this, kind).fields[name];
      },
      set(this: Item, value: unknown) {
        entryOf("this", this, kind).write(name, value);
      },
    });
  }
}

/** @internal The entry of a new item. Options that are null or undefined keep their `defaults`. */
export function newEntry<F extends object>(
  kind: Kind<F>,
  defaults: Partial<F>,
  required: object,
  options: object,
): Entry<F> {
  // Spreading several objects into one is much slower than this.
  const fields = Object.assign({}, LABELS, defaults) as F;
  const given = Object.entries(options).filter(
    ([, value]) => value !== undefined && value !== null,
  );
  for (const [key, value] of [...Object.entries(required), ...given]) {
    const name = key as keyof F & string;
    fields[name] = kind.checks[name]?.(name, value) as F[typeof name];
  }
  return new Entry(kind, fields);
}

/** @internal The library's ids of a user's list of items. */
export function keysOf<F extends object>(
  name: string,
  value: unknown,
  kind: Kind<F>,
  table: Table,
): bigint[] {
  return list(name, value).map((item) => entryOf(`each of ${name}`, item, kind).keyIn(table));
}

/** @internal Only other languages set `userData`. */
export interface Labels extends Required<ItemOptions> {
  userData: bigint;
}

/** @internal */
export const LABELS: Labels = { name: "", id: "", hidden: false, userData: 0n },
  LABEL_CHECKS = { name: text, id: text, hidden: flag },
  LABEL_OPTIONS = ["name", "id", "hidden"] as const;

/** @internal */
export function encodeLabels({ name, id, hidden, userData }: Labels): Labels {
  return { name: label(name), id: label(id), hidden, userData };
}

/** @internal */
export function decodeLabels(struct: Record<keyof Labels, unknown>): Labels {
  const { name, id, hidden, userData } = struct;
  return { name, id, hidden: hidden === 1, userData } as Labels;
}
