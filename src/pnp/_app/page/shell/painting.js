// Paints on a canvas the sketches, which are drawings in JSON that the core makes.

/** @typedef {[number, number, number, number, number, number]} Matrix */

/**
 * A shape has an `outline`, a line of text `letters`, a photo an `image`, and a group either
 * `items` of its own or those of a `part`.
 * @typedef {object} Item
 * @property {Matrix} [matrix]
 * @property {string} [clip]
 * @property {Item[]} [items]
 * @property {string} [part]
 * @property {[string, number, number][]} [letters] Each glyph, and where it stands.
 * @property {number} [image]
 * @property {string} [outline]
 * @property {string} [fill]
 * @property {string} [stroke]
 * @property {number} [width]
 * @property {number[]} [dash]
 * @property {boolean} [rounded]
 * @property {boolean} [even_odd]
 * @property {[number, number]} [opacity] Of the fill and of the stroke.
 */

/**
 * @typedef {object} Sketch
 * @property {number} width
 * @property {number} height
 * @property {Item} drawing
 * @property {Record<string, Item[]>} parts
 * @property {Record<string, string>} glyphs
 * @property {{link: string, mask: string}[]} images
 */

const MITER_LIMIT = 4; // This is SVG's default.
const MOST_PATHS = 4000;

/**
 * Caches the parsed outlines, since most are the same after an edit.
 * @type {Map<string, Path2D>}
 */
const paths = new Map();

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @param {string} src */
async function loaded(src) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

/** @param {Sketch["images"][number]} image @returns {Promise<CanvasImageSource>} */
async function decoded({ link, mask }) {
  const image = await loaded(link);
  if (!mask) return image;
  const { width, height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = contextOf(canvas);
  context.drawImage(await loaded(mask), 0, 0);
  context.globalCompositeOperation = "source-in";
  context.drawImage(image, 0, 0);
  return canvas;
}

/** @param {Sketch} sketch */
export const imagesOf = (sketch) => Promise.all(sketch.images.map(decoded));

/** @param {CanvasRenderingContext2D} context @param {Path2D} path @param {Item} shape */
function paintShape(context, path, shape) {
  if (shape.fill) {
    context.fillStyle = shape.fill;
    context.globalAlpha = shape.opacity?.[0] ?? 1;
    context.fill(path, shape.even_odd ? "evenodd" : "nonzero");
  }
  if (shape.stroke && shape.width) {
    const rounded = shape.rounded ?? true;
    context.strokeStyle = shape.stroke;
    context.globalAlpha = shape.opacity?.[1] ?? 1;
    context.lineWidth = shape.width;
    context.lineCap = rounded ? "round" : "butt";
    context.lineJoin = rounded ? "round" : "miter";
    context.setLineDash(shape.dash ?? []);
    context.stroke(path);
  }
}

/**
 * Multiplies two matrices. `inner` applies first.
 * @param {Matrix} outer
 * @param {Matrix} inner
 * @returns {Matrix}
 */
function product([a, b, c, d, e, f], [g, h, i, j, x, y]) {
  return [
    a * g + c * h,
    b * g + d * h,
    a * i + c * j,
    b * i + d * j,
    a * x + c * y + e,
    b * x + d * y + f,
  ];
}

/** @param {string} outline */
function pathOf(outline) {
  if (paths.size > MOST_PATHS) paths.clear();
  const path = paths.get(outline) ?? new Path2D(outline);
  paths.set(outline, path);
  return path;
}

/**
 * Paints a sketch so that it fills the canvas, whatever its size.
 * @param {HTMLCanvasElement} canvas
 * @param {Sketch} sketch
 * @param {CanvasImageSource[]} images
 */
export function paint(canvas, sketch, images) {
  const context = contextOf(canvas);

  /**
   * Draws an item. The context is saved only for a clip, as saved states are slow to be freed.
   * @param {Item} item
   * @param {Matrix} outer
   */
  function draw(item, outer) {
    const matrix = item.matrix ? product(outer, item.matrix) : outer;
    context.setTransform(...matrix);
    if (item.clip) {
      context.save();
      context.clip(pathOf(item.clip));
    }
    if (item.outline) paintShape(context, pathOf(item.outline), item);
    if (item.image !== undefined) {
      context.globalAlpha = 1;
      context.drawImage(images[item.image], 0, 0, 1, 1);
    }
    for (const [glyph, x, y] of item.letters ?? []) {
      context.setTransform(...product(matrix, [1, 0, 0, 1, x, y]));
      paintShape(context, pathOf(sketch.glyphs[glyph]), item);
    }
    for (const each of (item.part ? sketch.parts[item.part] : item.items) ?? []) draw(each, matrix);
    if (item.clip) context.restore();
  }

  const { width, height } = canvas;
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  context.miterLimit = MITER_LIMIT;
  context.imageSmoothingQuality = "high";
  draw(sketch.drawing, [width / sketch.width, 0, 0, height / sketch.height, 0, 0]);
}
