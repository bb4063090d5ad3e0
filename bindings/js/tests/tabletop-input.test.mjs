// Bad input gets a clear error, and changes nothing.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Grid, Reach, Scene, Template, Token, Wall, loadScene } from "collide2d/tabletop";

import { corridor, ogreScene } from "./tabletop-support.mjs";

const SQUARE = [0, 0, 300, 0, 300, 300, 0, 300];

for (const [call, type, message] of [
  [() => new Token(0, 0, -1, 1), RangeError, /w is -1/],
  [() => new Token("0", 0, 1, 1), TypeError, /x must be a number/],
  [() => new Token(0, 0, 1), TypeError, /h must be a number, not undefined/],
  [() => new Wall(0, 0, 1, 1, { open: "no" }), TypeError, /open must be true or false/],
  [() => new Wall(0, 0, 1, 1, true, { open: false }), TypeError, /open is given twice/],
  [() => new Wall(0, 0, 1, 1, { blocks: ["light"] }), RangeError, /each of blocks is "light"/],
  [() => new Template(0, 0, 1), TypeError, /Template\.circle/],
  [() => new Grid(100), TypeError, /Grid\.square/],
  [() => new Reach(), TypeError, /token\.reachable/],
  [() => new Scene(100), TypeError, /Grid\.square/],
  [() => Template.circle(0, 0, 1, { on_grid: true }), TypeError, /did you mean onGrid/],
  [() => Template.cone(0, 0, 1, 0, 400), RangeError, /angle is 400/],
  [() => Template.polygon([0, 0, 1, 1, 2]), RangeError, /an x and a y/],
  [() => Template.polygon(SQUARE, SQUARE), TypeError, /holes\[0\]/],
  [() => Grid.gridless().cellAt([0, 0]), RangeError, /gridless/],
  [({ blast, ogre }) => blast.union(ogre), TypeError, /other must be a Template, not Token/],
  [({ blast }) => (blast.elevation = 5), TypeError, /\[bottom, top\]/],
  [({ blast }) => (blast.caster = "Gandalf"), TypeError, /a Token, a point or null/],
  [({ blast }) => (blast.caster = ogreScene().ogre), RangeError, /another scene/],
  [({ blast }) => blast.collidesToken(blast), TypeError, /must be a Token/],
  [({ blast }) => blast.collidesToken(ogreScene().ogre), RangeError, /another scene/],
  [({ blast }) => blast.getTokens({ method: "area" }), TypeError, /method is not an option/],
  [({ blast }) => blast.getTokens({ collisionMethod: "best" }), RangeError, /"best"/],
  [({ blast }) => blast.cells(50), RangeError, /minCover is 50/],
  [({ blast }) => blast.targetTokens("a\0b"), RangeError, /NUL/],
  [({ ogre }) => (ogre.x = NaN), RangeError, /x is NaN/],
  [({ ogre }) => ogre.reachable(1e9), RangeError, /cells/],
  [({ scene, ogre }) => scene.add(ogre), RangeError, /already in this scene/],
  [({ scene }) => scene.remove(new Wall(0, 0, 1, 1)), RangeError, /in no scene/],
  [({ scene }) => scene.grid.center(0.5, 0), RangeError, /row is 0\.5/],
]) {
  test(`it refuses ${String(call).split("=> ")[1]}`, () => {
    const table = ogreScene();
    const before = table.scene.toBytes();
    assert.throws(() => call(table), { name: type.name, message });
    assert.deepEqual([table.scene.toBytes(), table.ogre.x], [before, 300]);
  });
}

const ODD_NUMBERS = [NaN, Infinity, -1, 0, 5e-324, 1e15, 1e300];
const ODD_VALUES = [
  ...ODD_NUMBERS,
  ...ODD_NUMBERS.flatMap((value) => [[value, value], [[value, 0]], { x: 0, y: value }]),
  ...[undefined, null, true, "", "5", "constructor", 5n, Symbol(), () => {}],
  ...[[], [null], {}, Object.create(null), new BigInt64Array(2), new DataView(new ArrayBuffer(8))],
];

/** Each call that `value` makes of a list of arguments, by standing for one of them or of its options. */
function* spoiled(good, value) {
  for (const [index, argument] of good.entries()) {
    yield good.with(index, value);
    if (argument?.constructor !== Object) continue;
    for (const key in argument) yield good.with(index, { ...argument, [key]: value });
  }
}

