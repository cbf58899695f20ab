// A small, still picture of a board.

/** @import { Layout } from "../protocol.js" */
import { face, isGap } from "../board/faces.js";
import { el } from "../dom.js";

/**
 * @param {Layout} layout
 * @param {number} width the most that it may take, in pixels
 * @param {number} height
 */
export function picture(layout, width, height) {
  const { game, board, jelly } = layout;
  const root = el("div", { class: `picture ${game}`, "aria-hidden": "true" }, ...board.flatMap((tiles, row) => tiles.map((tile, col) =>
    el("span", { class: jelly?.[row][col] ? "jelly" : undefined }, !isGap(tile) && face(layout, tile)))));
  root.style.setProperty("--cols", String(board[0].length));
  root.style.setProperty("--w", `${Math.floor(Math.min(width / board[0].length, height / board.length))}px`);
  return root;
}
