// Painting the sketches that the core makes in _draw/sketch.py.

/**
 * A shape has an `outline`, a line of text `letters`, a photo an `image`, and a group either
 * `items` of its own or those of a `part`.
 * @typedef {object} Item
 * @property {[number, number, number, number, number, number]} [matrix]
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
  const { fill, stroke, width = 0, dash = [], rounded = true, opacity = [1, 1] } = shape;
  if (fill) {
    Object.assign(pen, { fillStyle: fill, globalAlpha: opacity[0] });
    pen.fill(path, shape.even_odd ? "evenodd" : "nonzero");
  }
  if (stroke && width) {
    const [lineCap, lineJoin] = rounded ? ["round", "round"] : ["butt", "miter"];
    Object.assign(pen, { strokeStyle: stroke, globalAlpha: opacity[1], lineWidth: width });
    Object.assign(pen, { lineCap, lineJoin }).setLineDash(dash);
    pen.stroke(path);
  }
}

/**
 * Fills the canvas, whatever its size.
 * @param {HTMLCanvasElement} canvas
 * @param {Sketch} sketch
 * @param {CanvasImageSource[]} images
 */
export function paint(canvas, sketch, images) {
  const pen = penOf(canvas);
  /** @type {Map<string, Path2D>} */
  const paths = new Map();

  /** @param {string} outline */
  function pathOf(outline) {
    const path = paths.get(outline) ?? new Path2D(outline);
    paths.set(outline, path);
    return path;
  }

  /** @param {Item} item */
  function draw(item) {
    pen.save();
    if (item.matrix) pen.transform(...item.matrix);
    if (item.clip) pen.clip(pathOf(item.clip));
    if (item.outline) paintShape(pen, pathOf(item.outline), item);
    if (item.image !== undefined) pen.drawImage(images[item.image], 0, 0, 1, 1);
    for (const [glyph, x, y] of item.letters ?? []) {
      draw({ matrix: [1, 0, 0, 1, x, y], outline: sketch.glyphs[glyph], fill: item.fill });
    }
    (item.part ? sketch.parts[item.part] : item.items)?.forEach(draw);
    pen.restore();
  }

  Object.assign(pen, { miterLimit: MITER_LIMIT, imageSmoothingQuality: "high" });
  pen.setTransform(canvas.width / sketch.width, 0, 0, canvas.height / sketch.height, 0, 0);
  draw(sketch.drawing);
}
