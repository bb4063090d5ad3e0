// Lays structs out as C does, and reads the lists of results.

import { check } from "./errors.js";
import { type Address, heap, raw } from "./instance.js";
import { allocate, reserve } from "./memory.js";
import type { AnyType, CType, In, Out } from "./scalars.js";

type Fields = Record<string, AnyType>;
type Outs<F> = { [Name in keyof F]: Out<F[Name]> };
/** A field that is left out is zero, or in options its default. */
type Ins<F> = { readonly [Name in keyof F]?: In<F[Name]> };

export interface Struct<F> extends CType<Outs<F>, Ins<F>> {
  /** Where each field lies, for the hot paths that read a few of them in place. */
  readonly offsets: { readonly [Name in keyof F]: number };
}

export interface Options<F> extends Struct<F> {
  readonly isOptions: true;
  /** What its `_init` function gives. */
  readonly defaults: Outs<F>;
}

const roundUp = (size: number, align: number): number => Math.ceil(size / align) * align;

/** A struct, whose bytes `prepare` sets before the given fields are written. */
export function struct<F extends Fields>(
  types: F,
  prepare = (at: Address, size: number): void => void heap().u8.fill(0, at, at + size),
): Struct<F> {
  let end = 0;
  const fields = Object.entries(types).map(([name, type]) => {
    const offset = roundUp(end, type.align);
    end = offset + type.size;
    return { name, type, offset };
  });
  const align = Math.max(...fields.map(({ type }) => type.align));
  const size = roundUp(end, align);

  function read(at: Address): Outs<F> {
    const values: Record<string, unknown> = {};
    for (const { name, type, offset } of fields) values[name] = type.read(at + offset);
    return values as Outs<F>;
  }

  function write(at: Address, values: Ins<F>): void {
    prepare(at, size);
    for (const { name, type, offset } of fields) {
      const value = values[name];
      if (value !== undefined) type.write(at + offset, value as never);
    }
  }

  function pass(values: Ins<F>): Address {
    const at = reserve(size);
    write(at, values);
    return at;
  }

  const offsets = Object.fromEntries(fields.map(({ name, offset }) => [name, offset]));
  return { size, align, read, write, pass, offsets: offsets as Struct<F>["offsets"] };
}

/** A struct of options, which starts from its defaults. */
export function options<F extends Fields>(cName: string, types: F): Options<F> {
  const layout = struct(types, (at, size) => heap().u8.copyWithin(at, initial, initial + size));
  const initial = allocate(layout.size);
  check(raw[`${cName}_init`](initial, layout.size));
  return { ...layout, isOptions: true, defaults: layout.read(initial) };
}

/** A list in a result. Read it before the next call that gives one. */
export interface Span {
  readonly data: Address;
  readonly count: number;
  readonly stride: number;
}

/** The items of a list, each read by a type or by anything else that has `read`. */
export function items<T>({ data, count, stride }: Span, item: { read(at: Address): T }): T[] {
  const list: T[] = [];
  for (let index = 0; index < count; index++) list.push(item.read(data + index * stride));
  return list;
}

/** A copy of a list of numbers or points, which lie side by side. */
export function flat<T>({ data, count, stride }: Span, array: new (buffer: ArrayBuffer) => T): T {
  return new array(heap().u8.buffer.slice(data, data + count * stride));
}
