// The drawings of the pieces that a level defines.

/** @import { Layers, Piece } from "../match3.js" */
import { art, hues, label, line, paint, shape } from "./art.js";
import { disc, symbols } from "./symbols.js";

/** @type {(fill: string, d: string) => SVGElement[]} */
const shiny = (fill, d) => [paint(fill, d), shape("gloss", d)];

/** The drawing of each piece that the built-in levels have. "currentColor" is the piece's colour.
 * @type {Map<string, (cracked: boolean) => (SVGElement | false)[]>} */
const drawings = new Map(Object.entries({
  cherry: () => [
    line("#b5e06a", "M6.5 13C8 8 11 5 14 2.5c0 4 1 8 3 11.5", 1.6), paint("#5ccb4f", "M14 2.5c3-2 7-1 8.5 2.5-3.5 1.5-7 .5-8.5-2.5z"),
    ...[disc(6.5, 16, 5.2), disc(17.2, 17.5, 5.2)].flatMap((d) => [...shiny("#d1123a", d), line("#ffe3e8", d, 0.9)]),
  ],
  stone: (/** @type {boolean} */ cracked) => [
    paint("#9a958f", "M6 1.5l11-.5 6 6 .3 11-4.8 5H5l-4.2-5L1 7z"), paint("#c6c1b8", "M6 1.5l11-.5 6 6-7 1.5-8.5-1L1 7z"),
    paint("#6d6966", "M23 7l.3 11-4.8 5H5l-4.2-5 7 .5 9.2-2-1-8z"), cracked && line("#26231f", "M13 1.5L10 8l4.5 3.5L10 16l1.5 6.5M14.5 11.5L21 13M10 8L4 11"),
  ],
  moss: () => [
    paint("#3f6f22", [[5, 5.5], [12, 4.5], [19, 5.5], [19.5, 12], [19, 18.5], [12, 19.5], [5, 18.5], [4.5, 12]].map(([x, y]) => disc(x, y, 4.4)).join("") + disc(12, 12, 7)),
    line("#a5d65a", [[7, 9], [16.5, 8], [12, 14.5], [6, 19], [18, 18.5]].map(([x, y]) => `M${x - 2.2} ${y - 2.4}L${x} ${y}v-3.6M${x} ${y}l2.2-2.4`).join(""), 1.1),
    paint("#f1f7c4", disc(11.5, 4, 1) + disc(4, 13, 1) + disc(20, 12, 1) + disc(12, 19.5, 1)),
  ],
  egg: () => shiny("#f6e7cb", "M12 1.5c4.5 0 8.5 7.5 8.5 13a8.5 8 0 0 1-17 0c0-5.5 4-13 8.5-13z"),
  chick: () => [
    line("#ff9133", "M9 20v3M14 20v3"), paint("#fff08a", disc(11, 14.5, 7.5) + disc(14, 7, 5.2) + "M1 8l7 3-4 5z"),
    paint("#ff9133", "M18.8 5.5L23.5 7.5l-4.7 2z"), paint("#0A192F", disc(15.5, 6, 1.1)), line("#d9a521", "M7 14q3 5 7 1"),
  ],
  pot: () => [...shiny("currentColor", "M4 7h16c4 6 2 15-4 16H8C2 22 0 13 4 7z"), paint("#f6e7cb", "M2.5 3.5h19V8h-19z")],
  jug: () => [line("#f6e7cb", "M16 6c8 0 8 10 2 11", 2), ...shiny("currentColor", "M5 2h12l-1.5 6c6 5 4.5 15-1 15h-7C2 23 .5 13 7.5 8z"), line("#f6e7cb", "M5 2h12", 2)],
  pillar: () => [paint("#d9d4c7", "M6 4h12v16H6z"), line("#8f8a7d", "M9 6v12M12 6v12M15 6v12", 1), paint("#f4f1e6", "M3 1.5h18V5H3zM3 19h18v3.5H3z")],
  chest: () => [
    paint("#a06a33", "M1.5 10q0-7 6-7h9q6 0 6 7v11h-21z"), line("#4d2d10", "M1.5 11h21", 1),
    line("#ffc94d", "M6 3.7V20.3M18 3.7V20.3", 1.6), paint("#ffc94d", "M9.8 9h4.4v5.5H9.8z"), paint("#4d2d10", disc(12, 11.7, 0.9)),
  ],
  safe: () => [
    paint("#77869e", "M2 2h20v20H2z"), line("#334057", "M4 4h16v16H4z", 0.7), paint("#dfe7f2", disc(12, 12, 4.5)),
    line("#334057", "M12 8.5v7M8.5 12h7M9.5 9.5l5 5M14.5 9.5l-5 5", 0.7), paint("#ffc94d", disc(12, 12, 1.5)),
  ],
  coin: () => [...shiny("#e0a21b", disc(12, 12, 10)), line("#fff3b8", disc(12, 12, 7.3), 1.1), line("#fff3b8", "M10 10l2.5-2v8M10 16h5", 1.7)],
  hive: () => [paint("#f2c14e", "M2 22C1 10 5 1.5 12 1.5S23 10 22 22z"), line("#9a6410", "M6 6.5h12M3.5 11.5h17M2.5 16.5h19", 1.1), paint("#3a210a", "M8.5 22v-3a3.5 3.5 0 0 1 7 0v3z")],
  honey: () => [...shiny("#c97a08", "M5 1h14l4 4v14l-4 4H5l-4-4V5z"), line("#ffdf80", "M12 7l4.3 2.5v5L12 17l-4.3-2.5v-5zM12 7V2M12 17v5M16.3 9.5L22 6M7.7 9.5L2 6M16.3 14.5L22 18M7.7 14.5L2 18", 1.1)],
}));

