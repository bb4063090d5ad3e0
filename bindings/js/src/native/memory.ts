// Memory for arguments, which lasts for one call.

import { type Address, raw } from "./instance.js";

/** Memory that is never given back, such as the block of a hot path. */
export function allocate(size: number): Address {
  const block = size < 2 ** 31 ? raw.wasm_allocate(size) >>> 0 : 0;
  if (block === 0) throw new RangeError(`there is not enough memory for ${size} more bytes`);
  return block;
}

// Calls nest, so their arguments form a stack. What does not fit on it gets a block of its own.
const STACK_SIZE = 1 << 16;
const stack = allocate(STACK_SIZE);
let used = 0;
const blocks: { at: Address; size: number }[] = [];

/** Memory, of any contents, that lasts until the innermost `scoped` ends. */
export function reserve(size: number): Address {
  if (used + size <= STACK_SIZE) {
    const at = stack + used;
    used += (size + 7) & ~7;
    return at;
  }
  const at = allocate(size);
  blocks.push({ at, size });
  return at;
}

/** Runs `work`, and then gives back what it reserved. */
export function scoped<T>(work: () => T): T {
  const usedBefore = used;
  const blocksBefore = blocks.length;
  try {
    return work();
  } finally {
    used = usedBefore;
    if (blocks.length > blocksBefore) {
      for (const { at, size } of blocks.splice(blocksBefore)) raw.wasm_free(at, size);
    }
  }
}
