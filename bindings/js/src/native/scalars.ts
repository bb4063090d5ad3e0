// How C's numbers, text and pointers are read and written. Nothing here checks a value.

import { type Address, heap, readText } from "./instance.js";
import { reserve } from "./memory.js";

/** A C type, which is read as an `Out` and written from an `In`. */
export interface CType<Out, In = Out> {
  readonly size: number;
  readonly align: number;
  read(at: Address): Out;
  write(at: Address, value: In): void;
  /** The value as an argument of a wasm function. A struct goes as the address of a copy. */
  pass(value: In): number | bigint;
}

export type AnyType = CType<unknown, never>;
export type Out<T> = T extends { read(at: Address): infer O } ? O : never;
export type In<T> = T extends { write(at: Address, value: infer I): void } ? I : never;

export const f64: CType<number> = {
  size: 8,
  align: 8,
  read: (at) => heap().f64[at >>> 3],
  write: (at, value) => void (heap().f64[at >>> 3] = value),
  pass: (value) => value,
};

/** Also `size_t`, and a flag. */
export const u32 = word(
  (at) => heap().u32[at >>> 2],
  (value: number | boolean) => Number(value),
);

export const u8: CType<number> = {
  size: 1,
  align: 1,
  read: (at) => heap().u8[at],
  write: (at, value) => void (heap().u8[at] = value),
  pass: (value) => value,
};

export const bool: CType<boolean> = {
  size: 1,
  align: 1,
  read: (at) => u8.read(at) !== 0,
  write: (at, value) => u8.write(at, Number(value)),
  pass: Number,
};

/** An id, which has more bits than a number. */
export const u64: CType<bigint, bigint | number> = {
  size: 8,
  align: 8,
  read: (at) => heap().u64[at >>> 3],
  write: (at, value) => void (heap().u64[at >>> 3] = BigInt(value)),
  pass: BigInt,
};

/** A cell's row or column, or a whole number of a file. */
export const i64: CType<number> = { ...u64, read: (at) => Number(BigInt.asIntN(64, u64.read(at))) };

/** A type of 32 bits, which is written as it is passed. */
export function word<O, I>(read: (at: Address) => O, pass: (value: I) => number): CType<O, I> {
  const write = (at: Address, value: I): void => {
    const passed = pass(value); // This may grow the memory.
    heap().u32[at >>> 2] = passed;
  };
  return { size: 4, align: 4, read, write, pass };
}

/** Reserves a copy of the bytes that a typed array shows. */
export function copied(array: ArrayBufferView): Address {
  const at = reserve(array.byteLength);
  heap().u8.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), at);
  return at;
}

/** A `void *`: an address, or bytes to copy. */
export const address = word(u32.read, (value: Address | ArrayBufferView) =>
  typeof value === "number" ? value : copied(value),
);

const encoder = new TextEncoder();

function encoded(value: string): Address {
  const most = 3 * value.length;
  const at = reserve(most);
  encoder.encodeInto(value, heap().u8.subarray(at, at + most));
  return at;
}

export const text = word(
  (at) => (u32.read(at) === 0 ? null : readText(u32.read(at))),
  (value: string | null) => (value === null ? 0 : encoded(`${value}\0`)),
);

/** What a pointer can be made from. A number is an address, so one number goes in a list. */
export type Pointed<I> = Extract<I, object> | readonly I[] | ArrayBufferView | Address | null;

/** A pointer to one item or to an array. A typed array must have the items' own layout. */
export function pointer<I>(item: CType<unknown, I>): CType<Address, Pointed<I>> {
  return word(u32.read, (value: Pointed<I>) => {
    if (value === null || typeof value === "number") return value ?? 0;
    if (ArrayBuffer.isView(value)) return copied(value);
    const items = (Array.isArray(value) ? value : [value]) as readonly I[];
    const first = reserve(items.length * item.size);
    items.forEach((each, index) => item.write(first + index * item.size, each));
    return first;
  });
}

/** A pointer that the library writes, which is read as what it points at. */
export function pointee<O>(item: CType<O, never>): CType<O, Address> {
  return word((at) => item.read(u32.read(at)), Number);
}

/** As `pointee`, where the library may write NULL. */
export function nullable<O>(item: CType<O, never>): CType<O | null, Address> {
  return word((at) => (u32.read(at) === 0 ? null : item.read(u32.read(at))), Number);
}
