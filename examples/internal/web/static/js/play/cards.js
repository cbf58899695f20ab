// The cards that are shown before a game, in a pause and at the end.

/** @import { Lesson, ToolOp, View } from "../protocol.js" */
/** @import { Child } from "../dom.js" */
import { place } from "../board/layers.js";
import { isPast } from "../daily.js";
import { button, el } from "../dom.js";
import { icon } from "../icons.js";
import { href } from "../route.js";
import { stars } from "../stars.js";
import { aim, best, counted, goalLeft, list, number, task, tenths } from "../text.js";
import { sendResult, verified } from "../unsent.js";
import { rules } from "./lessons.js";

/**
 * The rules that a card can list, and the actions of its buttons.
 * @typedef {object} Context
 * @property {Lesson[]} lessons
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
  lost: "A countdown ran out", // countdown is the only standard mechanic that can lose a game of match3
};

/** Returns why a game has ended.
 * @param {View} view */
function ending({ status, playOut, assisted, movesLeft, timeLeft, hasBombs }) {
  if (status === "lost" && hasBombs) return "A bomb exploded";
  if (status !== "won") return endings[status];
  if (playOut) return endings[movesLeft === 0 ? "out-of-moves" : timeLeft === 0 ? "out-of-time" : "stuck"];
  return assisted ? "Autoplay has won" : endings.won;
}

/** Returns what is left of the goals, or "".
 * @param {View} view */
function missing({ goals = [] }) {
  const left = goals.filter((goal) => goal.left > 0).map(goalLeft);
  return left.length ? `Still missing: ${list(left)}` : "";
}

/**
 * @param {View} view
 * @param {string} title
 * @param {Child[]} body
 * @param {Choice[]} choices the first one gets the primary button
 */
function card(view, title, body, choices) {
  const buttons = choices.flatMap((choice) => (choice ? [button({ class: "button" }, choice[1], choice[0])] : []));
  buttons[0].classList.add("primary");
  return el("div", { class: `card ${view.status}`, role: "dialog", "aria-label": title, tabindex: -1 },
    el("div", { class: "body" }, el("h2", {}, view.status === "won" && icon("trophy"), title), ...body),
    el("div", { class: "actions" }, ...buttons, el("a", { class: "button", href: href({ game: view.game }) }, "Levels")));
}

/** @param {(false | "" | [string, string])[]} rows */
const facts = (rows) => el("dl", {}, ...rows.map((row) => row && el("div", {}, el("dt", {}, row[0]), el("dd", {}, row[1]))));

/** @param {View} view */
const warnings = ({ warnings }) => warnings && el("ul", { class: "warnings", "aria-label": "Warnings" }, ...warnings.map((text) => el("li", {}, `Warning: ${text}`)));

/** @param {View} view */
const pastPuzzle = ({ date }) => isPast(date) && el("p", {}, `This is the puzzle of ${date}.`);

/**
 * Returns the choices that open another game of the same level: the stored game, and today's puzzle.
 * @param {View} view
 * @param {Context} context
 * @returns {Choice[]}
 */
const otherGames = (view, { open, today }) => [
  view.temporary && ["Stored game", () => open(view.name)],
  isPast(view.date) && ["Today's puzzle", today],
];

/**
 * Returns a warning if a restart would give up a game that can continue.
 * @param {View} view
 * @param {string} restart the label of the restart button
 */
function restartWarning({ inPlay, temporary, date }, restart) {
  if (!inPlay || temporary) return false;
  return el("p", { class: "aside" }, date ? `${restart} gives up this game.` : `${restart} and New deal give up this game.`);
}

/** @type {Card} */
export function startCard(view, context) {
  const { lessons, resume } = context;
  return card(view, view.title, [
    el("p", { class: "task" }, task(view)),
    view.starScores && el("p", { class: "aside" }, `Stars at ${view.starScores.map(number).join(" · ")} points`),
    pastPuzzle(view),
    view.locked && el("p", {}, "You have not unlocked this level, so it will not count."),
    warnings(view),
    ...rules(view, lessons, (lesson) => lesson.new || Boolean(lesson.always)),
  ], [["Start", resume], ...otherGames(view, context)]);
}

/** @type {Card} */
export function pauseCard(view, context) {
  const { lessons, resume, restart, deal } = context;
  return card(view, "Paused", [
    el("p", { class: "task" }, aim(view)),
    missing(view) && el("p", { class: "aside" }, missing(view)),
    pastPuzzle(view),
    warnings(view),
    ...rules(view, lessons, () => false),
    restartWarning(view, "Restart"),
  ], [["Resume", resume], ["Restart", restart], !view.date && ["New deal", deal], ...otherGames(view, context)]);
}

/** @type {Card} */
export function autoCard(view, { resume, use }) {
  return card(view, "Autoplay?", [el("p", {}, "A game that has used autoplay sets no record, even if you take over again.")],
    [["Play for me", () => use("auto")], ["Cancel", resume]]);
}

/** @type {Card} */
export function endCard(view, context) {
  const { restart, deal, open, use } = context;
  const { next } = view;
  const won = view.status === "won";
  const nextStar = view.starScores?.[view.stars];
  /** @type {(op: ToolOp, label: (left: number) => string) => Choice} */
  const tool = (op, label) => {
    const found = view.tools.find((t) => t.op === op && t.enabled);
    return found && [label(found.left ?? 0), () => use(op)];
  };
  const element = card(view, ending(view), [
    won && view.playOut && el("p", { class: "task" }, "You have met the goal, so you win."),
    won && view.starScores && stars(view.stars, view.starScores.length),
    won && nextStar !== undefined && el("p", { class: "aside" }, `${counted(nextStar - view.score, "point")} short of the next star`),
    view.record && el("p", { class: "record" }, "New record!"),
    won && view.assisted && el("p", {}, "A game that used autoplay sets no record."),
    !won && missing(view) && el("p", { class: "task" }, missing(view)),
    view.expired && el("p", {}, `It is marked on the board, in ${list(view.expired.slice(0, 3).map(place))}.`),
    facts([
      ["Score", number(view.score)],
      view.timed ? ["Time", tenths(view.elapsed)] : ["Moves", number(view.moves)],
      best(view) && ["Best", best(view)],
    ]),
    pastPuzzle(view),
    view.unsent ? sendResult(view.unsent) : view.sent && el("p", {}, verified(view)),
    restartWarning(view, won ? "Play again" : "Try again"),
    warnings(view),
    el("p", { class: "aside keyboard" }, "Press Tab to reach the buttons."),
  ], [
    tool("keep-going", () => "Keep going"),
    tool("add-time", (n) => `Add ${counted(n, "second")}`),
    tool("add-moves", (n) => `Add ${counted(n, "move")}`),
    tool("hammer", () => "Use the hammer"),
    tool("swap", () => "Use a swap"),
    tool("shuffle", () => "Shuffle"),
    tool("pair", () => "Use Pair"),
    tool("kind", () => "Use Sweep"),
    tool("undo", () => "Undo"),
    won && next !== undefined && ["Next level", () => open(next)],
    ...otherGames(view, context),
    [won ? "Play again" : "Try again", restart],
    !view.date && ["New deal", deal],
  ]);
  element.classList.add("end");
  return element;
}
