// The drawing (the "face") and the name of a tile, from its board text. No two tiles
// differ by colour alone.

/** @import { Layout } from "../protocol.js" */
import { el, svg } from "../dom.js";
import { art, hues, label, line, paint, shape } from "./art.js";
import { emblems } from "./layers.js";
import { pieceFace, pieceOf } from "./pieces.js";
import { burst, disc, symbols } from "./symbols.js";

/** @typedef {Pick<Layout, "game" | "groups" | "pieces">} Theme */

const numberHues = 12; // the number of such classes in faces.css

/** @type {Record<string, string>} */
const specials = { "-": "row stripe", "|": "column stripe", "*": "bomb", "^": "flyer" };

const rocket = () => [
  paint("#ff9133", "M8 4.5h8L14.5 9h-5zM8 19.5h8L14.5 15h-5z"), paint("#e4ebf5", "M6 8h12v8H6z"),
  paint("#ff9133", "M6 8c-3 .5-5 2-6.5 4C1 14 3 15.5 6 16zM18 8c3 .5 5 2 6.5 4-1.5 2-3.5 3.5-6.5 4z"), paint("#33435f", disc(12, 12, 2.2)),
];

/** The drawings of the specials without a colour.
 * @type {Record<string, () => SVGElement[]>} */
const powerUps = {
  "-": rocket,
  "|": rocket,
  "*": () => [line("#f0d9a8", "M16 7l3.5-3.5", 2.4), paint("#e4ebf5", disc(11, 14, 9.4)), paint("#33435f", disc(11, 14, 8.2)), shape("gloss", disc(11, 14, 8.2)), paint("#FFD700", "M20 -1l1.3 3.2 3.2 1.3-3.2 1.3L20 8l-1.3-3.2-3.2-1.3 3.2-1.3z")],
  "^": () => [paint("#9db4d3", "M23 1.5L7 14l1.5 7.5 4-4.5z"), paint("#fff", "M23 1.5L.5 11 7 14zM23 1.5L9.5 15.5 19 21z")],
};

/** @param {string} tile */
export const isGap = (tile) => tile === "." || tile === "_";

/**
 * @param {Theme} theme
 * @param {string} tile
 */
export function tileName(theme, tile) {
  if (isGap(tile)) return "empty";
  if (tile === "#") return "wall";
  if (tile === "@") return "rainbow";
  if (tile[0] === "c") return tile[1] === "1" ? "crate" : `crate with ${tile[1]} layers`;
  if (tile[0] === "!") return `${specials[tile[1]]} power-up`;
  const piece = pieceOf(theme, tile);
  if (piece) return piece.left > 1 ? `${piece.name} with ${piece.left} layers` : piece.name;
  if (theme.game === "merge" || theme.game === "slide") return tile;
  const group = groupOf(theme, tile);
  return [symbols[parseInt(tile) - 1]?.name ?? tile, specials[tile[1]], group && `of group ${group}`].filter(Boolean).join(" ");
}

/**
 * @param {Theme} theme
 * @param {string} tile not an empty cell or a hole
 */
export function face(theme, tile) {
  if (tile === "#") return art("wall", shape("mortar", "M0 8h24M0 16h24M12 0v8M6 8v8M18 8v8M12 16v8"));
  const piece = pieceOf(theme, tile);
  if (piece) return pieceFace(theme, piece);
  if (theme.game === "match3") return match3Tile(tile);
  if (theme.game === "link") return linkTile(Number(tile), groupOf(theme, tile));
  const hue = Math.floor(Math.log2(Number(tile)) - 1) % numberHues;
  return art(`number number-${hue}`, label(tile));
}

/**
 * The small picture that stands for a tile or a layer, in a goal or on a card.
 * @param {Theme} theme
 * @param {string} name a tile, or a layer such as "jelly" or "portal"
 */
export function emblem(theme, name) {
  return emblems.get(name)?.() ?? face(theme, name);
}

/** @param {string} tile */
function match3Tile(tile) {
  if (tile === "@") return art("gem rainbow", shape("glint", symbols[3].path));
  if (/^c\d/.test(tile)) {
    return art(`block crate crate-${tile[1]}`, shape("planks", "M2 2h20v20H2zM2 2l20 20M22 2L2 22"),
      tile[1] !== "1" && svg("circle", { cx: 12, cy: 12, r: 7 }), tile[1] !== "1" && label(tile[1]));
  }
  const special = tile[1];
  if (tile[0] === "!") return art(`power-up ${special === "|" ? "upright" : ""}`, ...powerUps[special]());
  const color = Number(tile[0]) - 1;
  const { path } = symbols[color];
  const stripes = "M-1 12l4-3.5v7zM25 12l-4-3.5v7zM6 9h12v2H6zM6 13h12v2H6z";
  const wings = "M10 12C7 5 3 2.5-2 3c0 3 1 5 3 6-1 2.5 1 4.5 3 4.5 0 2.5 3 3.5 6 2.5zM14 12c3-7 7-9.5 12-9 0 3-1 5-3 6 1 2.5-1 4.5-3 4.5 0 2.5-3 3.5-6 2.5z";
  return art(`gem hue-${color} ${special === "*" || special === "^" ? specials[special] : ""}`,
    special === "^" && shape("wings", wings),
    special === "*" && shape("burst", burst),
    shape("body", path),
    shape("gloss", path),
    special === "-" && shape("stripes", stripes),
    special === "|" && shape("stripes upright", stripes));
}

/**
 * A kind that has no symbol shows its number.
 * @param {number} kind
 * @param {string} group
 */
function linkTile(kind, group) {
  const symbol = symbols[kind - 1];
  const tile = art(`mahjong hue-${(kind - 1) % hues} ${group && "grouped"}`, symbol ? shape("body", symbol.path) : label(String(kind)));
  if (group) {
    tile.dataset.group = group;
    tile.append(el("b", {}, group));
  }
  return tile;
}

/**
 * Returns the letter of a tile's group, or "".
 * @param {Theme} theme
 * @param {string} tile
 */
function groupOf({ groups = [] }, tile) {
  const i = groups.findIndex((group) => group.includes(tile));
  return i < 0 ? "" : (i + 10).toString(36).toUpperCase();
}
