// Takes the player's actions to Go one at a time, and animates what comes back.

/** @import { Action, Reply, View } from "../protocol.js" */
import { Board } from "../board/board.js";
import { refuse } from "../board/effects.js";
import { animateLink } from "../board/link.js";
import { animateMatch3 } from "../board/match3.js";
import { animateMerge } from "../board/merge.js";
import { ask } from "../engine.js";
import { Clock } from "./clock.js";
import { Hud } from "./hud.js";

/**
 * Go finishes each move at once, and the sprites only catch up with it. So no
 * click can reach a half-made move.
 */
export class Table {
  #clock = new Clock(() => this.#tick());
  #queue = Promise.resolve();
  #waiting = 0;
  #closed = false;
  #rested;

  /**
   * @param {View} view
   * @param {(reply: Reply) => void} rested is called whenever the board has caught up
   */
  constructor(view, rested) {
    this.view = view;
    this.board = new Board(view);
    this.hud = new Hud(view);
    this.hud.show(view);
    this.#rested = rested;
  }

  get busy() {
    return this.#waiting > 0;
  }

  get running() {
    return this.#clock.running;
  }

  /** Lets time pass, in a game that goes on. */
  start() {
    if (this.view.status === "playing") this.#clock.start();
  }

  /** Stops the clock and stores the game. */
  stop() {
    if (this.running) this.#send({ op: "pause" });
    this.#clock.stop();
    this.board.motion.hurry();
  }

  /** Stops for good: Go is about to open another game. */
  close() {
    this.stop();
    this.#closed = true;
  }

  /** Does an action, after cutting short the animation of the one before.
   * @param {Action} action */
  act(action) {
    if (this.#waiting++ > 0) this.board.motion.hurry();
    this.board.grid.setAttribute("aria-busy", "true");
    this.#queue = this.#queue.then(async () => {
      const reply = await this.#perform(action).catch((error) => (reportError(error), {}));
      this.board.grid.setAttribute("aria-busy", String(--this.#waiting > 0));
      if (!this.busy && !this.#closed) this.#rested(reply);
    });
  }

  /** @param {Action} action */
  async #perform(action) {
    if (this.#closed) return {};
    const { board, hud } = this;
    let { score } = this.view;
    const reply = this.#send(action);
    const after = this.view;
    const moved = reply.match3 ?? reply.link ?? reply.merge;

    board.motion.relax();
    board.mark(moved ? {} : after);
    if (reply.refusal) await refuse(board, reply.refusal);
    if (reply.match3) await animateMatch3(board, reply.match3, (points) => hud.showScore((score += points)));
    hud.show(this.view);
    if (reply.link) await animateLink(board, reply.link);
    if (reply.merge) await animateMerge(board, reply.merge);
    if (board.draw(this.view) > 0 && moved) console.error("The animation did not end in the game's board.", moved);
    return reply;
  }

  /** @param {Action} action */
  #send(action) {
    const reply = ask({ ...action, passed: this.#clock.take() });
    this.view = reply.view ?? this.view;
    if (this.view.status !== "playing") this.#clock.stop();
    return reply;
  }

  #tick() {
    const reply = this.#send({ op: "tick" });
    this.hud.showTime(this.view);
    if (this.running || this.busy) return;
    this.board.draw(this.view);
    this.#rested(reply);
  }
}
