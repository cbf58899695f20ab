// Measures how long the player has played. Go adds that time to the game.

const updateEvery = 100;
// A longer gap between updates means that the computer slept.
const longestGap = 2000;

export class Clock {
  #since = 0;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #timer;
  #update;

  /** @param {() => void} update is called often while the clock runs */
  constructor(update) {
    this.#update = update;
  }

  get running() {
    return this.#timer !== undefined;
  }

  start() {
    if (this.running) return;
    this.#since = Math.floor(performance.now());
    this.#timer = setInterval(this.#update, updateEvery);
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  /** Returns the milliseconds played since the last call. */
  take() {
    const before = this.#since;
    this.#since = Math.floor(performance.now());
    return this.running ? Math.min(this.#since - before, longestGap) : 0;
  }
}
