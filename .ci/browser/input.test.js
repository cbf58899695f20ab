// Input lands only on what the player has seen. Timing is never left to the
// machine: these tests hold the page's clock or its animations.

/** @import { Player } from "./player.js" */
import assert from "node:assert/strict";
import { centre } from "./player.js";
import { scenario } from "./scenario.js";
import { calm, desktop, phone } from "./site.js";

/** Opens a game in which time then passes only by page.clock.runFor.
 * @param {Player} player
 * @param {() => Promise<void>} open */
async function withClockHeld({ page }, open) {
  await page.clock.install({ time: 0 });
  await open();
  await page.clock.pauseAt(3600000);
}

/** @param {Player} player */
const selected = async (player) => (await player.cells("[aria-selected=true]")).map(({ row, col, tile }) => ({ row, col, tile }));

for (const input of ["tap", "Enter"]) {
  scenario(`${input} after ${input} as time runs out does not hit the end card`, { ...phone, ...calm }, async (player) => {
    const { page } = player;
    await withClockHeld(player, () => player.openFile("link", { rows: 6, cols: 6, time_limit: "1s", extra_time: "30s" }));
    await player.press("Start");
    /** @type {{ x: number, y: number }} */
    let point = await player.cell(3, 3);
    for (let i = 0; i < 10; i++) {
      await page.clock.runFor(300);
      if (await player.card.count()) point = await centre(player.card.locator(".primary"));
      await (input === "tap" ? page.touchscreen.tap(point.x, point.y) : page.keyboard.press("Enter"));
    }
    assert.match(await player.card.innerText(), /Out of time\s+Still missing: 18 pairs/);
    assert.equal(await player.stat("Time"), "0:00");

    await page.clock.runFor(1000);
    await (input === "tap" ? player.press("Add 30 seconds") : page.keyboard.press("Enter"));
    await player.still();
    assert.deepEqual([await player.card.count(), await player.stat("Time")], [0, "0:30"]);
  });
}

scenario("a double click on Start picks no tile, and a later click does", { ...desktop, ...calm }, async (player) => {
  const { page } = player;
  await withClockHeld(player, () => player.open("link/classic?seed=1"));
  const { x, y } = await centre(player.card.locator(".primary"));
  await page.mouse.dblclick(x, y);
  await player.still();
  assert.deepEqual([await player.card.count(), await selected(player)], [0, []]);
  await page.clock.runFor(600);
  await page.mouse.click(x, y);
  await player.still();
  assert.equal((await selected(player)).length, 1);
});

scenario("a click on a tile that is about to slide picks that tile", desktop, async (player) => {
  await player.start("link/waterfall?seed=5");
  const seen = await player.cell(4, 5);
  await player.freeze(true);
  await player.pick(await player.cell(6, 4), await player.cell(6, 5), seen);
  await player.still();
  assert.deepEqual(await selected(player), [{ row: 5, col: 5, tile: seen.tile }]);
});

scenario("a refused swap leaves nothing selected, and its bounce holds no drag up", desktop, async (player) => {
  await player.start("match3/meadow?seed=21");
  const [left, from, to] = [await player.cell(3, 1), await player.cell(4, 1), await player.cell(4, 2)];
  await player.pick(left, from);
  await player.still();
  assert.deepEqual([await selected(player), await player.message.innerText()], [[], "That swap lines up nothing."]);

  await player.freeze(true);
  await player.drag(left, from);
  await player.drag(from, to);
  await player.freeze(false);
  await player.still();
  assert.equal(await player.stat("Moves left"), "19");
});

scenario("the hammer stays out until it hits, even in a game that is stuck", { ...desktop, ...calm }, async (player) => {
  await player.openFile("match3", { layout: ["# 1 2 c1", "# 3 4 5"], goals: { crates: 1 }, shuffles: "none", hammers: 1 });
  await player.press("Use the hammer");
  await player.pick(await player.cell(0, 0));
  await player.message.getByText("cannot hit that").waitFor();
  await player.drag(await player.cell(0, 1), await player.cell(0, 2));
  await player.message.getByText("The hammer is out").waitFor();
  await player.pick(await player.cell(0, 3));
  await player.card.getByText("You win!").waitFor();
});

scenario("clicking on does not hold the end card back", { ...desktop, ...calm }, async (player) => {
  await withClockHeld(player, () => player.openFile("merge", { layout: ["2 2 8"], target: 4 }));
  await player.press("Start");
  await player.page.clock.runFor(600);
  await player.playPair();
  for (let i = 0; i < 3; i++) {
    await player.pick(await player.cell(0, 2));
    await player.page.clock.runFor(200);
  }
  assert.match(await player.card.innerText(), /You win!/);
});

scenario("a hammer taken up during a cascade stays out", desktop, async (player) => {
  await player.start("match3/meadow?seed=21");
  const swap = [await player.cell(4, 1), await player.cell(4, 2)];
  await player.freeze(true);
  await player.pick(...swap);
  await player.page.keyboard.press("x");
  await player.freeze(false);
  await player.still();
  assert.equal(await player.message.innerText(), "Pick one cell to smash.");
});
