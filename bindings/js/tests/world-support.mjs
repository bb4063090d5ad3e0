// What the tests of the world share.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { Rectangle, World } from "collide2d/world";

export const xy = ({ x, y }) => [x, y];
export const projectFile = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url));

/** `deepEqual` would take any two shapes of one class for the same. */
export function assertSame(got, wanted) {
  const isSame = got.length === wanted.length && wanted.every((each, at) => each === got[at]);
  assert.ok(isSame, `[${got.join(", ")}] is not [${wanted.join(", ")}]`);
}

export function assertNear(got, wanted, within = 1e-9) {
  const isNear = wanted.every((each, at) => Math.abs(each - got[at]) <= within);
  assert.ok(isNear && got.length === wanted.length, `${got} is not ${wanted}`);
}

/** A hero that has a coin and then a wall to its right. */
export function corridor(options) {
  const world = new World(options);
  const hero = world.add(new Rectangle(0, 0, 12, 14), { actor: true });
  const wall = world.add(new Rectangle(40, -50, 8, 100));
  const coin = world.add(new Rectangle(20, 4, 4, 4), { sensor: true });
  return { world, hero, wall, coin };
}

export const [WALL, LEDGE, COIN, RAMP] = [1, 2, 3, 4];

/** A hero above a ledge, in tiles of 16. */
export function room() {
  const world = new World({ events: true });
  const cells = [
    [0, 0, 0, 0, 0, 0, 1],
    [0, 2, 0, 0, 0, 0, 1],
    [0, 0, 0, 3, 0, 4, 1],
    [1, 1, 1, 1, 1, 1, 1],
  ];
  const kinds = {
    [WALL]: {},
    [LEDGE]: { oneWay: true },
    [COIN]: { sensor: true },
    [RAMP]: { shape: [0, 1, 1, 0, 1, 1] },
  };
  const tiles = world.addTiles(cells, [16, 16], { kinds });
  return { world, tiles, hero: world.add(new Rectangle(18, 0, 12, 14), { actor: true }) };
}
