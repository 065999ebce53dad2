// Recognises a photo of a drawing on paper, and evens out its light. For files, the commands do
// the same in _draw/paper_photos.py, which explains the method and these numbers.

/** @typedef {{width: number, height: number}} Size */
/** @typedef {number[]} Colour Its red, green and blue. */

const THUMBNAIL = 96;
const [DIMMEST, MOST_TINT, TINT_SPREAD, SHADOW, GRAIN] = [80, 0.33, 0.07, 0.45, 0.92];
const [LEAST_PAPER, MOST_SOLID, TABLE] = [0.35, 0.08, 0.1];
const [STROKE, SOLID] = [9, 7];
const [WHITE, DEEPEST, GAMMA] = [245, 70, 1.35];

/** @param {CanvasImageSource} image @param {Size} size */
function drawn(image, { width, height }) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return { canvas, context, pixels: context.getImageData(0, 0, width, height) };
}

const median = (/** @type {number[]} */ values) => values.sort((a, b) => a - b)[values.length >> 1];
const mean = (/** @type {number[]} */ values) => values.reduce((a, b) => a + b, 0) / values.length;
const luma = (/** @type {Colour} */ [r, g, b]) => 0.299 * r + 0.587 * g + 0.114 * b;
/** @param {Colour[]} colours @param {(values: number[]) => number} average */
const averaged = (colours, average) => [0, 1, 2].map((n) => average(colours.map((c) => c[n])));

/** Lists the pixels in a square around one. @param {Size} size @param {number} at */
function around({ width, height }, at, side = 3) {
  const [x, y, reach] = [at % width, Math.floor(at / width), side >> 1];
  const found = [];
  for (let row = Math.max(0, y - reach); row <= Math.min(height - 1, y + reach); row++) {
    for (let column = Math.max(0, x - reach); column <= Math.min(width - 1, x + reach); column++)
      found.push(row * width + column);
  }
  return found;
}

/** @param {Size} size @param {number[]} values @param {number} side @param {Math["min"]} pick */
const filtered = (size, values, side, pick) =>
  values.map((_, at) => pick(...around(size, at, side).map((each) => values[each])));

/** Tells whether a pixel is within a share of the edge. @param {Size} size @param {number} at */
function isNearEdge({ width, height }, at, share = 0) {
  const [x, y] = [at % width, Math.floor(at / width)];
  const [across, down] = [Math.min(x, width - 1 - x), Math.min(y, height - 1 - y)];
  return across <= share * width || down <= share * height;
}

/** Returns 1 for each pixel of bare paper, and 0 for the rest. */
function barePaper(/** @type {Size} */ size, /** @type {Colour[]} */ colours) {
  const byLight = [...colours].sort((a, b) => Math.min(...b) - Math.min(...a));
  const paper = averaged(byLight.slice(0, colours.length >> 2), median);
  const [least, most] = [Math.min(...paper), Math.max(...paper)];
  if (most < DIMMEST || least < (1 - MOST_TINT) * most) return colours.map(() => 0);
  const greys = colours.map(luma);
  const closed = filtered(size, filtered(size, greys, STROKE, Math.max), STROKE, Math.min);
  return colours.map((colour, at) => {
    const shares = colour.map((value, n) => value / paper[n]);
    const faintest = Math.max(SHADOW, (1 - TINT_SPREAD) * Math.max(...shares));
    return Number(Math.min(...shares) >= faintest && greys[at] >= 0.96 * closed[at]);
  });
}

/** Returns 1 for each pixel of the table, if one surrounds the paper. */
function tableMask(/** @type {Size} */ size, /** @type {number[]} */ bare) {
  if (mean(bare.filter((_, at) => isNearEdge(size, at))) >= TABLE) return bare.map(() => 0);
  const beside = bare.map((_, at) => {
    const x = at % size.width;
    const row = bare.slice(at - x, at - x + size.width);
    return Number(x < row.indexOf(1) || x > row.lastIndexOf(1));
  });
  return filtered(size, beside, 5, Math.max);
}

/** Carries the paper's colour on under the drawing, from the outside in. */
function filledIn(/** @type {Size} */ size, /** @type {(Colour | null)[]} */ known) {
  while (known.includes(null)) {
    known = known.map((colour, at, all) => {
      const near = colour ? [colour] : around(size, at).flatMap((n) => (all[n] ? [all[n]] : []));
      return near.length ? averaged(near, mean) : null;
    });
  }
  return /** @type {Colour[]} */ (known);
}

