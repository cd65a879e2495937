// The path from above, with north at the top, drawn as the islands and roads that it will become.

import { disc, line, shape, square, stroke } from "./shapes.js";
import { LEAST_SPACING_M, dangersOf } from "./walk.js";

/** @typedef {import("./walk.js").Point} Point */
/** @typedef {{east: number, north: number}} Spot */
/** @typedef {import("./shapes.js").Pixel} Pixel */
/**
 * @typedef {object} Scene
 * @property {Point[]} points
 * @property {Spot & {accuracy: number}} [walker]
 * @property {boolean} [spaced] Show how far from the last point the next must be.
 * @property {boolean} [pinned] Hold still under a finger, and do not follow the path.
 * @property {boolean} [finished]
 */

const INK = "#14182b";
const PINNED_WIDTH_M = 90;
const LEAST_SPAN_M = 30;
/** What the buttons and the sheet cover, in pixels. */
const INSET = { side: 52, top: 108, bottom: 76 };
/** Shares of the width and the height, and a size in pixels. */
const CLOUDS = [[0.1, 0.3, 20], [0.88, 0.24, 15], [0.45, 0.96, 34], [0.95, 0.6, 24]];
const ROCK = [[-20, 8], [20, 8], [16, 19], [10, 21], [6, 29], [1, 32], [-4, 25], [-9, 26], [-16, 18]];
const ROCK_SHADE = [[4, 8], [20, 8], [16, 19], [10, 21], [6, 29], [1, 32], [5, 20]];

/**
 * Red marks are enemies and blue ones holes, as thick on the road as the readings there.
 * @param {CanvasRenderingContext2D} pen
 * @param {Pixel[]} pixels
 * @param {Point[]} points
 */
function drawRoad(pen, pixels, points) {
  const lowered = (/** @type {number} */ by) => pixels.map(({ x, y }) => ({ x, y: y + by }));
  line(pen, lowered(16), 18, "#1f34881f");
  line(pen, lowered(5), 18, "#c9bda2");
  line(pen, pixels, 18, "#fffbf0");

  const stride = 12;
  const owed = { enemies: 0, holes: 0.5 };
  let along = 0;
  pixels.slice(1).forEach((to, leg) => {
    const from = pixels[leg];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    for (; along < length; along += stride) {
      const share = along / length;
      const at = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      const { enemies, holes } = dangersOf(points[leg + Math.round(share)]);
      owed.enemies += (enemies ?? 0) / 2;
      owed.holes += (holes ?? 0) / 2;
      const due = owed.enemies >= owed.holes ? "enemies" : "holes";
      if (owed[due] < 1) continue;
      owed[due] -= 1;
      if (due === "enemies") disc(pen, at, 4, "#e5484d");
      else square(pen, at, 8, 1, "#6cc4f5");
    }
    along -= length;
  });
}

/**
 * Both ends, and those between that have room. A path of many points has fewer, so that its line shows.
 * @param {CanvasRenderingContext2D} pen
 * @param {Pixel[]} pixels
 */
