// The drawing (the "face") and the name of a tile, from its board text. No two tiles
// differ by colour alone.

/** @import { Layout } from "../protocol.js" */
import { el, svg } from "../dom.js";
import { art, hues, label, shape } from "./art.js";
import { emblems } from "./layers.js";
import { pieceFace, pieceOf } from "./pieces.js";
import { burst, symbols } from "./symbols.js";

/** @typedef {Pick<Layout, "game" | "groups" | "pieces">} Theme */

const numberHues = 12; // the number of such classes in faces.css

/** @type {Record<string, string>} */
const specials = { "-": "row stripe", "|": "column stripe", "*": "bomb", "^": "flyer" };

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
  const color = Number(tile[0]) - 1;
  const { path } = symbols[color];
  const special = tile[1];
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
