// Shows one card at a time, or none.

/** @import { View } from "../protocol.js" */
/** @import { Card, Context } from "./cards.js" */
import { el } from "../dom.js";
import { disableBriefly, screenChanged } from "../accidents.js";

export class Overlay {
  root = el("div", { class: "overlay" });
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
   * @param {boolean} unexpected whether the card appears by itself, while the player may still be playing
   */
  show(card, view, unexpected) {
    const element = card?.(view, this.#context);
    this.card = card;
    this.root.replaceChildren(element ?? "");
    screenChanged();
    const buttons = element?.querySelector(".actions");
    if (!element || !(buttons instanceof HTMLElement)) return;
    if (unexpected) disableBriefly(buttons);
    // The player's next Enter may be meant for the board, so no button of an unexpected card gets the focus.
    (unexpected ? element : buttons.querySelector("button"))?.focus();
  }
}
