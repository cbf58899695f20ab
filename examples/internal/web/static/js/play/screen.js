// The game screen: when a card covers the board, and what each control does.

/** @import { Action, Move, Reply, ToolOp, View } from "../protocol.js" */
/** @import { Card } from "./cards.js" */
import { listen } from "../board/input.js";
import { arrowMove, listenForSwipes } from "../board/slide.js";
import { isPast } from "../daily.js";
import { button, el, setText } from "../dom.js";
import { icon } from "../icons.js";
import { href } from "../route.js";
import { games } from "../words.js";
import { advice, stake } from "./advice.js";
import { autoCard, endCard, pauseCard, startCard } from "./cards.js";
import { Cover } from "./cover.js";
import { Hand } from "./hand.js";
import { Table } from "./table.js";
import { isMode, Toolbar } from "./toolbar.js";

/**
 * The ways from this screen to another game.
 * @typedef {object} Exits
 * @property {(op: "restart" | "deal") => void} again
 * @property {(level: string) => void} open
 * @property {() => void} today
 */

const autoplayPause = 380;
const endPause = 500; // to see the last move

export class PlayScreen {
  #listening = new AbortController();
  #stage = el("div", { class: "stage" });
  #advice = el("span");
  #stake = el("b");
  #resizing = new ResizeObserver(() => this.#fit());
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #nextMove;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #ending;
  #started;
  #table;
  #hand;
  #toolbar;
  #cover;

