/** @typedef {{latitude: number, longitude: number}} Place Degrees on WGS84. */
/** @typedef {Place & {accuracy: number}} Fix Its accuracy is in metres. */

const EQUATOR_RADIUS_M = 6378137;
const ECCENTRICITY_SQUARED = 0.00669437999014;
const RADIANS = Math.PI / 180;

/**
 * The short way round, across the date line too.
 * @param {Place} from
 * @param {Place} to
 */
const degreesEast = (from, to) => ((to.longitude - from.longitude + 540) % 360) - 180;

/**
 * In metres, by the ellipsoid's two radii of curvature half way between the places.
 * @param {Place} from
 * @param {Place} to
 */
export function offset(from, to) {
  const latitude = ((from.latitude + to.latitude) / 2) * RADIANS;
  const squash = 1 - ECCENTRICITY_SQUARED * Math.sin(latitude) ** 2;
  const eastRadius = EQUATOR_RADIUS_M / Math.sqrt(squash);
  const northRadius = (eastRadius * (1 - ECCENTRICITY_SQUARED)) / squash;
  return {
    east: degreesEast(from, to) * RADIANS * eastRadius * Math.cos(latitude),
    north: (to.latitude - from.latitude) * RADIANS * northRadius,
  };
}

/**
 * The mean of one fix or more, in which the sharper count for more.
 * @param {Fix[]} fixes
 * @returns {Fix}
 */
export function blend(fixes) {
  const [first] = fixes;
  const weight = (/** @type {Fix} */ fix) => 1 / Math.max(fix.accuracy, 1) ** 2;
  const total = fixes.reduce((sum, fix) => sum + weight(fix), 0);
  const mean = (/** @type {(fix: Fix) => number} */ value) =>
    fixes.reduce((sum, fix) => sum + value(fix) * weight(fix), 0) / total;
  return {
    latitude: mean((fix) => fix.latitude),
    longitude: first.longitude + mean((fix) => degreesEast(first, fix)),
    accuracy: mean((fix) => fix.accuracy),
  };
}

export class Gps {
  static offered = window.isSecureContext && "geolocation" in navigator;

  /** @type {Fix | null} The latest. A phone that stands still may send no other. */
  fix = null;
  denied = false;
  /** @type {number | null} */
  #watch = null;

  /** @param {(fix: Fix) => void} onFix */
  start(onFix) {
    this.stop();
    this.denied = !Gps.offered;
    if (this.denied) return;
    this.#watch = navigator.geolocation.watchPosition(
      ({ coords: { latitude, longitude, accuracy } }) => {
        this.denied = false;
        this.fix = { latitude, longitude, accuracy };
        onFix(this.fix);
      },
      (error) => {
        this.denied = error.code === error.PERMISSION_DENIED;
        this.fix = null;
      },
      { enableHighAccuracy: true, maximumAge: 0 },
    );
  }

  stop() {
    if (this.#watch !== null) navigator.geolocation.clearWatch(this.#watch);
    this.#watch = null;
    this.fix = null;
  }
}
