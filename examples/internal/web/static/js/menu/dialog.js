// A modal dialog that asks a question over a menu.

/** @import { Child } from "../dom.js" */
import { button, el } from "../dom.js";
import { screenChanged } from "../accidents.js";

/**
 * @param {string} title
 * @param {Child[]} body
 * @param {[string, () => void]} choice the label and action of the button beside Cancel
 */
export function question(title, body, [label, choose]) {
  const dialog = el("dialog", { class: "card", "aria-label": title },
    el("div", { class: "body" }, el("h2", {}, title), ...body),
    el("div", { class: "actions" },
      button({ class: "button primary" }, () => (dialog.close(), choose()), label),
      button({ class: "button", autofocus: "" }, () => dialog.close(), "Cancel")));
  dialog.addEventListener("close", () => (dialog.remove(), screenChanged()));
  document.querySelector(".menu")?.append(dialog);
  dialog.showModal();
  screenChanged();
}
