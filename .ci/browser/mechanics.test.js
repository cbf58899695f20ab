// Plays a level with every mechanic of match3. After each animation the page
// itself logs an error if a tile, lock, tag, jelly or floor differs from the game's.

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

/** Starts to record each text that the elements of a selector show. Returns a function that gives the texts so far.
 * @param {Player} player
 * @param {string} selector */
async function record(player, selector) {
  const texts = await player.page.evaluateHandle((selector) => {
    /** @type {string[]} */
    const texts = [];
    new MutationObserver(() => {
      const text = [...document.querySelectorAll(selector)].map((element) => element.textContent).join(" ");
      if (text && text !== texts.at(-1)) texts.push(text);
    }).observe(document.body, { childList: true, subtree: true });
    return texts;
  }, selector);
  return () => texts.jsonValue();
}

scenario("the goals and the moves count down with the animation, and the finale is announced", { ...desktop, ...noMotion }, async (player) => {
  await player.startFile("match3", {
    seed: 1, layout: ["1 1 2 1 3", "3 4 5 6 7", "4 5 6 7 8"], rules: { colors: 9 }, mechanics: [{ name: "finale" }],
    goals: { tiles: [{ color: 1, count: 3 }] }, move_limit: 4,
  });
  const [counters, banner] = [await record(player, '.goal b, [data-stat="Moves left"] b'), await record(player, ".banner b")];
  await player.playHint();
  // Each text is the moves left, and then the hearts left.
  assert.deepEqual((await counters()).filter((text) => text !== "4 3"), ["3 3", "3 0", "2 0", "1 0", "0 0"]);
  assert.deepEqual([await banner(), await player.page.locator(".banner").count()], [["Finale!"], 0]);
});

scenario("a power-up's blast stops at a piece, spreads carpet, and breaks a large piece", desktop, async (player) => {
  const { page } = player;
  await player.startFile("match3", {
    seed: 1, power_ups: true, rules: { colors: 9 }, hammers: 1,
    layout: ["1 2 3 4 5 6 7", "hive 3 !- 5 box box 8", "5 6 7 8 box box 1"],
    floors: [". . . . . . .", ". . 1 . . . .", ". . . . . . ."],
    pieces: [
      { name: "hive", endless: true, hit_by: ["blast"] },
      { name: "box", rows: 2, cols: 2, layers: 2, hit_by: ["blast"], stops_blasts: true, becomes: ["*"] },
    ],
    mechanics: [{ name: "carpet" }], goals: { clear: ["box"], counts: [{ name: "hive", count: 9 }] },
  });
  const [rocket, corner] = [await player.cell(1, 2), await player.cell(2, 5)];
  const cellWidth = (await player.cell(1, 3)).x - rocket.x;
  const large = await page.locator(".sprite > .piece:visible").last().boundingBox();
  assert.equal(await page.locator(".sprite > .piece:visible").count(), 2);
  assert.deepEqual([large?.width, large?.height].map((side = 0) => Math.round(side / cellWidth)), [2, 2]);

  const points = await record(player, ".points");
  await player.freeze(true);
  await player.pick(rocket, rocket);
  const blast = await page.locator(".blast").evaluate((rect) => Number(rect.getAttribute("width")));
  assert.equal(Math.ceil(blast / cellWidth), 5, "the blast reaches from the hive to the box");
  await player.freeze(false);
  await checkSprites(player);
  assert.ok((await points()).some((text) => text.split(" ").includes("+1")), "the hive's event is shown");
  assert.deepEqual((await player.cells('.carpet[data-row="1"]')).map(({ col }) => col), [1, 2, 3]);
  assert.deepEqual(await page.locator(".goal b").allInnerTexts(), ["8", "1"]);

  await player.press("Hammer");
  await player.pick(corner);
  await checkSprites(player);
  assert.equal((await player.cells('[data-tile="!*"]')).length, 4);
  await page.keyboard.press("u");
  await checkSprites(player);
  assert.equal(await page.locator(".sprite > .piece:visible").count(), 2);
});

for (const [level, says] of Object.entries({
  "launch-pad": /Break \d+ lock layers[^]*Power-ups\./,
  "hen-house": /Collect \d+ chicks[^]*It leaves a chick behind[^]*A match of hearts/,
  "red-carpet": /Cover \d+ cells with carpet[^]*stops the blast[^]*Carpet\./,
  treasury: /remove every chest[^]*Safe\./,
  beehive: /Hit the hive \d+ times[^]*It never breaks/,
})) {
  scenario(`${level} explains itself, and leaves its sprites in place`, { ...phone, ...noMotion }, async (player) => {
    await player.open(`match3/${level}?seed=1`);
    assert.match(await player.card.innerText(), says);
    await player.press("Start");
    for (let i = 0; i < 4; i++) {
      await player.playHint();
      await checkSprites(player);
    }
  });
}
