import assert from "node:assert/strict";

import { PHONE, assertFits, middleOf, pick, testsOf, touch } from "./browser.mjs";

const test = testsOf("table.html");
const piece = (page, name) => page.locator(`#stage [aria-label="${name}"]`);

async function row(page, name) {
  const cells = page.locator("#answers tr", { hasText: name }).locator("td");
  const [, hit, away, cover] = await cells.allTextContents();
  return { hit, away, cover };
}

test("a token that is dragged into a blast is wholly hit", async (page) => {
  assert.equal((await row(page, "wizard")).hit, "");
  const from = await middleOf(piece(page, "wizard"));
  const to = await middleOf(piece(page, "fireball").locator("circle"));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x - 40, to.y);
  await page.mouse.up();
  assert.equal((await row(page, "wizard")).hit, "100%");
});

test("the keyboard shuts a door and moves a token", async (page) => {
  assert.notEqual((await row(page, "cook")).hit, "");
  await piece(page, "kitchen door").press("Enter");
  // He is nine squares from the wizard.
  assert.deepEqual(await row(page, "cook"), { hit: "", away: "45 ft", cover: "total" });
  await piece(page, "cook").press("ArrowRight");
  assert.equal((await row(page, "cook")).away, "50 ft");
});

test("the method and the grid change the answers", async (page) => {
  const byArea = await page.textContent("#answers");
  await page.getByText("Cells", { exact: true }).click();
  assert.notEqual(await page.textContent("#answers"), byArea);
  await page.getByText("None", { exact: true }).click();
  assert.ok(await page.isChecked("[value=area]"));
  assert.equal(await page.textContent("#error"), "");
});

test("a scene's names stay text, and a bad file leaves the table as it was", async (page) => {
  const name = "<img src=x onerror=alert(1)>";
  const scene = { grid: { type: 1, size: 100, distance: 5 }, tokens: [{ name, x: 0, y: 0 }] };
  await pick(page, { "scene.json": JSON.stringify(scene) });
  await page.locator("#answers td", { hasText: name }).waitFor();
  await pick(page, { "cut.json": "{" });
  assert.match(await page.locator("#error:not(:empty)").textContent(), /cut\.json.*line 1/);
  assert.equal(await page.locator("#answers td").first().textContent(), name);
  assert.equal(await page.locator("main img").count(), 0);
});

test(
  "a finger drags a token on a phone",
  async (page) => {
    await assertFits(page);
    const to = await middleOf(piece(page, "fireball").locator("circle"));
    await touch(page, await middleOf(piece(page, "wizard")), { x: to.x - 15, y: to.y });
    assert.equal((await row(page, "wizard")).hit, "100%");
  },
  PHONE,
);
