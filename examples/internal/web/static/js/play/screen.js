// The game screen: what covers the board, and what each control does.

/** @import { Action, Pos, Reply, ToolOp, View } from "../protocol.js" */
/** @import { Route } from "../route.js" */
/** @import { Choices } from "./cards.js" */
import { listen } from "../board/input.js";
import { button, el, setText } from "../dom.js";
import { icon } from "../icons.js";
import { href } from "../route.js";
import { games, twists } from "../words.js";
import { endCard, pauseCard, startCard } from "./cards.js";
import { Table } from "./table.js";
import { Toolbar } from "./toolbar.js";

/** @typedef {{ fresh?: boolean, started?: boolean }} Opening */

const autoplayPause = 380;
// Long enough to see the last move, and that a hurried click cannot land on the card.
const endPause = 500;

export class PlayScreen {
  #listening = new AbortController();
  #stage = el("div", { class: "stage" });
  #cover = el("div", { class: "veil" });
  #message = el("p", { class: "message", role: "status" });
  #resizing = new ResizeObserver(() => this.#fit());
  /** The tool that is switched on.
   * @type {"hammer" | "auto" | undefined} */
  #mode;
  /** The next move of autoplay, or the end card.
   * @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #paused = false;
  #started;
  #table;
  #toolbar;
  #focusBoard;
  /** @type {Choices} */
  #choices;

