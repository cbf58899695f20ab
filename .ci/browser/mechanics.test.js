// Plays a level with every mechanic of match3. After each animation the page
// itself logs an error if a tile, lock, tag or jelly differs from the game's.

/** @import { Player } from "./player.js" */
import assert from "node:assert/strict";
import { scenario } from "./scenario.js";
import { noMotion, desktop, phone } from "./site.js";

/** Builds a layer of the level from its rows that are not empty.
 * @param {Record<number, string>} rows */
const layer = (rows) => Array.from({ length: 6 }, (_, row) => rows[row] ?? ". . . . . . .");

const level = {
  seed: 1,
  layout: ["? ? ? _ ? ? ?", "? ? ? _ ? # ?", "1^ ? ? _ ? ? ?", "2| ? ? _ ? ? ?", "? ? ? _ ? ? cherry", "? ? moss _ ice 3* 4-"],
  jelly: layer({ 3: "2 1 . . . . .", 5: ". . 1 . . 3 ." }),
  locks: layer({ 4: ". . . . 2 . ." }),
  tags: layer({ 0: ". . . . . . 40" }),
  sources: layer({ 0: "x x x . . x x", 2: ". . . . . x ." }),
  portals: [{ from: { row: 5, col: 0 }, to: { row: 0, col: 4 } }],
  pieces: [{ name: "cherry", falls: true, exits: true }, { name: "moss" }, { name: "ice", layers: 3, hit_by: ["blast"] }],
  mechanics: [
    { name: "spread", params: { piece: "moss" } },
    { name: "drop", params: { piece: "cherry", every: 2, total: 1 } },
    { name: "conveyor", params: { cells: [0, 1, 2].map((col) => ({ row: 1, col })) } },
    { name: "gift", params: { tiles: ["*"] } },
    { name: "countdown" },
    { name: "finale" },
  ],
  rules: { colors: 6, specials: true }, flyers: true, taps: true, boosters: { swap: 1 },
  goals: { counts: [{ name: "cherry", count: 1 }] }, move_limit: 4,
};

/** Checks that each tile has one sprite, drawn whole on its cell.
 * @param {Player} player */
async function checkSprites(player) {
  await player.still();
  /** @param {string} selector */
  const drawn = (selector) => player.page.locator(selector).evaluateAll((all) => all.map((element) => {
    const { x, y, width } = element.getBoundingClientRect();
    return [element.dataset.tile, ...[x, y, width].map(Math.round), getComputedStyle(element).opacity].join(" ");
  }).sort());
  assert.deepEqual(await drawn(".sprite, .flight"), await drawn('.cell:not([data-tile="."], [data-tile="_"])'));
}

for (const [name, options] of Object.entries({ "in motion": desktop, "with less motion": { ...phone, ...noMotion } })) {
  scenario(`every mechanic leaves its sprites in place, ${name}`, options, async (player) => {
    await player.startFile("match3", level);
    const labels = await player.page.locator(".cell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel).join("\n"));
    for (const label of [/^heart flyer$/m, /on 2 layers of jelly/, /2 locks/, /countdown 40, source/, /^ice with 3 layers, exit$/m, /portal A to row 1, column 5/, /conveyor to row 2, column 1/]) {
      assert.match(labels, label);
    }

    await player.press(/^Swap/);
    await player.pick(await player.cell(0, 0), await player.cell(0, 1));
    await checkSprites(player);

    await player.drag(await player.cell(2, 0), await player.cell(3, 0)); // the flyer carries the stripe
    await checkSprites(player);
    assert.notEqual(await player.stat("Score"), "0");

    await player.finish(async () => {
      const [special] = await player.cells(':is([data-tile$="*"], [data-tile$="-"], [data-tile$="|"])[data-row="5"]');
      const [from, to = from] = special ? [special] : await player.hint();
      await player.pick(from, to);
      await checkSprites(player);
    });
    assert.deepEqual(await player.cells('[data-row="4"][data-col="6"][data-tile="p1"]'), [], "the cherry has left");
  });
}

scenario("tiles go through a portal, and a finale is played out", desktop, async (player) => {
  await player.startFile("match3", {
    seed: 1, layout: ["1 2 3 _ 5| 2 3", "2 3 4 _ 6 3 4", "4 1 2 _ 6 1 2"], rules: { colors: 6, specials: true }, taps: true,
    portals: [{ from: { row: 2, col: 0 }, to: { row: 0, col: 4 } }],
    mechanics: [{ name: "finale" }], goals: { score: 10 }, move_limit: 3,
  });
  const stripe = await player.cell(0, 4);
  await player.pick(stripe, stripe);
  await checkSprites(player);
  assert.equal(await player.page.locator(".board").getAttribute("data-status"), "won");
  assert.ok(Number((await player.stat("Score")).replaceAll(",", "")) > 30, "the finale adds to the tap's 30");
});
