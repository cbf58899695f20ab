// A level's stars, as far as a score has earned them.

import { el } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {number[]} scores what each star takes
 * @param {number} score
 */
export function stars(scores, score) {
  const earned = scores.filter((needed) => needed <= score).length;
  const star = (/** @type {boolean} */ lit) => el("span", { class: lit ? "earned" : undefined }, icon("star"));
  return el("span", { class: "stars", role: "img", "aria-label": `${earned} of ${scores.length} stars` },
    ...(scores.length > 5 ? [star(earned > 0), `${earned}/${scores.length}`] : scores.map((_, i) => star(i < earned))));
}
