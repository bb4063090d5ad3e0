// The rules of the atoms, which the page also shows.

import { type Pairs, pairsWithin, touching } from "collide2d/proximity";

import type { Dish } from "./dish.js";

/** Each frame starts from the points alone. There is no index to keep, and no cell size. */
export function search({ positions, radii, size }: Dish, distance: number) {
  const links = pairsWithin(positions, distance, { wrap: size });
  const meals = touching(positions, radii, { wrap: size }).exclusive(); // one each at most
  return { links, meals };
}

/** The closer two atoms are, the sooner one takes the other's colour. */
export function recolor(dish: Dish, { a, b, closeness }: Pairs): void {
  for (let k = 0; k < a.length; k++) {
    if (Math.random() < 0.2 * closeness[k]) dish.recolor(a[k], b[k]);
  }
}

/** Of two that touch, the larger eats the smaller. */
export function eat(dish: Dish, { a, b }: Pairs): void {
  for (let k = 0; k < a.length; k++) {
    if (dish.radii[a[k]] >= dish.radii[b[k]]) dish.eat(a[k], b[k]);
    else dish.eat(b[k], a[k]);
  }
}
