// No game is lost: to another deal, another tab, a full storage or a new version.

/** @import { Player } from "./player.js" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scenario } from "./scenario.js";
import { noMotion, desktop, repository } from "./site.js";

const screen = { ...desktop, ...noMotion };

/** @type {(release: number, name: string) => string} */
const released = (release, name) => readFileSync(join(repository, `examples/internal/web/page/testdata/release-${release}`, name), "utf8");

/** Fills the storage with what a release stored.
 * @param {Player} player
 * @param {number} release */
async function upgrade(player, release) {
  await player.open("");
  await player.page.evaluate((stored) => Object.assign(localStorage, JSON.parse(stored)) && undefined, released(release, "storage.json"));
}

/** Checks that stored games show the board and score that a release showed.
 * @param {Player} player
 * @param {number} release
 * @param {string[]} names each of another game than the one before */
async function checkShown(player, release, names) {
  for (const name of names) {
    const { seed, board, score } = JSON.parse(released(release, "shown.json"))[name];
    await player.page.goto(`/#/${name}?seed=${seed}`);
    await player.page.locator(`.board.${name.split("/")[0]}`).waitFor();
    assert.deepEqual(await player.position(), { board: board.join(" "), score: score.toLocaleString("en-GB") });
  }
}

scenario("what the second release stored opens, and its unsent result is listed", screen, async (player) => {
  await upgrade(player, 2);
  await checkShown(player, 2, ["match3/hidden-spring", "slide/classic", "link/file", "match3/fireworks", "merge/2", "slide/file"]);
  await player.open("");
  assert.match(await player.page.locator(".unsent").innerText(), /^Merge, daily puzzle of 2026-12-30: won/);
  assert.equal(await player.page.getByRole("alert").innerText(), "");
});

scenario("the file that was opened last comes back with its warnings, and opening a file starts it", screen, async (player) => {
  const level = { seed: "0", rows: 4, cols: 4, kinds: 3 };
  await player.startFile("link", level);
  const dealt = await player.position();
  await player.playHint();
  await player.startFile("link", level);
  assert.deepEqual(await player.position(), dealt);
  await player.playHint();

  await player.openFile("link", { ...level, title: "Edited", move_limit: 1 });
  await player.reload();
  assert.match(await player.card.innerText(), /^Edited[^]*Warning: .*move_limit/);
});

scenario("what the third release stored opens, and its unsent results are listed", screen, async (player) => {
  await upgrade(player, 3);
  await checkShown(player, 3, ["match3/treasury", "link/courtyard", "slide/classic", "match3/beehive", "link/file", "merge/2", "slide/file"]);
  await player.open("");
  assert.match(await player.page.locator(".unsent").innerText(), /^Merge, daily puzzle of 2026-12-31[^]*Match 3, daily puzzle of 2027-01-01/);
  assert.equal(await player.page.getByRole("alert").innerText(), "");
});

scenario("what the first release stored opens", screen, async (player) => {
  await upgrade(player, 1);
  await checkShown(player, 1, ["match3/fortress", "link/whirlpool", "merge/1"]);
  await player.open("link");
  assert.match(await player.page.locator(".level").first().innerText(), /Best 480\s*In play/);
  assert.equal(await player.page.getByRole("alert").innerText(), "");
});

scenario("a game out of moves outlasts Levels, Back and Forward, and is revived", screen, async (player) => {
  const { page } = player;
  await upgrade(player, 1);
  await player.open("match3/jelly-pond");
  const position = await player.position();
  assert.match(await player.card.innerText(), /Out of moves\s+Still missing: \d+ layers of jelly[^]*give up this game/);
  await player.press("Levels");
  await player.press(/^4\. Jelly pond.*In play/);
  await player.card.waitFor();
  await page.goBack();
  await page.locator(".levels").waitFor();
  await page.goForward();
  await player.press("Add 5 moves");
  await player.still();
  assert.deepEqual([await player.position(), await player.stat("Moves left")], [position, "5"]);
});

