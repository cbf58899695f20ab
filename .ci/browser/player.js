// Plays the page as a person would: by what is on the screen, with real input.

/** @import { Locator, Page } from "playwright-core" */

export class Player {
  /** What the page has thrown or logged as an error, breaches of its content policy included.
   * @type {string[]} */
  errors = [];

  /**
   * @param {Page} page
   * @param {boolean} touch
   */
  constructor(page, touch) {
    this.page = page;
    this.touch = touch;
    page.setDefaultTimeout(60000);
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  /** Loads the page afresh at an address.
   * @param {string} route */
  async open(route) {
    await this.page.goto("about:blank");
    await this.page.goto(`/#/${route}`);
    await this.page.locator("h1").waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.page.locator("h1").waitFor();
  }

  /** Waits until the board has stopped moving. */
  async still() {
    await this.page.waitForFunction(() => document.querySelector(".cells:not([aria-busy=true])") !== null);
  }

  /** Presses a button or follows a link.
   * @param {string | RegExp} name */
  async press(name) {
    const target = this.page.getByRole("button", { name }).or(this.page.getByRole("link", { name })).first();
    await (this.touch ? target.tap() : target.click());
  }

  /** Returns the centre of each cell that a selector finds, with its tile.
   * @param {string} [selector] */
  cells(selector = "") {
    return this.page.locator(`.cell${selector}`).evaluateAll((cells) => cells.map((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, tile: cell.dataset.tile, row: Number(cell.dataset.row), col: Number(cell.dataset.col) };
    }));
  }

  /** @param {{ x: number, y: number }[]} points */
  async pick(...points) {
    for (const { x, y } of points) await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Asks for a hint, and returns its two cells. */
  async hint() {
    await this.page.keyboard.press("h");
    await this.still();
    return this.cells(".hinted");
  }

  async playHint() {
    await this.pick(...(await this.hint()));
    await this.still();
  }

  /** Merges the highest pair of numbers. */
  async playPair() {
    const cells = (await this.cells()).sort((a, b) => Number(b.tile) - Number(a.tile));
    const i = cells.findIndex((cell, j) => cell.tile === cells[j + 1]?.tile);
    await this.pick(cells[i], cells[i + 1]);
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