/** The call may work. If it throws, that is in our words and the scene is as it was. */
function worksOrRefuses(scene, call) {
  const before = scene.toBytes();
  try {
    call();
  } catch (error) {
    assert.ok(error instanceof TypeError || error instanceof RangeError, error.stack);
    assert.doesNotMatch(error.message, /Cannot |is not (a function|iterable)|WebAssembly/, error);
    assert.deepEqual(scene.toBytes(), before);
  }
}

test("no odd argument gets past the checks of any call", () => {
  const { scene, knight, orc } = corridor();
  const blast = scene.add(Template.circle(0, 0, 400));
  const [reach, covers] = [knight.reachable(5), [knight.cover(orc)]];
  const rules = { ...scene.settings };
  const labels = { name: "a", id: "b", hidden: false };
  const spell = { ...labels, caster: knight, height: 1, cost: 2 };
  const wall = { blocks: "move", limited: [], side: "left", elevation: [0, 1], door: true };
  const maker = (Type) => ({ make: (...given) => new Type(...given) });
  for (const [subject, name, ...good] of [
    [maker(Token), "make", 0, 0, 1, 1, { shape: null, elevation: 0, footprint: "snap", ...labels }],
    [maker(Wall), "make", 0, 0, 1, 1, false, wall],
    [maker(Scene), "make", scene.grid, { pixelsPerUnit: 1, ...rules }],
    [{ loadScene }, "loadScene", { grid: 100 }, { level: null, diagonals: null, coneEnd: null }],
    [Scene, "fromBytes", scene.toBytes()],
    [Grid, "square", 100, { diagonals: "exact" }],
    [Grid, "hex", 100, "odd_r"],
    [Template, "circle", 0, 0, 1, { onGrid: true, sphere: true, spread: true, ...spell }],
    [Template, "cone", 0, 0, 1, 0, 90, { end: "flat" }],
    [Template, "rect", 0, 0, 1, 1, spell],
    [Template, "ray", 0, 0, 1, 0, 1],
    [Template, "ring", 0, 0, 1, 2],
    [Template, "emanation", knight, 1, true],
    [Template, "polygon", SQUARE, [SQUARE]],
    [scene.grid, "center", 0, 0],
    [scene.grid, "corners", [0, 0]],
    [scene.grid, "cellAt", [0, 0]],
    [scene.grid, "distance", [0, 0], [1, 1]],
    [scene, "hits", rules],
    [scene, "raycast", [0, 0], [300, 0], { kind: "move" }],
    [scene, "setTargets", "ana", [orc]],
    [scene, "targets", "ana"],
    [scene, "toSvg", { view: [0, 0, 9, 9], covers, reach }],
    [blast, "union", blast],
    [blast, "overlapArea", orc, "circle"],
    [blast, "collidesToken", orc, rules],
    [blast, "forEachToken", () => {}, rules],
    [blast, "targetTokens", "ana", rules],
    [blast, "cells", 0.5, {}],
    [blast, "outline", { blockedByWalls: true }],
    [knight, "collidesTemplate", blast, {}],
    [knight, "getTemplates", {}],
    [knight, "cells", {}],
    [knight, "distanceTo", orc, {}],
    [knight, "within", 5, {}],
    [knight, "canSee", orc, "sight", {}],
    [knight, "cover", orc, "pf2e", { ignore: [] }],
    [knight, "checkMove", [[0, 0]], {}],
    [knight, "reachable", 5, { avoid: [orc] }],
    [reach, "get", [0, 0]],
    [reach, "pathTo", [0, 0]],
  ]) {
    subject[name](...good);
    for (const bad of ODD_VALUES.flatMap((value) => [...spoiled(good, value)])) {
      worksOrRefuses(scene, () => subject[name](...bad));
    }
  }
});

test("no odd value gets past the checks of any field", () => {
  const { scene, knight, wall } = corridor();
  const templates = [
    Template.cone(0, 0, 100, 0),
    Template.emanation(knight, 100),
    Template.polygon(SQUARE),
  ].map((template) => scene.add(template));
  for (const subject of [scene, scene.settings, knight, wall, ...templates]) {
    const descriptors = [subject, Object.getPrototypeOf(subject)]
      .flatMap((owner) => Object.entries(Object.getOwnPropertyDescriptors(owner)))
      .filter(([name, { set }]) => set && name !== "__proto__");
    assert.ok(descriptors.length > 0);
    for (const [name] of descriptors) {
      for (const value of ODD_VALUES) worksOrRefuses(scene, () => (subject[name] = value));
    }
  }
  for (const value of ODD_VALUES) {
    assert.throws(() => scene.add(value), /item must be a Token, a Template or a Wall/);
    assert.throws(() => scene.remove(value), /item must be a Token, a Template or a Wall/);
  }
});
