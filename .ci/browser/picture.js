// Makes docs/games.png: "node picture.js" in this directory, after "npm ci".

import { join } from "node:path";
import { repository, startSite } from "./site.js";

const site = await startSite();
try {
  const player = await site.player({ viewport: { width: 390, height: 680 } });
  const { page } = player;
  /** @type {string[]} */
  const shots = [];
  const shoot = async () => shots.push((await page.screenshot()).toString("base64"));

  await player.start("match3/hidden-spring?seed=3");
  await player.playHint();
  await page.waitForTimeout(900);
  await shoot();

  await player.start("link/tempest?seed=3");
  for (let i = 0; i < 2; i++) await player.playHint();
  await page.waitForTimeout(1200);
  const pair = await player.hint();
  // Freezes each later animation at the moment when the whole path is drawn.
  await page.evaluate(() => new MutationObserver(() => document.getAnimations().forEach((animation) => {
    animation.pause();
    animation.currentTime = 180;
  })).observe(document.body, { childList: true, subtree: true }));
  await player.pick(...pair);
  await shoot();

  await player.start("merge/6?seed=3");
  for (let i = 0; i < 58; i++) await player.playPair();
  await page.waitForTimeout(900);
  await shoot();

  const sheet = await site.browser.newPage({ viewport: { width: 3 * 390 + 2 * 8, height: 680 } });
  const images = shots.map((shot) => `<img src="data:image/png;base64,${shot}">`).join("");
  await sheet.setContent(`<body style="display:flex;gap:8px;margin:0;background:#27497a">${images}`);
  await sheet.screenshot({ path: join(repository, "docs", "games.png") });
} finally {
  await site.stop();
}
