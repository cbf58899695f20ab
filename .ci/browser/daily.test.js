// The daily puzzle, with a server that is honest, slow, wrong or gone.

/** @import { Player } from "./player.js" */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { scenario } from "./scenario.js";
import { noMotion, desktop, phone } from "./site.js";

const day = 24 * 60 * 60 * 1000;
const [issue, verify] = ["**/api/daily/merge", "**/api/daily/merge/*"];

/**
 * Sets the date of the page and of its puzzles to yesterday. Returns that date, and a
 * function that lets midnight pass.
 * @param {Player} player
 */
async function beforeMidnight({ page }) {
  const left = day - (Date.now() % day);
  if (left < 90000) await sleep(left); // the real midnight must not fall within the test
  const date = new Date(Date.now() - day).toISOString().slice(0, 10);
  await page.clock.setSystemTime(Date.now() - day);
  await page.route(issue, (route) => route.continue({ url: `${route.request().url()}/${date}` }));
  return { date, midnight: () => Promise.all([page.unrouteAll(), page.clock.setSystemTime(Date.now())]) };
}

/** @param {Player} player */
async function win(player) {
  await player.skipAhead({ leave: 2 });
  return player.finish(() => player.playPair());
}

scenario("the server refuses an altered daily game, and accepts the honest one", { ...phone, ...noMotion }, async (player) => {
  const { page } = player;
  await player.start("merge/daily");
  await page.route(verify, (route) => {
    const altered = route.request().postData()?.replace(/"score":\s*(\d+)/, (_, n) => `"score":${Number(n) + 2}`);
    return route.continue({ postData: altered });
  });
  const card = await win(player);
  await card.getByText("Not verified: invalid save").waitFor();
  for (const [width, height] of [[667, 331], [568, 320]]) {
    await page.setViewportSize({ width, height });
    assert.equal(await player.hiddenCardHeight(), 0, `at ${width}x${height}`);
  }
  await page.unrouteAll();
  await player.press("Send again");
  await card.getByText(`Verified by the server: ${await player.stat("Score")} points`).waitFor();
});

/** Wins the daily puzzle while no result can reach the server.
 * @param {Player} player */
async function winUnsent(player) {
  await player.start("merge/daily");
  await player.page.route(verify, (route) => route.abort());
  await (await win(player)).getByText("Not sent yet: the server cannot be reached").waitFor();
  return player.stat("Score");
}

scenario("an unsent win outlasts another game, and is listed until the player has seen its verdict", { ...desktop, ...noMotion }, async (player) => {
  const { page } = player;
  const unsent = page.getByRole("list", { name: "Daily results" });
  const score = await winUnsent(player);
  await player.press("Play again");
  await player.playPair();
  const position = await player.position();

  await player.open("");
  await unsent.getByText("Not sent yet").waitFor();
  assert.match(await unsent.innerText(), new RegExp(`Merge, daily puzzle of .*: won with ${score} points`));

  // The verdict arrives on another screen. It is then kept, and needs no server.
  await page.unrouteAll();
  await player.open("link");
  await page.waitForFunction(() => localStorage["tilekit/unsent"].includes('"verdict"'));
  await page.route(verify, (route) => route.abort());
  await player.open("");
  await unsent.getByText(`Verified by the server: ${score} points`).waitFor();
  await page.waitForFunction(() => !localStorage["tilekit/unsent"].includes('"verdict"'));
  await player.reload();
  assert.equal(await unsent.count(), 0);
  await player.open("merge/daily");
  assert.deepEqual(await player.position(), position);
});

scenario("an unsent win is sent after midnight, from any screen", { ...desktop, ...noMotion }, async (player) => {
  const { date, midnight } = await beforeMidnight(player);
  await winUnsent(player);
  await player.page.goto("about:blank");
  await midnight();
  const [response] = await Promise.all([player.page.waitForResponse(`**/api/daily/merge/${date}`), player.open("link")]);
  assert.equal((await response.json()).status, "won");

  await player.start("merge/daily");
  assert.equal(await player.stat("Score"), "0");
  assert.doesNotMatch(await player.page.locator(".play").innerText(), new RegExp(`${date}|replaces`));
});

scenario("a result that the server refuses is kept until the player discards it", { ...phone, ...noMotion }, async (player) => {
  const { page } = player;
  await winUnsent(player);
  await page.route(verify, (route) => route.fulfill({ status: 404, json: { error: "no puzzle is open" } }));
  await player.open("");
  await page.getByText("Not verified: no puzzle is open.").waitFor();
  await player.reload();
  await player.press("Discard");
  await player.reload();
  assert.equal(await page.locator(".unsent").count(), 0);
});

scenario("2048 says that it has no daily puzzle", desktop, async (player) => {
  await player.open("slide/daily");
  assert.match(await player.page.locator(".card").innerText(), /2048 has no daily puzzle\./);
});

scenario("Restart and Share keep to yesterday's puzzle", { ...desktop, ...noMotion }, async (player) => {
  const { date, midnight } = await beforeMidnight(player);
  await player.start("merge/daily");
  const dealt = await player.position();
  await player.playPair();
  await midnight();
  await player.press("Pause");
  assert.match(await player.card.innerText(), new RegExp(`puzzle of ${date}[^]*Today's puzzle`));
  await player.press("Restart");
  assert.deepEqual(await player.position(), dealt);

  await player.press("Share this deal");
  assert.ok(player.page.url().endsWith(`/#/merge/daily?date=${date}`));
  await player.page.evaluate(() => localStorage.clear());
  await player.open(`merge/daily?date=${date}`);
  assert.deepEqual(await player.position(), dealt);
});

scenario("the page says what the server does, and opens a stored puzzle without it", { ...phone, ...noMotion }, async (player) => {
  const { page } = player;
  await page.route(issue, (route) => route.fulfill({ contentType: "text/html", body: "<h1>Sign in to this network</h1>" }));
  await player.open("merge/daily");
  await page.getByText("The server's answer cannot be read.").waitFor();
  await page.unrouteAll();
  await player.press("Try again");
  await player.press("Start");
  await player.playPair();
  const position = await player.position();

  await page.route(issue, () => {});
  await page.reload();
  await page.getByText("Asking the server").waitFor();
  await player.press("Open the stored game");
  assert.deepEqual(await player.position(), position);

  await page.route(issue, (route) => route.abort());
  await player.reload();
  assert.deepEqual(await player.position(), position);
});
