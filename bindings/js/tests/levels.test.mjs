// Levels: arguments, values, live objects and fetching. The rules are tested in Rust.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";

import {
  Circle,
  fetchLevel,
  fetchLevels,
  loadLevel,
  loadLevels,
  Polygon,
  Polyline,
  Rectangle,
  World,
} from "collide2d/world";

import { assertNear, assertSame, projectFile, xy } from "./world-support.mjs";

const read = (name) => projectFile(`examples/levels/${name}`);
const cave = (options) => loadLevel(read("cave.tmx"), { read, ...options });
const gate = () => loadLevel(read("keep.ldtk"), { name: "Gate" });

test("a level holds plain values", () => {
  const [level, yard] = loadLevels(read("keep.ldtk"), { yUp: true, scale: 2 });
  assert.deepEqual(
    [level.name, xy(level.size), xy(level.tileSize), xy(yard.worldPosition)],
    ["Gate", [80, 60], [20, 20], [80, -100]],
  );
  assert.deepEqual(
    level.layers.map(({ kind }) => kind),
    ["objects", "tiles", "intgrid"],
  );
  const [{ id, type, layer, shape, pos, bounds, properties }] = level.objects;
  assert.deepEqual(
    [id, type, layer, shape, ...xy(pos), ...bounds],
    ["chest-iid", "Chest", "Things", "rectangle", 70, 20, 62, 20, 16, 12],
  );
  assert.deepEqual(properties, {
    items: [3, 4],
    key: { cx: 1, cy: 0 },
    locked: true,
    owner: null,
    weight: 2.5,
  });

  const { name, worldPosition, objects } = cave({ path: "cave.tmx" });
  assert.deepEqual(
    [name, worldPosition, objects[1].id, xy(objects[1].points[1])],
    ["cave", null, 2, [400, 214]],
  );
});

