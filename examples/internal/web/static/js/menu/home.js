// The first screen.

/** @import { GameName } from "../protocol.js" */
import { el } from "../dom.js";
import { icon } from "../icons.js";
import { href } from "../route.js";
import { counted, games } from "../text.js";
import { sendAll } from "../unsent.js";
import { picture } from "./picture.js";

/** @type {[GameName, string[]][]} */
const covers = [
  ["match3", ["2 4 1 3 5 2", "1 1 3- 1 @ 4", "5 3 2 4* 2 3"]],
  ["link", ["8 11 4 1 12 7", "13 . . . 9 11", "1 7 12 . 13 10"]],
  ["merge", ["2 8 32 4 2 16", "4 128 256 64 8 2", "16 2 4 512 32 4"]],
  ["slide", [". . 2 . 4 8", ". 2 . 16 32 64", "4 8 128 256 512 2048"]],
];

export function homeScreen() {
  const root = el("div", { class: "menu home" },
    el("header", {},
      el("h1", { tabindex: -1 }, "tile", el("span", {}, "kit")),
      el("p", {}, "Four tile puzzles, with their rules in Go.")),
    unsentResults(),
    el("div", { class: "covers" }, ...covers.map(([game, rows]) => el("section", { class: "cover" },
      el("a", { class: "art", href: href({ game }), tabindex: -1, "aria-hidden": "true" },
        picture({ game, board: rows.map((row) => row.split(" ")) }, 264, 120)),
      el("h2", {}, games[game].title),
      el("p", {}, games[game].how),
      el("div", { class: "actions" },
        el("a", { class: "button primary", href: href({ game }), "aria-label": `Play ${games[game].title}` }, "Play"),
        dailyLink(game))))));
  return { root, title: "" };
}

function unsentResults() {
  const results = sendAll();
  return results.length > 0 && el("ul", { class: "unsent", "aria-label": "Daily results" }, ...results.map(({ game, date, status, score, line }) => el("li", {},
    el("b", {}, `${games[game].title}, daily puzzle of ${date}: ${status === "won" ? "won" : "lost"} with ${counted(score, "point")}`), line)));
}

/** @param {GameName} game */
export function dailyLink(game) {
  return games[game].daily && el("a", { class: "button", href: href({ game, level: "daily" }) }, icon("daily"), "Daily puzzle");
}
