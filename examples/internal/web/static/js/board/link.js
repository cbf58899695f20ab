// Animates a move of link.

/** @import { LinkResult } from "../protocol.js" */
/** @import { Board } from "./board.js" */
import { floatPoints, glide, shuffle, trace } from "./effects.js";

/**
 * Nothing waits for the pair and its path to fade, so the player can pick again at once.
 * @param {Board} board
 * @param {LinkResult} result
 */
export async function animateLink(board, { move, path, moved = [], shuffled, score }) {
  if (move && path) {
    trace(board, "path", path, 520);
    floatPoints(board, move.to, score);
    for (const sprite of [board.detach(move.from), board.detach(move.to)]) {
      if (!sprite) continue;
      sprite.classList.add("selected");
      board.motion.runAndRemove(sprite, [{ scale: 1, opacity: 1 }, { scale: 0.4, opacity: 0 }], { duration: 200, delay: 200 });
    }
  }
  await glide(board, moved, 200, 300);
  await shuffle(board, shuffled);
}
