// The effects of match3's specials: blasts, rings, chips and flights. None of them is a sprite.

/** @import { Blast, Flight } from "../match3.js" */
/** @import { Pos } from "../protocol.js" */
/** @import { Board } from "./board.js" */
import { el, svg } from "../dom.js";

/** How long a flyer is in the air, in milliseconds. */
export const flightTime = 460;

/**
 * Lights up the cells that a blast hits, from its centre outwards.
 * @param {Board} board
 * @param {Blast} blast
 */
export function sweep(board, { center, cause, first, last }) {
  const [a, b, origin] = [first, last, center].map((pos) => board.centre(pos));
  const reach = board.cellWidth * (cause === "bomb" ? 0.5 : 0.3);
  const area = svg("rect", {
    class: `blast by-${cause}`, x: a.x - reach, y: a.y - reach, width: b.x - a.x + 2 * reach, height: b.y - a.y + 2 * reach, rx: reach,
  });
  area.style.transformOrigin = `${origin.x}px ${origin.y}px`;
  board.lines.append(area);
  const scale = { row: "0 1", column: "1 0" }[cause] ?? "0.2";
  board.motion.runAndRemove(area, [{ scale, opacity: 1, easing: "ease-out" }, { scale: "1", opacity: 0.9, offset: 0.4 }, { scale: "1", opacity: 0 }], { duration: 460, easing: "linear" });
}

/**
 * Shows a ring that grows from a cell.
 * @param {Board} board
 * @param {Pos} pos
 * @param {number} [radius] in cells
 */
export function ripple(board, pos, radius = 0.8) {
  const { x, y } = board.centre(pos);
  const wave = svg("circle", { class: "wave", cx: x, cy: y, r: board.cellWidth * radius });
  board.lines.append(wave);
  board.motion.runAndRemove(wave, [{ scale: 0.2, opacity: 1 }, { scale: 1, opacity: 0 }], { duration: 480 });
}

/**
 * Shows chips that fly off a cell when it loses a layer.
 * @param {Board} board
 * @param {Pos} pos
 * @param {"jelly" | "lock" | "block"} material
 */
export function chip(board, pos, material) {
  const { x, y } = board.centre(pos);
  // The dashes of one circle are the chips.
  const chips = svg("circle", { class: `chips of-${material}`, cx: x, cy: y, r: board.cellWidth * 0.7, pathLength: 14 });
  board.lines.append(chips);
  board.motion.runAndRemove(chips, [{ scale: 0.45, opacity: 1 }, { opacity: 1, offset: 0.6 }, { scale: 1.1, rotate: "25deg", opacity: 0 }], { duration: 400 });
}

/**
 * Marks a flyer's target, and flies to it in an arc.
 * @param {Board} board
 * @param {Flight} flight
 * @param {string[]} tiles the special that the flyer carries, if any, and then the flyer
 */
export async function fly(board, { from, to }, tiles) {
  const { x, y } = board.centre(to);
  const sight = svg("circle", { class: "sight", cx: x, cy: y, r: board.cellWidth * 0.5, pathLength: 16 });
  board.lines.append(sight);
  board.motion.runAndRemove(sight, [{ scale: 1.7, opacity: 0 }, { scale: 1, opacity: 1, offset: 0.5 }, { scale: 0.9, rotate: "90deg", opacity: 1 }], { duration: flightTime });

  const flyer = el("div", { class: "flight", "aria-hidden": "true" }, ...tiles.map((tile) => board.face(tile)));
  board.grid.append(flyer);
  const lean = Math.sign(to.col - from.col) * 25;
  const frames = Array.from({ length: 11 }, (_, i) => {
    const [t, height] = [i / 10, Math.sin((Math.PI * i) / 10)];
    const pos = { row: Math.max(from.row + (to.row - from.row) * t - height, -0.3), col: from.col + (to.col - from.col) * t };
    return { translate: board.offset(pos), scale: 1 + height / 2, rotate: `${lean * height}deg` };
  });
  await board.motion.run(flyer, frames, { duration: flightTime, easing: "ease-in-out", fill: "both" });
  flyer.remove();
}
