// Shows on a board of link what the clock will do: bombs count down, and the edge glows before new pairs.

/** @import { View } from "../protocol.js" */
/** @import { Board } from "./board.js" */
import { tagFace } from "./layers.js";

/** How long before an explosion, and before new pairs, the screen warns of them. In milliseconds. */
export const bombWarning = 10000;
export const pairsWarning = 3000;

/** Returns the drawing of a bomb.
 * @param {number} ms the time until the explosion */
export function bombFace(ms) {
  const face = tagFace(Math.ceil(ms / 1000), true);
  face.classList.toggle("low", ms <= bombWarning);
  return face;
}

/**
 * The sprites must be on the cells that the view has for them. A bomb is part of its sprite, so the two move together.
 * @param {Board} board
 * @param {View} view
 */
export function showTimers(board, { hasBombs, bombs = [], pairsIn = Infinity, status }) {
  board.root.classList.toggle("pairs-coming", status === "playing" && pairsIn <= pairsWarning);
  if (!hasBombs) return;
  const faces = new Map(bombs.map((bomb) => [board.sprite(bomb.pos), bombFace(bomb.in)]));
  for (const sprite of board.positions.map((pos) => board.sprite(pos))) {
    const [shown, face] = [sprite?.querySelector(".countdown"), faces.get(sprite)];
    if (shown?.textContent === face?.textContent) continue;
    shown?.remove();
    if (face) sprite?.append(face);
  }
}
