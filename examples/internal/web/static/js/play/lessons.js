// The rules of a level, as the cards list them.

/** @import { Lesson, View } from "../protocol.js" */
import { emblem } from "../board/faces.js";
import { el } from "../dom.js";
import { icon, isIcon } from "../icons.js";
import { games } from "../text.js";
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
 * Lists the lessons for which `shown` is true. The other lessons and the keys go in a closed <details>.
 * @param {View} view
 * @param {Lesson[]} lessons
 * @param {(lesson: Lesson) => boolean} shown
 */
export function rules(view, lessons, shown) {
  /** @type {(lesson: Lesson, others: Lesson[]) => boolean} */
  const explains = ({ defines = "" }, others) => others.some((other) => !other.defines && other.text.toLowerCase().includes(defines));
  const open = lessons.filter((lesson) => (lesson.defines ? explains(lesson, lessons.filter(shown)) : shown(lesson)));
  const folded = lessons.filter((lesson) => !open.includes(lesson) && (!lesson.defines || explains(lesson, lessons)));
  const summary = folded.length === 0 ? "Keys" : open.length ? "Other rules and keys" : "Rules and keys";
  return [open.length > 0 && list(view, open), el("details", {}, el("summary", {}, summary), list(view, [...folded, keys(view)]))];
}
