// Turns fixes into points: one for each checkpoint, or one every few metres.

import { Gps, blend, offset } from "./gps.js";
import { addPoint, shortfall } from "./walk.js";

/** @typedef {import("./gps.js").Fix} Fix */

export const SETTLE_MS = 5000;
/** Fixes lag behind a walker who has just stopped, so those from before this do not count. */
const LAG_MS = 2000;
/** A recording would jump about on rougher fixes than this. */
export const ROUGHEST_M = 50;
const POINTS_PER_UNDO = 4;

export class Tracker {
  gps = new Gps();
  /** @type {{since: number, fixes: Fix[], timer: number} | null} */
  settling = null;
  /** @type {"" | "added" | "too close" | "lost"} How the last checkpoint went, for a few seconds. */
  outcome = "";
  #outcomeTimer = 0;
  #app;

  /** @param {import("./main.js").App} app */
  constructor(app) {
    this.#app = app;
  }

  start() {
    this.gps.start((fix) => {
      const { walk, change } = this.#app;
      if (this.settling && performance.now() - this.settling.since > LAG_MS) this.settling.fixes.push(fix);
      const due = walk.mode === "continuous" && walk.recording && fix.accuracy <= ROUGHEST_M;
      if (!due || shortfall(walk, this.#positionOf(fix)) > 0) return;
      change(() => this.#add(fix, walk.points.length % POINTS_PER_UNDO !== 0));
    });
  }

  stop() {
    this.cancel();
    this.gps.stop();
  }

  /** Where the walker is, if that is known. */
  here() {
    const { fix } = this.gps;
    return fix ? { ...this.#positionOf(fix), accuracy: fix.accuracy } : undefined;
  }

  settle() {
    const timer = window.setTimeout(() => this.#app.change(() => this.#settled()), SETTLE_MS);
    this.settling = { since: performance.now(), fixes: [], timer };
  }

  cancel() {
    clearTimeout(this.settling?.timer);
    this.settling = null;
    this.outcome = "";
  }

  #settled() {
    const fixes = this.settling?.fixes ?? [];
    const fix = fixes.length > 0 ? blend(fixes) : this.gps.fix;
    this.settling = null;
    this.outcome = !fix ? "lost" : this.#add(fix, false) ? "added" : "too close";
    navigator.vibrate?.(this.outcome === "added" ? 60 : [40, 60, 40]);
    clearTimeout(this.#outcomeTimer);
    this.#outcomeTimer = window.setTimeout(() => (this.outcome = ""), SETTLE_MS);
  }

  /**
   * GPS altitude wanders by metres on flat ground, so the height is the walker's own.
   * @param {Fix} fix
   */
  #positionOf(fix) {
    const { origin, height } = this.#app.walk;
    return { ...offset(origin ?? fix, fix), up: height };
  }

  /**
   * @param {Fix} fix
   * @param {boolean} joined
   */
  #add(fix, joined) {
    const { walk, sensors } = this.#app;
    walk.origin ??= { latitude: fix.latitude, longitude: fix.longitude };
    const measured = { ...sensors.read(walk), time: Date.now() / 1000, accuracy: fix.accuracy };
    return addPoint(walk, { ...this.#positionOf(fix), ...measured }, joined);
  }
}
