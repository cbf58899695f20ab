// The banners that report trouble with the browser's storage.

/** @import { Problem } from "./protocol.js" */
import { button, el } from "./dom.js";
import { icon } from "./icons.js";

/** The banner of each current problem, by its text. A dismissed banner stays in the map, so it is not shown again.
 * @type {Map<string, HTMLElement>} */
const banners = new Map();

/**
 * @param {Problem[]} problems
 * @param {(key: string) => void} setAside
 */
export function showProblems(problems, setAside) {
  for (const [text, banner] of banners) {
    if (problems.some((p) => p.text === text)) continue;
    banner.remove();
    banners.delete(text);
  }
  for (const { key, text } of problems) {
    if (banners.has(text)) continue;
    const banner = el("div", { class: "notice" },
      el("p", {}, text),
      key !== undefined && button({ class: "button small" }, () => setAside(key), "Set aside"),
      button({ class: "round", "aria-label": "Dismiss" }, () => banner.remove(), icon("close")));
    banners.set(text, banner);
    document.getElementById("notices")?.append(banner);
  }
}
