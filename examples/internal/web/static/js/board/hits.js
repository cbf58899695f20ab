// Animates what a round of match3 hits. Each cell reacts when the blast or flyer reaches it.

/** @import { Step } from "../match3.js" */
/** @import { Pos } from "../protocol.js" */
/** @import { Board } from "./board.js" */
import { chip, flightTime, fly, ripple, sweep } from "./blasts.js";
import { key, same } from "./board.js";
import { floatPoints, trace } from "./effects.js";

/** How long a blast takes to cross a cell, in milliseconds. */
const timePerCell = 28;

/** @type {(a: Pos, b: Pos) => number} */
const crossing = (a, b) => timePerCell * Math.hypot(a.row - b.row, a.col - b.col);

/**
 * Returns three functions that give times, in milliseconds from the start of a Step: when a
 * cell's tile is cleared, when its special fires, and when a blast or flyer reaches it.
 * @param {Step} step
 */
function timetable({ cleared = [], flights = [], blasts = [] }) {
  /** @type {Map<string, number>} */
  const times = new Map();
  /** @param {Pos} pos */
  const clearedAt = (pos) => times.get(key(pos)) ?? 0;
  /** @type {(pos: Pos, among?: typeof flights) => number | undefined} */
  const landedAt = (pos, among = flights) => among.filter(({ to }) => same(to, pos)).map(({ from }) => clearedAt(from) + flightTime)[0];
  /** @param {Pos} pos */
  const firedAt = (pos) => landedAt(pos, flights.filter((flight) => flight.carries)) ?? clearedAt(pos);
  for (const { pos, by, cause } of cleared) {
    times.set(key(pos), (cause === "flyer" ? landedAt(pos) : undefined) ?? firedAt(by) + crossing(by, pos));
  }
  /** The report does not say what hit a lock or a crate, so this looks for a blast that covers the cell.
   * @param {Pos} pos */
  const reachedAt = (pos) => {
    const blast = blasts.find(({ first, last }) => first.row <= pos.row && pos.row <= last.row && first.col <= pos.col && pos.col <= last.col);
    return landedAt(pos) ?? (blast ? firedAt(blast.center) + crossing(blast.center, pos) : 0);
  };
  return { clearedAt, firedAt, reachedAt };
}

/**
 * @param {Board} board
 * @param {Step} step
 */
export async function hit(board, step) {
  const { cleared = [], flights = [], blasts = [], jelly = [], peeled = [], cracked = [], floors = [], events = [], score } = step;
  const { clearedAt, firedAt, reachedAt } = timetable(step);
  /** @type {(delay: number, act: () => unknown) => Promise<unknown>} */
  const after = (delay, act) => board.motion.wait(board.grid, delay).then(act);
  const flyers = cleared.filter(({ tile }) => tile.endsWith("^"));

  if (cleared.length > 0 && score > 0) floatPoints(board, cleared[Math.min(1, cleared.length - 1)].pos, score);
  await Promise.all([
    ...blasts.map((blast) => after(firedAt(blast.center), () => sweep(board, blast))),
    ...flights.map((flight) => after(clearedAt(flight.from), () => {
      // When two specials combine, the flyer may be on the neighbouring cell.
      const flyer = flyers.find(({ pos }) => same(pos, flight.from)) ?? flyers[0];
      return fly(board, flight, [flight.carries, flyer?.tile].filter((tile) => tile !== undefined));
    })),
    ...cleared.filter(({ cause }) => cause === "rainbow").map(({ pos, by }) => after(firedAt(by), () => trace(board, "ray", [by, pos], 480))),
    ...cleared.map(({ pos, cause }) => after(clearedAt(pos), () => {
      if (["hammer", "strike", "tap", "swap"].includes(cause)) ripple(board, pos);
      return pop(board, pos);
    })),
    ...jelly.map((pos) => after(clearedAt(pos), () => {
      chip(board, pos, "jelly");
      board.setJelly(pos, board.jelly(pos) - 1);
    })),
    ...floors.map(({ pos, floor }) => after(clearedAt(pos), () => board.setFloor(pos, floor))),
    ...events.map(({ pos, n }) => after(reachedAt(pos), () => {
      ripple(board, pos);
      floatPoints(board, pos, n);
      return shake(board, board.sprite(pos));
    })),
    ...peeled.map((pos) => after(reachedAt(pos), () => {
      const { tile, lock = 1, tag } = board.shown(pos);
      chip(board, pos, "lock");
      return shake(board, board.put(pos, tile, { lock: lock - 1, tag }));
    })),
    ...cracked.map(({ pos, tile }) => after(reachedAt(pos), () => {
      chip(board, pos, "block");
      return tile === "." ? pop(board, pos) : shake(board, board.put(pos, tile, board.shown(pos)));
    })),
  ]);
}

/**
 * Removes the sprite on a cell, with a pop.
 * @param {Board} board
 * @param {Pos} pos
 */
export async function pop(board, pos) {
  const sprite = board.detach(pos);
  if (!sprite) return;
  await board.motion.run(sprite, [{ scale: 1, opacity: 1 }, { scale: 1.25, offset: 0.35 }, { scale: 0.1, opacity: 0 }],
    { duration: 220, easing: "ease-in", fill: "both" });
  sprite.remove();
}

/**
 * Shakes a sprite that lost a layer and stays.
 * @param {Board} board
 * @param {HTMLElement} [sprite]
 */
const shake = (board, sprite) => sprite && board.motion.run(sprite, [0, -10, 8, -4, 0].map((angle) => ({ rotate: `${angle}deg` })), { duration: 240 });
