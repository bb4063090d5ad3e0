// Starts Chromium and the playground's server, for the tests and for the manual's picture.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const ROOT = new URL("../../../", import.meta.url);
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const executablePath =
  process.env.COLLIDE_CHROMIUM ??
  process.env.PATH.split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find(existsSync);
const MISSING =
  "install Chromium (as by `apt install chromium`), or set COLLIDE_CHROMIUM to a Chrome's path";

export const pathOf = (path) => fileURLToPath(new URL(path, ROOT));

export async function launch() {
  assert.ok(executablePath, MISSING);
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

/** Runs what `npm run playground` runs, and gives the address that it prints. */
export async function serve() {
  const stdio = ["ignore", "pipe", "inherit"];
  const server = spawn(process.execPath, ["--import=tsx", "examples/web/serve.ts"], {
    cwd: ROOT,
    stdio,
  });
  const [printed] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  assert.match(`${printed}`, /http:/, "the playground did not start");
  return { address: /http:\S+/.exec(printed)[0], close: () => server.kill() };
}

let browser, server;

/**
 * Gives a `test` whose function gets a fresh page at `address`, which is a URL or a page of the
 * playground. Time stands still there but for `page.clock.runFor`, and any uncaught error fails it.
 */
export function testsOf(address) {
  after(async () => {
    for (const started of [browser, server]) await (await started)?.close();
  });
  return (name, run, device = DESKTOP) =>
    test(name, { skip: !executablePath && MISSING }, async (t) => {
      const url = URL.canParse(address) ? address : (await (server ??= serve())).address + address;
      const page = await (await (browser ??= launch())).newPage(device);
      t.after(() => page.close());
      const errors = [];
      page.on("pageerror", (error) => errors.push(error));
      await page.clock.pauseAt(0);
      await page.goto(`${url}`);
      await run(page);
      assert.deepEqual(errors, []);
    });
}

/** Picks files, given as their texts by their names, or as paths in the repository. */
export function pick(page, files) {
  const made = ([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  const given = Array.isArray(files) ? files.map(pathOf) : Object.entries(files).map(made);
  return page.setInputFiles("#files", given);
}

/** Drags a finger, or holds it down for as long as `during` takes. */
export async function touch(page, from, to, during) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", from);
  await send("touchMove", to);
  await during?.();
  await send("touchEnd");
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function assertFits(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(width, page.viewportSize().width, "the page scrolls sideways");
}
