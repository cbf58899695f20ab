// A level's stars. Those that a score has earned are lit.

import { el } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {number[]} scores the score needed for each star
 * @param {number} score
 */
export function stars(scores, score) {
  const earned = scores.filter((needed) => needed <= score).length;
  const star = (/** @type {boolean} */ lit) => el("span", { class: lit ? "earned" : undefined }, icon("star"));
  return el("span", { class: "stars", role: "img", "aria-label": `${earned} of ${scores.length} stars` },
    ...(scores.length > 5 ? [star(earned > 0), `${earned}/${scores.length}`] : scores.map((_, i) => star(i < earned))));
}
