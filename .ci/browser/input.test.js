// Input acts only on what the player has seen and meant. These tests never depend
// on the machine's speed: they stop the page's clock or its animations.

/** @import { Player } from "./player.js" */
import assert from "node:assert/strict";
import { centre } from "./player.js";
import { scenario } from "./scenario.js";
import { noMotion, desktop, phone } from "./site.js";

const lastSecond = { rows: 8, cols: 8, time_limit: "1s", extra_time: "30s" };

/** For each way to keep playing: what the player does once a second.
 * @type {Record<string, (player: Player) => Promise<() => Promise<void>>>} */
const habits = {
  "taps on the board": async (player) => {
    const { x, y } = await centre(player.page.locator(".board"));
    return () => player.page.touchscreen.tap(x, y);
  },
  "taps on a tool": async (player) => {
    const { x, y } = await centre(player.page.locator("[data-op=hint]"));
    return () => player.page.touchscreen.tap(x, y);
  },
  "arrows, Enter and Space": async ({ page }) => async () => {
    for (const key of ["ArrowDown", "Enter", "ArrowRight", "Space"]) await page.keyboard.press(key);
  },
};

for (const [name, habit] of Object.entries(habits)) {
  scenario(`${name} do not hit the end card as time runs out`, { ...phone, ...noMotion }, async (player) => {
    const { page } = player;
    await player.withClockHeld(() => player.openFile("link", lastSecond));
    await player.press("Start");
    const keepPlaying = await habit(player);
    await page.clock.runFor(600);
    for (let i = 0; i < 6; i++) {
      await keepPlaying();
      await page.clock.runFor(1000);
    }
    assert.match(await player.card.innerText(), /Out of time\s+Still missing: 3\d pairs/);
    assert.equal(await player.stat("Time"), "0:00");

    await page.clock.runFor(1000);
    if (name.includes("Enter")) for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    else await player.press("Add 30 seconds");
    await player.still();
    assert.deepEqual([await player.card.count(), await player.stat("Time")], [0, "0:30"]);
  });
}

for (const [width, height] of [[390, 760], [360, 560], [568, 320], [1280, 760]]) {
  scenario(`at ${width}x${height} no button of an end card lies where the board was`, { ...noMotion, viewport: { width, height } }, async (player) => {
    // After its one move this game is stuck, and its card has six buttons.
    await player.startFile("match3", {
      seed: 1, layout: ["1 1 2 1", "# # # #", "3 4 5 c1"], rules: { colors: 9 }, goals: { crates: 1 }, shuffles: "none", hammers: 1, boosters: { swap: 1 },
    });
    const stage = await player.page.locator(".stage").evaluate((element) => element.getBoundingClientRect().toJSON());
    await player.playHint();
    await player.card.waitFor();
    const buttons = await player.card.locator(".actions > *").evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
    assert.equal(buttons.length, 6);
    for (const { top, right, bottom } of buttons) assert.ok((top >= stage.bottom || right <= stage.left) && bottom <= height);
  });
}

scenario("U undoes on an end card that offers Undo", { ...desktop, ...noMotion }, async (player) => {
  await player.startFile("merge", { layout: ["2 2 8"], move_limit: 1 });
  await player.finish(() => player.playPair());
  await player.page.keyboard.press("u");
  await player.still();
  assert.deepEqual([await player.card.count(), await player.position()], [0, { board: "2 2 8", score: "0" }]);
});

scenario("match3 follows the first of two fingers", { ...phone, ...noMotion }, async (player) => {
  await player.start("match3/meadow?seed=21");
  const dealt = await player.position();
  // Swapping (4, 1) and (4, 2) makes a match. The first finger rests to the right of both.
  const [from, to, resting] = [await player.cell(4, 1), await player.cell(4, 2), await player.cell(4, 5)];
  const nudged = { x: resting.x + 2, y: resting.y };
  await player.fingers("touchStart", { 0: resting });
  await player.fingers("touchStart", { 0: resting, 1: from });
  await player.fingers("touchMove", { 0: nudged, 1: from });
  await player.fingers("touchMove", { 0: nudged, 1: to });
  await player.fingers("touchEnd", { 1: to });
  await player.still();
  assert.deepEqual([await player.position(), await player.selected()], [dealt, []]);
  await player.fingers("touchEnd", { 0: nudged });

  // A second finger that comes and goes does not end the first finger's drag.
  await player.fingers("touchStart", { 0: from });
  await player.fingers("touchStart", { 0: from, 1: resting });
  await player.fingers("touchEnd", { 1: resting });
  await player.fingers("touchMove", { 0: to });
  await player.still();
  assert.equal(await player.stat("Moves left"), "19");
});

scenario("2048 follows the first of two fingers", { ...phone, ...noMotion }, async (player) => {
  await player.start("slide/classic?seed=1");
  const [from, other] = [await player.cell(1, 1), await player.cell(3, 3)];
  await player.fingers("touchStart", { 0: from });
  await player.fingers("touchStart", { 0: from, 1: other });
  await player.fingers("touchMove", { 0: from, 1: { x: other.x - 60, y: other.y } });
  await player.fingers("touchEnd", { 1: other });
  await player.still();
  assert.equal(await player.stat("Moves"), "0");
  const to = { x: from.x + 60, y: from.y };
  await player.fingers("touchMove", { 0: to });
  await player.still();
  assert.equal(await player.stat("Moves"), "1");

  // The first finger has made its move, and is still down.
  await player.fingers("touchStart", { 0: to, 1: other });
  await player.fingers("touchMove", { 0: to, 1: { x: other.x - 60, y: other.y } });
  await player.still();
  assert.equal(await player.stat("Moves"), "1");
});

