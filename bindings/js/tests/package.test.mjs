import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";

import * as collide from "collide2d";
import ts from "typescript";
import { build } from "vite";

const require = createRequire(import.meta.url);
const pathOf = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const JOBS = ["world", "tabletop", "proximity"];

test("the package, the library and the workspace have one version", () => {
  const workspace = readFileSync(pathOf("Cargo.toml"), "utf8");
  assert.equal(collide.version, /^version = "(.*)"/m.exec(workspace)[1]);
  assert.equal(collide.version, require("collide2d/package.json").version);
});

test("require gives the same module as import", () => {
  assert.equal(require("collide2d"), collide);
});

test("the three jobs are the whole package, and classes keep their names", () => {
  const names = new Set(JOBS.flatMap((job) => Object.keys(require(`collide2d/${job}`))));
  assert.deepEqual(names, new Set(Object.keys(collide)));
  for (const [name, value] of Object.entries(collide)) {
    if (typeof value === "function") assert.equal(value.name, name);
  }
});

test("each script defines the global, with no module loader", () => {
  for (const name of ["collide", ...JOBS]) {
    const script = readFileSync(require.resolve(`collide2d/${name}.global.js`), "utf8");
    const page = { TextDecoder, TextEncoder };
    runInNewContext(script, page);
    assert.equal(page.collide.version, collide.version);
  }
});

test("the declarations compile in a strict project", () => {
  const options = { strict: true, types: [], module: ts.ModuleKind.NodeNext };
  const declarations = pathOf(require("collide2d/package.json").exports["."].types);
  const faults = ts.getPreEmitDiagnostics(ts.createProgram([declarations], options));
  assert.deepEqual(
    faults.map(({ messageText }) => messageText),
    [],
  );
});

test("Vite bundles it with no plug-in", async () => {
  const rollupOptions = { input: pathOf("tests/three_jobs.js") };
  const { output } = await build({ logLevel: "error", build: { write: false, rollupOptions } });
  const printed = execFileSync(process.execPath, ["--input-type=module"], {
    input: output[0].code,
  });
  assert.match(`${printed}`, /all three jobs work/);
});

test("a class that only the library makes says where to get one", () => {
  for (const name of ["Level", "Added", "Pairs", "Neighbors"]) {
    assert.throws(() => new collide[name](8, 10), new RegExp(`TypeError: .*${name} comes? from`));
  }
});
