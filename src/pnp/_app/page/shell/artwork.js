// Prepares pictures that come from files. They may have any size and format, and be transparent.

import { readsTruly, requireReadableCanvas } from "./canvas.js";
import { toBase64 } from "./files.js";
import { isPhoto, isPrintReady, isWhole, markWhole } from "./jpeg.js";
import { drawingOnPaper } from "./paper.js";
import { report } from "./state.js";
import { isolated } from "./widgets.js";
import { t } from "./words.js";

/** @import { Photos } from "./types.js" */

const SIDE = 1200; // A side has at most this many pixels.
const LONGEST = 300_000; // A data URL in a draft has at most this many characters.
const MOST_NAMED = 10; // A warning names at most this many of the files that are left out.
const NAMED_WHOLE = /^[^,]*;fit=whole;/; // The core adds this for a file such as bat.whole.png.
const KEPT_AS_IT_IS = /^data:image\/(jpeg|png|svg\+xml);base64,/;

/**
 * Draws a picture upright, with sides of at most `side` pixels.
 * @param {string} link
 * @param {number} side
 */
async function drawn(link, side) {
  const image = Object.assign(new Image(), { src: link });
  await image.decode();
  const fit = side / Math.max(image.width, image.height);
  const scale = link.startsWith("data:image/svg") ? fit : Math.min(fit, 1);
  const [width, height] = [image.width, image.height].map((n) => Math.round(n * scale) || 1);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  const pixels = context.getImageData(0, 0, width, height);
  const alpha = new Uint8Array(width * height).map((_, index) => pixels.data[4 * index + 3]);
  return { canvas, context, pixels, alpha, isOpaque: alpha.every((value) => value === 255) };
}

/** @param {HTMLCanvasElement} canvas @param {boolean} whole Whether it is fitted, not cropped. */
function jpeg(canvas, whole) {
  const link = canvas.toDataURL("image/jpeg", 0.9);
  return whole ? markWhole(link) : link;
}

/**
 * Returns the picture as a data URL that is short enough for a draft.
 * @param {string} link
 * @param {boolean} whole
 */
async function shrunk(link, whole) {
  for (let side = SIDE; ; side *= 0.8) {
    const { canvas, isOpaque } = await drawn(link, side);
    const smaller = isOpaque ? jpeg(canvas, whole) : canvas.toDataURL("image/png");
    if (smaller.length <= LONGEST) return smaller;
  }
}

/**
 * Makes pictures from files small enough to keep. One that is small already is not changed.
 * @param {Photos} photos
 * @param {string[]} [unused] The names of files that have been left out already.
 */
export async function shrinkForStorage(photos, unused = []) {
  const [kept, leftOut] = [/** @type {Photos} */ ({}), [...unused]];
  for (const [name, link] of Object.entries(photos)) {
    const isSmall = link.length <= LONGEST && KEPT_AS_IT_IS.test(link);
    if (!isSmall) requireReadableCanvas();
    try {
      await Object.assign(new Image(), { src: link }).decode();
      kept[name] = isSmall ? link : await shrunk(link, NAMED_WHOLE.test(link) || isWhole(link));
    } catch {
      leftOut.push(name);
    }
  }
  const files = leftOut.slice(0, MOST_NAMED).map(isolated).join(t("language.comma"));
  if (files) report(t("home.left-out", { files }));
  return kept;
}

/** Returns one picture in a form that the core can print without Pillow. @param {string} link */
async function forCore(link) {
  const isReady = link.startsWith("data:image/jpeg") && isPrintReady(link);
  if (isReady && !readsTruly()) return link;
  requireReadableCanvas();
  const { canvas, context, pixels, alpha, isOpaque } = await drawn(link, SIDE);
  const isSvg = link.startsWith("data:image/svg");
  const sheet = isOpaque && !isSvg && !isPhoto(link) && drawingOnPaper(canvas);
  if (sheet && !(sheet === canvas && isWhole(link))) return jpeg(sheet, true);
  if (isOpaque) return isReady ? link : jpeg(canvas, isWhole(link) || isSvg);
  for (let index = 3; index < pixels.data.length; index += 4) {
    if (!pixels.data[index]) pixels.data.fill(255, index - 3, index);
    pixels.data[index] = 255;
  }
  context.putImageData(pixels, 0, 0);
  const packed = new Blob([alpha]).stream().pipeThrough(new CompressionStream("deflate"));
  return { jpeg: jpeg(canvas, false), alpha: await toBase64(await new Response(packed).blob()) };
}

/** The last answers by picture, as each change of an option asks for the same ones again. */
let prepared = /** @type {Map<string, Awaited<ReturnType<typeof forCore>>>} */ (new Map());

/**
 * Returns the pictures as the core prints them: each as a JPEG, or a JPEG and its alpha channel.
 * @param {Photos} photos
 */
export async function printable(photos) {
  const ready = new Map();
  for (const link of Object.values(photos))
    ready.set(link, prepared.get(link) ?? (await forCore(link)));
  prepared = ready;
  return Object.fromEntries(Object.entries(photos).map(([name, link]) => [name, ready.get(link)]));
}
