// The drawings of the pieces that a level defines.

/** @import { Layers, Piece } from "../match3.js" */
import { art, hues, label, shape } from "./art.js";
import { disc } from "./symbols.js";

/** @type {Map<string, (cracked: boolean) => (SVGElement | false)[]>} */
const drawings = new Map([
  ["cherry", () => [
    shape("stalk", "M6.5 13C8 8 11 5 14 2.5c0 4 1 8 3 11.5"),
    shape("leaf", "M14 2.5c3-2 7-1 8.5 2.5-3.5 1.5-7 .5-8.5-2.5z"),
    ...[disc(6.5, 16, 5.2), disc(17.2, 17.5, 5.2)].flatMap((d) => [shape("body", d), shape("gloss", d)]),
  ]],
  ["stone", (/** @type {boolean} */ cracked) => [
    shape("body", "M6 1.5l11-.5 6 6 .3 11-4.8 5H5l-4.2-5L1 7z"),
    shape("light", "M6 1.5l11-.5 6 6-7 1.5-8.5-1L1 7z"),
    shape("shade", "M23 7l.3 11-4.8 5H5l-4.2-5 7 .5 9.2-2-1-8z"),
    cracked && shape("crack", "M13 1.5L10 8l4.5 3.5L10 16l1.5 6.5M14.5 11.5L21 13M10 8L4 11"),
  ]],
  ["moss", () => [
    shape("body", [[5, 5.5], [12, 4.5], [19, 5.5], [19.5, 12], [19, 18.5], [12, 19.5], [5, 18.5], [4.5, 12]].map(([x, y]) => disc(x, y, 4.4)).join("") + disc(12, 12, 7)),
    shape("tufts", [[7, 9], [16.5, 8], [12, 14.5], [6, 19], [18, 18.5]].map(([x, y]) => `M${x - 2.2} ${y - 2.4}L${x} ${y}v-3.6M${x} ${y}l2.2-2.4`).join("")),
    shape("buds", disc(11.5, 4, 1) + disc(4, 13, 1) + disc(20, 12, 1) + disc(12, 19.5, 1)),
  ]],
]);

/**
 * Returns the piece of a tile such as "p2" or "p2x3", or undefined for any other tile.
 * @param {Layers} theme
 * @param {string} tile
 */
export function pieceOf({ pieces = [] }, tile) {
  const [, kind, left = 1] = /^p(\d+)(?:x(\d))?$/.exec(tile) ?? [];
  return kind ? { ...(pieces[Number(kind) - 1] ?? { name: "piece" }), kind: Number(kind), left: Number(left) } : undefined;
}

/** Returns different initials for each piece: "Ic" for ice, and then "I2" for ice2.
 * @param {Piece[]} pieces */
function initialsOf(pieces) {
  /** @type {string[]} */
  const taken = [];
  for (const [i, { name }] of pieces.entries()) {
    const first = name[0].toUpperCase();
    taken.push([name.slice(1, 2), name.slice(-1)].map((second) => first + second).find((text) => !taken.includes(text)) ?? `${first}.${i + 1}`);
  }
  return taken;
}

/**
 * A name without a drawing gets its initials: on a medal if the piece falls, and
 * on a block if it does not.
 * @param {Layers} theme
 * @param {Piece & { kind: number, left: number }} piece
 */
export function pieceFace({ pieces = [] }, { name, kind, left, layers = 1, falls }) {
  const classes = `piece ${falls ? "" : "block"}`;
  const count = left > 1 ? [shape("count", disc(18.5, 18.5, 5.2)), label(String(left), 18.5, 18.5, 9)] : [];
  const drawing = drawings.get(name);
  if (drawing) return art(`${classes} piece-${name}`, ...drawing(left < layers), ...count);

  const initials = initialsOf(pieces)[kind - 1] ?? "?";
  const outline = falls ? "M12 .8l10 5.6v11.2l-10 5.6-10-5.6V6.4z" : "M4 1h16l3 3v16l-3 3H4l-3-3V4z";
  return art(`${classes} lettered hue-${kind % hues}`,
    shape("body", outline), shape("gloss", outline), label(initials, 12, left > 1 ? 9.5 : 12, 29 / (initials.length + 1)), ...count);
}
