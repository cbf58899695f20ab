// The screen says what the rules are and what went wrong, and fits a small phone.

import assert from "node:assert/strict";
import { scenario } from "./scenario.js";
import { noMotion, desktop, phone } from "./site.js";

scenario("a start card has the goal and what is new, and folds the rest away", { ...phone, ...noMotion }, async (player) => {
  await player.open("match3/warehouse");
  const shown = await player.card.innerText();
  assert.match(shown, /Break 14 crates in 25 moves[^]*Swaps\. Swap two[^]*Crates\. A match next to[^]*its blast hits/);
  assert.doesNotMatch(shown, /Stripes\./);
  await player.card.getByText("Other rules and keys").click();
  assert.match(await player.card.innerText(), /Stripes[^]*Hammer\..*cannot hit walls or empty cells[^]*X hammer/);
  await player.press("Start");
  await player.press("Pause");
  assert.match(await player.card.innerText(), /^Paused\s+Break 14 crates\s+Still missing: 14 crates/);
});

scenario("2048 says why a game has ended after Keep going", { ...desktop, ...noMotion }, async (player) => {
  await player.startFile("slide", { rules: { layout: ["4 4 ."], spawns: [2], target: 8 } });
  const slideLeft = async () => (await player.page.keyboard.press("ArrowLeft"), player.still());
  await player.finish(slideLeft);
  await player.press("Keep going");
  await player.still();
  const slideBothWays = async () => (await player.page.keyboard.press("ArrowRight"), slideLeft());
  assert.match(await (await player.finish(slideBothWays)).innerText(), /^No move is left\s+You have met the goal/);
});

scenario("a level file is drawn as it is written", { ...desktop, ...noMotion }, async (player) => {
  await player.openFile("link", { rows: 12, cols: 3 });
  assert.equal((await player.cell(11, 0)).x, (await player.cell(0, 0)).x);
});

scenario("link says why it refuses, and autoplay says that there is no solution", { ...desktop, ...noMotion }, async (player) => {
  await player.startFile("link", { layout: ["1 2 # 3 3", "2 1 # # #"] });
  await player.pick(await player.cell(0, 0), await player.cell(0, 1));
  await player.message.getByText("do not match").waitFor();
  await player.press("Autoplay");
  await player.message.getByText("has no solution without a shuffle").waitFor();
  assert.equal(await player.page.locator("[data-op=auto]").getAttribute("aria-pressed"), "false");
  assert.equal(await player.stat("Score"), "0");
});

scenario("a level without shuffles does not suggest one", { ...desktop, ...noMotion }, async (player) => {
  await player.startFile("link", { layout: ["1 2 # 3 3", "2 1 # # #"], shuffles: "none" });
  await player.press("Autoplay");
  await player.message.getByText("This board has no solution.", { exact: true }).waitFor();
});

scenario("a board file opens in any encoding, and shows its warnings on an end card", { ...phone, ...noMotion }, async (player) => {
  await player.openFile("link", "12\n21");
  assert.match(await player.card.innerText(), /No move is left[^]*Warning: /);

  for (const file of [Buffer.from("\ufeff1,2\r\n1,2\r\n", "utf16le"), "{{1,2},{1,2}}"]) {
    await player.openFile("link", file);
    assert.equal((await player.position()).board, "1 2 1 2");
  }
});

scenario("the countdown that ran out is marked until it is undone", { ...phone, ...noMotion }, async (player) => {
  await player.startFile("match3", {
    seed: 1, layout: ["1 1 2 1", "3 4 5 6", "4 5 6 7"], rules: { colors: 9 }, tags: [". . . .", ". . . .", "5 . . 1"], mechanics: [{ name: "countdown" }],
  });
  await player.playHint();
  assert.match(await player.card.innerText(), /A countdown ran out\s+It is marked on the board, in row 3, column 4\./);
  assert.deepEqual((await player.cells(".expired")).map(({ row, col }) => [row, col]), [[2, 3]]);
  await player.press("Undo");
  await player.still();
  assert.equal(await player.page.locator(".expired, .spot .countdown").count(), 0);
});

