// The game screen. It decides when a card is shown, and what each control does.

/** @import { Action, Move, Reply, ToolOp, View } from "../protocol.js" */
/** @import { Card } from "./cards.js" */
import { listen } from "../board/input.js";
import { arrowMove, listenForSwipes } from "../board/slide.js";
import { isPast } from "../daily.js";
import { button, el, setText } from "../dom.js";
import { icon } from "../icons.js";
import { href } from "../route.js";
import { games } from "../text.js";
import { autoCard, endCard, pauseCard, startCard } from "./cards.js";
import { message, storageWarning } from "./message.js";
import { Overlay } from "./overlay.js";
import { Picker } from "./picker.js";
import { Runner } from "./runner.js";
import { isBooster, isMode, Toolbar } from "./toolbar.js";

/**
 * The actions that leave this screen for another game.
 * @typedef {object} Navigation
 * @property {(op: "restart" | "deal") => void} again
 * @property {(level: string) => void} open
 * @property {() => void} today
 */

const autoplayPause = 380;
const endPause = 500; // lets the player see the last move

export class PlayScreen {
  #listening = new AbortController();
  #stage = el("div", { class: "stage" });
  #message = el("span");
  #storageWarning = el("b");
  #resizing = new ResizeObserver(() => this.#fit());
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #nextMove;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #ending;
  #started;
  #runner;
  #picker;
  #toolbar;
  #overlay;

