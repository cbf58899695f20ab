// Turns a pick or a drag on the board into an action. The action depends on the tool that is switched on.

/** @import { Action, Move, Pos } from "../protocol.js" */
/** @import { Point } from "../board/pointer.js" */
/** @import { Runner } from "./runner.js" */
/** @import { Booster, Mode } from "./toolbar.js" */
import { same } from "../board/board.js";
import { neighbours } from "../board/layers.js";
import { boosterCells, isBooster } from "./toolbar.js";

export class Picker {
  /** The tool that is switched on.
   * @type {Mode | undefined} */
  mode;
  /** The first tile that was picked for a booster. A tick may move the tile to another cell.
   * @type {HTMLElement | undefined} */
  #firstSprite;
  #runner;
  #say;

  /**
   * @param {Runner} runner
   * @param {(text: string) => void} say
   */
  constructor(runner, say) {
    this.#runner = runner;
    this.#say = say;
  }

  /** The cell of the first tile that was picked for a booster. */
  get firstCell() {
    return this.#runner.board.positionOf(this.#firstSprite);
  }

  /** @param {Mode | undefined} mode */
  setMode(mode) {
    this.mode = mode;
    this.#firstSprite = undefined;
  }

  /**
   * @param {Pos} cell
   * @param {Point} point
   */
  pick(cell, point) {
    const runner = this.#runner;
    const { board, view } = runner;
    const booster = isBooster(this.mode) ? this.mode : undefined;
    if (!this.#accepts || (view.game === "slide" && !booster)) return;
    if (!booster) this.setMode(undefined);
    // While link's tiles slide, a pick means the tile that is drawn there.
    const sliding = runner.animating && view.game === "link";
    const sprite = sliding ? board.spriteAt(point) : undefined;
    runner.act(() => {
      const pos = sliding ? board.positionOf(sprite) : cell;
      return pos && (booster ? this.#aim(booster, pos) : { op: "select", pos });
    });
  }

  /** @param {Move} move */
  drag(move) {
    if (!this.#accepts || (this.mode && this.#runner.view.game === "slide")) return;
    this.#firstSprite = undefined;
    if (this.mode === "hammer") this.#say("The hammer is on. Pick one cell, or switch the hammer off.");
    else this.#runner.act({ op: this.mode === "swap" ? "swap" : "play", move });
  }

  /** Whether the board accepts input. During a cascade it does not, because the tiles on the screen are not the game's tiles yet. */
  get #accepts() {
    const { view, animating } = this.#runner;
    return (view.status === "playing" || this.mode !== undefined) && !(animating && view.game === "match3");
  }

  /**
   * Returns the action of a booster, once the player has picked all its cells.
   * @param {Booster} op
   * @param {Pos} to
   * @returns {Action | undefined}
   */
  #aim(op, to) {
    const { board, view } = this.#runner;
    const from = boosterCells[op] === 1 ? to : this.firstCell;
    const again = boosterCells[op] === 2 && same(from, to);
    const complete = from && !again && (op !== "swap" || view.game !== "match3" || neighbours(from, to));
    this.#firstSprite = complete || again ? undefined : board.sprite(to);
    return complete ? { op, move: { from, to } } : undefined;
  }
}
