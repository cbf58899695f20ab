// Turns the mouse, fingers and keys on a board into picks and swipes.

/** @import { Move, Pos } from "../protocol.js" */
/** @import { Board } from "./board.js" */
/** @import { Point } from "./pointer.js" */
import { followPointer, preventFlings } from "./pointer.js";

/** @type {Record<string, [number, number]>} */
const arrows = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/** @param {EventTarget | null} target */
function posOf(target) {
  if (!(target instanceof HTMLElement) || !target.dataset.row) return undefined;
  return { row: Number(target.dataset.row), col: Number(target.dataset.col) };
}

/**
 * @param {Board} board
 * @param {(pos: Pos, point: Point) => void} pick
 * @param {(move: Move) => void} [swipe]
 */
export function listen(board, pick, swipe) {
  /** Returns the cell that is x to the right of pos and y below it on the screen, if there is one.
   * @type {(pos: Pos, x: number, y: number) => Pos | undefined} */
  const beside = (pos, x, y) => {
    const to = { row: pos.row + (board.turned ? x : y), col: pos.col + (board.turned ? y : x) };
    return board.cells[to.row]?.[to.col] && to;
  };

  const { grid } = board;
  preventFlings(grid);
  grid.addEventListener("focusin", (event) => board.moveCursor(posOf(event.target) ?? board.cursor));
  grid.addEventListener("keydown", (event) => {
    const arrow = arrows[event.key];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const to = beside(board.cursor, ...arrow);
    if (to && event.shiftKey) swipe?.({ from: board.cursor, to });
    if (to) board.cell(to).focus();
  });

  // The browser's own click event is lost if a finger slides a little, so it is not used for pointers.
  /** @param {PointerEvent} press */
  const tap = (press) => {
    const pos = posOf(press.target);
    if (pos && press.button === 0) pick(pos, press);
  };
  if (swipe) {
    followPointer(grid, () => board.cellWidth * 0.45, (press, x, y) => {
      const from = posOf(press.target);
      const to = from && beside(from, x, y);
      if (to) swipe({ from, to });
    }, tap);
  } else {
    grid.addEventListener("pointerdown", tap); // without swipes, a press can pick at once
  }
  // Enter, Space and assistive tools click without a pointer.
  grid.addEventListener("click", (event) => {
    const pos = posOf(event.target);
    if (!pos || event.detail !== 0) return;
    const { x, y, width, height } = board.cell(pos).getBoundingClientRect();
    pick(pos, { x: x + width / 2, y: y + height / 2 });
  });
}
