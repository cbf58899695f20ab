// Two small screens: waiting for the server, and an address that cannot be opened.

/** @import { GameName } from "../protocol.js" */
import { button, el } from "../dom.js";
import { href } from "../route.js";
import { sentence } from "../text.js";

/**
 * @param {string} title
 * @param {HTMLElement} text
 * @param {GameName | undefined} game
 * @param {[string, () => void] | undefined} choice
 */
function status(title, text, game, choice) {
  const root = el("div", { class: "menu lost" }, el("div", { class: "card" },
    el("h1", { tabindex: -1 }, title), text,
    el("div", { class: "actions" },
      choice && button({ class: "button primary" }, choice[1], choice[0]),
      el("a", { class: "button", href: href({ game }) }, game ? "Levels" : "All games"))));
  return { root, title };
}

/**
 * @param {GameName} game
 * @param {(() => void) | undefined} openStored
 */
export function waitingScreen(game, openStored) {
  const screen = status("Daily puzzle", el("p", { class: "waiting", role: "status" }, "Asking the server…"), game,
    openStored && ["Open the stored game", openStored]);
  screen.root.classList.add("late");
  return screen;
}

/**
 * @param {unknown} error
 * @param {{ game?: GameName }} from
 * @param {[string, () => void]} [choice]
 */
export function errorScreen(error, { game }, choice) {
  return status("Cannot open this address", el("p", {}, sentence(error)), game, choice);
}
