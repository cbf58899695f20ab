// The line under the board, which says what has just happened or what to do.

/** @import { Refusal, Reply, View } from "../protocol.js" */
/** @import { Mode } from "./toolbar.js" */
import { heading } from "../board/slide.js";
import { games } from "../words.js";

/** @type {Record<Refusal["why"], string>} */
const refusals = {
  "no-run": "That swap lines up nothing.",
  locked: "A locked tile cannot move.",
  fixed: "Only tiles can be swapped.",
  "no-path": "No path of at most two turns joins those.",
  unlike: "Those tiles do not match.",
  unequal: "Those numbers are not equal.",
  apart: "Those are not neighbours.",
  blocked: "Nothing slides that way.",
  other: "",
};

/** @type {Record<NonNullable<Reply["news"]>, string>} */
const tidings = {
  elsewhere: "This level was played in another tab.",
  searching: "Looking for a solution…",
  undecided: "No solution was found, though there may be one.",
  unsolvable: "This board has no solution without a shuffle.",
};

/** @type {Record<Mode, [string, string]>} what to do, and what to say if that has failed */
const modes = {
  hammer: ["Pick one cell to smash.", "The hammer cannot hit that. Pick another."],
  swap: ["Pick any two neighbours to swap.", "Those cannot be swapped. Pick two others."],
  auto: ["Playing itself. Pick a tile to take over.", ""],
};

/**
 * @param {View} view
 * @param {Reply} reply
 * @param {Mode | undefined} mode
 */
export function advice(view, { news, error, refusal, match3, link }, mode) {
  if (news) return tidings[news];
  if (mode) return modes[mode][error ? 1 : 0];
  if (view.status !== "playing") return "";
  if (refusal) return refusals[refusal.why];
  const { hint } = view;
  if (hint && view.game === "slide") return `Try sliding ${heading(hint)}.`;
  if (hint && hint.from.row === hint.to.row && hint.from.col === hint.to.col) return "Pick that special twice to fire it.";
  if (error) return "That cannot be done now.";
  if ((match3?.steps && match3.shuffled) || (link?.path && link.shuffled)) return "No move was left, so the tiles were shuffled.";
  return view.moves === 0 && !view.guest ? games[view.game].how : "";
}

/** What a move would cost, if another game is stored for the level.
 * @param {View} view */
export function stake({ guest, moves, status }) {
  return guest && status === "playing" ? `Your ${moves ? "next" : "first"} move replaces your stored game.` : "";
}
