// The texts for games, goals, numbers and times.

/** @import { Entry, Goal, View } from "./protocol.js" */
import { pieceNoun } from "./board/pieces.js";
import { symbols } from "./board/symbols.js";

const picking = "The arrows move the cursor. Enter or Space picks a tile.";

export const games = {
  match3: { title: "Match 3", daily: true, how: "Swap two neighbouring tiles to line up three or more of one colour.", keys: `${picking} Shift and an arrow swaps it.` },
  link: { title: "Link", daily: true, how: "Join matching tiles by a path with at most two turns.", keys: picking },
  merge: { title: "Merge", daily: true, how: "Pick any two equal numbers to add them together.", keys: picking },
  slide: { title: "2048", daily: false, how: "Slide all the tiles at once, and equal numbers add up.", keys: "The arrows slide the tiles." },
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

/** Like minutes, but rounds up, so that 0:00 means that no time is left.
 * @param {number} ms */
export const countdown = (ms) => minutes(ms + 999);

/** @param {Entry} entry */
export function best({ best, bestTime }) {
  return bestTime !== undefined ? tenths(bestTime) : best !== undefined ? number(best) : "";
}

/** @param {string} text */
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Returns an error as a sentence.
 * @param {unknown} error */
export function sentence(error) {
  return `${capital(error instanceof Error ? error.message : String(error))}.`;
}

/** @typedef {(n: number, goal: Goal) => string} Amount */

/** @type {Amount} */
const pieces = (n, { name = "" }) => `${number(n)} ${pieceNoun(name, n)}`;

/** The symbols whose plural is irregular, or could be taken for something else. */
const unclearPlurals = new Set(["star", "fish", "key", "cross", "hourglass", "leaf", "arrow"]);

/** @type {Amount} */
function tiles(n, { name }) {
  const symbol = symbols[Number(name) - 1]?.name;
  return symbol ? counted(n, unclearPlurals.has(symbol) ? `${symbol} tile` : symbol) : `${counted(n, "tile")} with the number ${name}`;
}

/** For each kind of goal: its verb, the words for n units after that verb, and the words without the verb if they differ.
 * @type {Record<Goal["kind"], [string, Amount, Amount?]>} */
const goalWords = {
  score: ["score", (n) => counted(n, "point")],
  tiles: ["clear", tiles],
  crates: ["break", (n) => counted(n, "crate")],
  jelly: ["clear", (n) => `${counted(n, "layer")} of jelly`],
  locks: ["break", (n) => counted(n, "lock layer")],
  carpet: ["cover", (n) => `${counted(n, "cell")} with carpet`],
  exit: ["bring down", pieces],
  break: ["break", pieces],
  collect: ["collect", pieces],
  hit: ["hit", (n, { name }) => `the ${name} ${counted(n, "time")}`, (n, { name }) => `${counted(n, "hit")} on the ${name}`],
  clear: ["remove", (_, { name = "" }) => `every ${pieceNoun(name, 1).replace("× ", "")}`, pieces],
  tile: ["make", (_, { art }) => `the tile ${art}`],
  pairs: ["join", (n) => counted(n, "pair")],
  board: ["clear", () => "the board", (n) => counted(n, "pair")],
};

/** Returns what is left of a goal: "3 crates".
 * @param {Goal} goal */
export function goalLeft(goal) {
  const [, afterVerb, alone = afterVerb] = goalWords[goal.kind];
  return alone(goal.left, goal);
}

/** Returns "Clear 20 hearts and 20 drops, and break 14 crates".
 * @param {Goal[]} goals */
export function goalText(...goals) {
  const verbs = new Set(goals.map(({ kind }) => goalWords[kind][0]));
  const clauses = [...verbs].map((verb) => {
    const amounts = goals.filter(({ kind }) => goalWords[kind][0] === verb).map((goal) => goalWords[goal.kind][1](goal.total, goal));
    return `${verb} ${list(amounts)}`;
  });
  return capital(clauses.length > 1 ? `${clauses.slice(0, -1).join(", ")}, and ${clauses.at(-1)}` : clauses.join(""));
}

/** Returns "a, b and c".
 * @param {string[]} items */
export const list = (items) => new Intl.ListFormat("en-GB").format(items);

/** Returns a level's goals: "Clear 20 hearts and 20 drops".
 * @param {View} view */
export const aim = ({ goals = [] }) => goalText(...goals) || "Score as much as you can";

/** Returns a level's goals and limits: "Clear 20 hearts and 20 drops in 25 moves".
 * @param {View} view */
export function task(view) {
  const { movesLeft, timeLeft } = view;
  const limits = [movesLeft && counted(movesLeft, "move"), timeLeft && countdown(timeLeft)].filter(Boolean).join(" and ");
  return `${aim(view)}${limits && ` in ${limits}`}`;
}
