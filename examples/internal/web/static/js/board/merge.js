// Animates a move of merge.

/** @import { MergeResult } from "../protocol.js" */
/** @import { Board } from "./board.js" */
import { appear, floatPoints, glide, showSum } from "./effects.js";

/**
 * @param {Board} board
 * @param {MergeResult} result
 */
export async function animateMerge(board, { move, tile, spawn, score }) {
  const partner = board.detach(move.to);
  board.sprite(move.from)?.classList.add("flying");
  await glide(board, [move], 150);
  partner?.remove();
  floatPoints(board, move.to, score);
  await Promise.all([showSum(board, { pos: move.to, tile }), appear(board, [spawn])]);
}
