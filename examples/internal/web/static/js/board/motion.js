// Runs a board's animations, and can cut them short.

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Motion {
  /** @type {Set<Animation>} */
  #running = new Set();
  #hurried = false;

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
   * Lets time pass as an animation would, so that it too can be cut short.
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
  ghost(element, frames, options) {
    const animation = this.#start(element, frames, { ...options, fill: "both" });
    if (animation) animation.onfinish = () => element.remove();
    else element.remove();
  }

  /** Finishes what is running, and skips what follows until `relax`. */
  hurry() {
    this.#hurried = true;
    for (const animation of this.#running) animation.finish();
  }

  relax() {
    this.#hurried = false;
  }

  /**
   * For a player who prefers less motion, things fade and nothing moves.
   * @param {Element} element
   * @param {Keyframe[]} frames
   * @param {KeyframeAnimationOptions} options
   */
  #start(element, frames, options) {
    if (calm.matches) frames = frames.filter((f) => "opacity" in f).map(({ opacity, offset }) => ({ opacity, offset }));
    if (this.#hurried || frames.length === 0) return undefined;
    return element.animate(frames, { easing: "ease-out", fill: "backwards", ...options });
  }
}
