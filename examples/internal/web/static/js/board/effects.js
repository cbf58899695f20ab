// The animations that the games share.

/** @import { Extras } from "../match3.js" */
/** @import { Move, Pos, Refusal, Spawn } from "../protocol.js" */
/** @import { Board } from "./board.js" */
import { el, svg } from "../dom.js";

/**
 * Glides sprites to other cells, all at once.
 * @param {Board} board
 * @param {Move[]} moves
 * @param {number} duration
 * @param {number} [delay]
 */
export async function glide(board, moves, duration, delay = 0) {
  await Promise.all(board.relocate(moves).map((sprite, i) => sprite && board.motion.run(sprite,
    [{ translate: board.offset(moves[i].from) }, { translate: board.offset(moves[i].to) }],
    { duration, delay, easing: "ease-in-out" })));
}

/**
 * @param {Board} board
 * @param {Move[]} [moves]
 */
export const shuffle = (board, moves = []) => glide(board, moves, 560, 120);

/**
 * Adds sprites that grow in place.
 * @param {Board} board
 * @param {(Spawn & Extras)[]} [spawns]
 */
export async function appear(board, spawns = []) {
  await Promise.all(spawns.map((spawn) => {
    const sprite = board.put(spawn.pos, spawn.tile, spawn);
    return sprite && board.motion.run(sprite, [{ scale: 0.3, opacity: 0 }, { scale: 1.12, offset: 0.7 }, { scale: 1, opacity: 1 }], { duration: 190 });
  }));
}

/**
 * Takes sprites off their cells at once, and lets them fade.
 * @param {Board} board
 * @param {Pos[]} cells
 */
export function fadeOut(board, cells) {
  for (const sprite of cells.map((pos) => board.detach(pos))) {
    if (!sprite) continue;
    sprite.classList.add("selected");
    board.motion.runAndRemove(sprite, [{ scale: 1, opacity: 1 }, { scale: 0.4, opacity: 0 }], { duration: 200, delay: 200 });
  }
}

/**
 * Puts the sum of two numbers on a cell, with a short pulse.
 * @param {Board} board
 * @param {Spawn} sum
 */
export async function showSum(board, { pos, tile }) {
  const sprite = board.put(pos, tile);
  if (sprite) await board.motion.run(sprite, [{ scale: 1 }, { scale: 1.14 }, { scale: 1 }], { duration: 190 });
}

/**
 * Shows that a move is not allowed.
 * @param {Board} board
 * @param {Refusal} refusal
 */
export async function refuse(board, { move: { from, to }, why }) {
  if (why === "other" || why === "blocked") return;
  await Promise.all([[from, to], [to, from]].map(([here, there]) => {
    const frames = why === "no-match"
      ? [here, there, here].map((pos) => ({ translate: board.offset(pos), easing: "ease-in-out" }))
      : [0, -9, 9, -6, 0].map((angle) => ({ rotate: `${angle}deg` }));
    const sprite = board.sprite(here);
    return sprite && board.motion.run(sprite, frames, { duration: 300, easing: "linear" });
  }));
}

/**
 * Draws a line through the centres of cells, and lets it fade.
 * @param {Board} board
 * @param {string} classes
 * @param {Pos[]} cells
 * @param {number} duration
 */
export function trace(board, classes, cells, duration) {
  const points = cells.map((pos) => board.centre(pos)).map(({ x, y }) => `${x},${y}`).join(" ");
  const line = svg("polyline", { class: classes, points, pathLength: 1 });
  board.lines.append(line);
  board.motion.runAndRemove(line, [
    { strokeDashoffset: 1, opacity: 1 },
    { strokeDashoffset: 0, offset: 0.25 },
    { opacity: 1, offset: 0.65 },
    { strokeDashoffset: 0, opacity: 0 },
  ], { duration, easing: "linear" });
}

/**
 * Floats the points that were scored up from a cell.
 * @param {Board} board
 * @param {Pos} pos
 * @param {number} points
 */
export function floatPoints(board, pos, points) {
  const label = el("div", { class: "points", "aria-hidden": "true" }, `+${points}`);
  label.style.translate = board.offset(pos);
  board.grid.append(label);
  board.motion.runAndRemove(label, [
    { opacity: 0, transform: "translateY(-10%)" },
    { opacity: 1, offset: 0.15 },
    { opacity: 1, offset: 0.7 },
    { opacity: 0, transform: "translateY(-60%)" },
  ], { duration: 800 });
}
