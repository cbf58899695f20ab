// The drawings and names of what a match3 cell has besides its tile.
// Each number has its own corner and outline, so that colour is never the only difference.

/** @import { Cell, Layers, Extras } from "../match3.js" */
/** @import { Pos } from "../protocol.js" */
import { el, svg } from "../dom.js";
import { art, hues, label, shape } from "./art.js";
import { disc } from "./symbols.js";

/** @typedef {{ pos: Pos, name: string, faces: HTMLElement[] }} Fixture */

/** A countdown at or below this number is shown in red. */
const lowCountdown = 3;

/** The number in the corner of thick jelly.
 * @param {number} layers */
export const depth = (layers) => art("depth", shape("tab", "M.5 15.5h4.5a3.5 3.5 0 0 1 3.5 3.5v4.5H4A3.5 3.5 0 0 1 .5 20z"), label(String(layers), 4.5, 19.5, 7.5));

/** @param {number} layers */
function lock(layers) {
  const chains = layers > 1 ? "M2 2l20 20M22 2L2 22" : "M2 2l20 20";
  return art("lock", shape("chain-edge", chains), shape("chain", chains),
    svg("rect", { class: "cage", x: 1, y: 1, width: 22, height: 22, rx: 3.5 }),
    shape("shackle", "M16.2 16v-1.5a2.6 2.6 0 0 1 5.2 0V16"),
    svg("rect", { class: "case", x: 14.2, y: 15.5, width: 9.2, height: 8, rx: 1.6 }),
    layers > 1 ? label(String(layers), 18.8, 19.5, 7.5) : shape("keyhole", `${disc(18.8, 18.6, 1.3)}M18.2 19h1.2v3h-1.2z`));
}

/**
 * @param {number} n
 * @param {boolean} [countdown]
 */
export function tagFace(n, countdown) {
  const text = String(n);
  return art(`tag-number ${countdown ? "countdown" : ""} ${countdown && n <= lowCountdown ? "low" : ""}`,
    Boolean(countdown) && shape("wick", "M13 3.5Q11 .5 8.5 2.5"),
    Boolean(countdown) && shape("spark", "M7.5 0l.9 2.1 2.1.9-2.1.9-.9 2.1-.9-2.1-2.1-.9 2.1-.9z"),
    shape("ball", disc(17.5, 6.5, 6)), label(text, 17.5, 6.5, [9.5, 8, 5.6][text.length - 1]));
}

/** Returns the drawings of a tile's lock and tag.
 * @param {Layers} theme
 * @param {Extras} extras */
export const extraFaces = (theme, extras) => [...(extras.lock ? [lock(extras.lock)] : []), ...(extras.tag ? [tagFace(extras.tag, theme.countdown)] : [])];

const exit = () => art("fixture exit", shape("tray", "M1.5 19.5v2a2 2 0 0 0 2 2h17a2 2 0 0 0 2-2v-2"), shape("arrow", "M7 21h10l-5 5.5z"));
const source = () => art("fixture source", shape("spout", "M5.5 -2.4h13L15.5 1.8h-7z"), shape("plus", "M12 -1.5v2.4M10.8 -.3h2.4"));

/**
 * Returns one end of portal number i. Both ends show the same letter.
 * @param {number} i
 * @param {number} y the top or bottom edge of the cell
 */
const portal = (i, y) => art(`fixture portal hue-${(i + 4) % hues}`,
  svg("ellipse", { class: "mouth", cx: 12, cy: y, rx: 10.5, ry: 2.3 }), shape("mouth", disc(12, y, 3.9)), label(portalName(i), 12, y, i < 26 ? 6.5 : 4.5));

/** @param {number} i */
const portalName = (i) => String.fromCharCode(65 + (i % 26)) + (Math.floor(i / 26) || "");

/**
 * Returns one cell of a conveyor belt, and its arrow.
 * @param {number} angle in radians, clockwise from the right
 * @param {boolean} joined whether the belt continues on the next cell
 */
