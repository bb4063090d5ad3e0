import assert from "node:assert/strict";

import { PHONE, assertFits, middleOf, pick, testsOf, touch } from "./browser.mjs";

const test = testsOf("index.html");
const place = async (page) => (await page.textContent("#position")).split(", ").map(Number);
const errorOf = (page) => page.locator("#error:not(:empty)").textContent();

async function hold(page, key, milliseconds) {
  await page.keyboard.down(key);
  await page.clock.runFor(milliseconds);
  await page.keyboard.up(key);
}

test("the hero lands, runs up a slope, and stays there", async (page) => {
  await page.clock.runFor(500);
  assert.deepEqual(await place(page), [3 * 24, 16 * 24 - 22]);
  await hold(page, "ArrowRight", 900);
  await page.clock.runFor(50);
  // The slope rises one tile in two.
  assert.equal(await page.textContent("#floor"), "a slope of 27°");
  const stopped = await place(page);
  await page.clock.runFor(300);
  assert.deepEqual(await place(page), stopped);
});

test("the hero jumps up through a ledge, and drops down again", async (page) => {
  await hold(page, "ArrowRight", 400);
  await hold(page, "ArrowUp", 50);
  await page.clock.runFor(700);
  assert.equal(await page.textContent("#floor"), "a ledge");
  await hold(page, "ArrowDown", 50);
  await page.clock.runFor(500);
  assert.equal(await page.textContent("#floor"), "the ground");
});

test("it opens Tiled and LDtk files, and tells why it cannot", async (page) => {
  await pick(page, ["examples/levels/cave.tmx"]);
  assert.match(await errorOf(page), /needs cave\.tsx/);
  await pick(page, { "<b>.tmj": "{ cut" });
  assert.match(await page.locator("#error", { hasText: "<b>.tmj" }).textContent(), /line 1/);

  const levels = [["cave.tmx", "cave.tsx"], ["meadow.tmj"], ["keep.ldtk"]];
  let last;
  for (const files of levels) {
    await pick(
      page,
      files.map((name) => `examples/levels/${name}`),
    );
    await page.locator("[name=file] option", { hasText: files[0] }).waitFor({ state: "attached" });
    await page.clock.runFor(1000);
    assert.notEqual(await page.textContent("#floor"), "nothing");
    assert.notDeepEqual(await place(page), last);
    last = await place(page);
  }
});

test(
  "a thumb runs the hero on a phone",
  async (page) => {
    await assertFits(page);
    const button = await middleOf(page.getByLabel("Run right"));
    await touch(page, button, button, () => page.clock.runFor(300));
    assert.ok((await place(page))[0] > 100);
  },
  PHONE,
);
