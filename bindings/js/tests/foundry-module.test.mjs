// Builds examples/foundry, and runs it on stand-ins for Foundry.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";

import { MeasuredTemplateDocument, Scene, launch } from "./foundry-stand-ins.mjs";
import { near, read } from "./tabletop-support.mjs";

const folder = new URL("../../../examples/foundry/", import.meta.url);
const manifest = JSON.parse(read("examples/foundry/module.json"));
execSync("npm run --silent example:foundry", { cwd: folder, stdio: ["ignore", 2, 2] });
await import(new URL(manifest.esmodules[0], folder));

const OGRE_COVERED = Math.sqrt(3) / 2 + Math.PI / 3 - 1.5;
const ids = (documents) => documents.map(({ id }) => id);

/** A blast of 20 ft covers a spy, and behind a door half of an ogre's cells. */
function world(changes) {
  const scene = new Scene({
    tokens: [
      { _id: "ogre", x: 300, width: 2, height: 2 },
      { _id: "spy", hidden: true },
      { _id: "cook", x: 900 },
    ],
    templates: [{ _id: "unsized" }, { _id: "blast", distance: 20 }],
    walls: [{ _id: "door", c: [200, -900, 200, 900], door: 1 }],
    ...changes,
  });
  const game = launch(scene);
  const set = (key, value) => game.settings.set(manifest.id, key, value);
  const [ogre, blast] = [scene.tokens.get("ogre"), scene.templates.get("blast")];
  return { game, set, scene, ogre, blast };
}

test("templates and tokens answer with documents", () => {
  const { scene, ogre, blast } = world();
  assert.deepEqual(ids(blast.getTokens()), ["ogre", "spy"]);
  assert.equal(blast.getTokens()[0], ogre);
  assert.deepEqual(ids(ogre.getTemplates()), ["blast"]);
  assert.equal(blast.collidesToken(ogre), true);
  assert.equal(scene.tokens.get("cook").collidesTemplate(blast), false);
  const byArea = { collisionMethod: "AREA_INTERSECTION", percentageOutput: true };
  near(ogre.collidesTemplate(blast, byArea), OGRE_COVERED);
});

test("forEachToken may delete tokens, and targetTokens replaces the targets", () => {
  const { game, scene, blast } = world();
  const targets = () => [...game.user.targets].map(({ document }) => document.id);
  blast.targetTokens();
  assert.deepEqual(targets(), ["ogre", "spy"]);
  blast.targetTokens({ tolerance: 1 });
  assert.deepEqual(targets(), ["spy"]);
  blast.forEachToken(({ id }) => scene.tokens.delete(id));
  assert.deepEqual(ids(scene.tokens.contents), ["cook"]);
});

test("each setting is the default of its option, and a call's own wins", async () => {
  const { game, set, scene, ogre, blast } = world();
  for (const [id, { scope, config }] of game.settings.settings) {
    if (id.startsWith(manifest.id)) assert.deepEqual([scope, config], ["world", true]);
  }
  await set("tolerance", 0.75);
  assert.equal(blast.collidesToken(ogre), false);
  assert.equal(blast.collidesToken(ogre, { tolerance: 0.5 }), true);
  await set("percentageOutput", true);
  assert.equal(blast.collidesToken(ogre), 0.5);
  await set("collisionMethod", "area");
  near(blast.collidesToken(ogre), OGRE_COVERED);

  blast.updateSource({ x: 400, y: 100, distance: 2.5 });
  near(blast.collidesToken(ogre), Math.PI / 16);
  await set("tokenCollisionShape", "circle");
  near(blast.collidesToken(ogre), 0.25);
  await set("considerTemplateRatio", true);
  assert.equal(blast.collidesToken(ogre), 1);

  blast.updateSource({ x: 0, distance: 99 });
  await set("blockedByWalls", true);
  assert.deepEqual(ids(blast.getTokens()), ["spy"]);
  assert.equal(blast.getTokens({ blockedByWalls: false }).length, 3);
  scene.walls.get("door").updateSource({ ds: 1 });
  assert.equal(blast.getTokens().length, 3);
});

test("a player finds hidden tokens only if the world allows it", async () => {
  const { game, set, blast } = world();
  game.user.isGM = false;
  assert.deepEqual(ids(blast.getTokens()), ["ogre"]);
  await set("includeHidden", true);
  assert.deepEqual(ids(blast.getTokens()), ["ogre", "spy"]);
});

test("a scene without a grid goes by area", () => {
  const { ogre, blast } = world({ grid: { type: 0, size: 100, distance: 5 } });
  near(blast.collidesToken(ogre, { percentageOutput: true }), OGRE_COVERED);
});

test("a cone ends as the world's setting says", async () => {
  const { game, ogre, blast } = world();
  // The ogre's cell at (350, 150) is 381 px away, and 350 px along the axis.
  blast.updateSource({ t: "cone", angle: 90, distance: 18 });
  assert.equal(blast.collidesToken(ogre, { percentageOutput: true }), 0.25);
  await game.settings.set("core", "coneTemplateType", "flat");
  assert.equal(blast.collidesToken(ogre, { percentageOutput: true }), 0.5);
});

test("a preview counts where it is dragged to, and a gliding token where it is going", () => {
  const { scene } = world();
  const preview = new MeasuredTemplateDocument({ distance: 5 }, { parent: scene });
  preview.x = 900;
  scene.tokens.get("cook").x = 2000;
  assert.deepEqual(ids(preview.getTokens()), ["cook"]);
});

test("a template with no size hits nothing", () => {
  const { scene, ogre } = world();
  ogre.updateSource({ x: -100, y: 0 });
  const unsized = scene.templates.get("unsized");
  for (const collisionMethod of ["center", "grid_spaces", "area"]) {
    assert.deepEqual(unsized.getTokens({ collisionMethod }), []);
  }
  assert.equal(unsized.collidesToken(ogre, { percentageOutput: true }), 0);
});

test("a bad call says why", () => {
  const elsewhere = world();
  const { ogre, blast } = world();
  assert.throws(() => blast.collidesToken({ document: ogre }), /a token's document/);
  assert.throws(() => blast.collidesToken(elsewhere.ogre), /different scenes/);
  assert.throws(() => blast.getTokens({ tolerence: 1 }), /did you mean tolerance/);
  assert.throws(() => blast.forEachToken(), /fn must be a function/);
  assert.throws(() => elsewhere.blast.targetTokens(), /on the canvas/);
  assert.throws(() => new MeasuredTemplateDocument({}).getTokens(), /no scene/);
  assert.deepEqual(ids(elsewhere.blast.getTokens()), ["ogre", "spy"]);
});
