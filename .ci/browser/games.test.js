// Plays each game from start to end, by mouse, touch and keys.

/** @import { Player } from "./player.js" */
import assert from "node:assert/strict";
import { scenario } from "./scenario.js";
import { noMotion, desktop, phone } from "./site.js";

/** @param {Player} player */
async function survivesReload(player) {
  const position = await player.position();
  assert.notEqual(position.score, "0");
  await player.reload();
  if (await player.card.count()) await player.press("Resume");
  assert.deepEqual(await player.position(), position);
}

scenario("match3 is finished by mouse, across a reload", { ...desktop, ...noMotion }, async (player) => {
  await player.start("match3/meadow?seed=1");
  await player.playHint();
  await survivesReload(player);
  assert.match(await (await player.finish(() => player.playHint())).innerText(), /You win!|Out of moves/);
});

scenario("match3 takes swipes and keys, and clicks in a cascade corrupt nothing", desktop, async (player) => {
  const { keyboard } = player.page;
  await player.start("match3/fortress?seed=1");
  const dealt = await player.position();
  const [from, to] = await player.hint();
  await player.drag(from, to);
  await player.still();
  const swiped = await player.position();
  assert.notEqual(swiped.score, "0");

  await keyboard.press("u");
  await player.still();
  assert.deepEqual(await player.position(), dealt);
  const arrow = `Arrow${to.row > from.row ? "Down" : "Right"}`;
  for (const key of ["Enter", arrow, "Space"]) await keyboard.press(key);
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

scenario("a free swap brings a piece down, and the win shows its stars", { ...desktop, ...noMotion }, async (player) => {
  await player.openFile("match3", {
    seed: "1", layout: ["1 1 2 1", "3 4 5 cherry", "4 5 3 2"], pieces: [{ name: "cherry", falls: true, exits: true }],
    goals: { counts: [{ name: "cherry", count: 1 }] }, boosters: { swap: 1 }, stars: [30, 1000000],
  });
  assert.match(await player.card.innerText(), /Bring down 1 cherry[^]*leaves by an exit[^]*Free swap/);
  await player.press("Start");
  await player.drag(await player.cell(0, 3), await player.cell(0, 2));
  await player.still();
  await player.press(/^Swap/);
  await player.still();
  await player.pick(await player.cell(1, 3), await player.cell(2, 3));
  await player.card.getByRole("img", { name: "1 of 2 stars" }).waitFor();
  assert.match(await player.card.innerText(), /You win!\s+[\d,]+ points short of the next star/);
});

scenario("link is won by touch, across a reload", { ...phone, ...noMotion }, async (player) => {
  await player.start("link/garden?seed=1");
  await player.playHint();
  await survivesReload(player);
  assert.match(await (await player.finish(() => player.playHint())).innerText(), /You win!\s+New record!/);
});

scenario("link plays itself while tiles shift, and a hidden tab stops its clock", phone, async (player) => {
  const { page } = player;
  await player.start("link/whirlpool?seed=1");
  await player.press("Autoplay");
  await player.card.getByText("sets no record").waitFor();
  await player.press("Play for me");
  await page.waitForFunction(() => document.querySelectorAll('.cell[data-tile="."]').length >= 6);
  await player.hide(true);
  await player.still();
  assert.match(await player.card.innerText(), /Paused/);
  const paused = [await player.stat("Time"), await player.position()];
  await page.waitForTimeout(1200);
  assert.deepEqual([await player.stat("Time"), await player.position()], paused);
});

scenario("merge is won by mouse, across a reload, and opens the next level", { ...desktop, ...noMotion }, async (player) => {
  const locked = player.page.locator(".step.locked");
  await player.open("merge");
  assert.equal(await locked.count(), 19);
  await player.press("Level 1");
  await player.press("Start");
  await player.playPair();
  await survivesReload(player);
  await player.skipAhead({ leave: 2 });
  assert.match(await (await player.finish(() => player.playPair())).innerText(), /You win!\s+New record!/);
  await player.press("Next level");
  await player.card.getByText("1,500 points").waitFor();
  await player.press("Start");
  await player.playPair();
  assert.match(await player.page.locator("h1").innerText(), /Level 2$/);

  await player.open("merge");
  assert.match(await player.page.locator(".step.won").innerText(), /^1\s+\d+:\d\d\.\d$/);
  assert.equal(await locked.count(), 18);
  await player.press("Unlock all");
  await player.press("Cancel");
  assert.equal(await locked.count(), 18);
  await player.press("Unlock all");
  await player.press("Unlock them");
  assert.equal(await locked.count(), 0);
});

scenario("2048 takes arrows and swipes, across a reload, and keeps going after its target", phone, async (player) => {
  const { page } = player;
  await player.openFile("slide", { seed: "1", rules: { target: 16 } });
  const beside = { x: 40, y: ((await player.message.boundingBox())?.y ?? 0) - 20 };
  for (const x of [0, 100]) await player.swipe(beside, { ...beside, x });
  await player.press("Start");
  assert.equal(await player.stat("Moves"), "0", "a swipe beside a card has played");
  await player.hint();
  const [, way = ""] = /^Try sliding (\w+)\.$/.exec(await player.message.innerText()) ?? [];
  await page.keyboard.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
  await player.still();
  assert.equal(await player.stat("Moves"), "1");

  let turn = 0;
  const swipe = async () => {
    const [x, y] = [[-60, 0], [0, 60], [60, 0]][turn++ % 3];
    const from = await player.cell(1, 1);
    await player.swipe(from, { x: from.x + x, y: from.y + y });
    await player.still();
    assert.equal(await page.locator(".sprite").count(), (await player.cells(':not([data-tile="."])')).length);
  };
  while ((await player.stat("Score")) === "0" && turn < 9) await swipe();
  await survivesReload(player);
  assert.match(await (await player.finish(swipe)).innerText(), /You win!/);

  const won = await player.position();
  await player.press("Keep going");
  await page.locator(".board[data-status=playing]").waitFor();
  assert.deepEqual([await player.card.count(), await player.position()], [0, won]);
  for (turn = 0; turn < 3;) await swipe();
  assert.notEqual((await player.position()).board, won.board);
  await survivesReload(player);
});

scenario("2048's boosters are aimed by mouse and by keys", { ...desktop, ...noMotion }, async (player) => {
  await player.openFile("slide", { rules: { layout: ["2 4 8 16"] }, boosters: { hammer: 1, swap: 1 } });
  await player.press("Use a swap");
  await player.pick(await player.cell(0, 0), await player.cell(0, 3));
  await player.press("Use the hammer");
  for (const key of ["ArrowLeft", "Enter"]) await player.page.keyboard.press(key);
  await player.still();
  assert.equal((await player.position()).board, "16 4 . 2");
});

scenario("a link shares a deal, and play goes on where storage throws", desktop, async (player) => {
  const seed = "18446744073709551615";
  await player.open(`match3/classic?seed=${seed}`);
  assert.ok(player.page.url().endsWith(seed));
  const dealt = await player.position();

  await player.page.addInitScript(() => Object.defineProperty(window, "localStorage", { get() { throw new Error("denied"); } }));
  await player.reload();
  assert.deepEqual(await player.position(), dealt);
  await player.press("Start");
  await player.playHint();
  assert.notEqual(await player.stat("Score"), "0");
  assert.match(await player.page.getByRole("alert").innerText(), /not storing/);
});

scenario("outside text stays text, and a damaged save is kept", { ...desktop, ...noMotion }, async (player) => {
  const { page } = player;
  const [key, markup] = ["tilekit/save/match3/classic", "<b id=x>hi"];
  await player.open(`link/classic?seed=${markup}`);
  assert.ok((await page.locator(".card").innerText()).includes(markup));
  assert.equal(await page.locator("#x").count(), 0);

  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [key, markup]);
  await player.start("match3/classic");
  await player.playHint();
  assert.match(await page.getByRole("alert").innerText(), /is damaged/);
  assert.equal(await player.stored(key), markup);
  await player.press("Set aside");
  assert.equal(await player.stored(`${key}/unreadable/1`), markup);
  await survivesReload(player);
});
