// Makes a C function into one that takes values, returns its out-parameters and throws.

import { currentResult, finish } from "./callbacks.js";
import { heap, raw } from "./instance.js";
import { reserve, scoped } from "./memory.js";
import type { AnyType, In, Out } from "./scalars.js";

/** The parameter for a `collide_result`, which callers leave out. */
export const result = "result";

type Parameter = AnyType | typeof result;
type Arguments<P> = P extends readonly [infer First, ...infer Rest]
  ? First extends typeof result
    ? Arguments<Rest>
    : [In<First>, ...Arguments<Rest>]
  : [];
type Returned<O> = O extends readonly []
  ? undefined
  : O extends readonly [infer Only]
    ? Out<Only>
    : { -readonly [Index in keyof O]: Out<O[Index]> };

/** The function `cName`. It returns nothing, its one out-parameter, or a list of them. */
export function fn<const P extends readonly Parameter[], const O extends readonly AnyType[]>(
  cName: string,
  parameters: P,
  outs: O,
): (...values: Arguments<P>) => Returned<O> {
  function call(values: readonly unknown[]): unknown {
    let next = 0;
    const passed = parameters.map((type) =>
      type === result ? currentResult() : type.pass(values[next++] as never),
    );
    const places = outs.map((type) => {
      const at = reserve(type.size);
      heap().u8.fill(0, at, at + type.size);
      passed.push(at);
      if ("isOptions" in type) passed.push(type.size);
      return at;
    });
    finish(untrapped(cName, passed));
    const answers = outs.map((type, index) => type.read(places[index]));
    return answers.length > 1 ? answers : answers[0];
  }
  return (...values) => scoped(() => call(values)) as Returned<O>;
}

/** Rust's only way to end when an allocation fails is a trap, which says nothing. */
function untrapped(cName: string, passed: (number | bigint)[]): number {
  try {
    return raw[cName](...passed);
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    throw new RangeError("collide has used up the 4 GB that WebAssembly allows", { cause: error });
  }
}
