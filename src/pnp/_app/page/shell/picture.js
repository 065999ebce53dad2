// Shows a sketch on a canvas, which is painted again when its size changes.

import { h } from "./dom.js";
import { imagesOf, paint } from "./painting.js";
import { report } from "./state.js";

/** Only the text is kept, so that the objects parsed from it are freed quickly. */
/**
 * @typedef {object} Shown
 * @property {string} text
 * @property {Part} part
 * @property {number} least
 * @property {boolean} paper
 * @property {number} width
 * @property {number} height
 */
/** @typedef {[number, number, number, number]} Part Left, top, width and height, from 0 to 1. */

/** @type {Part} */
const WHOLE = [0, 0, 1, 1];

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
  const { text, part, least, width, height } = wanted;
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
  const matrix = [1, 0, 0, 1, -part[0] * sketch.width, -part[1] * sketch.height];
  paint(canvas, { ...sketch, width, height, drawing: { matrix, items: [sketch.drawing] } }, images);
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
 * @param {{class?: string, label?: string, least?: number, paper?: boolean, part?: Part}} [more]
 *   `least` is a width in pixels, for a picture that the user may pinch open.
 *   With `paper`, whatever the sketch leaves bare is white. Only `part` is shown.
 */
export function picture(text, { class: name, label, least = 0, paper = false, part = WHOLE } = {}) {
  /** @param {HTMLCanvasElement} canvas @param {boolean} isNew */
  function after(canvas, isNew) {
    const old = shown.get(canvas);
    if (old?.text === text && String(old.part) === String(part)) return;
    const whole = JSON.parse(text);
    const [width, height] = [whole.width * part[2], whole.height * part[3]];
    shown.set(canvas, { text, part, least, paper, width, height });
    canvas.style.aspectRatio = `${width} / ${height}`;
    if (isNew) sizes.observe(canvas);
    else repaint(canvas);
  }
  const oncontextrestored = (/** @type {any} */ { target }) => repaint(target);
  const told = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return h("canvas.picture", { class: name, ...told, after, oncontextrestored });
}
