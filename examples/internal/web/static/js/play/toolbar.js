// The buttons under the board, and their keys.

/** @import { ToolOp, View } from "../protocol.js" */
import { button, el, setText } from "../dom.js";
import { icon, isIcon } from "../icons.js";

/** @type {Partial<Record<ToolOp, { label: string, key: string }>>} */
export const tools = {
  hint: { label: "Hint", key: "H" },
  undo: { label: "Undo", key: "U" },
  redo: { label: "Redo", key: "R" },
  shuffle: { label: "Shuffle", key: "S" },
  hammer: { label: "Hammer", key: "X" },
  swap: { label: "Swap", key: "W" },
  pair: { label: "Pair", key: "W" },
  kind: { label: "Sweep", key: "X" },
  auto: { label: "Autoplay", key: "A" },
};

/** How many cells the player picks for each booster. */
export const boosterCells = { hammer: 1, kind: 1, swap: 2, pair: 2 };

/** @typedef {keyof typeof boosterCells} Booster */
/** @typedef {Booster | "auto"} Mode */

/**
 * @param {string | undefined} op
 * @returns {op is Booster}
 */
export const isBooster = (op) => op !== undefined && Object.hasOwn(boosterCells, op);

/**
 * Whether a tool is switched on and off. The other tools act at once.
 * @param {ToolOp} op
 * @returns {op is Mode}
 */
export const isMode = (op) => isBooster(op) || op === "auto";

export class Toolbar {
  #buttons;
  #use;

  /**
   * @param {View} view
   * @param {(op: ToolOp) => void} use
   */
  constructor(view, use) {
    this.#use = use;
    this.#buttons = view.tools.flatMap(({ op }) => {
      const tool = tools[op];
      if (!tool || !isIcon(op)) return [];
      const count = el("i");
      // Use aria-disabled, because a disabled button loses the keyboard's focus.
      const root = button({ class: "tool", "data-op": op, "aria-keyshortcuts": tool.key },
        () => this.press(tool.key),
        icon(op), el("span", {}, tool.label), count, el("kbd", { "aria-hidden": "true" }, tool.key));
      return [{ op, key: tool.key, root, count }];
    });
    this.root = el("div", { class: "tools" }, ...this.#buttons.map(({ root }) => root));
  }

  /**
   * @param {View} view
   * @param {Mode | undefined} mode the tool that is switched on
   */
  show(view, mode) {
    for (const { op, root, count } of this.#buttons) {
      const tool = view.tools.find((t) => t.op === op);
      root.setAttribute("aria-disabled", String(!tool?.enabled));
      if (isMode(op)) root.setAttribute("aria-pressed", String(op === mode));
      setText(count, String(tool?.left ?? ""));
    }
  }

  /** Uses the tool with this key, if it is enabled.
   * @param {string} key */
  press(key) {
    const tool = this.#buttons.find((b) => b.key === key.toUpperCase());
    if (tool?.root.getAttribute("aria-disabled") === "false") this.#use(tool.op);
  }
}
