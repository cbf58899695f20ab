// Requests to the server about daily puzzles.

/** @import { Daily, GameName, Verdict } from "./protocol.js" */

/** The server has read the request and refused it, so trying again will not help. */
export class Refused extends Error {}

/** The latest date for which the server has issued a puzzle. */
let latest = "";

/**
 * Returns the server's answer, which must have the given field. Otherwise throws an error that says why.
 * @template {object} T
 * @param {string} path
 * @param {keyof T} field
 * @param {RequestInit} [init]
 * @returns {Promise<T>}
 */
async function request(path, field, init) {
  const response = await fetch(`api/daily/${path}`, { ...init, signal: AbortSignal.timeout(15000) }).catch((error) => {
    throw new Error(error.name === "TimeoutError" ? "the server took too long to answer" : "the server cannot be reached");
  });
  const body = await response.json().catch(() => null);
  if (!response.ok) {
    if (typeof body?.error !== "string") throw new Error(`the server answered ${response.status}`);
    throw response.status > 400 && response.status < 500 ? new Refused(body.error) : new Error(body.error);
  }
  if (body?.[field] === undefined) throw new Error("the server's answer cannot be read");
  return body;
}

/**
 * @param {GameName} game
 * @param {string} [date] the default is today
 */
export async function fetchDaily(game, date) {
  /** @type {Daily} */
  const daily = await request(date ? `${game}/${encodeURIComponent(date)}` : game, "config");
  if (daily.date > latest) latest = daily.date;
  return daily;
}

/**
 * @param {GameName} game
 * @param {string} date
 * @param {string} save
 * @returns {Promise<Verdict>}
 */
export function verifyDaily(game, date, save) {
  return request(`${game}/${encodeURIComponent(date)}`, "score", { method: "POST", headers: { "Content-Type": "application/json" }, body: save });
}

/** Whether a later puzzle exists, according to the server or to this computer's clock.
 * @param {string | undefined} date */
export const isPast = (date) => date !== undefined && (date < latest || date < new Date().toISOString().slice(0, 10));
