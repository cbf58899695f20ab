// The level pickers: tiers of numbers for merge, and pictures for the others.

/** @import { Entry, GameName } from "../protocol.js" */
import { button, el } from "../dom.js";
import { ask } from "../engine.js";
import { icon } from "../icons.js";
import { href } from "../route.js";
import { best, counted, games, goalText, minutes, twists } from "../words.js";
import { dailyLink } from "./home.js";
import { picture } from "./picture.js";

/** @param {GameName} game */
export function levelsScreen(game) {
  const { title, how } = games[game];
  const list = el("div", { class: game === "merge" ? "tiers" : "levels" });
  const unlock = button({ class: "button" }, () => {
    fill("unlock-all");
    list.querySelector("a")?.focus();
  }, icon("lock"), "Unlock all");

  /** @param {"levels" | "unlock-all"} op */
  function fill(op) {
    const { levels, error } = ask({ op, game });
    if (!levels) throw new Error(error);
    unlock.hidden = !levels.some((entry) => entry.locked);
    list.replaceChildren(...(game === "merge" ? tiers(levels) : levels.map((entry) => levelCard(game, entry))));
  }
  fill("levels");

  const root = el("div", { class: "menu" },
    el("header", { class: "bar" },
      el("a", { class: "round", href: href({}), "aria-label": "All games" }, icon("back")),
      el("h1", { tabindex: -1 }, title)),
    el("div", { class: "intro" }, el("p", {}, how), el("div", { class: "actions" }, dailyLink(game), unlock)),
    list);
  return { root, title };
}

/**
 * @param {GameName} game
 * @param {Entry} entry
 */
function levelCard(game, entry) {
  const { sample } = entry;
  if (!sample) return "";
  const goals = sample.goals?.map(goalText).join(", ") ?? "Endless: play for a high score";
  const limit = sample.movesLeft ? ` in ${counted(sample.movesLeft, "move")}` : sample.timeLeft ? ` in ${minutes(sample.timeLeft)}` : "";
  return el("a", { class: "level", href: href({ game, level: entry.name }) },
    el("div", { class: "art" }, picture(sample, 120, 112)),
    el("div", {},
      el("h2", {}, entry.title, entry.won && el("span", { role: "img", "aria-label": "won" }, icon("check"))),
      el("p", {}, `${goals}${limit}. ${twists(sample)}`),
      entry.best !== undefined && el("span", { class: "tag gold" }, `Best ${best(game, entry)}`),
      entry.inPlay && el("span", { class: "tag" }, "In play")));
}

/** @param {Entry[]} levels */
function tiers(levels) {
  return [...new Set(levels.map((entry) => entry.tier))].map((tier) => {
    const members = levels.filter((entry) => entry.tier === tier);
    return el("section", { class: "tier" },
      el("h2", {}, el("span", {}, tier), el("small", {}, `${members.filter((entry) => entry.won).length} of ${members.length} won`)),
      el("div", {}, ...members.map(stage)));
  });
}

/** @param {Entry} entry */
function stage(entry) {
  const digits = el("b", {}, entry.name);
  if (entry.locked) {
    return el("span", { class: "step locked", role: "img", "aria-label": `${entry.title}, locked` }, digits, icon("lock"));
  }
  const note = entry.inPlay && !entry.won ? "In play" : best("merge", entry) || "Play";
  return el("a", {
    class: `step ${entry.won ? "won" : ""}`, href: href({ game: "merge", level: entry.name }),
    "aria-label": entry.won ? `${entry.title}, best time ${note}` : entry.title,
  }, digits, el("small", {}, note));
}
