// Shows a sketch on a canvas, which is painted again when its size changes.

import { h } from "./dom.js";
import { imagesOf, paint } from "./painting.js";
import { report } from "./state.js";

/** Only the text is kept, so that the objects parsed from it are freed quickly. */
/** @typedef {{text: string, least: number, paper: boolean, width: number, height: number}} Shown */

const MOST_PIXELS = 8e6; // A phone refuses a canvas with twice as many.

/** @type {WeakMap<HTMLCanvasElement, Shown>} */
const shown = new WeakMap();

const sizes = new ResizeObserver((entries) => {
  for (const { target } of entries) repaint(/** @type {HTMLCanvasElement} */ (target));
});

/**
 * Paints a canvas at its size on the screen. One that has left the page shrinks to free its memory.
 */
async function paintAtItsSize(/** @type {HTMLCanvasElement} */ canvas) {
  const wanted = /** @type {Shown} */ (shown.get(canvas));
  const { text, least, width, height } = wanted;
  if (!canvas.isConnected) sizes.unobserve(canvas);
  const onScreen = Math.max(canvas.clientWidth / width, canvas.clientHeight / height);
  const sharp = onScreen * devicePixelRatio;
  // Shrunk to less than half, fine lines would break up.
  const scale = Math.min(
    Math.max(sharp, least / width),
    2 * sharp,
    Math.sqrt(MOST_PIXELS / width / height),
  );
  const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
  if (size.width !== canvas.width || size.height !== canvas.height) Object.assign(canvas, size);
  if (!scale) return;
  const sketch = JSON.parse(text);
  const images = await imagesOf(sketch);
  if (shown.get(canvas) !== wanted) return;
  paint(canvas, sketch, images);
  if (wanted.paper) paintPaper(canvas);
}

/** A browser's dark mode may darken a white background, but it leaves a canvas's pixels alone. */
function paintPaper(/** @type {HTMLCanvasElement} */ canvas) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.save();
  context.resetTransform();
  Object.assign(context, { globalCompositeOperation: "destination-over", fillStyle: "white" });
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.restore();
}

const repaint = (/** @type {HTMLCanvasElement} */ canvas) => paintAtItsSize(canvas).catch(report);

/**
 * @param {string} text A sketch from the core.
 * @param {{class?: string, label?: string, least?: number, paper?: boolean}} [more]
 *   `least` is a width in pixels, for a picture that the user may pinch open.
 *   With `paper`, whatever the sketch leaves bare is white.
 */
export function picture(text, { class: name, label, least = 0, paper = false } = {}) {
  /** @param {HTMLCanvasElement} canvas @param {boolean} isNew */
  function after(canvas, isNew) {
    if (shown.get(canvas)?.text === text) return;
    const { width, height } = JSON.parse(text);
    shown.set(canvas, { text, least, paper, width, height });
    canvas.style.aspectRatio = `${width} / ${height}`;
    if (isNew) sizes.observe(canvas);
    else repaint(canvas);
  }
  const oncontextrestored = (/** @type {any} */ { target }) => repaint(target);
  const told = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return h("canvas.picture", { class: name, ...told, after, oncontextrestored });
}
