// Distance, sight, cover, movement and pictures. The rules themselves are tested in Rust.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Template, Token } from "collide2d/tabletop";

import { corridor, has, same } from "./tabletop-support.mjs";

test("distances are in units, and cells follow the footprint", () => {
  const { scene, knight, orc } = corridor();
  assert.equal(knight.distanceTo(orc), 15);
  same(knight.within(15), [orc]);
  same(knight.within(10), []);
  scene.pixelsPerUnit = 100;
  Object.assign(orc, { hidden: true, x: 350 });
  assert.equal(knight.distanceTo(orc), 3);
  same(knight.within(9, { includeHidden: false }), []);
  assert.equal(orc.cells().length, 2);
  orc.footprint = "SNAP";
  assert.deepEqual([orc.footprint, orc.cells()], ["snap", [{ row: 0, column: 4 }]]);
});

for (const kind of ["move", "sight", "effect"]) {
  test(`a wall that blocks ${kind} blocks nothing else`, () => {
    const { scene, knight, orc, wall } = corridor({ blocks: kind });
    const blast = scene.add(Template.circle(50, 50, 400));
    assert.deepEqual(wall.blocks, new Set([kind]));
    assert.deepEqual([knight.canSee(orc, kind), knight.canSee(orc, { kind })], [false, false]);
    assert.equal(knight.canSee(orc), kind !== "sight");
    assert.equal(knight.checkMove([[350, 50]]).wall, kind === "move" ? wall : null);
    assert.equal(blast.collidesToken(orc, { blockedByWalls: true }), kind !== "effect");
    scene.settings.blockedByWalls = kind;
    assert.equal(scene.settings.blockedByWalls, kind === "effect" || kind);
    same(blast.getTokens(), [knight]);
  });
}

test("a raycast takes heights, and names its wall", () => {
  const { scene, wall } = corridor({ side: "right", elevation: [0, 10] });
  const hit = scene.raycast({ x: 0, y: 50 }, [800, 50]);
  assert.equal(hit.wall, wall);
  has(hit, { point: { x: 200, y: 50 }, fraction: 0.25 });
  assert.equal(scene.raycast([800, 50], [0, 50]), null);
  assert.equal(scene.raycast(Float64Array.of(0, 0, 0), [800, 0, 20], "move").wall, wall);
  assert.equal(scene.raycast([0, 0, 20], [800, 0, 0]), null);
  assert.throws(() => scene.raycast([0, 0, 0], [1, 1]), /both or neither/);
});

test("cover names what blocks its lines", () => {
  const { scene, knight, orc, wall } = corridor();
  assert.equal(knight.cover(orc).level, "total");
  wall.open = true;
  const ogre = scene.add(new Token(100, 0, 100, 100));
  const { level, lines } = knight.cover(orc, "pf2e");
  assert.deepEqual([level, lines.length], ["lesser", 1]);
  has(lines[0], { start: { x: 50, y: 50 }, end: { x: 350, y: 50 } });
  assert.equal(lines[0].blocker, ogre);
  assert.equal(knight.cover(orc, { ignore: [ogre].values() }).level, "none");
  Object.assign(wall, { open: false, y0: 40, y1: 60 });
  assert.equal(knight.cover(orc, { rule: "pf2e" }).lines[0].blocker, wall);
});

test("a reach is a map that outlasts changes", () => {
  const { scene, knight } = corridor();
  const mud = scene.add(Template.rect(100, 0, 100, 100, { cost: 2 }));
  const reach = knight.reachable(10);
  const move = knight.checkMove([...reach.pathTo([0, 1]), [150, 150]]);
  has(move, { wall: null, end: { x: 150, y: 150 } });
  same([...move.entered, ...move.exited], [mud, mud]);

  scene.remove(knight);
  assert.deepEqual([reach.get([0, 0]), reach.get([0, 1]), reach.get([1, 1])], [0, 10, 5]);
  assert.deepEqual([reach.get([0, 2]), reach.has([0, 2]), reach.has([0, 0])], [null, false, true]);
  assert.deepEqual([reach.pathTo([0, 2]), reach.pathTo([0, 0])], [null, []]);
  assert.deepEqual([reach.size, [...reach][0]], [20, [{ row: -2, column: -2 }, 10]]);
  assert.deepEqual(
    [...reach.keys()].map((cell) => reach.get(cell)),
    [...reach.values()],
  );
});

test("a reach goes round the tokens to avoid", () => {
  const { knight, orc } = corridor({ open: true });
  assert.ok(knight.reachable(15).has([0, 3]));
  assert.ok(!knight.reachable(15, { avoid: [orc] }).has([0, 3]));
});

test("a caster is cleared for good when its token leaves", () => {
  const { scene, knight, orc } = corridor();
  const blast = scene.add(Template.circle(200, 0, 400, { caster: knight }));
  const both = blast.union(Template.rect(0, 0, 1, 1));
  assert.equal(blast.caster, knight);
  same(blast.getTokens({ blockedByWalls: true }), [knight]);
  scene.remove(knight);
  scene.add(both);
  scene.add(knight);
  blast.radius = 500;
  assert.equal(blast.caster, null);
  blast.caster = [900, 0];
  assert.deepEqual(blast.caster, { x: 900, y: 0 });
  same(blast.getTokens({ blockedByWalls: true }), [orc]);
});

test("a picture shows the view, the covers and the reach that it is given", () => {
  const { scene, knight, orc } = corridor({ blocks: "move" });
  const [cover, reach] = [knight.cover(orc), knight.reachable(5)];
  assert.ok(scene.toSvg({ covers: [cover] }).length > scene.toSvg().length);
  assert.equal(scene.toSvg({ covers: cover }), scene.toSvg({ covers: [cover] }));
  assert.match(scene.toSvg({ reach }), />5</);
  assert.doesNotMatch(scene.toSvg(), />5</);
  assert.notEqual(scene.toSvg({ view: [0, 0, 400, 100] }), scene.toSvg());
  assert.throws(() => scene.toSvg({ covers: [reach] }), /each of covers/);
});

test("a name stays text in a picture", () => {
  const { scene, knight } = corridor();
  knight.name = "<script>&\0\ud800";
  assert.match(scene.toSvg(), /&lt;script&gt;&amp;\uFFFD\uFFFD</);
  assert.equal(knight.name, "<script>&\0\ud800");
});
