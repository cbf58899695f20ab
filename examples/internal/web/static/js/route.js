// The page's addresses: #/, #/GAME, and #/GAME/LEVEL with an optional ?seed=N or ?date=D.

/** @import { GameName } from "./protocol.js" */
import { games } from "./text.js";

/** @typedef {{ game?: string, level?: string, seed?: string, date?: string }} Route */

/**
 * @param {string} hash
 * @returns {Route}
 */
export function parseRoute(hash) {
  const [, path = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const [game, level] = path.split("/");
  const params = new URLSearchParams(query);
  return { game: game || undefined, level: level || undefined, seed: params.get("seed") ?? undefined, date: params.get("date") ?? undefined };
}

/** @param {Route} route */
export function href({ game, level, seed, date }) {
  return `#/${[game, level].filter(Boolean).join("/")}${date ? `?date=${date}` : seed ? `?seed=${seed}` : ""}`;
}

/**
 * @param {string} name
 * @returns {name is GameName}
 */
export function isGame(name) {
  return Object.hasOwn(games, name);
}
