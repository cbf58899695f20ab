// The daily puzzle, with a server that is honest, slow, wrong or gone.

/** @import { Player } from "./player.js" */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { scenario } from "./scenario.js";
import { calm, desktop, phone } from "./site.js";

const day = 24 * 60 * 60 * 1000;
const [issue, verify] = ["**/api/daily/merge", "**/api/daily/merge/*"];

/**
 * Makes it yesterday for the page and its server, and returns that date and a
 * function that lets midnight pass.
 * @param {Player} player
 */
async function beforeMidnight({ page }) {
  const left = day - (Date.now() % day);
  if (left < 90000) await sleep(left); // the real one must not come in between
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

scenario("the server refuses an altered daily game, and accepts the honest one", { ...phone, ...calm }, async (player) => {
  const { page } = player;
  await player.start("merge/daily");
  await page.route(verify, (route) => {
    const altered = route.request().postData()?.replace(/"score":\s*(\d+)/, (_, n) => `"score":${Number(n) + 2}`);
    return route.continue({ postData: altered });
  });
  const card = await win(player);
  await card.getByText("Not verified: invalid save").waitFor();
  await page.unrouteAll();
  await player.press("Send again");
  await card.getByText(`Verified by the server: ${await player.stat("Score")} points`).waitFor();
});

scenario("an unsent win outlasts Play again and midnight", { ...desktop, ...calm }, async (player) => {
  const { date, midnight } = await beforeMidnight(player);
  await player.start("merge/daily");
  await player.page.route(verify, (route) => route.abort());
  await (await win(player)).getByText("Not verified: the server cannot be reached").waitFor();
  const won = await player.position();
  await player.press("Play again");
  await player.message.getByText("Your first move replaces").waitFor();

  await midnight();
  await player.open("merge/daily");
  await player.card.getByText("Verified by the server").waitFor();
  assert.deepEqual(await player.position(), won);
  assert.ok((await player.card.innerText()).includes(`puzzle of ${date}`));
  await player.press("Today's puzzle");
  await player.press("Start");
  assert.equal(await player.stat("Score"), "0");
  assert.doesNotMatch(await player.page.locator(".play").innerText(), new RegExp(`${date}|replaces`));
});

scenario("Restart and Share keep to yesterday's puzzle", { ...desktop, ...calm }, async (player) => {
  const { date, midnight } = await beforeMidnight(player);
  await player.start("merge/daily");
  const dealt = await player.position();
  await player.playPair();
  await midnight();
  await player.press("Pause");
  await player.press("Restart");
  assert.deepEqual(await player.position(), dealt);

  await player.press("Share this deal");
  assert.ok(player.page.url().endsWith(`/#/merge/daily?date=${date}`));
  await player.page.evaluate(() => localStorage.clear());
  await player.open(`merge/daily?date=${date}`);
  assert.deepEqual(await player.position(), dealt);
});

scenario("the page says what the server does, and opens a stored puzzle without it", { ...phone, ...calm }, async (player) => {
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
