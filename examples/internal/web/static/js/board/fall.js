// Animates the tiles of match3 that fall, slide, enter and go through portals.

/** @import { Route, Step } from "../match3.js" */
/** @import { Pos } from "../protocol.js" */
/** @import { Board } from "./board.js" */

/** @typedef {{ tick: number, pos: Pos, scale: number }} Stop */

/**
 * All sprites share one clock, which speeds up. So they seem to accelerate, and they
 * still keep the library's start times, which stop any two from overlapping.
 * @param {Board} board
 * @param {Step} step
 */
export async function fall(board, { moved = [], spawned = [], starts = [] }) {
  const sprites = [...board.relocate(moved), ...spawned.map((spawn) => board.put(spawn.pos, spawn.tile, spawn))];
  const routes = [...moved, ...spawned].map((route, i) => stopsOf(route, starts[i], i >= moved.length));
  const ticks = routes.flat().map((stop) => stop.tick);
  const first = Math.min(0, ...ticks);
  const length = Math.max(1, ...ticks) - first;
  await Promise.all(routes.map((stops, i) => {
    const sprite = sprites[i];
    if (!sprite || stops.length === 0) return undefined;
    const frames = [{ ...stops[0], tick: first }, ...stops, { ...stops[stops.length - 1], tick: first + length }]
      .map(({ tick, pos, scale }) => ({ translate: board.offset(pos), scale, offset: (tick - first) / length }));
    return board.motion.run(sprite, frames, { duration: 130 * Math.sqrt(length) + 18 * length, easing: "cubic-bezier(.4, .1, .7, .5)" });
  }));
}

/**
 * Returns where a sprite is at each point of its path.
 * @param {Route} route
 * @param {number} tick when it starts
 * @param {boolean} isNew whether it is a new tile
 */
function stopsOf({ path = [], jumps = [] }, tick, isNew) {
  /** @type {Stop[]} */
  const stops = [];
  /** Returns a stop at which the sprite is invisible, on the upper or the lower edge of a cell.
   * @type {(tick: number, pos: Pos, edge: number) => Stop} */
  const hidden = (tick, { row, col }, edge) => ({ tick, pos: { row: row + edge / 2, col }, scale: 0 });
  for (const [k, pos] of path.entries()) {
    if (k === 0) {
      if (isNew && pos.row >= 0) stops.push(hidden(tick - 1, pos, -1));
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