  /**
   * @param {View} view
   * @param {Reply} opened
   * @param {boolean} started whether to skip the start card
   * @param {Navigation} navigation
   */
  constructor(view, { lessons = [] }, started, { again, open, today }) {
    const { game, date } = view;
    this.#started = started;
    this.#runner = new Runner(view, (action, reply) => this.#answered(action, reply), (reply) => this.#update(reply));
    this.#picker = new Picker(this.#runner, (text) => this.#say(text));
    this.#toolbar = new Toolbar(view, (op) => this.#use(op));
    const drag = (/** @type {Move} */ move) => this.#picker.drag(move);
    if (game === "slide") listenForSwipes(this.#stage, drag);
    listen(this.#runner.board, (pos, point) => this.#picker.pick(pos, point), game === "match3" ? drag : undefined);
    this.#overlay = new Overlay({
      lessons, open, today,
      resume: () => this.#resume(),
      restart: () => again("restart"),
      deal: () => again("deal"),
      use: (op) => this.#use(op),
    });

    this.title = `${games[game].title}: ${view.title}`;
    this.#stage.append(this.#runner.board.root);
    this.root = el("div", { class: `play play-${game}` },
      el("header", { class: "bar" },
        el("a", { class: "round", href: href({ game }), "aria-label": "Levels" }, icon("back")),
        el("h1", { tabindex: -1 }, el("small", {}, date ? `${games[game].title} · ${date}` : games[game].title), view.title),
        view.name !== "file" && button({ class: "round", "aria-label": "Share this deal", title: "Share this deal" }, () => this.#share(), icon("share")),
        button({ class: "round", "aria-label": "Pause", title: "Pause (P)" }, () => this.#togglePause(), icon("pause"))),
      this.#runner.hud.root, this.#stage, this.#overlay.root,
      el("p", { class: "message", role: "status" }, this.#message, this.#storageWarning), this.#toolbar.root);
  }

  enter() {
    const { signal } = this.#listening;
    const { view } = this.#runner;
    const refresh = () => this.#runner.act({ op: "refresh" });
    this.#fit();
    this.#resizing.observe(this.#stage);
    addEventListener("keydown", (event) => this.#key(event), { signal });
    addEventListener("pagehide", () => this.#hidden(), { signal });
    addEventListener("storage", ({ key }) => key?.endsWith(`/${view.game}/${view.name}`) && refresh(), { signal });
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#hidden() : refresh()), { signal });

    const untouched = !view.inPlay && !(view.timed && view.elapsed > 0);
    if (view.status !== "playing") this.#show(endCard);
    else if (this.#started && !document.hidden) this.#show(undefined);
    else this.#show(untouched ? startCard : view.timed || isPast(view.date) ? pauseCard : undefined);
    this.#update({});
  }

  leave() {
    this.#runner.close();
    this.#listening.abort();
    this.#resizing.disconnect();
    this.#cancelTimers();
  }

  #fit() {
    this.#runner.board.fit(this.#stage.clientWidth, this.#stage.clientHeight, this.#overlay.card === endCard);
  }

  #focusBoard() {
    const { board } = this.#runner;
    board.cell(board.cursor).focus({ preventScroll: true });
  }

  #cancelTimers() {
    clearTimeout(this.#nextMove);
    clearTimeout(this.#ending);
    this.#ending = undefined;
  }

  /**
   * Updates the screen as soon as Go has replied, before the animation starts.
   * @param {Action} action
   * @param {Reply} reply
   */
  #answered(action, reply) {
    const { view } = this.#runner;
    // A booster stays switched on until it has changed the board.
    if (action.op === this.#picker.mode && isBooster(action.op) && (reply.match3 ?? reply.link ?? reply.slide)) this.#picker.setMode(undefined);
    if (view.status === "playing") this.#cancelTimers();
    if (reply.notice === "searching") this.#say(message(view, reply, undefined));
    this.#toolbar.show(view, this.#picker.mode);
  }

  /** Updates the screen after the animation has ended.
   * @param {Reply} reply */
  #update(reply) {
    const { view, board } = this.#runner;
    const over = view.status !== "playing";
    const usable = view.tools.some((tool) => tool.op === this.#picker.mode && tool.enabled);
    if (!usable || reply.notice) this.#picker.setMode(undefined);
    clearTimeout(this.#nextMove);

    const { card } = this.#overlay;
    const { mode, firstCell } = this.#picker;
    if (card && (reply.notice === "other-tab" || (card === endCard) !== over)) this.#show(over ? endCard : pauseCard, true);
    else if (!card && over && !mode) this.#ending ??= setTimeout(() => this.#show(endCard, true), endPause);
    else if (!card) {
      this.#cancelTimers();
      if (!document.hidden) this.#runner.start();
      if (mode === "auto") this.#nextMove = setTimeout(() => this.#runner.act({ op: "auto" }), autoplayPause);
    }
    this.#toolbar.show(view, mode);
    board.root.classList.toggle("aiming", isBooster(mode));
    if (isBooster(mode)) board.mark({ selection: firstCell });
    this.#say(card && !reply.notice ? this.#message.textContent : message(view, reply, mode));
  }

  /** @param {string} text */
  #say(text) {
    setText(this.#message, text);
    setText(this.#storageWarning, storageWarning(this.#runner.view));
  }

  /**
   * @param {Card | undefined} card
   * @param {boolean} [unexpected]
   */
  #show(card, unexpected = false) {
    const { view, board } = this.#runner;
    this.#cancelTimers();
    this.#overlay.show(card, view, unexpected);
    this.#stage.inert = board.root.inert = this.#toolbar.root.inert = card !== undefined;
    board.root.classList.toggle("concealed", card !== undefined && card !== endCard && view.timed);
    if (card) this.#say("");
    else this.#focusBoard();
  }

  /** @param {ToolOp} op */
  #use(op) {
    const { view } = this.#runner;
    const { card } = this.#overlay;
    const losesRecord = op === "auto" && !this.#picker.mode && !view.assisted && view.name !== "file";
    if (losesRecord && card !== autoCard) return this.#pause(autoCard);
    this.#cancelTimers();
    if (card) this.#show(undefined);
    this.#picker.setMode(isMode(op) && this.#picker.mode !== op ? op : undefined);
    this.#toolbar.show(view, this.#picker.mode);
    if (!isMode(op)) this.#runner.act({ op });
    else if (!this.#runner.animating) this.#runner.act({ op: "refresh" });
  }

  #pause(card = pauseCard) {
    if (!this.#overlay.card && this.#runner.view.status === "playing") this.#show(card);
    this.#runner.stop();
  }

  #resume() {
    this.#show(undefined);
    this.#runner.act({ op: "refresh" });
  }

  #togglePause() {
    if (!this.#overlay.card) this.#pause();
    else if (this.#overlay.card !== endCard) this.#resume();
  }

  #hidden() {
    if (this.#runner.view.timed) this.#pause();
    else this.#runner.stop();
  }

  /** @param {KeyboardEvent} event */
  #key({ key, altKey, ctrlKey, metaKey, repeat }) {
    const slide = this.#runner.view.game === "slide" && !this.#picker.mode && arrowMove(key);
    if (altKey || ctrlKey || metaKey || (repeat && !slide)) return;
    if (key === "Escape" && this.#picker.mode && !this.#overlay.card) this.#use(this.#picker.mode);
    else if (key === "Escape" || key.toUpperCase() === "P") this.#togglePause();
    else if (this.#overlay.card) {
      if (this.#overlay.card === endCard) this.#toolbar.press(key); // the end card offers every tool that is still enabled
    } else if (slide) this.#picker.drag(slide);
    else if (key.startsWith("Arrow") && !this.#stage.contains(document.activeElement)) this.#focusBoard();
    else this.#toolbar.press(key);
  }

  async #share() {
    const { game, name: level, seed, date } = this.#runner.view;
    history.replaceState(null, "", href({ game, level, seed, date }));
    try {
      await navigator.clipboard.writeText(location.href);
      this.#say("Link copied. It opens this same deal.");
    } catch {
      this.#say("To share this deal, copy the page's address.");
    }
  }
}
