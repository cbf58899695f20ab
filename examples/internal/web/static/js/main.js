// Starts Go, and shows the screen that the address names.

/** @import { Route } from "./route.js" */
/** @import { Opening } from "./play/screen.js" */
import { fetchDaily } from "./daily.js";
import { ask, startEngine } from "./engine.js";
import { errorScreen, homeScreen } from "./menu/home.js";
import { levelsScreen } from "./menu/levels.js";
import { PlayScreen } from "./play/screen.js";
import { href, isGame, parseRoute } from "./route.js";

/** @typedef {{ root: HTMLElement, title: string, enter?: () => void, leave?: () => void }} Screen */

/** @type {Screen | undefined} */
let current;
let visits = 0;

/** @param {Screen} screen */
function present(screen) {
  document.title = screen.title ? `${screen.title} · tilekit` : "tilekit";
  document.getElementById("screen")?.replaceChildren(screen.root);
  screen.root.querySelector("h1")?.focus();
  current = screen;
  screen.enter?.();
}

/**
 * @param {Route} route
 * @param {Opening} [opening]
 */
async function show({ game, level, seed }, { fresh = false, started = false } = {}) {
  const visit = ++visits;
  current?.leave?.();
  current = undefined;
  try {
    if (game === undefined) return present(homeScreen());
    if (!isGame(game)) throw new Error(`there is no game "${game.slice(0, 40)}"`);
    if (level === undefined) return present(levelsScreen(game));

    const daily = level === "daily" ? await fetchDaily(game) : undefined;
    if (visit !== visits) return;
    const { view, error } = ask({ op: "open", game, level, seed, fresh, daily });
    if (!view) throw new Error(error);
    history.replaceState(null, "", href({ game, level, seed: daily ? undefined : view.seed }));
    present(new PlayScreen(view, started, show));
  } catch (error) {
    if (visit === visits) present(errorScreen(error, game && isGame(game) ? game : undefined));
  }
}

try {
  await startEngine();
  addEventListener("hashchange", () => show(parseRoute(location.hash)));
  await show(parseRoute(location.hash));
} catch (error) {
  present(errorScreen(error));
}
