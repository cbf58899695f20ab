// No game is lost: to another deal, another tab, a full storage or a new version.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scenario } from "./scenario.js";
import { calm, desktop, repository } from "./site.js";

const screen = { ...desktop, ...calm };

/** @param {string} name */
const released = (name) => JSON.parse(readFileSync(join(repository, "examples/internal/web/page/testdata/released", name), "utf8"));

/** Opens the page on what the first release stored.
 * @param {import("./player.js").Player} player */
async function upgrade(player) {
  await player.open("");
  await player.page.evaluate((stored) => Object.assign(localStorage, stored) && undefined, released("storage.json"));
}

scenario("what the first release stored opens", screen, async (player) => {
  await upgrade(player);
  for (const name of ["match3/fortress", "link/whirlpool", "merge/1"]) {
    const { seed, board, score } = released("shown.json")[name];
    await player.page.goto(`/#/${name}?seed=${seed}`);
    await player.page.locator(`.board.${name.split("/")[0]}`).waitFor();
    assert.deepEqual(await player.position(), { board: board.join(" "), score: score.toLocaleString("en-GB") });
  }
  await player.open("link");
  assert.match(await player.page.locator(".level").first().innerText(), /Best 480\s*In play/);
  assert.equal(await player.page.getByRole("alert").innerText(), "");
});

scenario("a game out of moves outlasts Levels, Back and Forward, and is revived", screen, async (player) => {
  const { page } = player;
  await upgrade(player);
  await player.open("match3/jelly-pond");
  const position = await player.position();
  assert.match(await player.card.innerText(), /Out of moves\s+Still missing: \d+ jelly[^]*give up this game/);
  await player.press("Levels");
  await player.press(/^Jelly pond.*In play/);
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

scenario("a hidden tab learns of a win elsewhere, and replaces no newer game", screen, async (old) => {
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
