// Points in random order, with about ten neighbours each, spread as in the Rust and Python races.

import { seeded } from "../race.js";

export const COUNT = 100_000;
/** The distance of every search. */
export const R = 1;
/** Room for twice the pairs that there are, so that the peers never have to grow their lists. */
export const MOST_PAIRS = 10 * COUNT;

/** Gives the two indices of each pair of the points, in any order. */
export type Search = (points: Float64Array) => { a: Uint32Array; b: Uint32Array };

export const SIDE = Math.sqrt((COUNT * Math.PI) / 10);

/** Points spread evenly over a square. */
export function uniform(): Float64Array {
  const random = seeded(1);
  return Float64Array.from({ length: 2 * COUNT }, () => random() * SIDE);
}

/** Gaussian blobs of weights 1, 1/2, 1/3 and so on, scattered over 100 times the uniform side. */
export function clustered(): Float64Array {
  const random = seeded(2);
  const weights = Array.from({ length: 32 }, (_, blob) => 1 / (blob + 1));
  const total = weights.reduce((sum, weight) => sum + weight);
  const points = weights.flatMap((weight) => {
    const length = Math.ceil((COUNT * weight) / total);
    const [x, y] = [random() * 100 * SIDE, random() * 100 * SIDE];
    return Array.from({ length }, () => {
      const radius = Math.sqrt((length / 40) * -2 * Math.log(1 - random()));
      const angle = 2 * Math.PI * random();
      return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle), rank: random() };
    });
  });
  const shuffled = points.sort((p, q) => p.rank - q.rank).slice(0, COUNT);
  return Float64Array.from(shuffled.flatMap(({ x, y }) => [x, y]));
}
