// Starts the library, which is the C interface compiled to WebAssembly, and gives views of its memory.

import { decompress } from "fzstd";

import compressed from "../../dist/collide.wasm.zst";

/** A place in the library's memory. 0 is NULL. */
export type Address = number;

/** What the library calls. `callbacks.ts` supplies the first. */
export const host = {
  callback: undefined as ((kind: number, a: Address, b: Address, c: Address) => number) | undefined,
};

const code = decompress(compressed) as Uint8Array<ArrayBuffer>;
const instance = new WebAssembly.Instance(new WebAssembly.Module(code), {
  host: {
    callback: (kind: number, a: Address, b: Address, c: Address) =>
      host.callback?.(kind, a >>> 0, b >>> 0, c >>> 0),
    panicked(message: Address, size: number): never {
      throw new Error(`a bug in collide: ${readText(message >>> 0, size)}`);
    },
  },
});

/** The functions as C has them. An address that one returns is signed until `>>> 0`. */
export const raw = instance.exports as Record<string, (...args: (number | bigint)[]) => number>;
const memory = instance.exports.memory as WebAssembly.Memory;
raw.wasm_start();

function views(buffer: ArrayBuffer) {
  return {
    u8: new Uint8Array(buffer),
    u32: new Uint32Array(buffer),
    u64: new BigUint64Array(buffer),
    f64: new Float64Array(buffer),
  };
}

let current = views(memory.buffer);

/** Views of all the memory. Growing empties them, so ask again after every call and allocation. */
export function heap(): ReturnType<typeof views> {
  if (current.u8.length === 0) current = views(memory.buffer);
  return current;
}

// A name may begin with a byte-order mark, which is then part of it.
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** UTF-8 of `size` bytes, or up to its NUL. */
export function readText(at: Address, size = heap().u8.indexOf(0, at) - at): string {
  return decoder.decode(heap().u8.subarray(at, at + size));
}