scenario("the list of levels has numbers, and keeps its scroll position", { ...phone, ...noMotion }, async (player) => {
  const { page } = player;
  const scrolled = () => page.locator("#screen").evaluate((screen) => screen.scrollTop);
  await player.open("match3");
  await page.getByRole("link", { name: /^12\. Overgrown/ }).scrollIntoViewIfNeeded();
  const before = await scrolled();
  assert.ok(before > 0);
  await player.press(/^12\. Overgrown/);
  await player.card.waitFor();
  await player.press("Levels");
  await page.locator(".levels").waitFor();
  assert.equal(await scrolled(), before);
});

scenario("autoplay ends on a card that says so", { ...desktop, ...noMotion }, async (player) => {
  await player.startFile("link", { layout: ["1 1 2 2"] });
  await player.press("Autoplay");
  await player.card.getByText("Autoplay has won").waitFor();
});

scenario("autoplay says that it searches, and solves a hard deal", { ...desktop, ...noMotion }, async (player) => {
  const { page } = player;
  await player.start("link/whirlpool?seed=2054");
  const said = await player.message.evaluateHandle((line) => {
    /** @type {string[]} */
    const said = [];
    new MutationObserver(() => said.push(line.textContent)).observe(line, { childList: true, subtree: true });
    return said;
  });
  await player.press("Autoplay");
  await player.press("Play for me");
  await page.locator('.cell[data-tile="."]').first().waitFor();
  assert.ok((await said.jsonValue()).includes("Looking for a solution…"));
});

scenario("a level file shows its fault, and plays once it is corrected", { ...phone, ...noMotion }, async (player) => {
  await player.openFile("link", '{\n"<b id=x>": 4}');
  assert.match(await player.card.innerText(), /mine\.json[^]*line 2[^]*<b id=x>/);

  await player.openFile("link", { title: "<b id=x>Mine", layout: ["1 1", "2 2"], move_limit: 1 });
  assert.match(await player.card.innerText(), /Warning: .*move_limit/);

  await player.openFile("link", { title: "<b id=x>Mine", layout: ["1 1", "2 2"] });
  assert.match(await player.card.innerText(), /^<b id=x>Mine\s+Join 2 pairs in 1:30/);
  await player.press("Start");
  await player.playHint();
  await player.open("link");
  await player.press(/Mine.*In play/);
  await player.press("Resume");
  assert.match(await (await player.finish(() => player.playHint())).innerText(), /You win!/);
  assert.equal(await player.page.locator("#x").count(), 0);
});

for (const [width, height] of [[568, 320], [360, 560]]) {
  scenario(`at ${width}x${height} nothing overlaps, and the tiles can be hit`, { ...phone, ...noMotion, viewport: { width, height } }, async (player) => {
    /** @param {string[]} parts */
    async function apart(...parts) {
      const boxes = await player.page.evaluate((parts) => parts.map((part) => document.querySelector(part)?.getBoundingClientRect().toJSON()), parts);
      for (const [i, a] of boxes.entries()) {
        assert.ok(a.left >= 0 && a.top >= 0 && a.right <= width && a.bottom <= height, `${parts[i]} leaves the screen`);
        for (const [j, b] of boxes.slice(0, i).entries()) {
          assert.ok(a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top, `${parts[i]} overlaps ${parts[j]}`);
        }
      }
    }
    await player.start("merge/1?seed=1");
    await player.skipAhead({ leave: 2 });
    await player.finish(() => player.playPair());
    await apart(".bar", ".card", ".message");
    assert.equal(await player.hiddenCardHeight(), 0);
    await player.press("Play again");
    await player.playPair();
    await player.press("Levels");
    await player.page.locator(".step.won").getByText("In play").waitFor();
    assert.ok(await player.page.locator("#screen").evaluate((screen) => screen.scrollWidth <= screen.clientWidth), "the list is too wide");

    for (const level of ["match3/fortress", "link/tempest"]) {
      await player.open(level);
      await player.card.locator("summary").click();
      await apart(".bar", ".card", ".message");
      await player.press("Start");
      await apart(".bar", ".hud", ".board", ".message", ".tools");
      assert.ok(((await player.page.locator(".cell").first().boundingBox())?.width ?? 0) >= 24);
    }
  });
}
