// The rules of a level, as the cards list them.

/** @import { Lesson, View } from "../protocol.js" */
import { emblem } from "../board/faces.js";
import { el } from "../dom.js";
import { icon, isIcon } from "../icons.js";
import { games } from "../words.js";
import { tools } from "./toolbar.js";

/**
 * @param {View} view
 * @param {Omit<Lesson, "new">[]} lessons
 */
function list(view, lessons) {
  return el("ul", { class: "lessons" }, ...lessons.map(({ title, art, text }) => el("li", {},
    el("span", { class: "emblem", "aria-hidden": "true" }, isIcon(art) ? icon(art) : emblem(view, art)),
    el("span", {}, el("b", {}, `${title}.`), ` ${text}`))));
}

/** @param {View} view */
function keys(view) {
  const shortcuts = view.tools.flatMap(({ op }) => (tools[op] ? [`${tools[op].key} ${tools[op].label.toLowerCase()}`] : []));
  return { title: "Keys", art: "keys", text: `${games[view.game].keys} ${[...shortcuts, "P pause"].join(", ")}.` };
}

/**
 * Lists some lessons, and folds the rest away with the keys.
 * @param {View} view
 * @param {Lesson[]} lessons
 * @param {(lesson: Lesson) => boolean} shown
 */
export function rules(view, lessons, shown) {
  const [open, folded] = [lessons.filter(shown), lessons.filter((lesson) => !shown(lesson))];
  const summary = folded.length === 0 ? "Keys" : open.length ? "Other rules and keys" : "Rules and keys";
  return [open.length > 0 && list(view, open), el("details", {}, el("summary", {}, summary), list(view, [...folded, keys(view)]))];
}
