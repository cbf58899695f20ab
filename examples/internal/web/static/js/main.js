// Starts Go, and shows the screen that the address names.

/** @import { GameName, Reply } from "./protocol.js" */
/** @import { Route } from "./route.js" */
/** @import { Exits } from "./play/screen.js" */
import { fetchDaily, isPast } from "./daily.js";
import { ask, startEngine } from "./engine.js";
import { screenChanged } from "./guard.js";
import { homeScreen } from "./menu/home.js";
import { levelsScreen } from "./menu/levels.js";
import { errorScreen, waitingScreen } from "./menu/status.js";
import { PlayScreen } from "./play/screen.js";
import { href, isGame, parseRoute } from "./route.js";

/** @typedef {{ root: HTMLElement, title: string, enter?: () => void, leave?: () => void }} Screen */

/** @type {Screen | undefined} */
let current;

/** @param {Screen} screen */
function present(screen) {
  document.title = screen.title ? `${screen.title} · tilekit` : "tilekit";
  document.getElementById("screen")?.replaceChildren(screen.root);
  screen.root.querySelector("h1")?.focus();
  screenChanged();
  current = screen;
  screen.enter?.();
}

/** Lets the screen store its game, before Go is asked for another. */
function leave() {
  current?.leave?.();
  current = undefined;
}

/**
 * Shows a game that Go has opened, at an address that leads back to it.
 * @param {GameName} game
 * @param {Reply} opened
 * @param {boolean} [started] whether to skip the start card
 */
function play(game, opened, started = false) {
  const { view, lessons } = opened;
  if (!view) return present(errorScreen(opened.error, { game }));
  const { name: level, date, guest } = view;
  const seed = date || level === "file" ? undefined : view.seed;
  history.replaceState(null, "", href({ game, level, seed, date: guest || isPast(date) ? date : undefined }));

  /** @type {Exits} */
  const exits = {
    again: (op) => (leave(), play(game, { ...ask({ op }), lessons }, true)),
    open: (level) => (leave(), play(game, ask({ op: "open", game, level }))),
    today: () => (leave(), openDaily(game, undefined, true)),
  };
  present(new PlayScreen(view, opened, started, exits));
}

/**
 * @param {GameName} game
 * @param {string | undefined} date
 * @param {boolean} [today] whether to pass over a game of yesterday's that is still stored
 */
async function openDaily(game, date, today = false) {
  const open = /** @type {const} */ ({ op: "open", game, level: "daily" });
  const { stored } = ask({ op: "stored", game });
  const openStored = stored !== undefined && !today && (date ?? stored) === stored ? () => play(game, ask(open)) : undefined;
  const waiting = waitingScreen(game, openStored);
  present(waiting);
  try {
    const daily = await fetchDaily(game, date);
    if (current === waiting) play(game, ask({ ...open, daily, date: today ? daily.date : date }));
  } catch (error) {
    if (current !== waiting) return;
    if (openStored) openStored();
    else present(errorScreen(error, { game }, [date ? "Today's puzzle" : "Try again", () => openDaily(game, undefined, today)]));
  }
}

/** @param {Route} route */
function show({ game, level, seed, date }) {
  leave();
  if (game === undefined) present(homeScreen());
  else if (!isGame(game)) present(errorScreen(`there is no game "${game.slice(0, 40)}"`, {}));
  else if (level === "daily") void openDaily(game, date);
  else if (level !== undefined) play(game, ask({ op: "open", game, level, seed }));
  else {
    present(levelsScreen(game, (opened) => {
      history.pushState(null, "", href({ game, level: "file" }));
      play(game, opened);
    }));
  }
}

function follow() {
  try {
    show(parseRoute(location.hash));
  } catch (error) {
    reportError(error);
    present(errorScreen(error, {}));
  }
}

try {
  await startEngine();
  addEventListener("hashchange", follow);
  // The last chances to store what a full storage has refused.
  addEventListener("pagehide", () => ask({ op: "flush" }));
  document.addEventListener("visibilitychange", () => ask({ op: "flush" }));
  follow();
} catch (error) {
  present(errorScreen(error, {}));
}
