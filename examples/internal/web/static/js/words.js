// How games, numbers and times are put to the player.

/** @import { Entry, Goal, View } from "./protocol.js" */
import { tileName } from "./board/faces.js";

const picking = "Arrows move, and Enter or Space picks.";

export const games = {
  match3: { title: "Match 3", how: "Swap two neighbours to line up three or more of a kind.", keys: `${picking} Shift and an arrow swaps.` },
  link: { title: "Link", how: "Join matching tiles by a path with at most two turns.", keys: picking },
  merge: { title: "Merge", how: "Pick any two equal numbers to add them together.", keys: picking },
  slide: { title: "2048", how: "Slide all the tiles at once, and equal numbers add up.", keys: "Arrows slide." },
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

/** @param {Entry} entry */
export function best({ best, bestTime }) {
  return bestTime !== undefined ? tenths(bestTime) : best !== undefined ? number(best) : "";
}

/** @param {string} text */
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** An error, as a sentence.
 * @param {unknown} error */
export function sentence(error) {
  return `${capital(error instanceof Error ? error.message : String(error))}.`;
}

/**
 * @param {Goal} goal
 * @param {number} [n] how many to speak of
 */
export function goalText({ kind, art = "", name, total }, n = total) {
  return {
    score: () => counted(n, "point"),
    tiles: () => counted(n, tileName({ game: "match3" }, art).replace("star", "star tile")), // not the stars that a score earns
    crates: () => counted(n, "crate"),
    jelly: () => `${n} jelly`,
    count: () => `${number(n)} × ${name}`,
    tile: () => `a tile of ${art}`,
    pairs: () => counted(n, "pair"),
  }[kind]();
}

/** What a level asks for, and in how long.
 * @param {View} view */
export function task({ goals, movesLeft, timeLeft }) {
  const limits = [movesLeft && counted(movesLeft, "move"), timeLeft && countdown(timeLeft)].filter(Boolean).join(" and ");
  return capital(`${goals?.map((goal) => goalText(goal)).join(", ") || "a high score"}${limits && ` in ${limits}`}`);
}
