// Grids, items, settings and hits. The rules themselves are tested in Rust.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";

import { CollisionMethod, Grid, Scene, Template, Token, TokenShape } from "collide2d/tabletop";

import { has, near, ogreScene, same } from "./tabletop-support.mjs";

const SQUARE = [0, 0, 300, 0, 300, 300, 0, 300];
const TRIANGLE = [
  { x: 0, y: 0 },
  { x: 300, y: 0 },
  { x: 300, y: 300 },
];
const OGRE_COVERED = Math.sqrt(3) / 2 + Math.PI / 3 - 1.5;

test("each name of a grid reaches its own rule", () => {
  const prices = {
    equidistant: 5,
    exact: 2 + 3 * Math.SQRT2,
    approximate: 6.5,
    rectilinear: 8,
    alternating: 6,
    alternating_long: 7,
  };
  for (const [diagonals, price] of Object.entries(prices)) {
    near(Grid.square(70, { diagonals }).distance([0, 0], { row: 3, column: 5 }), price);
  }
  const first = (layout) => Grid.hex(10, layout).center(0, 0);
  assert.deepEqual([first("odd_r").x, first("even_r").x], [0, 5]);
  assert.deepEqual([first("odd_q").y, first("EVEN_Q").y], [0, 5]);
});

test("a grid is a value", () => {
  const grid = Grid.hex(100, "odd_q");
  assert.deepEqual({ ...grid }, { kind: "hex", size: 100, layout: "odd_q", diagonals: null });
  assert.deepEqual(grid.cellAt(grid.center(-3, 4)), { row: -3, column: 4 });
  assert.equal(grid.corners(grid.cellAt([0, 0])).length, 6);
  assert.throws(() => (grid.size = 5), TypeError);
  has(Grid.gridless(), { kind: "gridless", size: null });
});

test("each method gives its own ratio", () => {
  const { blast, ogre } = ogreScene({ percentageOutput: true });
  const ratio = (collisionMethod) => blast.collidesToken(ogre, { collisionMethod });
  assert.deepEqual([ratio("Points_Center"), ratio(CollisionMethod.GRID_SPACES)], [0, 0.5]);
  near(ratio("area"), OGRE_COVERED);
  near(blast.overlapArea(ogre), 40_000 * OGRE_COVERED);
  assert.equal(blast.collidesToken(ogre, { percentageOutput: false }), true);
});

test("a call's shape of token wins over the token's, and that over the scene's", () => {
  const { scene, ogre } = ogreScene({ tokenCollisionShape: TokenShape.CIRCLE });
  const cover = scene.add(Template.rect(0, 0, 900, 900));
  near(cover.overlapArea(ogre), 10_000 * Math.PI);
  ogre.shape = "Rectangle";
  assert.deepEqual([ogre.shape, cover.overlapArea(ogre)], ["rectangle", 40_000]);
  near(cover.overlapArea(ogre, "circle"), 10_000 * Math.PI);
  near(cover.overlapArea(ogre, { tokenCollisionShape: "circle" }), 10_000 * Math.PI);
});

test("options fall back on settings that can be written", () => {
  const { scene, blast, ogre } = ogreScene({ collisionMethod: "area", tolerance: 0.45 });
  assert.equal(blast.collidesToken(ogre, { tolerance: null }), false);
  assert.equal(ogre.collidesTemplate(blast, { tolerance: 0 }), true);

  const before = { ...scene.settings };
  const spark = scene.add(Template.circle(400, 100, 10));
  scene.settings.considerTemplateRatio = true;
  same(ogre.getTemplates(), [spark]);
  scene.settings = before;
  same(ogre.getTemplates(), []);

  assert.throws(() => (scene.settings.tolerance = 50), /did you mean 0\.5/);
  assert.throws(() => (scene.settings.tolerence = 0), TypeError);
  assert.throws(() => (scene.tolerance = 0), /write scene\.settings\.tolerance/);
  assert.equal(scene.settings.tolerance, 0.45);
});

for (const [template, field, value, area] of [
  [Template.circle(0, 0, 1), "radius", 2, 4 * Math.PI],
  [Template.circle(0, 0, 100), "onGrid", true, 40_000],
  [Template.cone(0, 0, 10, 0, 90), "end", "flat", 100],
  [Template.cone(0, 0, 10, 0), "angle", 180, 50 * Math.PI],
  [Template.rect(0, 0, 2, 3), "h", 5, 10],
  [Template.ray(0, 0, 2, 0, 3), "width", 5, 10],
  [Template.ring(0, 0, 0, 2), "inner", 1, 3 * Math.PI],
  [Template.polygon(new Float32Array(SQUARE)), "points", TRIANGLE, 45_000],
  [Template.polygon(SQUARE.values()), "holes", [TRIANGLE], 45_000],
]) {
  test(`a ${template.kind}'s ${field} takes effect when it is written`, () => {
    new Scene(Grid.square(100)).add(template);
    template[field] = value;
    assert.deepEqual(template[field], value);
    near(template.area, area, 1e-6 * area);
  });
}

test("a template has only the fields of its kind", () => {
  const circle = Template.circle(0, 0, 1);
  has(circle, { kind: "circle", width: undefined, points: undefined });
  assert.throws(() => (circle.width = 1), /has no width/);
  assert.throws(() => (circle.points = SQUARE), /has no points/);
});

