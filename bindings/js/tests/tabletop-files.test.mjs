// Scene files, and scenes as bytes.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Grid, Scene, Template, loadScene } from "collide2d/tabletop";

import { corridor, has, read, same } from "./tabletop-support.mjs";

const KEEP = read("crates/collide-vtt/tests/files/keep.json");
const CELLAR = read("crates/collide-vtt/tests/files/cellar.dd2vtt");
/** What `furnished` in the Rust test beside it saved. */
const VERSION_1 = new Uint8Array(read("crates/collide-grid/tests/encounters/scene_version_1.bin"));

test("a scene loads from text, bytes or parsed JSON", () => {
  const fromWindows = `\uFEFF${KEEP.toString().replaceAll("\n", "\r\n")}\r\n`;
  const buffer = new Uint8Array(KEEP).buffer;
  for (const source of [KEEP, buffer, KEEP.toString(), fromWindows, JSON.parse(KEEP)]) {
    const scene = loadScene(source, { diagonals: "exact", coneEnd: "flat" });
    has(scene, { grid: Grid.square(100, { diagonals: "exact" }), pixelsPerUnit: 20, levels: [] });
    has(scene.tokens[1], { name: "Þórr's wyvern", id: "t2", h: 300, elevation: 30, hidden: true });
    has(scene.templates[1], { kind: "cone", end: "flat", direction: 90, distance: 300 });
    has(scene.walls[2], { door: true, open: false, hidden: true });
    assert.deepEqual([scene.walls[3].blocks, scene.walls[4].side], [new Set(["sight"]), "right"]);
    assert.match(scene.skipped[0], /^region r1/);
  }
});

test("loaded items are live", () => {
  const scene = loadScene(KEEP);
  const [[knight, wyvern], [blast]] = [scene.tokens, scene.templates];
  same(blast.getTokens(), [knight, wyvern]);
  knight.x = 900;
  scene.remove(wyvern);
  same(blast.getTokens(), []);
  assert.equal(wyvern.x, 300);
});

test("an open portal is a window unless it is to be a door", () => {
  assert.equal(loadScene(CELLAR).walls.at(-1).open, false);
  assert.equal(loadScene(CELLAR, { openPortals: "door" }).walls.at(-1).open, true);
});

test("a level is chosen by its name", () => {
  const levels = [
    { _id: "a", name: "Hall" },
    { _id: "b", name: "Roof" },
  ];
  const tower = { grid: 100, levels, tokens: [{ x: 0, y: 0, level: "b" }] };
  assert.equal(loadScene(tower).tokens.length, 0);
  const roof = loadScene(tower, { level: "Roof" });
  assert.deepEqual([roof.levels, roof.tokens.length], [["Hall", "Roof"], 1]);
  assert.throws(() => loadScene(tower, { level: "Attic" }), /Attic/);
});

test("a file that cannot be read says why", () => {
  assert.throws(() => loadScene({ grid: 100, tokens: [{ x: "left" }] }), /tokens\[0\]\.x/);
  for (const source of ["", [], KEEP.subarray(0, 500), "[".repeat(100_000)]) {
    assert.throws(() => loadScene(source), RangeError);
  }
  assert.throws(() => loadScene("maps/keep.json"), /not its path/);
  for (const source of [undefined, 5, new Blob([KEEP]), Promise.resolve(KEEP)]) {
    assert.throws(() => loadScene(source), /a file's text, its bytes or its parsed JSON/);
  }
});

test("the bytes of the native library give every field", () => {
  const scene = Scene.fromBytes(VERSION_1);
  const [priest, ghoul, rat] = scene.tokens;
  const [halo, blast, cone, rect, ray] = scene.templates;
  has(scene.grid, { kind: "hex", layout: "even_q" });
  has(scene.settings, { collisionMethod: "area", tolerance: 0.25, includeHidden: false });
  has(scene.settings, { considerTemplateRatio: true, tokenCollisionShape: "circle" });
  has(priest, { name: "prêtre", shape: "rectangle" });
  has(ghoul, { footprint: "trapezoid", elevation: 5, flipped: true, hidden: true, id: "g" });
  same(scene.targets("gm"), [ghoul, rat]);
  has(scene.walls[0], { name: "gate", side: "right", elevation: [0, 10], door: true, open: true });
  has(scene.walls[0], { x0: 120, y0: -300, x1: 120, y1: 300 });
  assert.deepEqual(scene.walls[0].limited, new Set(["sight", "effect"]));
  has(halo, { kind: "combination", name: "halo" });
  same(priest.emanations(), [halo]);
  has(blast, { sphere: true, spread: true, onGrid: false, height: 5, hidden: true });
  assert.equal(blast.caster, ghoul);
  has(cone, { x: 1, y: 2, direction: 10, angle: 60, end: "flat", caster: { x: 3, y: 4 } });
  has(rect, { w: 200, h: 300, cost: 2, elevation: [-1, 1] });
  has(ray, { distance: 500, width: 90, origin: { x: 7, y: 8 } });
});

test("writing a field back loses nothing, not even what only other languages set", () => {
  const scene = Scene.fromBytes(VERSION_1);
  for (const item of [...scene.tokens, ...scene.templates, ...scene.walls]) {
    item.hidden = !item.hidden;
    item.hidden = !item.hidden;
  }
  assert.deepEqual(scene.toBytes(), VERSION_1);
});

test("damaged bytes are refused", () => {
  const flipped = VERSION_1.map((byte, index) => (index === 99 ? byte ^ 1 : byte));
  for (const data of [flipped, VERSION_1.subarray(0, -1), new Uint8Array(), KEEP]) {
    assert.throws(() => Scene.fromBytes(data), RangeError);
  }
});

test("a chain of 20,000 unions is saved, loaded and changed", () => {
  const { scene } = corridor();
  let chain = Template.rect(0, 0, 100, 100);
  for (let x = 1; x < 20_000; x++) chain = chain.union(Template.rect(-2 * x, 0, 1, 1));
  scene.add(chain);
  const { templates, tokens } = Scene.fromBytes(scene.toBytes());
  templates[0].name = "dots";
  same(templates[0].getTokens(), [tokens[0]]);
});

test("a subclass loads as itself", () => {
  class Campaign extends Scene {}
  assert.ok(Campaign.fromBytes(VERSION_1) instanceof Campaign);
});
