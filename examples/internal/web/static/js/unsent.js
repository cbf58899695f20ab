// Sends the results of daily puzzles to the server. Go stores each result until the player
// has seen its verdict or discarded it.

/** @import { DailyResult, Verdict } from "./protocol.js" */
import { Refused, verifyDaily } from "./daily.js";
import { button, el, setText } from "./dom.js";
import { ask } from "./go.js";
import { icon } from "./icons.js";
import { counted } from "./text.js";

const retryEvery = 5000;

/** The status line of each result that this page has tried to send, by the result's save.
 * @type {Map<string, HTMLElement>} */
const lines = new Map();

/** @param {Verdict} verdict */
export function verified({ score, moves }) {
  return el("span", { class: "verified" }, icon("check"), `Verified by the server: ${counted(score, "point")} in ${counted(moves, "move")}.`);
}

/** @param {DailyResult} result */
function dismiss({ game, save }) {
  ask({ op: "dismiss", game, save });
  lines.delete(save);
}

/**
 * Calls `seen` once, when an element is on the screen of a visible tab.
 * @param {Element} element
 * @param {() => void} seen
 */
function whenSeen(element, seen) {
  new IntersectionObserver((changes, observer) => {
    if (!changes.some((change) => change.isIntersecting)) return;
    observer.disconnect();
    seen();
  }).observe(element);
}

/**
 * Sends a result, and keeps trying until the server answers.
 * @param {DailyResult} result
 * @param {HTMLElement} line shows how the sending goes
 */
async function send(result, line) {
  const { game, date, save } = result;
  try {
    const verdict = result.verdict ?? await verifyDaily(game, date, save);
    line.replaceChildren(verified(verdict));
    ask({ op: "sent", game, save, verdict });
    whenSeen(line, () => dismiss(result));
  } catch (error) {
    const why = error instanceof Error ? error.message : error;
    if (!(error instanceof Refused)) {
      setText(line, `Not sent yet: ${why}. The result is kept, and will be sent when the server answers.`);
      setTimeout(() => send(result, line), retryEvery);
      return;
    }
    const discard = () => {
      dismiss(result);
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
