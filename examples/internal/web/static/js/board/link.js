// Animates a move, a booster, a shuffle or a tick of link.

/** @import { LinkResult } from "../protocol.js" */
/** @import { Board } from "./board.js" */
import { ripple } from "./blasts.js";
import { appear, fadeOut, floatPoints, glide, shuffle, trace } from "./effects.js";

/**
 * Nothing waits for the pair and its path to fade, so the player can pick again at once.
 * @param {Board} board
 * @param {LinkResult} result
 */
export async function animateLink(board, { move, path, removed = [], added = [], exploded = [], moved = [], shuffled, score }) {
  const gone = move && path ? [move.to, move.from] : removed;
  if (path) trace(board, "path", path, 520);
  if (gone.length > 0) floatPoints(board, gone[0], score);
  fadeOut(board, gone);
  for (const pos of [...removed, ...added.map((spawn) => spawn.pos)]) ripple(board, pos);
  for (const pos of exploded) ripple(board, pos, 5);
  if (added.length > 0) await appear(board, added);
  await glide(board, moved, 200, gone.length > 0 ? 300 : 0);
  await shuffle(board, shuffled);
}