for (const game of ["match3", "link", "merge", "slide"]) {
  scenario(`a button takes the first tap after a quick swipe in ${game}`, { ...phone, ...noMotion }, async (player) => {
    await player.startFile(game, { seed: "1" });
    const from = await player.cell(1, 1);
    if (game === "slide") from.y = (await centre(player.message)).y - 60; // 2048 also takes swipes beside its board
    await player.swipe(from, { ...from, x: from.x + 60 });
    await player.press("Pause");
    await player.card.getByText("Paused").waitFor();
  });
}

scenario("a held arrow repeats in 2048", { ...desktop, ...noMotion }, async (player) => {
  await player.startFile("slide", { seed: 1, rules: { layout: ["2 2 4 8 16 . . ."] } });
  for (let i = 0; i < 3; i++) await player.page.keyboard.down("ArrowLeft");
  await player.still();
  assert.equal(await player.stat("Moves"), "3");
});

scenario("a hint can be played although another tile was selected", { ...desktop, ...noMotion }, async (player) => {
  await player.start("merge/1?seed=1");
  await player.pick(await player.cell(2, 2));
  const pair = await player.hint();
  assert.deepEqual(await player.selected(), []);
  await player.pick(...pair);
  await player.still();
  assert.notEqual(await player.stat("Score"), "0");
});

scenario("the free swap is not spent on identical tiles", { ...desktop, ...noMotion }, async (player) => {
  await player.startFile("match3", { layout: ["1 1 2 1", "3 3 4 3"], boosters: { swap: 1 } });
  await player.press(/^Swap/);
  await player.pick(await player.cell(0, 0), await player.cell(0, 1));
  await player.message.getByText("Those two are the same").waitFor();
  assert.equal(await player.page.locator("[data-op=swap][aria-pressed=true] i").innerText(), "1");
});

scenario("a double click on Start picks no tile, and a later click does", { ...desktop, ...noMotion }, async (player) => {
  const { page } = player;
  await player.withClockHeld(() => player.open("link/classic?seed=1"));
  const { x, y } = await centre(player.card.locator(".primary"));
  await page.mouse.dblclick(x, y);
  await player.still();
  assert.deepEqual([await player.card.count(), await player.selected()], [0, []]);
  await page.clock.runFor(600);
  await page.mouse.click(x, y);
  await player.still();
  assert.equal((await player.selected()).length, 1);
});

scenario("a click on a tile that is about to slide picks that tile", desktop, async (player) => {
  await player.start("link/waterfall?seed=5");
  const seen = await player.cell(4, 5);
  await player.freeze(true);
  await player.pick(await player.cell(6, 4), await player.cell(6, 5), seen);
  await player.still();
  assert.deepEqual(await player.selected(), [{ row: 5, col: 5, tile: seen.tile }]);
});

scenario("a refused swap leaves nothing selected, and a drag during its bounce is played", desktop, async (player) => {
  await player.start("match3/meadow?seed=21");
  const [left, from, to] = [await player.cell(3, 1), await player.cell(4, 1), await player.cell(4, 2)];
  await player.pick(left, from);
  await player.still();
  assert.deepEqual([await player.selected(), await player.message.innerText()], [[], "That swap makes no match."]);

  await player.freeze(true);
  await player.drag(left, from);
  await player.drag(from, to);
  await player.freeze(false);
  await player.still();
  assert.equal(await player.stat("Moves left"), "19");
});

scenario("the hammer stays on until it hits, even in a game that is stuck", { ...desktop, ...noMotion }, async (player) => {
  await player.openFile("match3", { layout: ["# 1 2 c1", "# 3 4 5"], goals: { crates: 1 }, shuffles: "none", hammers: 1 });
  await player.press("Use the hammer");
  await player.pick(await player.cell(0, 0));
  await player.message.getByText("cannot hit that").waitFor();
  await player.drag(await player.cell(0, 1), await player.cell(0, 2));
  await player.message.getByText("The hammer is on").waitFor();
  await player.pick(await player.cell(0, 3));
  await player.card.getByText("You win!").waitFor();
});

scenario("more clicks do not delay the end card", { ...desktop, ...noMotion }, async (player) => {
  await player.withClockHeld(() => player.openFile("merge", { layout: ["2 2 8"], target: 4 }));
  await player.press("Start");
  await player.page.clock.runFor(600);
  await player.playPair();
  for (let i = 0; i < 3; i++) {
    await player.pick(await player.cell(0, 2));
    await player.page.clock.runFor(200);
  }
  assert.match(await player.card.innerText(), /You win!/);
});

scenario("a hammer switched on during a cascade stays on", desktop, async (player) => {
  await player.start("match3/meadow?seed=21");
  const swap = [await player.cell(4, 1), await player.cell(4, 2)];
  await player.freeze(true);
  await player.pick(...swap);
  await player.page.keyboard.press("x");
  await player.freeze(false);
  await player.still();
  assert.equal(await player.message.innerText(), "Pick one cell to hit.");
});