/** The singular and plural of the names that do not just take an s. */
const irregular = new Map([["cherry", ["cherry", "cherries"]], ["moss", ["patch of moss", "patches of moss"]], ["honey", ["cell of honey", "cells of honey"]]]);

/** Returns the word that follows the number n: "cherries", or "× nut" for a name whose plural is not known.
 * @type {(name: string, n: number) => string} */
export const pieceNoun = (name, n) => irregular.get(name)?.[n === 1 ? 0 : 1] ?? (drawings.has(name) ? name + (n === 1 ? "" : "s") : `× ${name}`);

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
 * A piece without a drawing shows its initials: on a medal if the piece falls, and on a
 * block if it does not. The corners show its colour, and its layers or that it is endless.
 * @param {Layers} theme
 * @param {Piece & { kind: number, left: number }} piece
 */
export function pieceFace({ pieces = [] }, { name, kind, left, layers = 1, falls, color = 0, endless, stops_blasts }) {
  const count = endless ? "∞" : left > 1 ? String(left) : "";
  const initials = initialsOf(pieces)[kind - 1] ?? "?";
  const outline = falls ? "M12 .8l10 5.6v11.2l-10 5.6-10-5.6V6.4z" : "M4 1h16l3 3v16l-3 3H4l-3-3V4z";
  const drawing = drawings.get(name)?.(left < layers);
  const face = art(`piece hue-${color ? color - 1 : kind % hues} ${falls ? "" : "block"} ${drawing ? "" : "lettered"} ${stops_blasts ? "shield" : ""}`,
    ...(drawing ?? [shape("body", outline), shape("gloss", outline), label(initials, 12, count && !color ? 9.5 : 12, (color ? 22 : 29) / (initials.length + 1))]));
  if (color) face.append(art("badge color", shape("count", disc(12, 12, 16)), paint("currentColor", symbols[color - 1].path)));
  if (count) face.append(art("badge", shape("count", disc(12, 12, 16)), label(count, 12, 12, 27)));
  return face;
}

/**
 * If a tile is a large piece, stretches the element in its top left cell over all its cells.
 * The elements in its other cells are hidden.
 * @param {HTMLElement} element one cell in size
 * @param {Layers} theme
 * @param {string} tile
 * @param {boolean} covered whether the cell is not the top left one
 */
export function enlarge(element, theme, tile, covered) {
  const { rows = 1, cols = 1 } = pieceOf(theme, tile) ?? {};
  if (rows * cols === 1) return;
  element.classList.add(covered ? "covered" : "large");
  element.style.setProperty("--piece-rows", String(rows));
  element.style.setProperty("--piece-cols", String(cols));
}
