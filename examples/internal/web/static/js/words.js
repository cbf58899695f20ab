// How games, numbers and times are put to the player.

/** @import { Entry, GameName, Goal } from "./protocol.js" */
import { tileName } from "./board/faces.js";

export const games = {
  match3: { title: "Match 3", how: "Swap two neighbours to line up three or more of a kind." },
  link: { title: "Link", how: "Join matching tiles by a path with at most two turns." },
  merge: { title: "Merge", how: "Pick any two equal numbers to add them together." },
};

/** @param {number} n */
export const number = (n) => n.toLocaleString("en-GB");

/**
 * @param {number} n
 * @param {string} noun
 */
export const counted = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;

/** "1:05" for 65,900.
 * @param {number} ms */
export const minutes = (ms) => `${Math.floor(ms / 60000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, "0")}`;

/** "1:05.9" for 65,900.
 * @param {number} ms */
export const tenths = (ms) => `${minutes(ms)}.${Math.floor(ms / 100) % 10}`;

/** Rounds up, so that 0:00 means that time is out.
 * @param {number} ms */
export const countdown = (ms) => minutes(ms + 999);

/**
 * @param {GameName} game
 * @param {Entry} entry
 */
export function best(game, entry) {
  if (entry.best === undefined) return "";
  return game === "merge" ? tenths(entry.best) : number(entry.best);
}

/** @param {Goal} goal */
export function goalText({ kind, tile = "", total }) {
  return {
    score: () => counted(total, "point"),
    tiles: () => counted(total, tileName({ game: "match3" }, tile)),
    crates: () => counted(total, "crate"),
    jelly: () => `${total} jelly`,
    pairs: () => counted(total, "pair"),
  }[kind]();
}

/** @type {Record<string, string>} */
const shifts = {
  down: "down",
  up: "up",
  left: "left",
  right: "right",
  "apart-vertical": "to the top and bottom",
  "together-vertical": "to the middle row",
  "apart-horizontal": "to the sides",
  "together-horizontal": "to the middle column",
  "shear-horizontal": "left above and right below",
  "shear-vertical": "down on the left and up on the right",
  outward: "to the corners",
  inward: "to the centre",
};

/** What sets a level of link apart, as sentences.
 * @param {{ shift?: string, groups?: string[][] }} view */
export function twists({ shift, groups }) {
  return [shift && `Tiles slide ${shifts[shift]}.`, groups && "Tiles with the same corner letter match."]
    .filter(Boolean).join(" ");
}
