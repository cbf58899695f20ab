// Sends the results of daily puzzles to the server. Go stores each result until it is sent or discarded.

/** @import { DailyResult } from "./protocol.js" */
import { Refused, verifyDaily } from "./daily.js";
import { button, el, setText } from "./dom.js";
import { ask } from "./go.js";
import { icon } from "./icons.js";
import { counted } from "./text.js";

const retryEvery = 5000;

/** The status line of each result that this page has tried to send, by the result's save.
 * @type {Map<string, HTMLElement>} */
const lines = new Map();

/** @param {{ score: number, moves: number }} result */
export function verified({ score, moves }) {
  return el("span", { class: "verified" }, icon("check"), `Verified by the server: ${counted(score, "point")} in ${counted(moves, "move")}.`);
}

/**
 * Sends a result, and keeps trying until the server answers.
 * @param {DailyResult} result
 * @param {HTMLElement} line shows how the sending goes
 */
async function send(result, line) {
  const { game, date, save } = result;
  try {
    line.replaceChildren(verified(await verifyDaily(game, date, save)));
    ask({ op: "sent", game, save });
    lines.delete(save);
  } catch (error) {
    const why = error instanceof Error ? error.message : error;
    if (!(error instanceof Refused)) {
      setText(line, `Not sent yet: ${why}. The result is kept, and will be sent when the server answers.`);
      setTimeout(() => send(result, line), retryEvery);
      return;
    }
    const discard = () => {
      ask({ op: "discard", game, save });
      lines.delete(save);
      setText(line, "Discarded.");
    };
    line.replaceChildren(`Not verified: ${why}.`, el("span", { class: "choices" },
      button({ class: "button small" }, () => start(result, line), "Send again"),
      button({ class: "button small" }, discard, "Discard")));
  }
}

/** @type {(result: DailyResult, line: HTMLElement) => HTMLElement} */
function start(result, line) {
  line.replaceChildren(el("span", { class: "waiting" }, "Checking with the server…"));
  lines.set(result.save, line);
  void send(result, line);
  return line;
}

/** Returns the status line of a result. The first call for a result starts sending it.
 * @param {DailyResult} result */
export const sendResult = (result) => lines.get(result.save) ?? start(result, el("p", { role: "status" }));

/** Starts sending every unsent result. Returns the results, each with its status line. */
export const sendAll = () => (ask({ op: "unsent" }).unsent ?? []).map((result) => ({ ...result, line: sendResult(result) }));
