// Plays a short game of each kind in Firefox. Playwright can drive only its own
// build of Firefox, so these tests use Puppeteer and WebDriver BiDi.

/** @import { Page } from "puppeteer-core" */
import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "puppeteer-core";
import { site } from "./scenario.js";
import { desktop, findBrowser } from "./site.js";

/** @param {Page} page */
const still = (page) => page.waitForSelector(".cells:not([aria-busy=true])");

/** @param {Page} page */
async function clickHint(page) {
  await page.keyboard.press("h");
  await still(page);
  for (const cell of await page.$$(".cell.hinted")) await cell.click();
}

/** @param {Page} page */
async function slideAround(page) {
  for (const key of /** @type {const} */ (["ArrowLeft", "ArrowDown", "ArrowRight"])) await page.keyboard.press(key);
}

/** @type {[string, object, (page: Page) => Promise<void>][]} */
const games = [
  ["match3", { seed: "1", rows: 6, cols: 6, rules: { specials: true }, goals: { score: 400 } }, clickHint],
  ["link", { seed: "1", rows: 2, cols: 4, kinds: 3, rules: { shift: "down" } }, clickHint],
  ["merge", { seed: "1", target: 24 }, clickHint],
  ["slide", { seed: "1", rules: { target: 16 } }, slideAround],
];

test("Firefox", async (t) => {
  const { url } = await site();
  const dir = await mkdtemp(join(tmpdir(), "tilekit-firefox-"));
  t.after(() => rm(dir, { recursive: true }));
  const browser = await launch({ browser: "firefox", executablePath: findBrowser("FIREFOX", "firefox-esr", "firefox"), defaultViewport: desktop.viewport, timeout: 120000 });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(60000);
  /** @type {string[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));

  for (const [game, level, move] of games) {
    await t.test(`${game} is won, and the win outlasts a reload`, async () => {
      const file = join(dir, `${game}.json`);
      await writeFile(file, JSON.stringify(level));
      await page.goto("about:blank");
      await page.goto(`${url}#/${game}`);
      await (await page.waitForSelector("input[type=file]"))?.uploadFile(file);
      await page.locator(".card .primary").click();
      await sleep(550); // or the next click could be the rest of a double click
      for (let moves = 0; await page.$(".board[data-status=playing]"); moves++) {
        assert.ok(moves < 50, "the game does not end");
        await move(page);
        await still(page);
      }
      await page.waitForSelector(".card.won");
      await page.reload();
      await page.waitForSelector(".card.won");
      assert.deepEqual(errors, []);
    });
  }
});
