// Link's boosters, bombs, new pairs and earned time. The page's clock is held, so the tests decide when a tick comes.

/** @import { Player } from "./player.js" */
import assert from "node:assert/strict";
import { scenario } from "./scenario.js";
import { noMotion, desktop, phone } from "./site.js";

/**
 * @param {Player} player
 * @param {object} level
 */
async function start(player, level) {
  await player.withClockHeld(() => player.openFile("link", level));
  await player.press("Start");
  await player.still();
}

/**
 * @param {Player} player
 * @param {number} ms
 */
async function wait(player, ms) {
  await player.page.clock.runFor(ms);
  await player.still();
}

/** Pauses for a minute, reloads the page and resumes.
 * @param {Player} player */
async function pauseAndReload(player) {
  const position = await player.position();
  await player.page.keyboard.press("p");
  await wait(player, 60000);
  await player.reload();
  await player.card.getByText("Paused").waitFor();
  await player.page.keyboard.press("p");
  await player.still();
  assert.deepEqual(await player.position(), position);
}

scenario("a bomb counts down across a pause and a reload, and its loss is kept", { ...phone, ...noMotion }, async (player) => {
  const countdowns = () => player.page.locator(".sprite:not(.selected) .countdown").allTextContents(); // a removed tile fades as selected
  await start(player, { seed: 1, rows: 4, cols: 4, bombs: ["3s", "8s"], time_limit: "20s", time_per_move: "2s", rules: { shift: "down" } });
  assert.deepEqual((await countdowns()).sort(), ["3", "8"]);
  await wait(player, 1000);
  await player.playHint(); // this move takes the first bomb
  assert.deepEqual([await countdowns(), await player.stat("Time")], [["7"], "0:21"]);

  await pauseAndReload(player);
  await wait(player, 6000);
  assert.deepEqual([await countdowns(), await player.stat("Bomb")], [["1"], "0:01"]);
  await wait(player, 1000);
  await player.reload();
  assert.match(await player.card.innerText(), /^A bomb exploded/);
  assert.equal((await player.cells(".exploded")).length, 1);
});

scenario("a game without a move waits for new pairs across a pause and a reload", { ...desktop, ...noMotion }, async (player) => {
  const glowing = player.page.locator(".pairs-coming");
  await start(player, { layout: ["1 2 # 3 3", "2 1 # # #"], shuffles: "none", new_pairs: { every: "6s", count: 1 } });
  await player.playHint();
  await wait(player, 2000);
  await pauseAndReload(player);
  assert.match(await player.message.innerText(), /^No pair can be joined/);
  assert.deepEqual([await player.stat("New pairs"), await glowing.count()], ["0:04", 0]);
  await wait(player, 2000);
  assert.equal(await glowing.count(), 1);
  await wait(player, 2000);
  assert.deepEqual([await player.message.innerText(), await player.page.locator(".sprite .mahjong").count()], ["New tiles have arrived.", 6]);
});

scenario("link's boosters are aimed, and stay spent across a pause and a reload", { ...phone, ...noMotion }, async (player) => {
  await start(player, { layout: ["1 2 3 3", "2 1 3 3"], goals: { tiles: [{ kind: 3, count: 4 }] }, boosters: { pair: 2, kind: 1 }, stars: [30, 5000] });
  await player.press(/^Pair/);
  await player.pick(await player.cell(0, 0), await player.cell(0, 1));
  await player.message.getByText("do not match").waitFor();
  await player.pick(await player.cell(0, 0), await player.cell(1, 1));
  await wait(player, 100);
  await pauseAndReload(player);
  assert.deepEqual([(await player.position()).board, await player.page.locator("[data-op=pair] i").innerText()], [". 2 3 3 2 . 3 3", "1"]);
  await player.press(/^Sweep/);
  await player.pick(await player.cell(1, 3));
  await player.still();
  await wait(player, 600);
  await player.card.getByRole("img", { name: "1 of 2 stars" }).waitFor();
});

scenario("a start card tells of bombs and new pairs even if an earlier level has them", { ...phone, ...noMotion }, async (player) => {
  await player.open("link/tempest");
  assert.match(await player.card.innerText(), /Clear 4 hearts[^]*Time bombs\.[^]*New pairs\. Every \d+ seconds/);
});

scenario("Shuffle revives a stuck game if it has its own count", { ...desktop, ...noMotion }, async (player) => {
  await player.openFile("link", { layout: ["1 2", "2 1"], shuffles: 1, auto_shuffles: "none" });
  await player.card.getByRole("button", { name: "Shuffle" }).click();
  await player.page.locator(".board[data-status=playing]").waitFor();
});

scenario("a picked tile stays picked when a tick moves the tile", desktop, async (player) => {
  // The 2s and the 4s go first. Then a new tile blocks each corridor, so the tick shuffles the board.
  const walls = "# # # # # # # # # # #";
  await start(player, { seed: 7, kinds: 30, layout: [walls, "# 1 2 2 1 # 3 4 4 3 #", walls], new_pairs: { every: "2s", count: 1 }, boosters: { pair: 1 } });
  for (const withBooster of [false, true]) {
    for (const col of [2, 3, 7, 8]) await player.pick(await player.cell(1, col));
    await player.still();
    if (withBooster) await player.page.keyboard.press("w");
    await player.pick(await player.cell(1, 1));
    await player.still();
    await wait(player, 2000);
    assert.deepEqual(await player.selected(), [{ row: 1, col: 8, tile: "1" }]);
    await player.pick(await player.cell(1, 9));
    await player.still();
    assert.equal(await player.stat("Score"), "30");
    await player.page.keyboard.press("p");
    await player.press("Restart");
  }
});
