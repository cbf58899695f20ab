// Plays the page as a person would: by what is on the screen, with real input.

/** @import { CDPSession, Locator, Page } from "playwright-core" */
/** @import { Action, View } from "../../examples/internal/web/static/js/protocol.js" */
import { setTimeout as sleep } from "node:timers/promises";

/** @param {Locator} element */
export async function centre(element) {
  const box = await element.boundingBox();
  if (!box) throw new Error(`${element} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export class Player {
  /** What the page has thrown or logged as an error, including violations of its content policy.
   * @type {string[]} */
  errors = [];
  /** @type {Promise<CDPSession> | undefined} */
  #session;
  /** Where and when a button was last pressed. */
  #pressed = { x: 0, y: 0, time: 0 };

  /**
   * @param {Page} page
   * @param {boolean} touch
   */
  constructor(page, touch) {
    this.page = page;
    this.touch = touch;
    page.setDefaultTimeout(60000);
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && this.errors.push(`${message.text()} (${message.location().url})`));
  }

  /** Loads the page at an address.
   * @param {string} route */
  async open(route) {
    this.#pressed.time = 0;
    await this.page.goto("about:blank");
    await this.page.goto(`/#/${route}`);
    await this.page.locator("#screen > :not(.late) h1").waitFor();
  }

  /** Opens a new deal, and presses Start.
   * @param {string} route */
  async start(route) {
    await this.open(route);
    await this.press("Start");
    await this.still();
  }

  /** Opens a level file from a game's list of levels.
   * @param {string} game
   * @param {object | string | Buffer} level */
  async openFile(game, level) {
    await this.open(game);
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("Open a level file")]);
    const buffer = Buffer.isBuffer(level) ? level : Buffer.from(typeof level === "string" ? level : JSON.stringify(level));
    await chooser.setFiles({ name: "mine.json", mimeType: "application/json", buffer });
    await this.card.waitFor();
  }

  /** Opens a level file, and presses Start.
   * @param {string} game
   * @param {object} level */
  async startFile(game, level) {
    await this.openFile(game, level);
    await this.press("Start");
    await this.still();
  }

  /** Opens a game in which time then passes only by page.clock.runFor.
   * @param {() => Promise<void>} open */
  async withClockHeld(open) {
    await this.page.clock.install({ time: 0 });
    await open();
    await this.page.clock.pauseAt(3600000);
  }

  /** Opens another tab on the same storage. */
  async otherTab() {
    const other = new Player(await this.page.context().newPage(), this.touch);
    other.errors = this.errors;
    return other;
  }

  /** Headless tabs are never hidden, so this tells the page that it is.
   * @param {boolean} hidden */
  hide(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** Freezes every animation, or lets them continue.
   * @param {boolean} frozen */
  async freeze(frozen) {
    await (await this.#devTools()).send("Animation.setPlaybackRate", { playbackRate: frozen ? 0 : 1 });
  }

  #devTools() {
    return (this.#session ??= this.page.context().newCDPSession(this.page));
  }

  async reload() {
    await this.page.reload();
    await this.page.locator("#screen > :not(.late) h1").waitFor();
  }

  /** Waits until the board has stopped moving. */
  async still() {
    await this.page.waitForFunction(() => document.querySelector(".cells:not([aria-busy=true])") !== null);
  }

  /** Presses a button or follows a link.
   * @param {string | RegExp} name */
  async press(name) {
    const target = this.page.getByRole("button", { name }).or(this.page.getByRole("link", { name })).first();
    await target.click({ trial: true });
    const point = await centre(target);
    await this.#avoidDoubleClick(point);
    await (this.touch ? target.tap() : target.click());
    this.#pressed = { ...point, time: Date.now() };
  }

  /** Waits until a press at a point would not be the second half of a double click on a button.
   * @param {{ x: number, y: number }} point */
  async #avoidDoubleClick({ x, y }) {
    if (Math.hypot(x - this.#pressed.x, y - this.#pressed.y) < 50) await sleep(Math.max(this.#pressed.time + 550 - Date.now(), 0));
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  async cell(row, col) {
    return (await this.cells(`[data-row="${row}"][data-col="${col}"]`))[0];
  }

  /**
   * @param {{ x: number, y: number }} from
   * @param {{ x: number, y: number }} to
   */
  async drag(from, to) {
    const { mouse } = this.page;
    await this.#avoidDoubleClick(from);
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 3 });
    await mouse.up();
  }

  /**
   * Drags a finger. Its times are fixed, so that the swipe is equally quick on a busy machine.
   * @param {{ x: number, y: number }} from
   * @param {{ x: number, y: number }} to
   */
  async swipe(from, to) {
    await this.#avoidDoubleClick(from);
    const start = Date.now() / 1000;
    await this.fingers("touchStart", { 0: from }, start);
    await this.fingers("touchMove", { 0: to }, start + 0.01);
    await this.fingers("touchEnd", { 0: to }, start + 0.02);
  }

  /**
   * Puts fingers down, moves them or lifts them.
   * @param {"touchStart" | "touchMove" | "touchEnd"} type
   * @param {Record<number, { x: number, y: number }>} points by finger: all that are down, or for touchEnd, those to lift
   * @param {number} [timestamp] in seconds since 1970; the default is now
   */
  async fingers(type, points, timestamp) {
    const touchPoints = Object.entries(points).map(([id, { x, y }]) => ({ id: Number(id), x, y }));
    if (type === "touchStart") await this.#avoidDoubleClick(touchPoints[0]);
    await (await this.#devTools()).send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    await this.page.evaluate(() => new Promise(requestAnimationFrame)); // moves are delivered with the next frame
  }

  /** Returns the centre of each cell that a selector finds, with its tile.
   * @param {string} [selector] */
  cells(selector = "") {
    return this.page.locator(`.cell${selector}`).evaluateAll((cells) => cells.map((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, tile: cell.dataset.tile, row: Number(cell.dataset.row), col: Number(cell.dataset.col) };
    }));
  }

  async selected() {
    return (await this.cells("[aria-selected=true]")).map(({ row, col, tile }) => ({ row, col, tile }));
  }

  /** @param {{ x: number, y: number }[]} points */
  async pick(...points) {
    for (const { x, y } of points) {
      await this.#avoidDoubleClick({ x, y });
      await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }
  }

  /** Asks for a hint, and returns its two cells. */
  async hint() {
    await this.page.keyboard.press("h");
    await this.still();
    return this.cells(".hinted");
  }

  async playHint() {
    const [from, to = from] = await this.hint(); // a tap is one cell, picked twice
    await this.pick(from, to);
    await this.still();
  }

  /** Merges the highest pair of numbers. */
  async playPair() {
    const cells = (await this.cells()).sort((a, b) => Number(b.tile) - Number(a.tile));
    const i = cells.findIndex((cell, j) => cell.tile === cells[j + 1]?.tile);
    await this.pick(cells[i], cells[i + 1]);
    await this.still();
  }

  /**
   * Skips the middle of a long game of merge. Makes moves in Go, without the screen,
   * until only `leave` points are left to score. Then refreshes the screen.
   * @param {{ leave: number }} points
   */
  async skipAhead({ leave }) {
    await this.page.evaluate((leave) => {
      /** @type {(action: Action) => View} */
      const ask = (action) => JSON.parse(tilekit(JSON.stringify(action))).view;
      for (let view = ask({ op: "refresh" }); ;) {
        const cells = view.board.flatMap((tiles, row) => tiles.map((tile, col) => ({ row, col, n: Number(tile) }))).sort((a, b) => a.n - b.n);
        const i = cells.findIndex((cell, j) => cell.n === cells[j + 1]?.n);
        if ((view.goals?.[0].left ?? 0) - 2 * cells[i].n < leave) return;
        view = ask({ op: "play", move: { from: cells[i], to: cells[i + 1] } });
      }
    }, leave);
    await this.hide(false);
    await this.still();
  }

  /** Makes moves until the game is over, and returns the card that says so.
   * @param {() => Promise<void>} move */
  async finish(move) {
    for (let moves = 0; await this.page.locator(".board[data-status=playing]").count(); moves++) {
      if (moves > 300) throw new Error("the game does not end");
      await move();
    }
    await this.card.waitFor();
    return this.card;
  }

  /** @returns {Locator} */
  get card() {
    return this.page.getByRole("dialog");
  }

  /** Returns how many pixels of the card can be seen only by scrolling. */
  hiddenCardHeight() {
    return this.card.locator(".body").evaluate((body) => body.scrollHeight - body.clientHeight);
  }

  /** The line under the board. */
  get message() {
    return this.page.locator(".message");
  }

  /** @param {string} label */
  stat(label) {
    return this.page.locator(`[data-stat="${label}"] b`).innerText();
  }

  /** The board and the score. */
  async position() {
    return { board: (await this.cells()).map((cell) => cell.tile).join(" "), score: await this.stat("Score") };
  }

  /** @param {string} key */
  stored(key) {
    return this.page.evaluate((key) => localStorage.getItem(key), key);
  }
}