test("a polygon keeps its own copy of its points", () => {
  const points = new Float64Array(SQUARE);
  const pond = Template.polygon(points, { holes: [TRIANGLE] });
  points.fill(0);
  assert.deepEqual([pond.points[2], pond.holes], [{ x: 300, y: 300 }, [TRIANGLE]]);
});

test("a template in no scene knows its area and its origin", () => {
  const [a, b] = [Template.rect(1, 2, 3, 4), Template.rect(3, 2, 3, 1)];
  near(a.union(b).area, 14, 1e-6);
  near(a.intersection(b).area, 1, 1e-6);
  near(a.difference(b).area, 11, 1e-6);
  has(b.union(a), { kind: "combination", origin: { x: 3, y: 2 } });
  const { scene, ogre } = ogreScene();
  assert.deepEqual(Template.emanation(ogre, 5).origin, { x: 400, y: 100 });
  assert.equal(scene.templates.length, 1);
  assert.throws(() => Template.circle(0, 0, 1, { onGrid: true }).area, /no scene/);
});

test("a written origin moves along with its template", () => {
  const { scene, blast } = ogreScene();
  blast.origin = [10, 20];
  blast.x = 100;
  blast.name = "moved";
  scene.remove(blast);
  assert.deepEqual(blast.origin, { x: 110, y: 20 });
  blast.origin = null;
  assert.deepEqual(blast.origin, { x: 100, y: 0 });
});

test("a template hits only the elevations that it is given", () => {
  const { blast, ogre } = ogreScene();
  blast.elevation = [0, 10];
  ogre.elevation = 11;
  same(blast.getTokens(), []);
  blast.elevation = null;
  same(blast.getTokens(), [ogre]);
});

test("emanations leave with their token, and can come back", () => {
  const { scene, blast, ogre } = ogreScene();
  const aura = scene.add(Template.emanation(ogre, 100));
  const rim = scene.add(aura.difference(Template.emanation(ogre, 0)));
  same(ogre.emanations(), [aura, rim]);
  scene.remove(ogre);
  same(scene.templates, [blast]);
  assert.throws(() => scene.add(rim), /token is in no scene/);
  const other = new Scene(Grid.square(100));
  other.add(ogre).x = 1000;
  assert.equal(other.add(rim).cells().length, 12);
});

test("hits are arrays of their own, with indices that follow a removal", () => {
  const { scene, ogre } = ogreScene();
  const hits = scene.hits();
  const imp = scene.add(new Token(0, 0, 100, 100));
  assert.deepEqual([...scene.hits().token], [0, 1]);
  assert.deepEqual(hits, {
    length: 1,
    template: Uint32Array.of(0),
    token: Uint32Array.of(0),
    ratio: Float64Array.of(0.5),
  });
  scene.remove(ogre);
  scene.add(ogre);
  const { token, ratio } = scene.hits();
  same([scene.tokens[token[0]], scene.tokens[token[1]]], [imp, ogre]);
  assert.deepEqual([...ratio], [1, 0.5]);
});

test("a template gives its cells and its outline", () => {
  const { blast } = ogreScene();
  assert.deepEqual(blast.cells()[0], { row: -4, column: -2 });
  assert.deepEqual(blast.cells(1)[0], { row: -3, column: -2 });
  assert.deepEqual(blast.cells({ minCover: 1 }), blast.cells(1));
  const [outline] = blast.outline();
  assert.ok(outline.length > 16);
  for (const { x, y } of outline) near(Math.hypot(x, y), 400, 0.5);
});

test("targets are kept for each user", () => {
  const { scene, blast, ogre } = ogreScene();
  blast.targetTokens();
  blast.targetTokens({ user: "strict", tolerance: 1 });
  scene.setTargets("Þórr", new Set([ogre]));
  assert.deepEqual(scene.users(), ["default", "Þórr"]);
  same(scene.targets("Þórr"), [ogre]);
  blast.forEachToken((token) => scene.remove(token));
  assert.deepEqual([scene.targets(), scene.users()], [[], []]);
});

test("a subclass's class fields become the item's fields when it is added", () => {
  class Ghost extends Token {
    name = "ghost";
    hidden = true;
    hitPoints = 45;
  }
  class Spell extends Template {
    level = 3;
  }
  const { scene, ogre } = ogreScene();
  const [ghost, spell] = [scene.add(new Ghost(0, 0, 100, 100)), Spell.circle(0, 0, 400)];
  same(scene.add(spell).getTokens({ includeHidden: false }), [ogre]);
  ghost.hidden = false;
  same(spell.getTokens({ includeHidden: false }), [ogre, ghost]);
  assert.deepEqual([ghost.hitPoints, spell.level], [45, 3]);
  assert.equal(Scene.fromBytes(scene.toBytes()).tokens[1].name, "ghost");
});

test("a clone is in no scene, and changes by itself", () => {
  const { scene, blast, ogre } = ogreScene();
  const twin = scene.add(ogre.clone());
  twin.x = 900;
  same(blast.getTokens(), [ogre]);
  has(twin, { x: 900, w: 200 });
});

test("an item shows its fields in Node and in JSON", () => {
  const { ogre } = ogreScene();
  assert.match(inspect(ogre), /x: 300/);
  has(JSON.parse(JSON.stringify(Template.emanation(ogre, 5))).token, { x: 300, hidden: false });
});
