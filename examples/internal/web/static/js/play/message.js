// The line of text under the board. It says what has just happened, or what to do next.

/** @import { Refusal, Reply, View } from "../protocol.js" */
/** @import { Mode } from "./toolbar.js" */
import { directionName } from "../board/slide.js";
import { games } from "../text.js";

/** @type {Record<Refusal["why"], string>} */
const refusals = {
  "no-match": "That swap makes no match.",
  locked: "A locked tile cannot move.",
  "not-a-tile": "Only tiles can be swapped.",
  "no-path": "No path with at most two turns joins those tiles.",
  mismatch: "Those tiles do not match.",
  unequal: "Those numbers are not equal.",
  "not-adjacent": "Those numbers are not neighbours.",
  blocked: "Nothing slides that way.",
  same: "Those two are the same, so a swap would change nothing. Pick two others.",
  other: "",
};

/** @type {Record<NonNullable<Reply["notice"]>, string>} */
const notices = {
  "other-tab": "This level was played in another tab.",
  searching: "Looking for a solution…",
  undecided: "No solution was found, though there may be one.",
  unsolvable: "This board has no solution.",
};

/** For each tool that can be switched on: what to do, and what to say if that fails.
 * @type {Record<Mode, [string, string]>} */
const modes = {
  hammer: ["Pick one cell to hit.", "The hammer cannot hit that. Pick another cell."],
  swap: ["Pick any two neighbours to swap.", "Those cannot be swapped. Pick two others."],
  pair: ["Pick two matching tiles. They need no path.", "Pick two tiles that match."],
  kind: ["Pick a tile, to remove all tiles that match it.", "Pick a tile, and not an empty cell or a wall."],
  auto: ["Autoplay is on. Pick a tile to take over.", ""],
};

/**
 * @param {View} view
 * @param {Reply} reply
 * @param {Mode | undefined} mode
 */
export function message(view, { notice, error, refusal, match3, link, slide, ticks = [] }, mode) {
  if (notice === "unsolvable" && view.tools.some(({ op, enabled }) => op === "shuffle" && enabled)) return "This board has no solution without a shuffle.";
  if (notice) return notices[notice];
  if (mode === "swap" && view.game === "slide") return "Pick any two different tiles to exchange.";
  if (mode) return refusal ? refusals[refusal.why] : modes[mode][error ? 1 : 0];
  if (view.status !== "playing") return "";
  if (view.waiting) return "No pair can be joined. New pairs are on their way.";
  if (refusal) return refusals[refusal.why];
  const { hint } = view;
  if (hint && view.game === "slide") return `Try sliding ${directionName(hint)}.`;
  if (hint && hint.from.row === hint.to.row && hint.from.col === hint.to.col) return "Pick that special twice to fire it.";
  if (slide?.reached) return "You have made the target tile, so this game is won. Keep going for a higher score.";
  if (error) return "That cannot be done now.";
  if ((match3?.steps && match3.shuffled) || (link?.score && link.shuffled) || ticks.some((tick) => tick.shuffled)) {
    const left = view.autoShuffles === undefined ? "" : ` Automatic shuffles left: ${view.autoShuffles}.`;
    return `No move was left, so the tiles were shuffled.${left}`;
  }
  if (ticks.some((tick) => tick.added)) return "New tiles have arrived.";
  return view.moves === 0 && !view.temporary ? games[view.game].how : "";
}

/** Returns a warning if this game is not stored, or if a move would replace another game that is stored for the level.
 * @param {View} view */
export function storageWarning({ onlyCopy, temporary, moves, status }) {
  const replaces = temporary && status === "playing" && `Your ${moves ? "next" : "first"} move replaces your stored game.`;
  return [onlyCopy && "Only this tab has this game.", replaces].filter(Boolean).join(" ");
}
