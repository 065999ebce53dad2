// Checks that pixels can be read from a canvas. Some browsers return noise, to protect privacy.

import { t } from "./words.js";

const SIDE = 8; // The test pattern is this many pixels wide and high.
/** Brave and Safari shift a few values slightly. That cannot be seen, so it is accepted. */
const TOLERANCE = 8;

/** Draws a known pattern, and tells whether the same pattern is read back. */
export function readsTruly() {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const pattern = context.createImageData(SIDE, SIDE);
  pattern.data.set(pattern.data.map((_, index) => (index % 4 === 3 ? 255 : (index * 37) % 256)));
  context.putImageData(pattern, 0, 0);
  const { data } = context.getImageData(0, 0, SIDE, SIDE);
  return data.every((value, index) => Math.abs(value - pattern.data[index]) <= TOLERANCE);
}

/**
 * Call this before `toBlob`, `toDataURL` or `getImageData`. If the browser would return noise, it
 * throws an error that names the setting. The user may change that at any time, so nothing is cached.
 */
export function requireReadableCanvas() {
  if (!readsTruly()) throw new Error(t("app.scrambled-canvas"));
}
