// The list of a game's levels. Merge has groups of numbers, and the other games have a picture for each level.

/** @import { Entry, GameName, Reply } from "../protocol.js" */
import { button, el } from "../dom.js";
import { ask } from "../go.js";
import { icon } from "../icons.js";
import { href } from "../route.js";
import { stars, starsOfScore } from "../stars.js";
import { best, games, task } from "../text.js";
import { question } from "./dialog.js";
import { fileButton } from "./file.js";
import { dailyLink } from "./home.js";
import { picture } from "./picture.js";

/** How far each game's list was scrolled when the player left it.
 * @type {Map<GameName, number>} */
const scrolled = new Map();

/**
 * @param {GameName} game
 * @param {(opened: Reply) => void} playFile
 */
export function levelsScreen(game, playFile) {
  const { title, how } = games[game];
  const list = el("div", { class: "levels" });
  const unlock = button({ class: "button" }, () => question("Unlock all levels?",
    [el("p", {}, "They cannot be locked again. Your records stay.")],
    ["Unlock them", () => {
      ask({ op: "unlock-all", game });
      fill();
      list.querySelector("a")?.focus();
    }]), icon("locked"), "Unlock all");

  function fill() {
    const { levels, error } = ask({ op: "levels", game });
    if (!levels) throw new Error(error);
    unlock.hidden = !levels.some((entry) => entry.locked);
    list.replaceChildren(...tiers(levels.filter((entry) => entry.tier)), ...levels.map((entry) => levelCard(game, entry)));
  }
  fill();

  const root = el("div", { class: "menu" },
    el("header", { class: "bar" },
      el("a", { class: "round", href: href({}), "aria-label": "All games" }, icon("back")),
      el("h1", { tabindex: -1 }, title)),
    el("div", { class: "intro" }, el("p", {}, how), el("div", { class: "actions" }, dailyLink(game), ...fileButton(game, playFile), unlock)),
    list);
  return {
    root, title,
    enter: () => root.parentElement?.scrollTo(0, scrolled.get(game) ?? 0),
    leave: () => scrolled.set(game, root.parentElement?.scrollTop ?? 0),
  };
}

/**
 * @param {GameName} game
 * @param {Entry} entry
 */
function levelCard(game, entry) {
  const { sample, lessons = [] } = entry;
  if (!sample) return "";
  const newRules = lessons.filter((lesson) => lesson.new).map((lesson) => lesson.title.toLowerCase()).join(", ");
  return el("a", { class: "level", href: href({ game, level: entry.name }) },
    el("div", { class: "art" }, picture(sample, 120, 112)),
    el("div", {},
      el("h2", {}, entry.number ? `${entry.number}. ${entry.title}` : entry.title, entry.won && el("span", { role: "img", "aria-label": "won" }, icon("check"))),
      el("p", {}, entry.name === "file" ? "The file that you opened last. Opening a file replaces this game." : `${task(sample)}.`),
      newRules && entry.name !== "classic" && el("p", {}, `New: ${newRules}.`),
      sample.starScores && entry.name !== "file" && stars(starsOfScore(sample.starScores, entry.best ?? 0), sample.starScores.length),
      best(entry) && el("span", { class: "tag gold" }, `Best ${best(entry)}`),
      entry.inPlay && el("span", { class: "tag" }, "In play")));
}

/** @param {Entry[]} levels */
function tiers(levels) {
  return [...new Set(levels.map((entry) => entry.tier))].map((tier) => {
    const members = levels.filter((entry) => entry.tier === tier);
    return el("section", { class: "tier" },
      el("h2", {}, el("span", {}, tier), el("small", {}, `${members.filter((entry) => entry.won).length} of ${members.length} won`)),
      el("div", {}, ...members.map(numberButton)));
  });
}

/** @param {Entry} entry */
function numberButton(entry) {
  const digits = el("b", {}, entry.name);
  if (entry.locked && !entry.inPlay) { // a link with a seed can start a game on a locked level
    return el("span", { class: "step locked", role: "img", "aria-label": `${entry.title}, locked` }, digits, icon("locked"));
  }
  const label = [entry.title, entry.won && `best time ${best(entry)}`, entry.inPlay && "in play"].filter(Boolean).join(", ");
  return el("a", { class: `step ${entry.won ? "won" : ""}`, href: href({ game: "merge", level: entry.name }), "aria-label": label },
    digits, entry.won && el("small", {}, best(entry)), (entry.inPlay || !entry.won) && el("small", {}, entry.inPlay ? "In play" : "Play"));
}
