import assert from "node:assert/strict";

import { PHONE, ROOT, assertFits, testsOf } from "./browser.mjs";

const test = testsOf("atoms.html");
const count = async (page, id) => Number((await page.textContent(id)).replaceAll(",", ""));

test("atoms recolour and eat each other", async (page) => {
  await page.clock.runFor(500);
  assert.ok((await count(page, "#recolored")) > 0);
  assert.ok((await count(page, "#eaten")) > 0);
});

test("100,000 atoms have as many links as their density says", async (page) => {
  await page.locator("[name=count]").press("End");
  await page.clock.runFor(20);
  assert.equal(await count(page, "#atoms"), 100_000);
  // Each has 1,500 square pixels to itself, and reaches 55.
  const expected = (100_000 * Math.PI * 55 ** 2) / 1500 / 2;
  assert.ok(Math.abs((await count(page, "#links")) / expected - 1) < 0.02);
});

test("the atoms fit a phone", assertFits, PHONE);

testsOf(new URL("examples/p5/index.html", ROOT))("the p5 sketch runs from a file", async (page) => {
  await page.clock.resume();
  await page.waitForFunction("window.frameCount > 5 && atoms.some((atom) => atom.radius > 3)");
});
