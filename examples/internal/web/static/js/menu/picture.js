// A small, still picture of a board.

/** @import { Layout } from "../protocol.js" */
import { face, isGap } from "../board/faces.js";
import { fixtures, extraFaces } from "../board/layers.js";
import { el } from "../dom.js";

/**
 * @param {Layout} layout
 * @param {number} width the largest width, in pixels
 * @param {number} height
 */
export function picture(layout, width, height) {
  const { game, board, cells } = layout;
  const spots = board.map((tiles, row) => tiles.map((tile, col) => {
    const cell = cells?.[row][col] ?? { tile };
    return el("span", { class: cell.jelly ? "jelly" : undefined }, !isGap(tile) && face(layout, tile), ...extraFaces(layout, cell));
  }));
  for (const { pos, faces } of fixtures(layout)) spots[pos.row][pos.col].append(...faces);
  const root = el("div", { class: `picture ${game}`, "aria-hidden": "true" }, ...spots.flat());
  root.style.setProperty("--cols", String(board[0].length));
  root.style.setProperty("--w", `${Math.floor(Math.min(width / board[0].length, height / board.length))}px`);
  return root;
}
