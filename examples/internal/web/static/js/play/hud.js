// The panel that shows the score, the clock and the goals.

/** @import { Goal, View } from "../protocol.js" */
import { emblem } from "../board/faces.js";
import { el, setText } from "../dom.js";
import { stars } from "../stars.js";
import { best, countdown, goalText, minutes, number } from "../text.js";

/** @param {string} label */
function stat(label) {
  const value = el("b");
  return { value, root: el("div", { class: "stat", "data-stat": label }, el("small", {}, label), value) };
}

/**
 * @param {View} view
 * @param {Goal} goal
 */
function meter(view, goal) {
  const value = el("b");
  const bar = el("progress", { "aria-label": goalText(goal) });
  const label = goal.art ? emblem(view, goal.art) : el("small", {}, goal.kind === "score" ? "Target" : "Pairs left");
  return { value, bar, root: el("div", { class: "goal", title: goalText(goal) }, label, value, bar) };
}

export class Hud {
  #score = stat("Score");
  #time = stat("Time");
  #best = stat("Best");
  #stars = el("span");
  #starScores;
  #moves;
  #goals;

  /** @param {View} view */
  constructor(view) {
    this.#starScores = view.stars;
    if (view.stars) this.#score.root.append(this.#stars);
    this.#moves = stat(view.movesLeft === undefined ? "Moves" : "Moves left");
    this.#goals = (view.goals ?? []).map((goal) => meter(view, goal));
    this.root = el("div", { class: "hud" },
      el("div", { class: "stats" },
        this.#score.root,
        view.timed && this.#time.root,
        (!view.timed || view.date !== undefined || view.movesLeft !== undefined) && this.#moves.root,
        view.date === undefined && view.name !== "file" && this.#best.root),
      view.goals && el("div", { class: "goals" }, ...this.#goals.map((goal) => goal.root)));
  }

  /** @param {View} view */
  show(view) {
    this.showScore(view.score);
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

  /** @param {Goal[]} [goals] */
  showGoals(goals) {
    goals?.forEach(({ kind, left, total }, i) => {
      const { root, value, bar } = this.#goals[i];
      setText(value, kind === "tile" ? `Highest ${total - left}` : number(kind === "score" ? total : left));
      bar.value = total ? 1 - left / total : 1;
      root.classList.toggle("met", left === 0);
    });
  }

  /** @param {number} score */
  showScore(score) {
    setText(this.#score.value, number(score));
    if (this.#starScores) this.#stars.replaceChildren(stars(this.#starScores, score));
  }

  /** @param {View} view */
  showTime({ elapsed, timeLeft }) {
    setText(this.#time.value, timeLeft === undefined ? minutes(elapsed) : countdown(timeLeft));
    this.#time.root.classList.toggle("low", (timeLeft ?? Infinity) <= 10000);
  }
}
