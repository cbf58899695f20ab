// A small, still picture of a board.

/** @import { Layout } from "../protocol.js" */
import { face, isGap } from "../board/faces.js";
import { extraFaces, fixtures, isCarpet } from "../board/layers.js";
import { enlarge } from "../board/pieces.js";
import { bombFace } from "../board/timers.js";
import { el } from "../dom.js";

/**
 * @param {Layout} layout
 * @param {number} width the largest width, in pixels
 * @param {number} height
 */
export function picture(layout, width, height) {
  const { game, board, cells, covered = [], bombs = [] } = layout;
  const spots = board.map((tiles, row) => tiles.map((tile, col) => {
    const cell = cells?.[row][col] ?? { tile };
    const drawing = el("span", {}, !isGap(tile) && face(layout, tile), ...extraFaces(layout, cell));
    enlarge(drawing, layout, tile, covered.some((pos) => pos.row === row && pos.col === col));
    return el("span", { class: cell.jelly ? "jelly" : isCarpet(layout, cell) ? "carpet" : undefined }, drawing);
  }));
  for (const { pos, faces } of fixtures(layout)) spots[pos.row][pos.col].append(...faces);
  for (const bomb of bombs) spots[bomb.pos.row][bomb.pos.col].append(bombFace(bomb.in));
  const root = el("div", { class: `picture ${game}`, "aria-hidden": "true" }, ...spots.flat());
  root.style.setProperty("--cols", String(board[0].length));
  root.style.setProperty("--w", `${Math.floor(Math.min(width / board[0].length, height / board.length))}px`);
  return root;
}
