// Animates the tiles of match3 that fall, slide, enter and go through portals.

/** @import { Route, Step } from "../match3.js" */
/** @import { Pos } from "../protocol.js" */
/** @import { Board } from "./board.js" */

/** @typedef {{ tick: number, pos: Pos, scale: number }} Stop */

/**
 * Every sprite runs on one clock, which gathers speed. So they seem to fall, and
 * yet keep the library's start times, by which no two meet.
 * @param {Board} board
 * @param {Step} step
 */
export async function fall(board, { moved = [], spawned = [], starts = [] }) {
  const sprites = [...board.relocate(moved), ...spawned.map((spawn) => board.put(spawn.pos, spawn.tile, spawn))];
  const journeys = [...moved, ...spawned].map((route, i) => journey(route, starts[i], i >= moved.length));
  const ticks = journeys.flat().map((stop) => stop.tick);
  const first = Math.min(0, ...ticks);
  const length = Math.max(1, ...ticks) - first;
  await Promise.all(journeys.map((stops, i) => {
    const sprite = sprites[i];
    if (!sprite || stops.length === 0) return undefined;
    const frames = [{ ...stops[0], tick: first }, ...stops, { ...stops[stops.length - 1], tick: first + length }]
      .map(({ tick, pos, scale }) => ({ translate: board.offset(pos), scale, offset: (tick - first) / length }));
    return board.motion.run(sprite, frames, { duration: 130 * Math.sqrt(length) + 18 * length, easing: "cubic-bezier(.4, .1, .7, .5)" });
  }));
}

/**
 * Returns where a sprite is at each turn of its way.
 * @param {Route} route
 * @param {number} tick when it starts
 * @param {boolean} fresh whether it is a new tile
 */
function journey({ path = [], jumps = [] }, tick, fresh) {
  /** @type {Stop[]} */
  const stops = [];
  /** Out of sight, on the upper or the lower edge of a cell.
   * @type {(tick: number, pos: Pos, edge: number) => Stop} */
  const hidden = (tick, { row, col }, edge) => ({ tick, pos: { row: row + edge / 2, col }, scale: 0 });
  for (const [k, pos] of path.entries()) {
    if (k === 0) {
      if (fresh && pos.row >= 0) stops.push(hidden(tick - 1, pos, -1));
    } else if (jumps.includes(k)) {
      stops.push(hidden(tick + 0.5, path[k - 1], 1), hidden(tick + 0.5, pos, -1));
      tick++;
    } else {
      tick += pos.row - path[k - 1].row;
    }
    stops.push({ tick, pos, scale: 1 });
  }
  return stops;
}
