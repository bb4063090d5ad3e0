// Scenes and assertions that the tabletop's tests share.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { Grid, Scene, Template, Token, Wall } from "collide2d/tabletop";

/** A file of the project. */
export const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url));

export function near(got, wanted, within = 1e-9 * Math.max(1, Math.abs(wanted))) {
  assert.ok(Math.abs(got - wanted) <= within, `${got} is not ${wanted}`);
}

/** Compares by identity. An item's fields are accessors, so to `deepEqual` any two look alike. */
export function same(got, wanted) {
  assert.equal(got.length, wanted.length);
  wanted.forEach((item, index) => assert.equal(got[index], item));
}

export function has(item, wanted) {
  const got = Object.keys(wanted).map((name) => [name, item[name]]);
  assert.deepEqual(Object.fromEntries(got), wanted);
}

/** A blast that covers two of an ogre's four cells. */
export function ogreScene(options) {
  const scene = new Scene(Grid.square(100), options);
  const blast = scene.add(Template.circle(0, 0, 400));
  return { scene, blast, ogre: scene.add(new Token(300, 0, 200, 200)) };
}

/** A knight, a wall and an orc in a row of 5 ft cells. */
export function corridor(wallOptions) {
  const scene = new Scene(Grid.square(100), { pixelsPerUnit: 20 });
  const [knight, orc] = [0, 300].map((x) => scene.add(new Token(x, 0, 100, 100)));
  return { scene, knight, orc, wall: scene.add(new Wall(200, -900, 200, 900, wallOptions)) };
}