  /**
   * @param {View} view
   * @param {boolean} started whether to skip the start card
   * @param {(route: Route, opening: Opening) => void} open
   */
  constructor(view, started, open) {
    const { game, name: level, seed, date } = view;
    this.#started = started;
    this.#table = new Table(view, (reply) => this.#rest(reply));
    this.#toolbar = new Toolbar(view, (op) => this.#use(op));
    this.#focusBoard = listen(this.#table.board, (pos) => this.#pick(pos),
      game === "match3" ? (move) => this.#touch({ op: "play", move }) : undefined);
    this.#choices = {
      resume: () => this.#resume(),
      restart: () => open({ game, level, seed }, { fresh: true, started: true }),
      deal: () => open({ game, level }, { fresh: true, started: true }),
      next: () => open({ game, level: this.#table.view.next }, { started: true }),
      use: (op) => this.#use(op),
    };

    this.title = `${games[game].title}: ${view.title}`;
    this.#stage.append(this.#table.board.root, this.#cover);
    this.root = el("div", { class: "play" },
      el("header", { class: "bar" },
        el("a", { class: "round", href: href({ game }), "aria-label": "Levels" }, icon("back")),
        el("h1", { tabindex: -1 }, el("small", {}, date ? `${games[game].title} · ${date}` : games[game].title), view.title),
        button({ class: "round", "aria-label": "Share this deal", title: "Share this deal" }, () => this.#share(), icon("share")),
        button({ class: "round", "aria-label": "Pause", title: "Pause (P)" }, () => this.#togglePause(), icon("pause"))),
      this.#table.hud.root, this.#stage, this.#message, this.#toolbar.root);
  }

  enter() {
    const { signal } = this.#listening;
    const { view } = this.#table;
    this.#fit();
    this.#resizing.observe(this.#stage);
    addEventListener("keydown", (event) => this.#key(event), { signal });
    addEventListener("pagehide", () => this.#away(), { signal });
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#away() : this.#back()), { signal });

    if (view.status !== "playing") this.#showCard(endCard);
    else if (view.timed && (!this.#started || document.hidden)) this.#pause(view.elapsed > 0 ? pauseCard : startCard);
    else this.#focusBoard();
    this.#rest({});
  }

  leave() {
    this.#table.close();
    this.#listening.abort();
    this.#resizing.disconnect();
    clearTimeout(this.#timer);
  }

  #fit() {
    this.#table.board.fit(this.#stage.clientWidth, this.#stage.clientHeight);
  }

  /** Brings the screen up to date once the board is still.
   * @param {Reply} reply */
  #rest(reply) {
    const { view } = this.#table;
    const covered = this.#cover.hasChildNodes();
    clearTimeout(this.#timer);
    if (view.status !== "playing") {
      this.#mode = undefined;
      if (!covered || this.#paused) this.#timer = setTimeout(() => this.#showCard(endCard), endPause);
    } else if (!this.#paused) {
      if (covered) this.#showCard(undefined);
      if (!document.hidden) this.#table.start();
      if (this.#mode === "auto") this.#timer = setTimeout(() => this.#table.act({ op: "auto" }), autoplayPause);
    }
    this.#toolbar.show(view, this.#mode);
    this.#table.board.root.classList.toggle("aiming", this.#mode === "hammer");
    setText(this.#message, this.#advice(reply));
  }

  /** @param {Reply} reply */
  #advice({ refusal, match3, link }) {
    const { view } = this.#table;
    if (view.status !== "playing") return "";
    if (view.guest) return "Your first move replaces the game that you had on this level.";
    if (this.#paused) return "";
    if (this.#mode === "hammer") return "Pick a tile or a crate to smash.";
    if (this.#mode === "auto") return "Playing itself. Pick a tile to take over.";
    if (refusal?.why === "no-run") return "That swap lines up nothing.";
    if (refusal?.why === "no-path") return "No path with at most two turns joins those.";
    if (refusal?.why === "mismatch") return "Those numbers are not equal.";
    if ((match3?.steps && match3.shuffled) || (link?.path && link.shuffled)) return "No move was left, so the tiles were shuffled.";
    return twists(view) || (view.moves === 0 ? games[view.game].how : "");
  }

  /** @param {typeof endCard | undefined} makeCard */
  #showCard(makeCard) {
    const { view, board } = this.#table;
    const card = makeCard?.(view, this.#choices);
    this.#paused = card !== undefined && view.status === "playing";
    this.#cover.replaceChildren(...(card ? [card] : []));
    board.root.inert = card !== undefined;
    this.#toolbar.root.inert = card !== undefined;
    board.root.classList.toggle("concealed", this.#paused && view.timed);
    if (card) card.querySelector("button")?.focus();
    else this.#focusBoard();
  }

  /** @param {Pos} pos */
  #pick(pos) {
    this.#touch({ op: this.#mode === "hammer" ? "hammer" : "select", pos });
  }

  /** @param {Action} action something done to the board itself */
  #touch(action) {
    // In a cascade the tile under the finger is not the one that the game has there.
    if (this.#table.busy && this.#table.view.game === "match3") return;
    this.#mode = undefined;
    this.#table.act(action);
  }

  /** @param {ToolOp} op */
  #use(op) {
    clearTimeout(this.#timer);
    if (op === "hammer" || op === "auto") {
      this.#mode = this.#mode === op ? undefined : op;
      this.#toolbar.show(this.#table.view, this.#mode);
      if (!this.#table.busy) this.#rest({});
    } else {
      this.#mode = undefined;
      this.#table.act({ op });
    }
  }

  #pause(makeCard = pauseCard) {
    if (this.#paused) return;
    this.#table.stop();
    if (this.#table.view.status === "playing") this.#showCard(makeCard);
    if (!this.#table.busy) this.#rest({});
  }

  #resume() {
    this.#paused = false;
    this.#table.act({ op: "resume" });
  }

  #togglePause() {
    if (this.#paused) this.#resume();
    else this.#pause();
  }

  #away() {
    if (this.#table.view.timed) this.#pause();
    else this.#table.stop();
  }

  #back() {
    if (!this.#paused) this.#resume();
  }

  /** @param {KeyboardEvent} event */
  #key({ key, altKey, ctrlKey, metaKey, repeat }) {
    if (altKey || ctrlKey || metaKey || repeat) return;
    if (key === "Escape" && this.#mode) this.#use(this.#mode);
    else if (key === "Escape" || key.toUpperCase() === "P") this.#togglePause();
    else if (this.#cover.hasChildNodes()) return;
    else if (key.startsWith("Arrow") && !this.#stage.contains(document.activeElement)) this.#focusBoard();
    else this.#toolbar.press(key);
  }

  async #share() {
    try {
      await navigator.clipboard.writeText(location.href);
      setText(this.#message, "Link copied. It opens this same deal.");
    } catch {
      setText(this.#message, "To share this deal, copy the address of this page.");
    }
  }
}
