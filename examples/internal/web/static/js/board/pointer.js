// Turns the mouse and fingers into taps and drags.

/** @typedef {{ x: number, y: number }} Point */

/**
 * Follows one pointer at a time. Other fingers are ignored until that pointer is lifted.
 * @param {HTMLElement} area
 * @param {() => number} dragDistance how many pixels a press must move to become a drag
 * @param {(press: PointerEvent, x: number, y: number) => void} drag is called at most once for a press; x and y are -1, 0 or 1
 * @param {(press: PointerEvent) => void} [tap] is called when a press ends without a drag
 */
export function followPointer(area, dragDistance, drag, tap) {
  /** @type {PointerEvent | undefined} */
  let press;
  let dragged = false;
  area.addEventListener("pointerdown", (event) => {
    // A primary pointer is the only one down. So if there is a press, its end was missed, as happens under a card.
    if (event.button !== 0 || (press && !event.isPrimary)) return;
    press = event;
    dragged = false;
    area.setPointerCapture(event.pointerId);
  });
  area.addEventListener("pointermove", (event) => {
    if (press?.pointerId !== event.pointerId || dragged) return;
    const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
    if (Math.hypot(x, y) < dragDistance()) return;
    dragged = true;
    if (Math.abs(x) > Math.abs(y)) drag(press, Math.sign(x), 0);
    else drag(press, 0, Math.sign(y));
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    area.addEventListener(type, (event) => {
      if (press?.pointerId !== event.pointerId) return;
      if (type === "pointerup" && !dragged) tap?.(press);
      press = undefined;
    });
  }
}

/**
 * Keeps a quick swipe in an area from becoming a fling. Chromium starts one even under
 * "touch-action: none". Nothing scrolls, but the next tap only stops the fling, and presses no button.
 * @param {HTMLElement} area
 */
export function preventFlings(area) {
  area.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), { passive: false });
}
