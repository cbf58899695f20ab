// Animates an action of match3 from its report, in the order of the library's
// Result.Replay. It knows no rule, and only the finale by name.

/** @import { Change, Hit, Match3Result, Step } from "../match3.js" */
/** @import { Move, Spawn } from "../protocol.js" */
/** @import { Board } from "./board.js" */
import { el } from "../dom.js";
import { ripple } from "./blasts.js";
import { same } from "./board.js";
import { appear, glide, shuffle } from "./effects.js";
import { fall } from "./fall.js";
import { hit, pop } from "./hits.js";
import { neighbours } from "./layers.js";

/**
 * The functions that are told how far the animation has come.
 * @typedef {object} Progress
 * @property {(step: Step) => void} step is called as each Step hits its cells
 * @property {() => void} finaleStripe is called as the finale turns each move that is left into a stripe
 */

/** The finale makes all its stripes in this time, or faster if they are few. In milliseconds. */
const finaleTime = 1600;

/**
 * @param {Board} board
 * @param {Match3Result} result
 * @param {Progress} progress
 */
export async function animateMatch3(board, { move, tapped, steps = [], shuffled, recolored }, progress) {
  const banner = el("div", { class: "banner", role: "status" }, el("b", {}, "Finale!"), "Each move that is left fires a stripe.");
  if (move && !tapped) await glide(board, [move, { from: move.to, to: move.from }], 150);
  for (const step of steps) {
    await replace(board, step.transformed);
    if (step.changed?.some(isFinale)) board.grid.append(banner);
    await change(board, step.changed, progress);
    await Promise.all((step.collected ?? []).map((piece) => collect(board, piece)));
    progress.step(step);
    await hit(board, step);
    await appear(board, step.created);
    await fall(board, step);
  }
  banner.remove();
  await shuffle(board, shuffled);
  await replace(board, recolored);
}

/** @param {Change} change */
const isFinale = ({ mechanic }) => mechanic === "finale";

/**
 * Replaces tiles in place, and keeps their locks and tags.
 * @param {Board} board
 * @param {Spawn[]} [spawns]
 */
const replace = (board, spawns = []) => appear(board, spawns.map((spawn) => ({ ...board.shown(spawn.pos), ...spawn })));

/**
 * Shows what mechanics did. Cells that were set one after another change together, except in the finale.
 * @param {Board} board
 * @param {Change[] | undefined} changes
 * @param {Progress} progress
 */
async function change(board, changes = [], progress) {
  const setting = [];
  for (const next of changes) {
    if (next.moves) {
      await Promise.all(setting.splice(0));
      await carry(board, next.moves);
      continue;
    }
    if (isFinale(next)) {
      await board.motion.wait(board.grid, Math.min(160, finaleTime / changes.length));
      progress.finaleStripe();
    }
    setting.push(set(board, next));
  }
  await Promise.all(setting);
}

/**
 * @param {Board} board
 * @param {Change} change
 */
async function set(board, { pos, cell }) {
  const before = board.shown(pos);
  board.setJelly(pos, cell.jelly ?? 0);
  if (cell.tile !== before.tile) {
    ripple(board, pos);
    const old = pop(board, pos);
    const sprite = board.put(pos, cell.tile, cell);
    await Promise.all([old, sprite && board.motion.run(sprite,
      [{ scale: 0, rotate: "-40deg", opacity: 0 }, { scale: 1.2, opacity: 1, offset: 0.7 }, { scale: 1, opacity: 1 }], { duration: 300 })]);
    return;
  }
  const top = board.put(pos, cell.tile, cell)?.lastElementChild;
  if (before.tag && !cell.tag) ripple(board, pos, 2);
  if (top) await board.motion.run(top, [{ scale: 1 }, { scale: 1.3 }, { scale: 1 }], { duration: 220 });
}

/**
 * Moves tiles all at once. A tile that moves more than one cell shrinks away and grows again.
 * @param {Board} board
 * @param {Move[]} moves
 */
async function carry(board, moves) {
  const covered = moves.filter(({ to }) => !moves.some(({ from }) => same(from, to))).map(({ to }) => pop(board, to));
  await Promise.all([...covered, ...board.relocate(moves).map((sprite, i) => {
    const [from, to] = [moves[i].from, moves[i].to].map((pos) => ({ translate: board.offset(pos), scale: 1 }));
    const unseen = neighbours(moves[i].from, moves[i].to) ? [] : [from, to].map((end) => ({ ...end, scale: 0, offset: 0.5 }));
    return sprite && board.motion.run(sprite, [from, ...unseen, to], { duration: 300, easing: "ease-in-out" });
  })]);
}

/**
 * Makes a piece hop and then drop through its exit.
 * @param {Board} board
 * @param {Hit} piece
 */
async function collect(board, { pos }) {
  const sprite = board.detach(pos);
  if (!sprite) return;
  /** @param {number} down */
  const at = (down) => board.offset({ row: pos.row + down, col: pos.col });
  ripple(board, pos);
  await board.motion.run(sprite, [
    { translate: at(0), scale: 1, opacity: 1, easing: "ease-out" },
    { translate: at(-0.3), scale: 1.35, opacity: 1, offset: 0.45, easing: "ease-in" },
    { translate: at(0.55), scale: 0.3, opacity: 0 },
  ], { duration: 440, easing: "linear", fill: "both" });
  sprite.remove();
}
