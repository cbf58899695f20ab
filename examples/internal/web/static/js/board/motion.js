// Runs a board's animations, and can skip them.

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Motion {
  /** @type {Set<Animation>} */
  #running = new Set();
  #skipping = false;

  /**
   * Plays an animation that the game waits for. The element's own style must
   * already be what the animation ends in.
   * @param {Element} element
   * @param {Keyframe[]} frames
   * @param {KeyframeAnimationOptions} options
   */
  async run(element, frames, options) {
    const animation = this.#start(element, frames, options);
    if (!animation) return;
    this.#running.add(animation);
    await animation.finished.catch(() => {});
    this.#running.delete(animation);
  }

  /**
   * Waits by running an empty animation, so that `skip` also ends the wait.
   * @param {Element} element
   * @param {number} duration
   */
  async wait(element, duration) {
    if (duration > 0) await this.run(element, [{}], { duration });
  }

  /**
   * Plays an animation that nothing waits for, and then removes the element.
   * @param {Element} element
   * @param {Keyframe[]} frames
   * @param {KeyframeAnimationOptions} options
   */
  runAndRemove(element, frames, options) {
    const animation = this.#start(element, frames, { ...options, fill: "both" });
    if (animation) animation.onfinish = () => element.remove();
    else element.remove();
  }

  /** Finishes the running animations, and skips new ones until `stopSkipping`. */
  skip() {
    this.#skipping = true;
    for (const animation of this.#running) animation.finish();
  }

  stopSkipping() {
    this.#skipping = false;
  }

  /**
   * For a player who prefers reduced motion, things only fade and nothing moves.
   * @param {Element} element
   * @param {Keyframe[]} frames
   * @param {KeyframeAnimationOptions} options
   */
  #start(element, frames, options) {
    if (reducedMotion.matches) frames = frames.filter((f) => "opacity" in f).map(({ opacity, offset }) => ({ opacity, offset }));
    if (this.#skipping || frames.length === 0) return undefined;
    return element.animate(frames, { easing: "ease-out", fill: "backwards", ...options });
  }
}
