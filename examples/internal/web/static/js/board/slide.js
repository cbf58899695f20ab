// The swipes and the animation of 2048.

/** @import { Move, SlideResult } from "../protocol.js" */
/** @import { Board } from "./board.js" */
import { appear, fadeOut, glide, showSum } from "./effects.js";
import { followPointer, preventFlings } from "./pointer.js";

const shortestSwipe = 24; // pixels

/** @type {Record<string, [number, number]>} */
const steps = { Up: [-1, 0], Down: [1, 0], Left: [0, -1], Right: [0, 1] };

/** @type {(row: number, col: number) => Move} */
const toward = (row, col) => ({ from: { row: 0, col: 0 }, to: { row, col } });

/** Returns the move of an arrow key, if it is one.
 * @param {string} key */
export function arrowMove(key) {
  const step = key.startsWith("Arrow") ? steps[key.slice(5)] : undefined;
  return step && toward(...step);
}

/** Returns "up", "down", "left" or "right".
 * @param {Move} move */
export function directionName({ from, to }) {
  return Object.keys(steps).find((name) => String(steps[name]) === `${to.row - from.row},${to.col - from.col}`)?.toLowerCase() ?? "";
}

/**
 * Listens for swipes anywhere in an area.
 * @param {HTMLElement} area
 * @param {(move: Move) => void} swipe
 */
export function listenForSwipes(area, swipe) {
  preventFlings(area);
  followPointer(area, () => shortestSwipe, (_, x, y) => swipe(toward(y, x)));
}

/**
 * @param {Board} board
 * @param {SlideResult} result
 */
export async function animateSlide(board, { moved = [], merged = [], removed = [], spawn }) {
  fadeOut(board, removed);
  // Two sprites end on each merged cell. The board tracks only one of them, so the other is removed here.
  const involved = moved.flatMap(({ from, to }) => [board.sprite(from), board.sprite(to)]);
  await glide(board, moved, 110);
  const grown = Promise.all([...merged.map((sum) => showSum(board, sum)), appear(board, spawn && [spawn])]);
  const kept = new Set(board.positions.map((pos) => board.sprite(pos)));
  for (const sprite of involved) if (!kept.has(sprite)) sprite?.remove();
  await grown;
}
