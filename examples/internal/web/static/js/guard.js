// Keeps a press from landing on something that the player has not yet seen.

// A press this soon after another, and this near it, is the rest of a double click.
const echoTime = 500;
const echoReach = 24;
// A card that comes unasked takes no press until it has stood this long, and the player has stopped.
const noticeTime = 400;
const quietTime = 800;

let last = { time: -Infinity, x: 0, y: 0, key: "" };
/** Whether the screen has changed since the last press that counted. */
let changed = false;
let swallowing = false;

/** Drops the rest of the double click, or of the held key, that has changed the screen. */
export function screenChanged() {
  changed = true;
}

/**
 * Disables some buttons for as long as the player may still be aiming at what was there before.
 * @param {HTMLElement} buttons
 * @param {() => void} ready
 */
export function holdBack(buttons, ready) {
  const shown = performance.now();
  buttons.setAttribute("aria-disabled", "true");
  buttons.addEventListener("click", (event) => buttons.hasAttribute("aria-disabled") && swallow(event), { capture: true });
  (function check() {
    const wait = Math.max(shown + noticeTime, last.time + quietTime) - performance.now();
    if (wait > 0) return void setTimeout(check, wait);
    buttons.removeAttribute("aria-disabled");
    ready();
  })();
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * @param {Event} event
 * @param {Omit<typeof last, "time">} at
 * @param {boolean} [held]
 */
function press(event, at, held = false) {
  const soon = held || event.timeStamp - last.time < echoTime;
  changed = swallowing = changed && soon && at.key === last.key && Math.hypot(at.x - last.x, at.y - last.y) < echoReach;
  last = { ...at, time: event.timeStamp };
  if (swallowing) swallow(event);
}

const first = { capture: true };
addEventListener("pointerdown", (event) => press(event, { x: event.clientX, y: event.clientY, key: "" }), first);
addEventListener("keydown", (event) => {
  if (event.key === "Enter" || event.key === " ") press(event, { x: 0, y: 0, key: event.key }, event.repeat);
  else changed = swallowing = false;
}, first);
addEventListener("click", (event) => {
  if (swallowing) swallow(event);
  swallowing = false;
}, first);
