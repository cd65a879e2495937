/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{x: number, y: number}} Pixel */

/** @type {(pen: Pen, width: number, colour: string) => void} */
export function stroke(pen, width, colour) {
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke();
}

/** @type {(pen: Pen, pixels: Pixel[], width: number, colour: string) => void} */
export function line(pen, pixels, width, colour) {
  pen.beginPath();
  for (const { x, y } of pixels) pen.lineTo(x, y);
  stroke(pen, width, colour);
}

/** @type {(pen: Pen, corners: Pixel[], colour: string, rounding?: number) => void} */
export function shape(pen, corners, colour, rounding = 1) {
  line(pen, [...corners, corners[0]], 2 * rounding, colour);
  pen.fillStyle = colour;
  pen.fill();
}

/** @type {(pen: Pen, centre: Pixel, side: number, rounding: number, colour: string) => void} */
export function square(pen, { x, y }, side, rounding, colour) {
  const half = side / 2 - rounding;
  const signs = [[-1, -1], [1, -1], [1, 1], [-1, 1]];
  shape(pen, signs.map(([right, down]) => ({ x: x + right * half, y: y + down * half })), colour, rounding);
}

/** @type {(pen: Pen, centre: Pixel, radius: number, colour: string, squash?: number) => void} */
export function disc(pen, { x, y }, radius, colour, squash = 1) {
  pen.beginPath();
  pen.ellipse(x, y, radius, radius * squash, 0, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}