scenario("a shared deal leaves the stored game alone through Restart, and still shows refusals", screen, async (player) => {
  await player.start("merge/1");
  await player.playPair();
  const position = await player.position();

  await player.start("merge/1?seed=7");
  await player.press("Pause");
  await player.press("Restart");
  const cells = await player.cells();
  await player.pick(cells[0], cells.filter((cell) => cell.tile !== cells[0].tile)[0]);
  await player.still();
  assert.match(await player.message.innerText(), /not equal\.\s+Your first move replaces/);

  await player.press("Pause");
  await player.press("Stored game");
  await player.press("Resume");
  assert.deepEqual(await player.position(), position);
});

scenario("a tab says when it has the only copy of a game, and a locked level shows its game in play", screen, async (player) => {
  await player.start("merge/3?seed=1");
  await player.playPair();
  const other = await player.otherTab();
  await other.start("merge/3?seed=2");
  await other.playPair();
  await player.message.getByText("Only this tab has this game").waitFor();

  const position = await other.position();
  await other.press("Levels");
  await other.press("Level 3, in play");
  await other.card.getByText("Paused").waitFor();
  assert.deepEqual(await other.position(), position);
});

/** For each game: the input that is the first thing to happen after the time limit.
 * @type {Record<string, (player: Player) => Promise<void>>} */
const lateInputs = {
  match3: async (player) => player.pick(await player.cell(0, 0)),
  link: ({ page }) => page.keyboard.press("h"),
  merge: async (player) => player.pick(await player.cell(0, 0)),
  slide: ({ page }) => page.keyboard.press("ArrowLeft"),
};

scenario("a game stays lost after an action just past its time limit and a reload", screen, async (player) => {
  const { page } = player;
  await player.withClockHeld(() => player.open(""));
  for (const [game, input] of Object.entries(lateInputs)) {
    await player.startFile(game, { time_limit: "1050ms" });
    await page.clock.runFor(1060); // the page's clock updates at 1000 and at 1100
    assert.equal(await player.stat("Time"), "0:01");
    await input(player);
    await player.still();
    await player.reload();
    assert.match(await player.card.innerText(), /^Out of time/, game);
  }
});

scenario("a hidden tab learns of a win in another tab, and replaces no newer game", screen, async (old) => {
  await old.start("merge/1?seed=1");
  await old.skipAhead({ leave: 2 });
  await old.hide(true);
  await old.card.getByText("Paused").waitFor();

  const newer = await old.otherTab();
  await newer.open("merge/1");
  await newer.press("Resume");
  await newer.finish(() => newer.playPair());
  await old.hide(false);
  await old.card.getByText("You win!").waitFor();

  await newer.press("New deal");
  await newer.playPair();
  const position = await newer.position();
  await newer.open("merge");
  assert.match(await newer.page.locator(".step.won").innerText(), /In play/);
  await old.message.getByText("another tab").waitFor();
  await old.press("Play again");
  await old.message.getByText("Your first move replaces").waitFor();
  await old.open("merge/1");
  assert.deepEqual(await old.position(), position);
});

scenario("a win in a full storage is stored once there is room", screen, async (player) => {
  const { page } = player;
  const alert = page.getByRole("alert");
  await player.start("merge/1?seed=1");
  await page.evaluate(() => {
    for (let size = 1 << 23, n = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler${n++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await player.skipAhead({ leave: 2 });
  await player.finish(() => player.playPair());
  assert.match(await alert.innerText(), /not storing/);
  assert.equal(await player.stored("tilekit/progress/merge"), null);

  await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("filler")).forEach((key) => localStorage.removeItem(key)));
  await player.press("Next level");
  await player.card.getByText("Level 2").waitFor();
  assert.equal(await alert.innerText(), "");
  await player.open("merge");
  assert.equal(await page.locator(".step.won").count(), 1);
});
