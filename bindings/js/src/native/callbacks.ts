// Lets the library call JavaScript, and gives each level of nested calls its own state.

import { failure } from "./errors.js";
import { type Address, host, raw } from "./instance.js";
import { allocate } from "./memory.js";
import { type CType, u32, word } from "./scalars.js";

/** Gets the C callback's arguments after the context, and writes its answer. It may throw. */
export type Callback = (first: Address, second: Address, third: Address) => void;

/** In the order of `wasm_callback`. */
const KINDS = ["collide_filter", "collide_custom", "collide_read_file"];
/** Each level takes room on wasm's stack, whose end would be a trap. */
const MOST_LEVELS = 16;

/** The state of the calls that users make, or of those that they make inside a callback. */
class Level {
  /** The `collide_result` that holds the lists of these calls. */
  readonly result = newResult();
  callbacks: Callback[] = [];
  thrown: { error: unknown } | null = null;
}

function newResult(): Address {
  const out = allocate(u32.size);
  raw.collide_result_new(out);
  return u32.read(out);
}

const levels = [new Level()];
let depth = 0;

/** The result object for a call that is made now. */
export const currentResult = (): Address => levels[depth].result;

// An error must not unwind through the library. It cancels the call, and `finish` throws it again.
host.callback = (kind, first, second, third) => {
  const level = levels[depth++];
  try {
    if (depth > MOST_LEVELS) throw new RangeError(`callbacks nest more than ${MOST_LEVELS} deep`);
    levels[depth] ??= new Level();
    level.callbacks[kind](first, second, third);
    return 0;
  } catch (error) {
    level.thrown = { error };
    return 1;
  } finally {
    depth--;
  }
};

/** Ends a call: forgets its callbacks, and throws what one of them threw or what the status says. */
export function finish(status: number): void {
  const level = levels[depth];
  if (level.callbacks.length > 0) level.callbacks = [];
  if (status === 0) return;
  const { thrown } = level;
  level.thrown = null;
  throw thrown ? thrown.error : failure(status);
}

/** A function pointer. What is written to it answers until the next call ends. */
export function callback(cName: string): CType<Address, Callback | null> {
  const kind = KINDS.indexOf(cName);
  const trampoline = raw.wasm_callback(kind);
  return word(u32.read, (answer: Callback | null) => {
    if (answer === null) return 0;
    levels[depth].callbacks[kind] = answer;
    return trampoline;
  });
}
