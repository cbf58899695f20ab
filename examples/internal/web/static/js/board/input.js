// Turns the mouse, fingers and keys on a board into picks and swipes.

/** @import { Move, Pos } from "../protocol.js" */
/** @import { Board } from "./board.js" */

/** @typedef {{ x: number, y: number }} Point */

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
  /** @type {{ pos: Pos, x: number, y: number } | undefined} */
  let press;

  /** The cell beside pos on the screen, if there is one.
   * @type {(pos: Pos, x: number, y: number) => Pos | undefined} */
  const beside = (pos, x, y) => {
    const to = { row: pos.row + (board.turned ? x : y), col: pos.col + (board.turned ? y : x) };
    return board.cells[to.row]?.[to.col] && to;
  };

  const { grid } = board;
  grid.addEventListener("focusin", (event) => board.point(posOf(event.target) ?? board.cursor));
  grid.addEventListener("keydown", (event) => {
    const arrow = arrows[event.key];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const to = beside(board.cursor, ...arrow);
    if (to && event.shiftKey) swipe?.({ from: board.cursor, to });
    if (to) board.cell(to).focus();
  });

  // A press picks at once or, where it might become a swipe, when it is let go.
  // The browser's own click would be lost if the finger slid a little.
  grid.addEventListener("pointerdown", (event) => {
    const pos = posOf(event.target);
    if (!pos || event.button !== 0) return;
    if (!swipe) return pick(pos, event);
    press = { pos, x: event.clientX, y: event.clientY };
    board.cell(pos).setPointerCapture(event.pointerId);
  });
  grid.addEventListener("pointermove", (event) => {
    if (!press || !event.isPrimary) return;
    const [x, y] = [event.clientX - press.x, event.clientY - press.y];
    if (Math.hypot(x, y) < board.cellWidth * 0.45) return;
    const from = press.pos;
    const to = Math.abs(x) > Math.abs(y) ? beside(from, Math.sign(x), 0) : beside(from, 0, Math.sign(y));
    press = undefined;
    if (to) swipe?.({ from, to });
  });
  grid.addEventListener("pointerup", () => {
    if (press) pick(press.pos, press);
    press = undefined;
  });
  grid.addEventListener("pointercancel", () => (press = undefined));
  // Enter, Space and assistive tools click without a pointer.
  grid.addEventListener("click", (event) => {
    const pos = posOf(event.target);
    if (!pos || event.detail !== 0) return;
    const { x, y, width, height } = board.cell(pos).getBoundingClientRect();
    pick(pos, { x: x + width / 2, y: y + height / 2 });
  });
}
