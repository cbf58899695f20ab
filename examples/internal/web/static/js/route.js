// The page's addresses: #/, #/GAME, and #/GAME/LEVEL with an optional ?seed=N.

/** @import { GameName } from "./protocol.js" */

/** @typedef {{ game?: string, level?: string, seed?: string }} Route */

/**
 * @param {string} hash
 * @returns {Route}
 */
export function parseRoute(hash) {
  const [, path = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const [game, level] = path.split("/");
  return { game: game || undefined, level: level || undefined, seed: new URLSearchParams(query).get("seed") ?? undefined };
}

/** @param {Route} route */
export function href({ game, level, seed }) {
  return `#/${[game, level].filter(Boolean).join("/")}${seed ? `?seed=${seed}` : ""}`;
}

/**
 * @param {string} name
 * @returns {name is GameName}
 */
export function isGame(name) {
  return name === "match3" || name === "link" || name === "merge";
}