  /**
   * @param {View} view
   * @param {Reply} opened
   * @param {boolean} started whether to skip the start card
   * @param {Exits} exits
   */
  constructor(view, { lessons = [], warnings = [] }, started, { again, open, today }) {
    const { game, date } = view;
    this.#started = started;
    this.#table = new Table(view, (action, reply) => this.#answered(action, reply), (reply) => this.#rest(reply));
    this.#hand = new Hand(this.#table, (text) => this.#say(text));
    this.#toolbar = new Toolbar(view, (op) => this.#use(op));
    const drag = (/** @type {Move} */ move) => this.#hand.drag(move);
    if (game === "slide") listenForSwipes(this.#stage, drag);
    else listen(this.#table.board, (pos, point) => this.#hand.pick(pos, point), game === "match3" ? drag : undefined);
    this.#cover = new Cover({
      lessons, warnings, open, today,
      resume: () => this.#resume(),
      restart: () => again("restart"),
      deal: () => again("deal"),
      use: (op) => this.#use(op),
    });

    this.title = `${games[game].title}: ${view.title}`;
    this.#stage.append(this.#table.board.root);
    this.root = el("div", { class: `play play-${game}` },
      el("header", { class: "bar" },
        el("a", { class: "round", href: href({ game }), "aria-label": "Levels" }, icon("back")),
        el("h1", { tabindex: -1 }, el("small", {}, date ? `${games[game].title} · ${date}` : games[game].title), view.title),
        view.name !== "file" && button({ class: "round", "aria-label": "Share this deal", title: "Share this deal" }, () => this.#share(), icon("share")),
        button({ class: "round", "aria-label": "Pause", title: "Pause (P)" }, () => this.#togglePause(), icon("pause"))),
      this.#table.hud.root, this.#stage, this.#cover.root,
      el("p", { class: "message", role: "status" }, this.#advice, this.#stake), this.#toolbar.root);
  }

  enter() {
    const { signal } = this.#listening;
    const { view } = this.#table;
    const look = () => this.#table.act({ op: "look" });
    this.#fit();
    this.#resizing.observe(this.#stage);
    addEventListener("keydown", (event) => this.#key(event), { signal });
    addEventListener("pagehide", () => this.#away(), { signal });
    addEventListener("storage", ({ key }) => key?.endsWith(`/${view.game}/${view.name}`) && look(), { signal });
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#away() : look()), { signal });

    const untouched = !view.inPlay && !(view.timed && view.elapsed > 0);
    if (view.status !== "playing") this.#show(endCard);
    else if (this.#started && !document.hidden) this.#show(undefined);
    else this.#show(untouched ? startCard : view.timed || isPast(view.date) ? pauseCard : undefined);
    this.#rest({});
  }

  leave() {
    this.#table.close();
    this.#listening.abort();
    this.#resizing.disconnect();
    this.#cancel();
  }

  #fit() {
    this.#table.board.fit(this.#stage.clientWidth, this.#stage.clientHeight);
  }

  #focusBoard() {
    const { board } = this.#table;
    board.cell(board.cursor).focus({ preventScroll: true });
  }

  #cancel() {
    clearTimeout(this.#nextMove);
    clearTimeout(this.#ending);
    this.#ending = undefined;
  }

  /**
   * Does what cannot wait for the end of an animation.
   * @param {Action} action
   * @param {Reply} reply
   */
  #answered(action, reply) {
    const { view } = this.#table;
    // A booster stays armed until it has worked.
    if (action.op === this.#hand.mode && reply.match3) this.#hand.take(undefined);
    if (view.status === "playing") this.#cancel();
    if (reply.news === "searching") this.#say(advice(view, reply, undefined));
    this.#toolbar.show(view, this.#hand.mode);
  }

  /** Brings the screen up to date once the board is still.
   * @param {Reply} reply */
  #rest(reply) {
    const { view, board } = this.#table;
    const over = view.status !== "playing";
    const usable = view.tools.some((tool) => tool.op === this.#hand.mode && tool.enabled);
    if (!usable || reply.news) this.#hand.take(undefined);
    clearTimeout(this.#nextMove);

    const { card } = this.#cover;
    const { mode, aim } = this.#hand;
    const due = over ? endCard : pauseCard;
    if (card && (reply.news === "elsewhere" || (card === endCard) !== over)) this.#show(due, true);
    else if (!card && over && !mode) this.#ending ??= setTimeout(() => this.#show(endCard, true), endPause);
    else if (!card) {
      this.#cancel();
      if (!document.hidden) this.#table.start();
      if (mode === "auto") this.#nextMove = setTimeout(() => this.#table.act({ op: "auto" }), autoplayPause);
    }
    this.#toolbar.show(view, mode);
    board.root.classList.toggle("aiming", mode === "hammer" || mode === "swap");
    if (mode) board.mark({ selection: aim });
    this.#say(card && !reply.news ? this.#advice.textContent : advice(view, reply, mode));
  }

  /** @param {string} text */
  #say(text) {
    setText(this.#advice, text);
    setText(this.#stake, stake(this.#table.view));
  }

  /**
   * @param {Card | undefined} card
   * @param {boolean} [unasked]
   */
  #show(card, unasked = false) {
    const { view, board } = this.#table;
    this.#cancel();
    this.#cover.show(card, view, unasked);
    this.#stage.inert = board.root.inert = this.#toolbar.root.inert = card !== undefined;
    board.root.classList.toggle("concealed", card !== undefined && card !== endCard && view.timed);
    if (card) this.#say("");
    else this.#focusBoard();
  }

  /** @param {ToolOp} op */
  #use(op) {
    const { view } = this.#table;
    const { card } = this.#cover;
    const forfeits = op === "auto" && !this.#hand.mode && !view.assisted && view.name !== "file";
    if (forfeits && card !== autoCard) return this.#pause(autoCard);
    this.#cancel();
    if (card) this.#show(undefined);
    this.#hand.take(isMode(op) && this.#hand.mode !== op ? op : undefined);
    this.#toolbar.show(view, this.#hand.mode);
    if (!isMode(op)) this.#table.act({ op });
    else if (!this.#table.behind) this.#table.act({ op: "look" });
  }

  #pause(card = pauseCard) {
    if (!this.#cover.card && this.#table.view.status === "playing") this.#show(card);
    this.#table.stop();
  }

  #resume() {
    this.#show(undefined);
    this.#table.act({ op: "look" });
  }

  #togglePause() {
    if (!this.#cover.card) this.#pause();
    else if (this.#cover.card !== endCard) this.#resume();
  }

  #away() {
    if (this.#table.view.timed) this.#pause();
    else this.#table.stop();
  }

  /** @param {KeyboardEvent} event */
  #key({ key, altKey, ctrlKey, metaKey, repeat }) {
    if (altKey || ctrlKey || metaKey || repeat) return;
    const slide = this.#table.view.game === "slide" && arrowMove(key);
    if (key === "Escape" && this.#hand.mode && !this.#cover.card) this.#use(this.#hand.mode);
    else if (key === "Escape" || key.toUpperCase() === "P") this.#togglePause();
    else if (this.#cover.card) return;
    else if (slide) this.#hand.drag(slide);
    else if (key.startsWith("Arrow") && !this.#stage.contains(document.activeElement)) this.#focusBoard();
    else this.#toolbar.press(key);
  }

  async #share() {
    const { game, name: level, seed, date } = this.#table.view;
    history.replaceState(null, "", href({ game, level, seed, date }));
    try {
      await navigator.clipboard.writeText(location.href);
      this.#say("Link copied. It opens this same deal.");
    } catch {
      this.#say("To share this deal, copy the page's address.");
    }
  }
}
