// Animates what a round of match3 hits, each cell when its blast or flyer reaches it.

/** @import { Step } from "../match3.js" */
/** @import { Pos } from "../protocol.js" */
/** @import { Board } from "./board.js" */
import { chip, flightTime, fly, ripple, sweep } from "./blasts.js";
import { key, same } from "./board.js";
import { floatPoints, trace } from "./effects.js";

/** How long a blast takes to cross a cell, in milliseconds. */
const pace = 28;

/** @type {(a: Pos, b: Pos) => number} */
const crossing = (a, b) => pace * Math.hypot(a.row - b.row, a.col - b.col);

/**
 * Follows the chain of a Step, and says how many milliseconds into it things happen.
 * @param {Step} step
 */
function timetable({ cleared = [], flights = [], blasts = [] }) {
  /** @type {Map<string, number>} */
  const times = new Map();
  /** @param {Pos} pos */
  const gone = (pos) => times.get(key(pos)) ?? 0;
  /** @type {(pos: Pos, among?: typeof flights) => number | undefined} */
  const landed = (pos, among = flights) => among.filter(({ to }) => same(to, pos)).map(({ from }) => gone(from) + flightTime)[0];
  /** @param {Pos} pos */
  const fired = (pos) => landed(pos, flights.filter((flight) => flight.carries)) ?? gone(pos);
  for (const { pos, by, cause } of cleared) {
    times.set(key(pos), (cause === "flyer" ? landed(pos) : undefined) ?? fired(by) + crossing(by, pos));
  }
  /** For a layer, of which the report does not say what hit it.
   * @param {Pos} pos */
  const reached = (pos) => {
    const blast = blasts.find(({ first, last }) => first.row <= pos.row && pos.row <= last.row && first.col <= pos.col && pos.col <= last.col);
    return landed(pos) ?? (blast ? fired(blast.center) + crossing(blast.center, pos) : 0);
  };
  return { gone, fired, reached };
}

/**
 * @param {Board} board
 * @param {Step} step
 */
export async function hit(board, step) {
  const { cleared = [], flights = [], blasts = [], jelly = [], peeled = [], cracked = [], score } = step;
  const { gone, fired, reached } = timetable(step);
  /** @type {(delay: number, act: () => unknown) => Promise<unknown>} */
  const after = (delay, act) => board.motion.wait(board.grid, delay).then(act);
  const flyers = cleared.filter(({ tile }) => tile.endsWith("^"));

  if (cleared.length > 0 && score > 0) floatPoints(board, cleared[Math.min(1, cleared.length - 1)].pos, score);
  await Promise.all([
    ...blasts.map((blast) => after(fired(blast.center), () => sweep(board, blast))),
    ...flights.map((flight) => after(gone(flight.from), () => {
      // Of a combined pair, the flyer may be the tile that came from next door.
      const flyer = flyers.find(({ pos }) => same(pos, flight.from)) ?? flyers[0];
      return fly(board, flight, [flight.carries, flyer?.tile].filter((tile) => tile !== undefined));
    })),
    ...cleared.filter(({ cause }) => cause === "rainbow").map(({ pos, by }) => after(fired(by), () => trace(board, "ray", [by, pos], 480))),
    ...cleared.map(({ pos, cause }) => after(gone(pos), () => {
      if (cause === "hammer" || cause === "strike" || cause === "tap") ripple(board, pos);
      return pop(board, pos);
    })),
    ...jelly.map((pos) => after(gone(pos), () => {
      chip(board, pos, "jelly");
      board.coat(pos, board.jelly(pos) - 1);
    })),
    ...peeled.map((pos) => after(reached(pos), () => {
      const { tile, lock = 1, tag } = board.held(pos);
      chip(board, pos, "lock");
      return jolt(board, board.put(pos, tile, { lock: lock - 1, tag }));
    })),
    ...cracked.map(({ pos, tile }) => after(reached(pos), () => {
      chip(board, pos, "block");
      return tile === "." ? pop(board, pos) : jolt(board, board.put(pos, tile, board.held(pos)));
    })),
  ]);
}

/**
 * Takes the sprite off a cell.
 * @param {Board} board
 * @param {Pos} pos
 */
export async function pop(board, pos) {
  const sprite = board.lift(pos);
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
const jolt = (board, sprite) => sprite && board.motion.run(sprite, [0, -10, 8, -4, 0].map((angle) => ({ rotate: `${angle}deg` })), { duration: 240 });