/** @param {Colour} colour */
function isSkin(colour) {
  const [cb, cr] = [0.564 * (colour[2] - luma(colour)), 0.713 * (colour[0] - luma(colour))];
  return cb >= -51 && cb < 0 && cr >= 5 && cr < 46;
}

/** @param {Size} size @param {Colour[]} even @param {number[]} marks 1 where something is. */
function showsPerson(size, even, marks) {
  const skin = even.map((colour, at) => marks[at] * Number(isSkin(colour)));
  const solid = filtered(size, marks, SOLID, Math.min);
  const fromEdge = new Set([...solid.keys()].filter((at) => solid[at] && isNearEdge(size, at)));
  for (const at of fromEdge) for (const each of around(size, at)) solid[each] && fromEdge.add(each);
  const middle = [...marks.keys()].filter((at) => !isNearEdge(size, at, 0.2));
  const solidSkin = filtered(size, skin, 3, Math.min);
  return (
    mean(middle.map((at) => solidSkin[at])) > MOST_SOLID / 2 ||
    mean(middle.map((at) => Number(fromEdge.has(at)))) > MOST_SOLID
  );
}

/** @param {number} value @param {number} paper */
const divided = (value, paper) => Math.min(255, (value * 255) / GRAIN / Math.max(paper, 1));

/** Returns a thumbnail of the bare sheet, and which of its pixels are table. Null if it is none. */
function findPaper(/** @type {HTMLCanvasElement} */ image) {
  const scale = THUMBNAIL / Math.max(image.width, image.height);
  const size = { width: Math.ceil(image.width * scale), height: Math.ceil(image.height * scale) };
  const { canvas, context, pixels } = drawn(image, size);
  const colours = Array.from({ length: size.width * size.height }, (_, at) => [
    ...pixels.data.subarray(4 * at, 4 * at + 3),
  ]);
  const bare = barePaper(size, colours);
  const table = tableMask(size, bare);
  const onSheet = bare.filter((_, at) => !table[at]);
  if (onSheet.length < LEAST_PAPER * bare.length || mean(onSheet) < LEAST_PAPER) return null;
  const known = colours.map((colour, at) => (bare[at] ? colour : null));
  const paper = filledIn(size, known);
  const even = colours.map((colour, at) => colour.map((value, n) => divided(value, paper[at][n])));
  const marks = bare.map((each, at) => Number(!each && !table[at]));
  if (even.flat().every((value) => value === 255) || showsPerson(size, even, marks)) return null;
  paper.forEach((colour, at) => pixels.data.set(table[at] ? [0, 0, 0] : colour, 4 * at));
  context.putImageData(pixels, 0, 0);
  const isWhite = !table.includes(1) && Math.min(...averaged(paper, median)) >= WHITE;
  return { canvas, table, isWhite };
}

/** Returns the part of a picture that is not table, by a thumbnail's mask. */
function withoutTable(
  /** @type {HTMLCanvasElement} */ image,
  /** @type {number[]} */ table,
  /** @type {number} */ columns,
) {
  const sheet = [...table.keys()].filter((at) => !table[at]);
  const [xs, ys] = [sheet.map((at) => at % columns), sheet.map((at) => Math.floor(at / columns))];
  const [left, top, scale] = [Math.min(...xs), Math.min(...ys), image.width / columns];
  const width = Math.round((Math.max(...xs) + 1 - left) * scale);
  const height = Math.round((Math.max(...ys) + 1 - top) * scale);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, -left * scale, -top * scale);
  return canvas;
}

/**
 * Returns the sheet with white paper and strong colours, or null unless the photo shows a drawing on
 * paper. A drawing on white paper is returned as it is.
 * @param {HTMLCanvasElement} image It must be opaque.
 */
export function drawingOnPaper(image) {
  const found = findPaper(image);
  if (!found || found.isWhite) return found && image;
  const { canvas, context, pixels } = drawn(image, image);
  const [{ data }, paper] = [pixels, drawn(found.canvas, image).pixels.data];
  let black = DEEPEST;
  for (let at = 0; at < data.length; at++) {
    data[at] = divided(data[at], paper[at]);
    black = Math.min(black, data[at]);
  }
  const curve = new Uint8Array(256).map(
    (_, value) => 255 * (Math.max(0, value - black) / (255 - black)) ** GAMMA,
  );
  for (let at = 0; at < data.length; at++) data[at] = curve[data[at]];
  context.putImageData(pixels, 0, 0);
  return found.table.includes(1) ? withoutTable(canvas, found.table, found.canvas.width) : canvas;
}
