// Starts Go, and shows the screen that the address names.

/** @import { GameName, Reply } from "./protocol.js" */
/** @import { Route } from "./route.js" */
/** @import { Navigation } from "./play/screen.js" */
import { fetchDaily, isPast } from "./daily.js";
import { ask, startGo } from "./go.js";
import { screenChanged } from "./accidents.js";
import { homeScreen } from "./menu/home.js";
import { levelsScreen } from "./menu/levels.js";
import { errorScreen, waitingScreen } from "./menu/status.js";
import { PlayScreen } from "./play/screen.js";
import { href, isGame, parseRoute } from "./route.js";
import { games } from "./text.js";
import { sendAll } from "./unsent.js";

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

/** Lets the current screen store its state. Call this before asking Go to open another game. */
function leave() {
  current?.leave?.();
  current = undefined;
}

/**
 * Shows a game that Go has opened, and sets the address to one that opens the same game.
 * @param {GameName} game
 * @param {Reply} opened
 * @param {boolean} [started] whether to skip the start card
 */
function play(game, opened, started = false) {
  const { view, lessons } = opened;
  if (!view) return present(errorScreen(opened.error, { game }));
  const { name: level, date, temporary } = view;
  const seed = date || level === "file" ? undefined : view.seed;
  history.replaceState(null, "", href({ game, level, seed, date: temporary || isPast(date) ? date : undefined }));

  /** @type {Navigation} */
  const navigation = {
    again: (op) => (leave(), play(game, { ...ask({ op }), lessons }, true)),
    open: (level) => (leave(), play(game, ask({ op: "open", game, level }))),
    today: () => (leave(), openDaily(game, undefined, true)),
  };
  present(new PlayScreen(view, opened, started, navigation));
}

/**
 * @param {GameName} game
 * @param {string | undefined} date
 * @param {boolean} [today] whether to open today's puzzle even if yesterday's game is stored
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
  else if (level === "daily" && !games[game].daily) present(errorScreen(`${games[game].title} has no daily puzzle`, { game }));
  else if (level === "daily") void openDaily(game, date);
  else if (level !== undefined) play(game, ask({ op: "open", game, level, seed }));
  else {
    present(levelsScreen(game, (opened) => {
      leave();
      history.pushState(null, "", href({ game, level: "file" }));
      play(game, opened);
    }));
  }
}

function showRoute() {
  try {
    show(parseRoute(location.hash));
  } catch (error) {
    reportError(error);
    present(errorScreen(error, {}));
  }
}

try {
  await startGo();
  addEventListener("hashchange", showRoute);
  // These are the last chances to store what did not fit in the storage earlier.
  addEventListener("pagehide", () => ask({ op: "flush" }));
  document.addEventListener("visibilitychange", () => ask({ op: "flush" }));
  sendAll();
  showRoute();
} catch (error) {
  present(errorScreen(error, {}));
}
