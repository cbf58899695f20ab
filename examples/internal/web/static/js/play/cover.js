// What lies over the board: one card, or none.

/** @import { View } from "../protocol.js" */
/** @import { Card, Context } from "./cards.js" */
import { el } from "../dom.js";
import { holdBack, screenChanged } from "../guard.js";

export class Cover {
  root = el("div", { class: "veil" });
  /** @type {Card | undefined} */
  card;
  #context;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  /**
   * @param {Card | undefined} card
   * @param {View} view
   * @param {boolean} unasked whether the player may be in the middle of something else
   */
  show(card, view, unasked) {
    const element = card?.(view, this.#context);
    this.card = card;
    this.root.replaceChildren(element ?? "");
    screenChanged();
    const buttons = element?.querySelector(".actions");
    if (!element || !(buttons instanceof HTMLElement)) return;
    const offer = () => document.activeElement === element && buttons.querySelector("button")?.focus();
    element.focus();
    if (unasked) holdBack(buttons, offer);
    else offer();
  }
}
