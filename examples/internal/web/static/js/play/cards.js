// The cards over the board: before a game, in a pause and at the end.

/** @import { ToolOp, View } from "../protocol.js" */
/** @import { Child } from "../dom.js" */
import { verifyDaily } from "../daily.js";
import { button, el } from "../dom.js";
import { ask } from "../engine.js";
import { icon } from "../icons.js";
import { href } from "../route.js";
import { best, counted, games, goalText, minutes, number, tenths, twists } from "../words.js";

/**
 * What the buttons of a card can do.
 * @typedef {object} Choices
 * @property {() => void} resume
 * @property {() => void} restart
 * @property {() => void} deal
 * @property {() => void} next
 * @property {(op: ToolOp) => void} use
 */

const endings = {
  playing: "",
  won: "You win!",
  "out-of-time": "Out of time",
  "out-of-moves": "Out of moves",
  stuck: "No move is left",
};

/**
 * @param {View} view
 * @param {string} title
 * @param {Child[]} body
 * @param {(false | undefined | [string, () => void])[]} choices the first is the main one
 */
function card(view, title, body, choices) {
  const buttons = choices.flatMap((choice) => (choice ? [button({ class: "button" }, choice[1], choice[0])] : []));
  buttons[0].classList.add("primary");
  return el("div", { class: `card ${view.status}`, role: "dialog", "aria-label": title },
    view.status === "won" && el("div", { class: "medal" }, icon("trophy")),
    el("h2", {}, title), ...body,
    el("div", { class: "actions" }, ...buttons, el("a", { class: "button", href: href({ game: view.game }) }, "Levels")));
}

/** @param {(false | [string, string])[]} rows */
const facts = (rows) => el("dl", {}, ...rows.map((row) => row && el("div", {}, el("dt", {}, row[0]), el("dd", {}, row[1]))));

/**
 * @param {View} view
 * @param {Choices} choices
 */
export function startCard(view, { resume }) {
  return card(view, view.title, [
    el("p", {}, `${games[view.game].how} ${twists(view)}`),
    facts([
      ["Goal", view.goals?.map(goalText).join(", ") ?? "A high score"],
      view.timeLeft !== undefined && ["Time", minutes(view.timeLeft)],
      view.best !== undefined && ["Best", best(view.game, view)],
    ]),
    view.locked && el("p", {}, "You have not unlocked this level, so it will not count."),
  ], [["Start", resume]]);
}

/**
 * @param {View} view
 * @param {Choices} choices
 */
export function pauseCard(view, { resume, restart, deal }) {
  return card(view, "Paused", [el("p", {}, `${games[view.game].how} ${twists(view)}`)],
    [["Resume", resume], ["Restart", restart], !view.date && ["New deal", deal]]);
}

/**
 * @param {View} view
 * @param {Choices} choices
 */
export function endCard(view, { restart, deal, next, use }) {
  const won = view.status === "won";
  const [time, moves, undo] = ["add-time", "add-moves", "undo"].map((op) => view.tools.find((t) => t.op === op && t.enabled));
  return card(view, won && view.assisted ? "Board cleared" : endings[view.status], [
    won && view.record && el("p", { class: "record" }, "New record!"),
    won && view.assisted && el("p", {}, "A game that played itself sets no record."),
    facts([
      ["Score", number(view.score)],
      view.timed ? ["Time", tenths(view.elapsed)] : ["Moves", number(view.moves)],
      view.best !== undefined && ["Best", best(view.game, view)],
    ]),
    view.date !== undefined && verdict(view, view.date),
  ], [
    time && [`Add ${counted(time.left ?? 0, "second")}`, () => use("add-time")],
    moves && [`Add ${counted(moves.left ?? 0, "move")}`, () => use("add-moves")],
    won && view.next !== undefined && ["Next level", next],
    (!won || view.date !== undefined) && [won ? "Play again" : "Try again", restart],
    undo && ["Undo", () => use("undo")],
    !view.date && [won ? "Play again" : "New deal", deal],
  ]);
}

/**
 * Sends a finished daily puzzle to the server, and shows what it says.
 * @param {View} view
 * @param {string} date
 */
function verdict(view, date) {
  const line = el("p", { class: "verdict", role: "status" });
  const save = ask({ op: "export" }).save ?? "";
  async function check() {
    line.replaceChildren("Checking with the server…");
    try {
      const { score, moves } = await verifyDaily(view.game, date, save);
      line.replaceChildren(icon("check"), `Verified by the server: ${counted(score, "point")} in ${counted(moves, "move")}.`);
      line.classList.add("accepted");
    } catch (error) {
      line.replaceChildren(`Not verified: ${error instanceof Error ? error.message : error}. `, button({ class: "button small" }, check, "Send again"));
    }
  }
  void check();
  return line;
}
