// Animates a move of merge.

/** @import { MergeResult } from "../protocol.js" */
/** @import { Board } from "./board.js" */
import { appear, floatPoints, glide } from "./effects.js";

/**
 * @param {Board} board
 * @param {MergeResult} result
 */
export async function animateMerge(board, { move, tile, spawn, score }) {
  const partner = board.lift(move.to);
  board.sprite(move.from)?.classList.add("flying");
  await glide(board, [move], 150);
  partner?.remove();
  const sum = board.put(move.to, tile);
  floatPoints(board, move.to, score);
  await Promise.all([
    sum && board.motion.run(sum, [{ scale: 1 }, { scale: 1.14 }, { scale: 1 }], { duration: 190 }),
    appear(board, [spawn]),
  ]);
}
