// A level's stars. Those that are earned are lit.

import { el } from "./dom.js";
import { icon } from "./icons.js";

/**
 * Returns the stars of a score that no game holds: a record, or the score in the middle of a cascade.
 * @param {number[]} starScores
 * @param {number} score
 */
export const starsOfScore = (starScores, score) => starScores.filter((needed) => needed <= score).length;

/**
 * @param {number} earned
 * @param {number} total
 */
export function stars(earned, total) {
  const star = (/** @type {boolean} */ lit) => el("span", { class: lit ? "earned" : undefined }, icon("star"));
  return el("span", { class: "stars", role: "img", "aria-label": `${earned} of ${total} stars` },
    ...(total > 5 ? [star(earned > 0), `${earned}/${total}`] : Array.from({ length: total }, (_, i) => star(i < earned))));
}
