// The panel that shows the score, the clock and the goals.

/** @import { Goal, View } from "../protocol.js" */
/** @import { Motion } from "../board/motion.js" */
import { emblem } from "../board/faces.js";
import { bombWarning, pairsWarning } from "../board/timers.js";
import { el, setText } from "../dom.js";
import { stars, starsOfScore } from "../stars.js";
import { best, countdown, goalText, minutes, number } from "../text.js";

const timeWarning = 10000;

/** @param {string} label */
function stat(label) {
  const value = el("b");
  return { value, root: el("div", { class: "stat", "data-stat": label }, el("small", {}, label), value) };
}

/**
 * @param {ReturnType<typeof stat>} stat
 * @param {number | undefined} left in milliseconds
 * @param {number} warning the time from which the number is red
 * @param {string} otherwise the text if nothing counts down
 */
function showCountdown({ root, value }, left, warning, otherwise) {
  setText(value, left === undefined ? otherwise : countdown(left));
  root.classList.toggle("low", (left ?? Infinity) <= warning);
}

/**
 * @param {View} view
 * @param {Goal} goal
 */
function meter(view, goal) {
  const value = el("b");
  const bar = el("progress", { "aria-label": goalText(goal) });
  const label = goal.art ? emblem(view, goal.art) : el("small", {}, goal.kind === "score" ? "Target" : "Pairs left");
  return { goal, value, bar, root: el("div", { class: "goal", title: goalText(goal) }, label, value, bar) };
}

export class Hud {
  #score = stat("Score");
  #time = stat("Time");
  #best = stat("Best");
  #bomb = stat("Bomb");
  #pairs = stat("New pairs");
  #stars = el("span");
  #starScores;
  #moves;
  #goals;

  /** @param {View} view */
  constructor(view) {
    this.#starScores = view.starScores ?? [];
    if (view.starScores) this.#score.root.append(this.#stars);
    this.#moves = stat(view.movesLeft === undefined ? "Moves" : "Moves left");
    this.#goals = (view.goals ?? []).map((goal) => meter(view, goal));
    this.root = el("div", { class: "hud" },
      el("div", { class: "stats" },
        this.#score.root,
        view.timed && this.#time.root,
        (!view.timed || view.date !== undefined || view.movesLeft !== undefined) && this.#moves.root,
        view.date === undefined && view.name !== "file" && this.#best.root),
      Boolean(view.hasBombs || view.pairsEvery) && el("div", { class: "stats timers" }, view.hasBombs && this.#bomb.root, Boolean(view.pairsEvery) && this.#pairs.root),
      view.goals && el("div", { class: "goals" }, ...this.#goals.map((goal) => goal.root)));
  }

  /** @param {View} view */
  show(view) {
    this.showScore(view.score, view.stars);
    this.showTime(view);
    setText(this.#best.value, best(view) || "–");
    this.showMoves(view);
    this.showGoals(view.goals);
  }

  /** @param {Pick<View, "moves" | "movesLeft">} view */
  showMoves({ moves, movesLeft }) {
    setText(this.#moves.value, number(movesLeft ?? moves));
    this.#moves.root.classList.toggle("low", (movesLeft ?? Infinity) <= 3);
  }

  /** @param {Pick<Goal, "left">[]} [goals] in the order of the view's goals */
  showGoals(goals) {
    goals?.forEach(({ left }, i) => {
      const { goal: { kind, total }, root, value, bar } = this.#goals[i];
      setText(value, kind === "tile" ? `Highest ${total - left}` : number(kind === "score" ? total : left));
      bar.value = 1 - left / Math.max(total, 1);
      root.classList.toggle("met", left === 0);
    });
  }

  /** @param {number} score */
  showScore(score, earned = starsOfScore(this.#starScores, score)) {
    setText(this.#score.value, number(score));
    this.#stars.replaceChildren(stars(earned, this.#starScores.length));
  }

  /** @param {View} view */
  showTime({ elapsed, timeLeft, bombs, pairsIn }) {
    showCountdown(this.#time, timeLeft, timeWarning, minutes(elapsed));
    showCountdown(this.#bomb, bombs?.[0].in, bombWarning, "–");
    showCountdown(this.#pairs, pairsIn, pairsWarning, "–");
  }

  /**
   * Floats the time that a move has earned up from the clock.
   * @param {number} ms
   * @param {Motion} motion
   */
  showEarnedTime(ms, motion) {
    const label = el("i", { class: "earned-time", "aria-hidden": "true" }, `+${number(ms / 1000)} s`);
    this.#time.root.append(label);
    motion.runAndRemove(label, [{ opacity: 1, translate: "0 0" }, { opacity: 1, offset: 0.7 }, { opacity: 0, translate: "0 -60%" }], { duration: 1100 });
  }
}
