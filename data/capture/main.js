// One value, the walk, holds all that must outlast a reload. Each change stores it and shows it.

import { part } from "./dom.js";
import { doneScreen } from "./done_screen.js";
import { Gps } from "./gps.js";
import { Sensors } from "./sensors.js";
import { setupScreen } from "./setup_screen.js";
import { STORAGE_KEY, newWalk, store, storedWalk } from "./walk.js";
import { walkScreen } from "./walk_screen.js";

/**
 * @typedef {object} App
 * @property {import("./walk.js").Walk} walk
 * @property {Sensors} sensors
 * @property {(deed: () => void) => void} change
 * @property {() => boolean} stored Whether the last change would outlast a reload.
 */
/**
 * @typedef {object} Screen
 * @property {() => void} show
 * @property {(inUse: boolean) => void} [turn] It comes into the walker's sight, or goes out of it.
 */

const resumed = storedWalk();
const walk = resumed ?? { ...newWalk(), mode: Gps.offered ? "checkpoints" : "drawing" };
let stored = true;
let untouched = !resumed;
/** @type {Screen | null} */
let inUse = null;

const sensors = new Sensors(() => {
  if (untouched && sensors.light.presence === "yes") walk.sources.enemies = "sensor";
  if (untouched && sensors.proximity.presence === "yes") walk.sources.holes = "sensor";
  show();
});

/** @type {App} */
const app = {
  walk,
  sensors,
  stored: () => stored,
  change(deed) {
    deed();
    untouched = false;
    stored = store(walk);
    show();
  },
};
const screens = { setup: setupScreen(app), walk: walkScreen(app), done: doneScreen(app) };

function show() {
  for (const name of Object.keys(screens)) part(name).hidden = name !== walk.screen;
  const wanted = document.hidden ? null : screens[walk.screen];
  if (wanted !== inUse) {
    inUse?.turn?.(false);
    wanted?.turn?.(true);
    inUse = wanted;
  }
  inUse?.show();
}

document.addEventListener("visibilitychange", show);
window.addEventListener("resize", show);
window.addEventListener("hashchange", show);
// Scanning the code again opens another tab, and the old one must not write over what happens there.
window.addEventListener("storage", ({ key }) => {
  if (key !== STORAGE_KEY) return;
  Object.assign(walk, storedWalk());
  show();
});
show();

// A font is otherwise fetched when it is first used, which may be out of the network's reach.
document.fonts.forEach((font) => font.load().then(show, () => {}));
// Browsers refuse this under a certificate that they do not trust, as the game's is.
navigator.serviceWorker?.register("offline.js").catch(() => {});
