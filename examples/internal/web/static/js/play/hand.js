// What a pick or a drag on the board does, by the tool that the player holds.

/** @import { Move, Pos } from "../protocol.js" */
/** @import { Point } from "../board/input.js" */
/** @import { Table } from "./table.js" */
/** @import { Mode } from "./toolbar.js" */

export class Hand {
  /** The tool that is switched on.
   * @type {Mode | undefined} */
  mode;
  /** The first cell that was picked for the swap booster.
   * @type {Pos | undefined} */
  aim;
  #table;
  #say;

  /**
   * @param {Table} table
   * @param {(text: string) => void} say
   */
  constructor(table, say) {
    this.#table = table;
    this.#say = say;
  }

  /** @param {Mode | undefined} mode */
  take(mode) {
    this.mode = mode;
    this.aim = undefined;
  }

  /**
   * @param {Pos} pos
   * @param {Point} point
   */
  pick(pos, point) {
    const table = this.#table;
    if (!this.#free) return;
    if (this.mode === "hammer") return table.act({ op: "hammer", pos });
    if (this.mode === "swap") return this.#aimAt(pos);
    this.take(undefined);
    // While link's tiles slide, a pick means the tile that is drawn there.
    const find = table.behind && table.view.game === "link" ? table.board.follow(point) : () => pos;
    table.act(() => {
      const pos = find();
      return pos && { op: "select", pos };
    });
  }

  /** @param {Move} move */
  drag(move) {
    if (!this.#free) return;
    this.aim = undefined;
    if (this.mode === "hammer") this.#say("The hammer is out. Pick one cell, or put it away.");
    else this.#table.act({ op: this.mode === "swap" ? "swap" : "play", move });
  }

  /** Whether the board takes input. In a cascade, the tile under the finger is not the one that the game has there. */
  get #free() {
    const { view, behind } = this.#table;
    return (view.status === "playing" || this.mode !== undefined) && !(behind && view.game === "match3");
  }

  /** @param {Pos} to */
  #aimAt(to) {
    const from = this.aim;
    const apart = from ? Math.abs(from.row - to.row) + Math.abs(from.col - to.col) : Infinity;
    if (from && apart === 1) return this.drag({ from, to });
    this.aim = apart > 1 ? to : undefined;
    this.#table.board.mark({ selection: this.aim });
  }
}
