// Cuts a drawing out of its white sheet, as if with scissors, so that it fills its place on a card.

const ACROSS = 160; // The outline is traced on a grid with this many squares along the longer side.
const MARGIN = 3; // This many squares of paper are left around the drawing.
const PAPER = 228; // A pixel is bare paper if all its channels are lighter than this.
const SIDE = 640; // The result has at most this many pixels on a side.
const MAX_URL_LENGTH = 200_000;

/** @param {number} width @param {number} height */
function blank(width, height) {
  const size = { width: Math.round(width) || 1, height: Math.round(height) || 1 };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  return { canvas, context, ...size };
}

/** Returns the sheet as a grid in which the drawing and its margin are opaque. */
function nearMarks(/** @type {HTMLCanvasElement} */ sheet) {
  const scale = ACROSS / Math.max(sheet.width, sheet.height);
  const { context, width, height } = blank(sheet.width * scale, sheet.height * scale);
  context.drawImage(sheet, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  const grid = blank(width + 4 * MARGIN, height + 4 * MARGIN);
  for (let at = 0; at < width * height; at++) {
    if (Math.min(data[4 * at], data[4 * at + 1], data[4 * at + 2]) > PAPER) continue;
    const [x, y] = [at % width, Math.floor(at / width)].map((n) => n + 2 * MARGIN + 0.5);
    grid.context.beginPath();
    grid.context.arc(x, y, MARGIN, 0, 2 * Math.PI);
    grid.context.fill();
  }
  return grid;
}

/** Makes the paper that the drawing encloses opaque too. @param {ImageData} pixels */
function fillHoles({ data, width, height }) {
  const outside = new Set([0]);
  for (const at of outside) {
    for (const near of [at - 1, at + 1, at - width, at + width]) {
      if (data[4 * near + 3] < 255) outside.add(near);
    }
  }
  for (let at = 0; at < width * height; at++) if (!outside.has(at)) data[4 * at + 3] = 255;
}

/** Returns the box around all that is not clear, or null. @param {ImageData} pixels */
function bounds({ data, width, height }) {
  const squares = [...Array(width * height).keys()].filter((at) => data[4 * at + 3]);
  if (!squares.length) return null;
  const columns = [...new Set(squares.map((at) => at % width))];
  const [left, top] = [Math.min(...columns), Math.floor(squares[0] / width)];
  const bottom = Math.floor(squares[squares.length - 1] / width);
  return { left, top, width: Math.max(...columns) + 1 - left, height: bottom + 1 - top };
}

/**
 * Returns the drawing on a clear ground, or null if the sheet is bare.
 * @param {HTMLCanvasElement} sheet Its paper is white.
 */
export function cutOut(sheet) {
  const grid = nearMarks(sheet);
  const pixels = grid.context.getImageData(0, 0, grid.width, grid.height);
  fillHoles(pixels);
  grid.context.putImageData(pixels, 0, 0);
  const box = bounds(pixels);
  if (!box) return null;
  const scale = SIDE / Math.max(box.width, box.height);
  const { canvas, context, width, height } = blank(box.width * scale, box.height * scale);
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.setTransform(scale, 0, 0, scale, -box.left * scale, -box.top * scale);
  context.drawImage(
    sheet,
    2 * MARGIN,
    2 * MARGIN,
    grid.width - 4 * MARGIN,
    grid.height - 4 * MARGIN,
  );
  context.globalCompositeOperation = "destination-in";
  context.drawImage(grid.canvas, 0, 0);
  return canvas;
}

/** Returns a PNG data URL, shrunk until a draft can hold it. @param {HTMLCanvasElement} drawing */
export function png(drawing) {
  for (let scale = 1; ; scale *= 0.85) {
    const { canvas, context, width, height } = blank(drawing.width * scale, drawing.height * scale);
    context.drawImage(drawing, 0, 0, width, height);
    const link = canvas.toDataURL("image/png");
    if (link.length <= MAX_URL_LENGTH) return link;
  }
}
