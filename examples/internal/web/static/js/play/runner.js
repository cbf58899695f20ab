// Sends the player's actions to Go one at a time, and animates the results.

/** @import { Action, Reply, View } from "../protocol.js" */
/** @import { Match3Result } from "../match3.js" */
import { Board } from "../board/board.js";
import { refuse } from "../board/effects.js";
import { animateLink } from "../board/link.js";
import { animateMatch3 } from "../board/match3.js";
import { animateMerge } from "../board/merge.js";
import { animateSlide } from "../board/slide.js";
import { showTimers } from "../board/timers.js";
import { ask } from "../go.js";
import { Clock } from "./clock.js";
import { Hud } from "./hud.js";

/**
 * Go finishes each move at once, and the animation only shows the move afterwards.
 * So a click can never reach a game that is in the middle of a move.
 */
export class Runner {
  #clock = new Clock(() => this.#advance());
  #queue = Promise.resolve();
  #waiting = 0;
  #closed = false;
  #answered;
  #settled;
  /** Whether a move or a tick is being animated, so that the screen is behind the game. */
  animating = false;

  /**
   * @param {View} view
   * @param {(action: Action, reply: Reply) => void} answered is called as soon as Go has replied
   * @param {(reply: Reply) => void} settled is called whenever the animations have ended
   */
  constructor(view, answered, settled) {
    this.view = view;
    this.board = new Board(view);
    this.hud = new Hud(view);
    this.hud.show(view);
    this.#settled = settled;
    this.#answered = answered;
  }

  get busy() {
    return this.#waiting > 0;
  }

  get running() {
    return this.#clock.running;
  }

  /** Starts the clock, unless the game is over. */
  start() {
    if (this.view.status === "playing") this.#clock.start();
  }

  /** Stops the clock and stores the game. */
  stop() {
    const reply = this.running ? this.#send({ op: "pause" }) : {};
    this.#clock.stop();
    this.board.motion.skip();
    if (!this.busy) this.#settle(reply);
  }

  /** Stops the game and ignores later actions, because Go is about to open another game. */
  close() {
    this.#closed = true;
    this.stop();
  }

  /** Does an action, after skipping the rest of the previous animation.
   * @param {Action | (() => Action | undefined)} action or a function that is called for the action when its turn comes */
  act(action) {
    if (this.#waiting++ > 0) this.board.motion.skip();
    this.board.grid.setAttribute("aria-busy", "true");
    this.#queue = this.#queue.then(async () => {
      const reply = await this.#perform(typeof action === "function" ? action() : action).catch((error) => (reportError(error), {}));
      this.animating = false;
      this.board.grid.setAttribute("aria-busy", String(--this.#waiting > 0));
      if (!this.busy) this.#settle(reply);
    });
  }

  /** @param {Action | undefined} action */
  async #perform(action) {
    if (this.#closed || !action) return {};
    const { board, hud } = this;
    const before = this.view;
    let reply = this.#send(action);
    this.#answered(action, reply);
    if (reply.notice === "searching") reply = await this.#search(action);
    const after = this.view;
    const moved = reply.match3 ?? reply.link ?? reply.merge ?? reply.slide;

    this.animating = Boolean(moved ?? reply.ticks);
    board.motion.stopSkipping();
    for (const tick of reply.ticks ?? []) await animateLink(board, tick);
    if (action.op !== "advance") board.mark(moved ? {} : after);
    if (reply.earnedTime) hud.showEarnedTime(reply.earnedTime, board.motion);
    if (reply.refusal) await refuse(board, reply.refusal);
    if (reply.match3) await this.#animateMatch3(reply.match3, before);
    hud.show(this.view);
    if (reply.link) await animateLink(board, reply.link);
    if (reply.merge) await animateMerge(board, reply.merge);
    if (reply.slide) await animateSlide(board, reply.slide);
    if (board.draw(after) > 0 && this.animating) console.error("The animation did not end in the game's board.", moved ?? reply.ticks);
    return reply;
  }

  /**
   * Animates an action of match3. The score, the goals and the moves change with the animation.
   * @param {Match3Result} result
   * @param {View} before
   */
  async #animateMatch3(result, before) {
    const { hud } = this;
    const { moves } = this.view;
    let { score, movesLeft } = before;
    const spendMoves = (/** @type {number} */ n) => hud.showMoves({ moves, movesLeft: (movesLeft &&= movesLeft - n) });
    spendMoves(moves - before.moves);
    await animateMatch3(this.board, result, {
      finaleStripe: () => spendMoves(1),
      step: (step) => {
        hud.showScore((score += step.score));
        hud.showGoals(step.goals);
      },
    });
  }

  /**
   * Asks Go for a long search, after the browser has shown the message about it. The search costs no time on the clock.
   * @param {Action} action
   * @returns {Promise<Reply>}
   */
  async #search(action) {
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    if (!this.running) return {};
    const reply = this.#send({ ...action, longSearch: true });
    this.#clock.take();
    return reply;
  }

  /** @param {Action} action */
  #send(action) {
    const reply = ask({ ...action, passed: action.passed ?? this.#clock.take() });
    this.view = reply.view ?? this.view;
    if (this.view.status !== "playing") this.#clock.stop();
    return reply;
  }

  #advance() {
    const action = /** @type {const} */ ({ op: "advance", passed: this.#clock.take() });
    // A tick changes the board, so it takes its turn among the player's actions.
    if (this.view.elapsed + action.passed >= (this.view.nextTick ?? Infinity)) return this.act(action);
    const reply = this.#send(action);
    this.hud.showTime(this.view);
    if (this.busy) return;
    if (this.running && !reply.ticks) showTimers(this.board, this.view);
    else this.#settle(reply);
  }

  /** @param {Reply} reply */
  #settle(reply) {
    if (this.#closed) return;
    this.board.draw(this.view);
    this.hud.show(this.view);
    this.#settled(reply);
  }
}
