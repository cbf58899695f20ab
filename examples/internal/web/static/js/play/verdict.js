// What the server says of a finished daily puzzle.

/** @import { View } from "../protocol.js" */
import { verifyDaily } from "../daily.js";
import { button, el } from "../dom.js";
import { ask } from "../engine.js";
import { icon } from "../icons.js";
import { counted } from "../words.js";

/**
 * Sends the game unless the server has had it, and returns a line that shows how that goes.
 * @param {View} view
 */
export function verdict(view) {
  const { game, date = "", save } = view;
  const line = el("p", { role: "status" });

  /** @param {{ score: number, moves: number }} result */
  function accept({ score, moves }) {
    line.className = "verdict accepted";
    line.replaceChildren(icon("check"), `Verified by the server: ${counted(score, "point")} in ${counted(moves, "move")}.`);
  }

  /** @param {string} save */
  async function send(save) {
    line.className = "verdict waiting";
    line.replaceChildren("Checking with the server…");
    try {
      accept(await verifyDaily(game, date, save));
      ask({ op: "sent", game, save });
    } catch (error) {
      line.className = "verdict";
      line.replaceChildren(`Not verified: ${error instanceof Error ? error.message : error}. `,
        button({ class: "button small" }, () => send(save), "Send again"));
    }
  }

  if (save === undefined) accept(view);
  else void send(save);
  return line;
}
