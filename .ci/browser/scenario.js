// Starts one site for all tests, and defines a test that plays on it.

/** @import { Player } from "./player.js" */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startSite } from "./site.js";

/** @type {ReturnType<typeof startSite> | undefined} */
let started;
export const site = () => (started ??= startSite());
after(async () => (await started)?.stop());

/**
 * A test with empty storage of its own, in which the page must log no error.
 * @param {string} name
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {(player: Player) => Promise<void>} body
 */
export function scenario(name, options, body) {
  test(name, async () => {
    const player = await (await site()).player(options);
    try {
      await body(player);
      // The browser itself logs the daily requests that a test makes fail.
      assert.deepEqual(player.errors.filter((error) => !/^Failed to load resource.*\/api\/daily\//.test(error)), []);
    } finally {
      await player.page.context().close();
    }
  });
}
