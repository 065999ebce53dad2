// Painting the sketches that the core makes in _draw/sketch.py.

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

const MITER_LIMIT = 4; // as in SVG
const MOST_PATHS = 4000;

/** Most outlines are the same after an edit. @type {Map<string, Path2D>} */
const paths = new Map();

/** @param {HTMLCanvasElement} canvas */
const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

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
  const pen = penOf(canvas);
  pen.drawImage(await loaded(mask), 0, 0);
  pen.globalCompositeOperation = "source-in";
  pen.drawImage(image, 0, 0);
  return canvas;
}

/** @param {Sketch} sketch */
export const imagesOf = (sketch) => Promise.all(sketch.images.map(decoded));

/** @param {CanvasRenderingContext2D} pen @param {Path2D} path @param {Item} shape */
function paintShape(pen, path, shape) {
  if (shape.fill) {
    pen.fillStyle = shape.fill;
    pen.globalAlpha = shape.opacity?.[0] ?? 1;
    pen.fill(path, shape.even_odd ? "evenodd" : "nonzero");
  }
  if (shape.stroke && shape.width) {
    const rounded = shape.rounded ?? true;
    pen.strokeStyle = shape.stroke;
    pen.globalAlpha = shape.opacity?.[1] ?? 1;
    pen.lineWidth = shape.width;
    pen.lineCap = rounded ? "round" : "butt";
    pen.lineJoin = rounded ? "round" : "miter";
    pen.setLineDash(shape.dash ?? []);
    pen.stroke(path);
  }
}

/** `inner` applies first. @param {Matrix} outer @param {Matrix} inner @returns {Matrix} */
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
 * Fills the canvas, whatever its size.
 * @param {HTMLCanvasElement} canvas
 * @param {Sketch} sketch
 * @param {CanvasImageSource[]} images
 */
export function paint(canvas, sketch, images) {
  const pen = penOf(canvas);

  /**
   * The pen's state is saved only for a clip: each saved state is garbage that is slow to go.
   * @param {Item} item
   * @param {Matrix} outer
   */
  function draw(item, outer) {
    const matrix = item.matrix ? product(outer, item.matrix) : outer;
    pen.setTransform(...matrix);
    if (item.clip) {
      pen.save();
      pen.clip(pathOf(item.clip));
    }
    if (item.outline) paintShape(pen, pathOf(item.outline), item);
    if (item.image !== undefined) {
      pen.globalAlpha = 1;
      pen.drawImage(images[item.image], 0, 0, 1, 1);
    }
    for (const [glyph, x, y] of item.letters ?? []) {
      pen.setTransform(...product(matrix, [1, 0, 0, 1, x, y]));
      paintShape(pen, pathOf(sketch.glyphs[glyph]), item);
    }
    for (const each of (item.part ? sketch.parts[item.part] : item.items) ?? []) draw(each, matrix);
    if (item.clip) pen.restore();
  }

  const { width, height } = canvas;
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  pen.miterLimit = MITER_LIMIT;
  pen.imageSmoothingQuality = "high";
  draw(sketch.drawing, [width / sketch.width, 0, 0, height / sketch.height, 0, 0]);
}
