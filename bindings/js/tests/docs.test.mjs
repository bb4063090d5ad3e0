// Each `js` block of the manual runs as a module of its own, in a folder with the sample levels.

import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import assert from "node:assert/strict";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../../../", import.meta.url));
const guides = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
const pages = ["README.md", ...guides.map((name) => `docs/${name}`)];

const folder = mkdtempSync(join(tmpdir(), "collide-"));
cpSync(join(root, "examples/levels"), join(folder, "levels"), { recursive: true });
process.chdir(folder);
after(() => {
  process.chdir(root);
  rmSync(folder, { recursive: true });
});

console.assert = assert.ok;

// A module that is only a string has no folder from which to find the package.
const resolved = (code) =>
  code.replace(/"(collide2d.*?)"/g, (_, name) => JSON.stringify(import.meta.resolve(name)));
const run = (code) => import(`data:text/javascript,${encodeURIComponent(resolved(code))}`);

for (const page of pages) {
  const blocks = readFileSync(join(root, page), "utf8").matchAll(/^```js\r?\n(.*?)^```/gms);
  for (const [index, [, code]] of [...blocks].entries()) {
    test(`${page}, block ${index + 1}`, () => run(code));
  }
}

test("an example that is wrong fails", () => assert.rejects(run("console.assert(1 === 2)")));
