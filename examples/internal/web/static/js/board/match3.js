// Animates a move of match3 from its Steps.

/** @import { Hit, Match3Result, Step } from "../match3.js" */
/** @import { Pos } from "../protocol.js" */
/** @import { Board } from "./board.js" */
import { svg } from "../dom.js";
import { appear, floatPoints, glide, shuffle, trace } from "./effects.js";

/** @type {(a: Pos, b: Pos) => number} */
const distance = (a, b) => Math.hypot(a.row - b.row, a.col - b.col);

/**
 * @param {Board} board
 * @param {Match3Result} result
 * @param {(points: number) => void} scored is called for each round
 */
export async function animateMatch3(board, { move, steps = [], shuffled, recolored }, scored) {
  if (move) await glide(board, [move, { from: move.to, to: move.from }], 150);
  for (const step of steps) {
    await appear(board, step.transformed);
    scored(step.score);
    await clear(board, step);
    await Promise.all([appear(board, step.cracked), appear(board, step.created)]);
    await fall(board, step);
  }
  await shuffle(board, shuffled);
  await appear(board, recolored);
}

/**
 * @param {Board} board
 * @param {Step} step
 */
async function clear(board, { cleared = [], jelly = [], score }) {
  if (cleared.length === 0) return;
  floatPoints(board, cleared[Math.min(1, cleared.length - 1)].pos, score);
  blast(board, cleared);
  for (const pos of jelly) board.cell(pos).classList.remove("jelly");
  await Promise.all(cleared.map(async ({ pos, by }) => {
    const sprite = board.lift(pos);
    if (!sprite) return;
    await board.motion.run(sprite, [{ scale: 1, opacity: 1 }, { scale: 1.25, offset: 0.35 }, { scale: 0.1, opacity: 0 }],
      { duration: 220, delay: 28 * distance(pos, by), easing: "ease-in", fill: "both" });
    sprite.remove();
  }));
}

/**
 * Draws what each special did: a beam to the tiles it took, or a shock wave.
 * @param {Board} board
 * @param {Hit[]} hits
 */
function blast(board, hits) {
  const waves = new Set();
  for (const { pos, by, cause } of hits) {
    if (cause === "row" || cause === "column") trace(board, "beam", [by, pos], 420);
    if (cause === "rainbow") trace(board, "ray", [by, pos], 480);
    if ((cause !== "bomb" && cause !== "hammer") || waves.has(board.cell(by))) continue;
    waves.add(board.cell(by));
    const { x, y } = board.centre(by);
    const wave = svg("circle", { class: "wave", cx: x, cy: y, r: board.cellWidth * (cause === "bomb" ? 1.8 : 0.8) });
    board.lines.append(wave);
    board.motion.ghost(wave, [{ scale: 0.2, opacity: 1 }, { scale: 1, opacity: 0 }], { duration: 480 });
  }
}

/**
 * Drops tiles along their paths. All gather speed alike, so none overtakes another.
 * @param {Board} board
 * @param {Step} step
 */
async function fall(board, { moved = [], spawned = [] }) {
  const sprites = [...board.relocate(moved), ...spawned.map(({ pos, tile }) => board.put(pos, tile))];
  await Promise.all([...moved, ...spawned].map(({ path = [] }, i) => {
    const sprite = sprites[i];
    if (!sprite || path.length < 2) return undefined;
    const depth = path[path.length - 1].row - path[0].row;
    const frames = path.map((pos) => ({ translate: board.offset(pos), offset: (pos.row - path[0].row) / depth }));
    return board.motion.run(sprite, frames, { duration: 165 * Math.sqrt(depth), easing: "cubic-bezier(.33, 0, .67, .33)" });
  }));
}
