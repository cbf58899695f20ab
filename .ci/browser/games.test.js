// Plays the browser example in a real Chromium. No test knows a deal in advance.

/** @import { Player } from "./player.js" */
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { desktop, phone, startSite } from "./site.js";

/** @type {Awaited<ReturnType<typeof startSite>>} */
let site;
before(async () => { site = await startSite(); });
after(() => site?.stop());

// Long games are played without motion, which is quicker.
const calm = { reducedMotion: /** @type {const} */ ("reduce") };

/**
 * A test in a tab of its own, which must log no error.
 * @param {string} name
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {(player: Player) => Promise<void>} body
 */
function scenario(name, options, body) {
  test(name, async (t) => {
    const player = await site.player(options);
    t.after(() => player.page.context().close());
    await body(player);
    assert.deepEqual(player.errors, []);
  });
}

/** @param {Player} player */
async function survivesReload(player) {
  const position = await player.position();
  assert.notEqual(position.score, "0");
  await player.reload();
  if (await player.card.count()) await player.press("Resume");
  assert.deepEqual(await player.position(), position);
}

scenario("match3 is finished by mouse, across a reload", { ...desktop, ...calm }, async (player) => {
  await player.open("match3/meadow?seed=1");
  await player.playHint();
  await survivesReload(player);
  assert.match(await (await player.finish(() => player.playHint())).innerText(), /You win!|Out of moves/);
});

scenario("match3 takes swipes and keys, and clicks in a cascade corrupt nothing", desktop, async (player) => {
  const { mouse, keyboard } = player.page;
  await player.open("match3/fortress?seed=1");
  const dealt = await player.position();
  const [from, to] = await player.hint();
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(to.x, to.y, { steps: 3 });
  await mouse.up();
  await player.still();
  const swiped = await player.position();
  assert.notEqual(swiped.score, "0");

  await keyboard.press("u");
  await player.still();
  assert.deepEqual(await player.position(), dealt);
  for (const key of ["Enter", to.row > from.row ? "ArrowDown" : "ArrowRight", "Space"]) await keyboard.press(key);
  await player.still();
  assert.deepEqual(await player.position(), swiped);

  await player.press("Hammer");
  await player.pick(from);
  await player.still();
  assert.notEqual(await player.stat("Score"), swiped.score);

  for (let i = 0; i < 3; i++) {
    const pair = await player.hint();
    await player.pick(...pair, ...pair, pair[0], pair[0]);
    await player.still();
  }
  await survivesReload(player);
});

scenario("link is won by touch, across a reload", { ...phone, ...calm }, async (player) => {
  await player.open("link/garden?seed=1");
  await player.press("Start");
  await player.playHint();
  await survivesReload(player);
  assert.match(await (await player.finish(() => player.playHint())).innerText(), /You win!\s+New record!/);
});

scenario("link plays itself while tiles shift, and a hidden tab stops its clock", phone, async (player) => {
  const { page } = player;
  await player.open("link/whirlpool?seed=1");
  await player.press("Start");
  await player.press("Autoplay");
  await page.waitForFunction(() => document.querySelectorAll('.cell[data-tile="."]').length >= 6);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await player.still();
  assert.match(await player.card.innerText(), /Paused/);
  const paused = [await player.stat("Time"), await player.position()];
  await page.waitForTimeout(1200);
  assert.deepEqual([await player.stat("Time"), await player.position()], paused);
});

scenario("link runs out of time, and a booster revives it", { ...desktop, ...calm }, async (player) => {
  await player.open("link/waterfall?seed=1");
  await player.press("Start");
  await player.still();
  await player.page.evaluate(() => tilekit(JSON.stringify({ op: "tick", passed: 3600000 })));
  await player.card.getByText("Out of time").waitFor();
  assert.equal(await player.stat("Time"), "0:00");
  await player.press(/^Add \d+ seconds/);
  await player.playHint();
  assert.notEqual(await player.stat("Score"), "0");
});

scenario("merge is won by mouse, across a reload, and opens the next level", { ...desktop, ...calm }, async (player) => {
  const locked = player.page.locator(".step.locked");
  await player.open("merge");
  assert.equal(await locked.count(), 19);
  await player.press("Level 1");
  await player.press("Start");
  await player.playPair();
  await survivesReload(player);
  assert.match(await (await player.finish(() => player.playPair())).innerText(), /You win!\s+New record!/);
  await player.press("Next level");
  await player.playPair();
  assert.match(await player.page.locator("h1").innerText(), /Level 2$/);

  await player.open("merge");
  assert.match(await player.page.locator(".step.won").innerText(), /^1\s+\d+:\d\d\.\d$/);
  assert.equal(await locked.count(), 18);
  await player.press("Unlock all");
  assert.equal(await locked.count(), 0);
});

scenario("the server accepts an honest daily game, and refuses an altered one", { ...phone, ...calm }, async (player) => {
  const { page } = player;
  await player.open("merge/daily");
  await player.press("Start");
  const card = await player.finish(() => player.playPair());
  await card.getByText(`Verified by the server: ${await player.stat("Score")} points`).waitFor();

  await page.route("**/api/daily/merge/*", (route) => {
    const altered = route.request().postData()?.replace(/"score":\s*(\d+)/, (_, n) => `"score":${Number(n) + 2}`);
    return route.continue({ postData: altered });
  });
  await player.reload();
  await card.getByText("Not verified: invalid save").waitFor();
  player.errors = player.errors.filter((error) => !error.includes("422"));
});

scenario("a link shares a deal, and play goes on where storage throws", desktop, async (player) => {
  const seed = "18446744073709551615";
  await player.open(`match3/classic?seed=${seed}`);
  assert.ok(player.page.url().endsWith(seed));
  const dealt = await player.position();

  await player.page.addInitScript(() => Object.defineProperty(window, "localStorage", { get() { throw new Error("denied"); } }));
  await player.reload();
  assert.deepEqual(await player.position(), dealt);
  await player.playHint();
  assert.notEqual(await player.stat("Score"), "0");
  assert.match(await player.page.getByRole("alert").innerText(), /not storing/);
});

scenario("outside text stays text, and a damaged save is kept", { ...desktop, ...calm }, async (player) => {
  const { page } = player;
  const [key, markup] = ["tilekit/save/match3/classic", "<b id=x>hi"];
  await player.open(`link/classic?seed=${markup}`);
  assert.ok((await page.locator(".card").innerText()).includes(markup));
  assert.equal(await page.locator("#x").count(), 0);

  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [key, markup]);
  await player.open("match3/classic");
  await player.playHint();
  assert.match(await page.getByRole("alert").innerText(), /is damaged/);
  assert.equal(await player.stored(key), markup);
  await player.press("Set aside");
  assert.equal(await player.stored(`${key}/unreadable/1`), markup);
  await survivesReload(player);
});