test("text, bytes and parsed JSON load alike, however they were saved", () => {
  const text = read("keep.ldtk").toString();
  const saved = `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  const forms = [
    text,
    JSON.parse(text),
    saved,
    Buffer.from(saved, "utf16le"),
    new TextEncoder().encode(text).buffer,
  ];
  for (const form of forms)
    assert.equal(JSON.stringify(loadLevel(form, { name: "Gate" })), JSON.stringify(gate()));
});

test("a property may have any name", () => {
  const text = read("cave.tmx").toString().replace('name="title"', 'name="__proto__"');
  assert.deepEqual(Object.entries(loadLevel(text, { read }).properties), [
    ["__proto__", "The cave"],
  ]);
});

test("what is added is live, and outlasts its level", () => {
  const [world, level] = [new World(), cave()];
  const added = level.addTo(world, { solid: "wall", oneWay: ["bridge"], layer: 2 });
  level.free();
  assert.throws(() => level.addTo(world), /freed/);
  assertSame(
    added.bodies.map((body) => body.constructor),
    [Polyline, Circle, Polygon],
  );
  assertSame([...world], added.bodies);
  assert.deepEqual([added.counts, added.skipped], [{ wall: 2, bridge: 1 }, []]);
  const [bridge, boulder] = added.bodies;
  boulder.pos = [-100, 0];
  assertSame(world.queryPoint([-100, 15], { mask: 2 }), [boulder]);
  world.remove(bridge);
  added.remove();
  added.remove();
  assert.equal(world.size, 0);
});

test("removing spares what got the same ids after a restore", () => {
  const world = new World();
  const empty = world.snapshot();
  const added = cave().addTo(world);
  world.restore(empty);
  const crate = world.add(new Rectangle(0, 0, 1, 1));
  added.remove();
  assertSame([...world], [crate]);
});

test("events name their sources, even after a removal", () => {
  const [level, world] = [gate(), new World({ events: true })];
  const added = level.addTo(world, { sensor: ["Chest", "ramp"], ignore: "#3", offset: [0, 100] });
  world.add(new Rectangle(0, 110, 40, 8), { actor: true });
  added.tiles[0].set(1, 1, 0);
  world.remove(added.bodies[0]);
  const [chest, ramp] = [level.objects.pop(), { type: "ramp", layer: "Ground", properties: {} }];
  assert.deepEqual(
    world.drainEvents().map(({ sensor }) => added.source(sensor)),
    [ramp, chest, ramp, chest],
  );
  assert.deepEqual([added.source(new Rectangle(0, 0, 1, 1)), added.source(null)], [null, null]);
});

test("shapes give tiles their outlines", () => {
  const world = new World();
  const shapes = {
    ramp: [0, 1, 1, 0, 1, 1],
    "#3": [
      [0, 0.5],
      [1, 0.5],
      [1, 1],
      [0, 1],
    ],
  };
  gate().addTo(world, { solid: "Ground", shapes });
  assertNear(
    [13, 35].map((x) => world.raycast([x, -9], [x, 99]).point.y),
    [17, 5],
  );
});

test("read gets paths beside the level's, and what it throws comes out", () => {
  const thrown = new Error("mine");
  const failing = (path) => {
    throw Object.assign(thrown, { path });
  };
  assert.throws(
    () => cave({ path: "maps/cave.tmx", read: failing }),
    (error) => error === thrown,
  );
  assert.equal(thrown.path, "maps/cave.tsx");
  assert.throws(() => cave({ read: () => null }), /cave\.tsx/);
  assert.throws(() => cave({ read: undefined }), /"cave\.tsx": give loadLevel a read function/);
  assert.throws(() => cave({ read: async (name) => read(name) }), /not Promise/);
});

test("bad arguments are named, and add nothing", () => {
  assert.throws(() => loadLevel("levels/cave.tmx"), /is a path/);
  assert.throws(() => loadLevel(""), RangeError);
  assert.throws(() => loadLevel(undefined), TypeError);
  assert.throws(() => loadLevel(read("keep.ldtk")), /name one of Gate/);
  assert.throws(() => cave({ scale: 0 }), /scale is 0/);
  assert.throws(() => cave({ y_up: true }), /yUp/);
  assert.throws(() => cave({ read: "zip" }), /read must be a function/);
  assert.throws(() => cave().addTo({}), /world must be a World/);
  const world = new World();
  const refusals = [
    [{ solid: 12 }, /solid must be text/],
    [{ solid: "Grund" }, /Ground/],
    [{ shapes: [[0, 1]] }, /shapes/],
    [{ shapes: { ramp: [1, 2, 3] } }, /ramp/],
    [{ layer: 0.5 }, /layer/],
    [{ offset: [NaN, 0] }, /offset/],
  ];
  for (const [options, words] of refusals) assert.throws(() => cave().addTo(world, options), words);
  assert.deepEqual(world.queryRect([0, 0, 999, 999]), []);
});

test("a level is fetched with the files that it refers to", async (context) => {
  const asked = [];
  const referring = (source) => read("cave.tmx").toString().replace("cave.tsx", source);
  const files = {
    "/maps/the cave.tmx": referring("../sets/no #1?.tsx"),
    "/maps/broken.tmx": referring("gone.tsx"),
    "/sets/no #1?.tsx": read("cave.tsx"),
    "/keep.ldtk": read("keep.ldtk"),
  };
  const server = createServer(({ url }, response) => {
    if (url === "/moved")
      return response.writeHead(302, { location: "/maps/the%20cave.tmx?v=2" }).end();
    asked.push(decodeURIComponent(url.split("?")[0]));
    response.writeHead(asked.at(-1) in files ? 200 : 404).end(files[asked.at(-1)]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close().closeAllConnections());
  const site = `http://127.0.0.1:${server.address().port}`;

  const level = await fetchLevel(`${site}/moved`, { scale: 2 });
  assert.deepEqual([level.name, ...xy(level.size)], ["the cave", 1280, 480]);
  assert.deepEqual(asked, ["/maps/the cave.tmx", "/sets/no #1?.tsx"]);
  assert.equal((await fetchLevel(new URL("keep.ldtk", site), { name: "Gate" })).name, "Gate");
  assert.equal((await fetchLevels(`${site}/keep.ldtk`)).length, 2);
  await assert.rejects(fetchLevel(`${site}/maps/broken.tmx`), /maps\/gone\.tsx.*404/);
  await assert.rejects(fetchLevel(5), TypeError);
});