function belt(angle, joined) {
  const track = `M12 12H${joined ? 36 : 18}`;
  const faces = [art("belt", shape("track", track), shape("treads", track)), art("fixture chevron", shape("arrow", "M21.3 8l5.7 4-5.7 4 1.5-4z"))];
  for (const face of faces) face.style.rotate = `${angle}rad`;
  return faces;
}

/** @type {(a: Pos, b: Pos) => boolean} */
export const neighbours = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col) === 1;

/** @param {Pos} pos */
export const place = ({ row, col }) => `row ${row + 1}, column ${col + 1}`;

/**
 * Returns the parts of a board that never move: conveyors, sources, exits and portals.
 * @param {Layers} theme
 * @returns {Fixture[]}
 */
export function fixtures({ exits = [], sources = [], portals = [], conveyors = [] }) {
  return [
    ...conveyors.flatMap((loop) => loop.map((pos, i) => {
      const [last, next] = [loop[(i || loop.length) - 1], loop[(i + 1) % loop.length]];
      // The end of a straight belt points forward, not back to the start.
      const [from, to] = !neighbours(pos, next) && neighbours(last, pos) ? [last, pos] : [pos, next];
      return { pos, name: `conveyor to ${place(next)}`, faces: belt(Math.atan2(to.row - from.row, to.col - from.col), neighbours(pos, next)) };
    })),
    ...sources.map((pos) => ({ pos, name: "source", faces: [source()] })),
    ...exits.map((pos) => ({ pos, name: "exit", faces: [exit()] })),
    ...portals.flatMap(({ from, to }, i) => [
      { pos: from, name: `portal ${portalName(i)} to ${place(to)}`, faces: [portal(i, 23.5)] },
      { pos: to, name: `end of portal ${portalName(i)}`, faces: [portal(i, 0.5)] },
    ]),
  ];
}

/** @type {(theme: Layers, cell: Pick<Cell, "floor">) => boolean} */
export const isCarpet = ({ carpet = false }, { floor }) => carpet && floor === 1;

/**
 * Returns the words for a cell's layers.
 * @param {Layers} theme
 * @param {Cell} cell
 */
export function layerNames(theme, { jelly, lock, tag, floor }) {
  return [
    lock && (lock > 1 ? `${lock} locks` : "locked"),
    tag && `${theme.countdown ? "countdown" : "tag"} ${tag}`,
    jelly && (jelly > 1 ? `on ${jelly} layers of jelly` : "on jelly"),
    isCarpet(theme, { floor }) && "on carpet",
  ].filter(Boolean);
}

/** The pictures that stand for the layers, by name. Each fills its square.
 * @type {Map<string, () => HTMLElement>} */
export const emblems = new Map([
  ["jelly", () => el("span", { class: "face jelly" })],
  ["carpet", () => el("span", { class: "face carpet" })],
  ["lock", () => closeUp(lock(1), "11.3 10 15 15")],
  ["countdown", () => closeUp(tagFace(5, true), "4 -4 21 21")],
  ["exit", () => art("exit", shape("tray", "M3 14v5a2 2 0 0 0 2 2h14a2 2 0 0 0 2-2v-5"), shape("arrow", "M9.5 2.5h5V9H19l-7 8.5L5 9h4.5z"))],
  ["source", () => art("source", shape("spout", "M2 3h20l-5 9H7z"), shape("plus", "M12 5v5M9.5 7.5h5"), shape("spout", disc(12, 18, 3.2)))],
  ["portal", () => art("portal hue-4", ...[5, 19].map((cy) => svg("ellipse", { class: "mouth", cx: 12, cy, rx: 10, ry: 3 })), shape("arrow", "M8 10h8l-4 5z"))],
  ["conveyor", () => art("belt chevron", shape("track", "M7 12h10"), shape("arrow", "M5.5 8l5.7 4-5.7 4 1.5-4zM13 8l5.7 4-5.7 4 1.5-4z"))],
]);

/**
 * @param {HTMLElement} face
 * @param {string} viewBox
 */
function closeUp(face, viewBox) {
  face.classList.add("close-up");
  face.firstElementChild?.setAttribute("viewBox", viewBox);
  return face;
}
