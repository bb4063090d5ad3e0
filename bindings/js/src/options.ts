// Refuses options that a call does not have, and suggests the one that was meant.

import { wrongType } from "./arguments.js";

const NONE = Object.freeze({});

/** A call's last argument, or `{}` if it was left out. Its keys must be among `known`. */
export function optionsOf<T extends object>(
  given: T | undefined,
  known: readonly (keyof T & string)[],
): Partial<T> {
  if (given === undefined) return NONE;
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw wrongType("options", given, `an object with any of ${known.join(", ")}`);
  }
  for (const key in given) if (!known.includes(key)) throw unknownOption(key, known);
  return given;
}

function unknownOption(key: string, known: readonly string[]): TypeError {
  const plain = (name: string): string => name.toLowerCase().replaceAll("_", "");
  const edits = known.map((name) => editDistance(plain(key), plain(name)));
  const fewest = Math.min(...edits);
  const advice =
    fewest <= Math.min(2, key.length / 3)
      ? `did you mean ${known[edits.indexOf(fewest)]}?`
      : `the options are ${known.join(", ")}`;
  return new TypeError(`${key} is not an option of this call (${advice})`);
}

/** How many letters must be added, dropped or changed to make one word of the other. */
function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (const letter of a) {
    const row = [above[0] + 1];
    for (let column = 0; column < b.length; column++) {
      const changed = above[column] + (letter === b[column] ? 0 : 1);
      row.push(Math.min(changed, above[column + 1] + 1, row[column] + 1));
    }
    above = row;
  }
  return above[b.length];
}