function drawIslands(pen, pixels) {
  const end = pixels[pixels.length - 1];
  const gap = pixels.length > 15 ? 140 : 50;
  let before = pixels[0];
  for (const at of pixels) {
    const clearOf = (/** @type {Pixel} */ other) => Math.hypot(at.x - other.x, at.y - other.y) > gap;
    if (at !== pixels[0] && at !== end && !(clearOf(before) && clearOf(end))) continue;
    before = at;
    const corners = (/** @type {number[][]} */ rock) => rock.map(([x, y]) => ({ x: at.x + x, y: at.y + y }));
    shape(pen, corners(ROCK), "#c2a68c");
    shape(pen, corners(ROCK_SHADE), "#9a8073");
    disc(pen, { x: at.x, y: at.y + 4 }, 23, "#5a9e48", 0.58);
    disc(pen, at, 23, "#8fd069", 0.55);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Pixel} foot
 */
function drawFlag(pen, { x, y }) {
  shape(pen, [{ x, y: y - 38 }, { x: x + 24, y: y - 29 }, { x, y: y - 20 }], "#ffc933");
  line(pen, [{ x, y }, { x, y: y - 39 }], 4, INK);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Pixel} foot
 */
function drawCube(pen, { x, y }) {
  disc(pen, { x, y: y + 2 }, 14, "#1f348840", 0.45);
  square(pen, { x, y: y - 10 }, 24, 6, "#1f5fd0");
  square(pen, { x, y: y - 12 }, 24, 6, "#2d7ff9");
  for (const side of [-5, 5]) {
    disc(pen, { x: x + side, y: y - 13 }, 3.6, "#ffffff", 1.25);
    disc(pen, { x: x + side, y: y - 12 }, 2, INK);
  }
}

export class MapView {
  #canvas;
  #pen;
  #centre = { east: 0, north: 0 };
  #pixelsPerMetre = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /**
   * @param {MouseEvent} event
   * @returns {Spot}
   */
  spotUnder({ offsetX, offsetY }) {
    const zero = this.#pixelOf({ east: 0, north: 0 });
    const scale = this.#pixelsPerMetre;
    return { east: (offsetX - zero.x) / scale, north: (zero.y - offsetY) / scale };
  }

  /** @param {Scene} scene */
  draw(scene) {
    const canvas = this.#canvas;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    this.#pen.scale(devicePixelRatio, devicePixelRatio);
    this.#pen.lineCap = this.#pen.lineJoin = "round";
    this.#frame(scene);
    this.#clouds();
    this.#grid();

    const { points, walker } = scene;
    const pixels = points.map((point) => this.#pixelOf(point));
    const last = pixels[pixels.length - 1];
    if (walker) disc(this.#pen, this.#pixelOf(walker), walker.accuracy * this.#pixelsPerMetre, "#2d7ff926");
    if (scene.pinned && !last) this.#suggestion();
    if (scene.spaced && last) this.#reach(last, walker && this.#pixelOf(walker));
    drawRoad(this.#pen, pixels, points);
    drawIslands(this.#pen, pixels);
    if (scene.finished && last) drawFlag(this.#pen, last);
    const hero = scene.finished ? pixels[0] : walker && this.#pixelOf(walker);
    if (hero) drawCube(this.#pen, hero);
  }

  /** @param {Scene} scene */
  #frame({ points, walker, pinned }) {
    const { clientWidth, clientHeight } = this.#canvas;
    const spots = walker ? [...points, walker] : points;
    if (pinned || spots.length === 0) {
      this.#centre = { east: 0, north: 0 };
      this.#pixelsPerMetre = Math.min(clientWidth, clientHeight) / PINNED_WIDTH_M;
      return;
    }
    const [east, north] = [spots.map((spot) => spot.east), spots.map((spot) => spot.north)].map((values) => {
      const [least, most] = [Math.min(...values), Math.max(...values)];
      return { middle: (least + most) / 2, span: Math.max(most - least, LEAST_SPAN_M) };
    });
    this.#centre = { east: east.middle, north: north.middle };
    const room = { x: clientWidth - 2 * INSET.side, y: clientHeight - INSET.top - INSET.bottom };
    this.#pixelsPerMetre = Math.min(room.x / east.span, room.y / north.span);
  }

  /**
   * @param {Spot} spot
   * @returns {Pixel}
   */
  #pixelOf({ east, north }) {
    const { clientWidth, clientHeight } = this.#canvas;
    return {
      x: clientWidth / 2 + (east - this.#centre.east) * this.#pixelsPerMetre,
      y: (clientHeight + INSET.top - INSET.bottom) / 2 - (north - this.#centre.north) * this.#pixelsPerMetre,
    };
  }

  #clouds() {
    for (const [across, down, size] of CLOUDS) {
      const [x, y] = [across * this.#canvas.clientWidth, down * this.#canvas.clientHeight];
      this.#pen.beginPath();
      for (const [right, up, radius] of [[-1.3, 0.6, 0.6], [-0.4, 1, 1], [0.6, 0.8, 0.8], [1.4, 0.5, 0.5]]) {
        this.#pen.moveTo(x, y);
        this.#pen.arc(x + right * size, y - up * size, radius * size, Math.PI / 2, 2.5 * Math.PI);
      }
      this.#pen.rect(x - 1.3 * size, y - size / 2, 2.7 * size, size / 2);
      this.#pen.fillStyle = "#ffffff70";
      this.#pen.fill();
    }
  }

  /** Its squares are 1, 2 or 5 times a power of ten metres, which a bar in the corner names. */
  #grid() {
    const { clientWidth, clientHeight } = this.#canvas;
    const least = 40 / this.#pixelsPerMetre;
    const power = 10 ** Math.floor(Math.log10(least));
    const metres = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
    const pitch = metres * this.#pixelsPerMetre;
    const zero = this.#pixelOf({ east: 0, north: 0 });
    for (let x = zero.x % pitch; x < clientWidth; x += pitch) {
      for (let y = zero.y % pitch; y < clientHeight; y += pitch) disc(this.#pen, { x, y }, 1.5, "#1f348830");
    }
    const y = clientHeight - 42;
    line(this.#pen, [{ x: 18, y }, { x: 18 + pitch, y }], 3, "#35427e");
    this.#pen.font = "600 13px Text, system-ui, sans-serif";
    this.#pen.fillStyle = "#35427e";
    this.#pen.fillText(`${metres} m`, 17, y - 8);
  }

  /** A dotted S on the empty sky, to show that it can be drawn on. */
  #suggestion() {
    const pixels = Array.from({ length: 41 }, (_, step) =>
      this.#pixelOf({ east: 1.5 * step - 30, north: 14 * Math.sin((step * Math.PI) / 20) }));
    this.#pen.setLineDash([1, 16]);
    line(this.#pen, pixels, 9, "#ffffff");
    this.#pen.setLineDash([]);
    drawCube(this.#pen, pixels[0]);
    drawFlag(this.#pen, pixels[pixels.length - 1]);
  }

  /**
   * @param {Pixel} last
   * @param {Pixel | undefined} walker
   */
  #reach(last, walker) {
    this.#pen.setLineDash([1, 8]);
    this.#pen.beginPath();
    this.#pen.arc(last.x, last.y, LEAST_SPACING_M * this.#pixelsPerMetre, 0, 2 * Math.PI);
    stroke(this.#pen, 3, "#ff7a1a");
    if (walker) line(this.#pen, [last, walker], 4, "#1f3488");
    this.#pen.setLineDash([]);
  }
}
