// A walk: its points, the walker's choices, how it is kept on the phone, and the file that it becomes.

/** @typedef {{east: number, north: number, up: number}} Position In metres. */
/**
 * Each danger is measured (`light` in lux, `proximity` from 0, covered, to 5), or set by hand (`enemies` and
 * `holes`, from 0 to 1), or left to the game.
 * @typedef {{light?: number, proximity?: number, enemies?: number, holes?: number}} Readings
 */
/** @typedef {Position & Readings & {time?: number, accuracy?: number}} Point */
/** @typedef {"checkpoints" | "continuous" | "drawing"} Mode */
/** @typedef {"sensor" | "camera" | "button" | "slider" | "none"} Source */
/** @typedef {"setup" | "walk" | "done"} ScreenName */
/** @typedef {ReturnType<typeof newWalk>} Walk */

const VERSION = 1;
export const STORAGE_KEY = "recess-walk";
export const LEAST_SPACING_M = 5;
/** At least 25 km. It keeps the file and each write to storage under a megabyte. */
export const MOST_POINTS = 5000;
export const MOST_LUX = 5000;
export const CLEAR = 5;

export function newWalk() {
  return {
    version: VERSION,
    screen: /** @type {ScreenName} */ ("setup"),
    mode: /** @type {Mode} */ ("checkpoints"),
    sources: /** @type {{enemies: Source, holes: Source}} */ ({ enemies: "slider", holes: "slider" }),
    sliders: { enemies: 0.4, holes: 0.3 },
    covered: false,
    recording: false,
    height: 0,
    name: "",
    /** Whether it has been sent or saved as it now is. */
    safe: false,
    /** Where on Earth the points are measured from. It is in no file. */
    origin: /** @type {import("./gps.js").Place | null} */ (null),
    points: /** @type {Point[]} */ ([]),
    /** How many points each Undo leaves. */
    marks: /** @type {number[]} */ ([]),
  };
}

/** @returns {Walk | null} */
export function storedWalk() {
  try {
    const stored = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "null");
    return stored?.version === VERSION ? { ...newWalk(), ...stored } : null;
  } catch {
    return null;
  }
}

/**
 * Returns whether it could: storage may be full or turned off.
 * @param {Walk} walk
 */
export function store(walk) {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(walk));
    return true;
  } catch {
    return false;
  }
}

/**
 * Keeps the walker's choices.
 * @param {Walk} walk
 */
export function clear(walk) {
  const { screen, mode, sources, sliders } = walk;
  Object.assign(walk, newWalk(), { screen, mode, sources, sliders });
}

/**
 * @param {Position} a
 * @param {Position} b
 */
const distance = (a, b) => Math.hypot(a.east - b.east, a.north - b.north, a.up - b.up);

/**
 * How much further from the last point the next must be. Climbs count, so stairs will do.
 * @param {Walk} walk
 * @param {Position} position
 */
export function shortfall({ points }, position) {
  if (points.length === 0) return 0;
  return Math.max(LEAST_SPACING_M - distance(points[points.length - 1], position), 0);
}

/**
 * Returns whether it was far enough from the last, and there was room.
 * @param {Walk} walk
 * @param {Point} point
 * @param {boolean} joined Undo takes it together with the point before.
 */
export function addPoint(walk, point, joined) {
  if (shortfall(walk, point) > 0 || walk.points.length >= MOST_POINTS) return false;
  if (!joined) walk.marks.push(walk.points.length);
  walk.points.push(point);
  walk.safe = false;
  return true;
}

/** @param {Walk} walk */
export function undo(walk) {
  walk.points.length = walk.marks.pop() ?? 0;
  walk.safe = false;
  if (walk.points.length === 0) walk.origin = null;
}

/**
 * "3 points · 42 m".
 * @param {Walk} walk
 */
export function summary({ points }) {
  const metres = points.slice(1).reduce((sum, point, before) => sum + distance(points[before], point), 0);
  const length = metres < 1000 ? `${Math.round(metres)} m` : `${(metres / 1000).toFixed(1)} km`;
  return `${points.length} ${points.length === 1 ? "point" : "points"} · ${length}`;
}

/**
 * As the game reckons them, from 0 to 1, or null where it will decide.
 * @param {Readings} readings
 */
export function dangersOf({ light, proximity, enemies, holes }) {
  return {
    enemies: enemies ?? (light === undefined ? null : Math.min(light / MOST_LUX, 1)),
    holes: holes ?? (proximity === undefined ? null : 1 - proximity / CLEAR),
  };
}

/**
 * The game's own JSON. Positions and times count from the first point.
 * @param {Walk} walk
 */
export function toFile({ name, points }) {
  const [first] = points;
  const rounded = (/** @type {number} */ value) => Math.round(value * 100) / 100;
  /** @param {keyof Point} key */
  const list = (key, from = 0) => {
    const values = points.map((point) => point[key]);
    if (values.every((value) => value === undefined)) return undefined;
    return values.map((value) => (value === undefined ? null : rounded(value - from)));
  };
  return JSON.stringify({
    version: 1,
    name: name.trim() || "A walk",
    GPS: points.flatMap((p) => [p.east - first.east, p.north - first.north, p.up - first.up]).map(rounded),
    Light: list("light"),
    Proximity: list("proximity"),
    Enemies: list("enemies"),
    Holes: list("holes"),
    Time: list("time", first.time),
    Accuracy: list("accuracy"),
  });
}
