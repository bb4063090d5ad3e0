import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";

import * as collide from "collide2d";

const require = createRequire(import.meta.url);

test("the package, the library and the workspace have one version", () => {
  const workspace = readFileSync(new URL("../../../Cargo.toml", import.meta.url), "utf8");
  assert.equal(collide.version, /^version = "(.*)"/m.exec(workspace)[1]);
  assert.equal(collide.version, require("collide2d/package.json").version);
});

test("require gives the same module as import", () => {
  assert.equal(require("collide2d"), collide);
});
