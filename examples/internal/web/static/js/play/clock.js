// Measures how long the player has played. Go adds that time to the game.

const tickEvery = 100;
// A longer gap between ticks means that the computer slept.
const longestGap = 2000;

export class Clock {
  #since = 0;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #timer;
  #tick;

  /** @param {() => void} tick */
  constructor(tick) {
    this.#tick = tick;
  }

  get running() {
    return this.#timer !== undefined;
  }

  start() {
    if (this.running) return;
    this.#since = Math.floor(performance.now());
    this.#timer = setInterval(this.#tick, tickEvery);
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
