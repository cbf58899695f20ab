// The server's daily puzzles.

/** @import { GameName } from "./protocol.js" */

/** @typedef {{ score: number, moves: number }} Verdict */

/**
 * Returns the server's answer, or throws its reason for refusing.
 * @param {string} path
 * @param {RequestInit} [init]
 * @returns {Promise<object>}
 */
async function request(path, init) {
  const response = await fetch(`api/daily/${path}`, { ...init, signal: AbortSignal.timeout(15000) }).catch(() => {
    throw new Error("the server cannot be reached");
  });
  const body = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(body.error ?? `the server answered ${response.status}`);
  return body;
}

/** @param {GameName} game */
export const fetchDaily = (game) => request(game);

/**
 * @param {GameName} game
 * @param {string} date
 * @param {string} save
 */
export function verifyDaily(game, date, save) {
  const init = { method: "POST", headers: { "Content-Type": "application/json" }, body: save };
  return /** @type {Promise<Verdict>} */ (request(`${game}/${encodeURIComponent(date)}`, init));
}
