// Ignores a press that lands on something the player has not seen yet.

// A press is the second half of a double click if it comes this soon after another press, and this near to it.
const doubleClickTime = 500;
const doubleClickDistance = 24;
// The buttons of a card that appears by itself are disabled for this long.
const noticeTime = 400;
// Those buttons take the place of the tools. So they also stay disabled until the player has left the tools alone for this long.
const toolTime = 1500;

let last = { time: -Infinity, x: 0, y: 0, key: "" };
let lastToolPress = -Infinity;
/** Whether the screen has changed since the last press that was not ignored. */
let changed = false;
let ignoring = false;

/** Call this when the screen changes. The rest of the double click or held key that changed it is then ignored. */
export function screenChanged() {
  changed = true;
}

/**
 * Disables a card's buttons while the player may still be aiming at what was there before.
 * @param {HTMLElement} buttons
 */
export function disableBriefly(buttons) {
  const shown = performance.now();
  buttons.setAttribute("aria-disabled", "true");
  buttons.addEventListener("click", (event) => buttons.hasAttribute("aria-disabled") && ignore(event), { capture: true });
  (function check() {
    const wait = Math.max(shown + noticeTime, lastToolPress + toolTime) - performance.now();
    if (wait > 0) setTimeout(check, wait);
    else buttons.removeAttribute("aria-disabled");
  })();
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * @param {Event} event
 * @param {Omit<typeof last, "time">} at
 * @param {boolean} [held]
 */
function press(event, at, held = false) {
  const soon = held || event.timeStamp - last.time < doubleClickTime;
  changed = ignoring = changed && soon && at.key === last.key && Math.hypot(at.x - last.x, at.y - last.y) < doubleClickDistance;
  last = { ...at, time: event.timeStamp };
  if (ignoring) ignore(event);
}

const first = { capture: true };
addEventListener("pointerdown", (event) => {
  const now = performance.now();
  const tools = now < lastToolPress + toolTime ? ".tools, .end > [aria-disabled]" : ".tools";
  if (event.target instanceof Element && event.target.closest(tools)) lastToolPress = now;
  press(event, { x: event.clientX, y: event.clientY, key: "" });
}, first);
addEventListener("keydown", (event) => {
  if (event.key === "Enter" || event.key === " ") press(event, { x: 0, y: 0, key: event.key }, event.repeat);
  else changed = ignoring = false;
}, first);
addEventListener("click", (event) => {
  if (ignoring) ignore(event);
  ignoring = false;
}, first);
