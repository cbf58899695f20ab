// The cards over the board: before a game, in a pause and at the end.

/** @import { Lesson, ToolOp, View } from "../protocol.js" */
/** @import { Child } from "../dom.js" */
import { isPast } from "../daily.js";
import { button, el } from "../dom.js";
import { icon } from "../icons.js";
import { href } from "../route.js";
import { stars } from "../stars.js";
import { best, counted, goalText, number, task, tenths } from "../words.js";
import { rules } from "./lessons.js";
import { verdict } from "./verdict.js";

/**
 * What a card can say besides the view, and what its buttons can do.
 * @typedef {object} Context
 * @property {Lesson[]} lessons
 * @property {string[]} warnings about a level file
 * @property {() => void} resume
 * @property {() => void} restart
 * @property {() => void} deal
 * @property {() => void} today
 * @property {(level: string) => void} open
 * @property {(op: ToolOp) => void} use
 */

/** @typedef {(view: View, context: Context) => HTMLElement} Card */
/** @typedef {false | undefined | [string, () => void]} Choice */

const endings = {
  playing: "",
  won: "You win!",
  "out-of-time": "Out of time",
  "out-of-moves": "Out of moves",
  stuck: "No move is left",
  lost: "A countdown ran out", // no other mechanic that a level file can name loses a game
};

/**
 * @param {View} view
 * @param {string} title
 * @param {Child[]} body
 * @param {Choice[]} choices the first is the main one
 */
function card(view, title, body, choices) {
  const buttons = choices.flatMap((choice) => (choice ? [button({ class: "button" }, choice[1], choice[0])] : []));
  buttons[0].classList.add("primary");
  return el("div", { class: `card ${view.status}`, role: "dialog", "aria-label": title, tabindex: -1 },
    view.status === "won" && el("div", { class: "medal" }, icon("trophy")),
    el("div", { class: "body" }, el("h2", {}, title), ...body),
    el("div", { class: "actions" }, ...buttons, el("a", { class: "button", href: href({ game: view.game }) }, "Levels")));
}

/** @param {(false | "" | [string, string])[]} rows */
const facts = (rows) => el("dl", {}, ...rows.map((row) => row && el("div", {}, el("dt", {}, row[0]), el("dd", {}, row[1]))));

/** @param {View} view */
const pastPuzzle = ({ date }) => isPast(date) && el("p", {}, `This is the puzzle of ${date}.`);

/**
 * The ways to another game of the same level: the stored one, and today's.
 * @param {View} view
 * @param {Context} context
 * @returns {Choice[]}
 */
const detours = (view, { open, today }) => [
  view.guest && ["Stored game", () => open(view.name)],
  isPast(view.date) && ["Today's puzzle", today],
];

/**
 * Says what starting afresh would cost.
 * @param {View} view
 * @param {string} restart the label of its button
 */
function cost({ inPlay, guest, date, status }, restart) {
  if (!inPlay || guest || (date && status !== "playing")) return false;
  return el("p", { class: "aside" }, date ? `${restart} gives up this game.` : `${restart} and New deal give up this game.`);
}

/** @type {Card} */
export function startCard(view, context) {
  const { lessons, warnings, resume } = context;
  return card(view, view.title, [
    el("p", { class: "task" }, task(view)),
    view.stars && el("p", { class: "aside" }, `Stars at ${view.stars.map(number).join(" · ")} points`),
    pastPuzzle(view),
    view.locked && el("p", {}, "You have not unlocked this level, so it will not count."),
    warnings.length > 0 && el("ul", { class: "warnings", "aria-label": "Warnings" }, ...warnings.map((text) => el("li", {}, `Warning: ${text}`))),
    ...rules(view, lessons, (lesson) => lesson.new),
  ], [["Start", resume], ...detours(view, context)]);
}

/** @type {Card} */
export function pauseCard(view, context) {
  const { lessons, resume, restart, deal } = context;
  return card(view, "Paused", [pastPuzzle(view), ...rules(view, lessons, () => false), cost(view, "Restart")],
    [["Resume", resume], ["Restart", restart], !view.date && ["New deal", deal], ...detours(view, context)]);
}

/** @type {Card} */
export function autoCard(view, { resume, use }) {
  return card(view, "Autoplay?", [el("p", {}, "A game that has played itself sets no record, even if you take over again.")],
    [["Play for me", () => use("auto")], ["Cancel", resume]]);
}

/** @type {Card} */
export function endCard(view, context) {
  const { restart, deal, open, use } = context;
  const { next } = view;
  const won = view.status === "won";
  const nextStar = view.stars?.find((score) => score > view.score);
  const missing = (view.goals ?? []).filter((goal) => goal.left > 0).map((goal) => goalText(goal, goal.left));
  /** @type {(op: ToolOp, label: (left: number) => string) => Choice} */
  const revival = (op, label) => {
    const tool = view.tools.find((t) => t.op === op && t.enabled);
    return tool && [label(tool.left ?? 0), () => use(op)];
  };
  return card(view, won && view.assisted ? "Board cleared" : endings[view.status], [
    won && view.stars && stars(view.stars, view.score),
    won && nextStar !== undefined && el("p", { class: "aside" }, `${counted(nextStar - view.score, "point")} short of the next star`),
    view.record && el("p", { class: "record" }, "New record!"),
    won && view.assisted && el("p", {}, "A game that played itself sets no record."),
    !won && missing.length > 0 && el("p", { class: "task" }, `Still missing: ${missing.join(", ")}`),
    facts([
      ["Score", number(view.score)],
      view.timed ? ["Time", tenths(view.elapsed)] : ["Moves", number(view.moves)],
      best(view) && ["Best", best(view)],
    ]),
    pastPuzzle(view),
    view.date !== undefined && verdict(view),
    cost(view, "Try again"),
  ], [
    revival("add-time", (n) => `Add ${counted(n, "second")}`),
    revival("add-moves", (n) => `Add ${counted(n, "move")}`),
    revival("hammer", () => "Use the hammer"),
    revival("swap", () => "Use a swap"),
    revival("undo", () => "Undo"),
    won && next !== undefined && ["Next level", () => open(next)],
    ...detours(view, context),
    [won ? "Play again" : "Try again", restart],
    !view.date && ["New deal", deal],
  ]);
}
