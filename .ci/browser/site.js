// Starts the example's server and a headless Chromium.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { Player } from "./player.js";

export const repository = fileURLToPath(new URL("../..", import.meta.url));

export const phone = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const desktop = { viewport: { width: 1280, height: 760 } };
// Long games are played without motion, which is quicker.
export const noMotion = { reducedMotion: /** @type {const} */ ("reduce") };

/**
 * @param {string} variable the environment variable that may name the browser
 * @param {string[]} names its names on PATH
 */
export function findBrowser(variable, ...names) {
  const dirs = (process.env.PATH ?? "").split(delimiter);
  const path = process.env[variable] || names.flatMap((name) => dirs.map((dir) => join(dir, name))).find(existsSync);
  if (!path) throw new Error(`${names[0]} is not on PATH; set ${variable} to its path`);
  return path;
}

/** Builds the server, and runs it from a directory outside the repository. */
async function startServer() {
  const dir = await mkdtemp(join(tmpdir(), "tilekit-browser-"));
  const exe = join(dir, "web");
  const [code] = await once(spawn("go", ["build", "-o", exe, "./examples/web"], { cwd: repository, stdio: "inherit" }), "exit");
  if (code !== 0) throw new Error("go build failed");
  const server = spawn(exe, ["-addr", "127.0.0.1:0"], { cwd: dir, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(server, "exit");
  const stop = async () => {
    server.kill();
    await exited;
    await rm(dir, { recursive: true });
  };
  for await (const url of createInterface(server.stdout)) return { url, stop };
  await stop();
  throw new Error("the server printed no address");
}

export async function startSite() {
  const executablePath = findBrowser("CHROMIUM", "chromium", "chromium-browser");
  const server = await startServer();
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
  }).catch(async (error) => {
    await server.stop();
    throw error;
  });
  return {
    browser,
    url: server.url,
    /** Opens a tab with empty storage.
     * @param {import("playwright-core").BrowserContextOptions} options */
    async player(options) {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      return new Player(await context.newPage(), options.hasTouch ?? false);
    },
    async stop() {
      await browser.close();
      await server.stop();
    },
  };
}
