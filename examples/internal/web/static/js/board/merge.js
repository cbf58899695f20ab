// Animates a move of merge.

/** @import { MergeResult } from "../protocol.js" */
/** @import { Board } from "./board.js" */
import { appear, floatPoints, glide, swell } from "./effects.js";

/**
 * @param {Board} board
 * @param {MergeResult} result
 */
export async function animateMerge(board, { move, tile, spawn, score }) {
  const partner = board.lift(move.to);
  board.sprite(move.from)?.classList.add("flying");
  await glide(board, [move], 150);
  partner?.remove();
  floatPoints(board, move.to, score);
  await Promise.all([swell(board, { pos: move.to, tile }), appear(board, [spawn])]);
}
