// Turns a pick or a drag on the board into an action. The action depends on the tool that is switched on.

/** @import { Move, Pos } from "../protocol.js" */
/** @import { Point } from "../board/pointer.js" */
/** @import { Runner } from "./runner.js" */
/** @import { Mode } from "./toolbar.js" */

export class Picker {
  /** The tool that is switched on.
   * @type {Mode | undefined} */
  mode;
  /** The first cell that was picked for a free swap.
   * @type {Pos | undefined} */
  firstCell;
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

  /** @param {Mode | undefined} mode */
  setMode(mode) {
    this.mode = mode;
    this.firstCell = undefined;
  }

  /**
   * @param {Pos} pos
   * @param {Point} point
   */
  pick(pos, point) {
    const runner = this.#runner;
    if (!this.#accepts) return;
    if (this.mode === "hammer") return runner.act({ op: "hammer", pos });
    if (this.mode === "swap") return this.#pickForSwap(pos);
    this.setMode(undefined);
    // While link's tiles slide, a pick means the tile that is drawn there.
    const find = runner.animating && runner.view.game === "link" ? runner.board.follow(point) : () => pos;
    runner.act(() => {
      const pos = find();
      return pos && { op: "select", pos };
    });
  }

  /** @param {Move} move */
  drag(move) {
    if (!this.#accepts) return;
    this.firstCell = undefined;
    if (this.mode === "hammer") this.#say("The hammer is on. Pick one cell, or switch the hammer off.");
    else this.#runner.act({ op: this.mode === "swap" ? "swap" : "play", move });
  }

  /** Whether the board accepts input. During a cascade it does not, because the tiles on the screen are not the game's tiles yet. */
  get #accepts() {
    const { view, animating } = this.#runner;
    return (view.status === "playing" || this.mode !== undefined) && !(animating && view.game === "match3");
  }

  /** @param {Pos} to */
  #pickForSwap(to) {
    const from = this.firstCell;
    const distance = from ? Math.abs(from.row - to.row) + Math.abs(from.col - to.col) : Infinity;
    if (from && distance === 1) return this.drag({ from, to });
    this.firstCell = distance > 1 ? to : undefined;
    this.#runner.board.mark({ selection: this.firstCell });
  }
}
