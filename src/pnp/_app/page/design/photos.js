// Adds family photos. The browser decodes, frames and shrinks each one on this device.

import { photos } from "../shell/board.js";
import { requireReadableCanvas } from "../shell/canvas.js";
import { setPhoto } from "../shell/changes.js";
import { h } from "../shell/dom.js";
import { markPhoto, markWhole } from "../shell/jpeg.js";
import { drawingOnPaper } from "../shell/paper.js";
import { part, report, update } from "../shell/state.js";
import { photoName, photoOf } from "../shell/theme.js";
import { art, dialog, filePicker, icon, iconButton, userText, checkbox } from "../shell/widgets.js";
import { percent, t } from "../shell/words.js";
import { cutOut, png } from "./cut-out.js";

/** @import { FormSection } from "../shell/types.js" */

const SIDE = 720; // This many pixels give 300 dpi on a character card.
// A photo's data URL has at most this many characters, so that all photos fit into one request.
const MAX_URL_LENGTH = 130_000;
const WORKING_SIDE = 3000; // A larger photo is scaled down once, so that framing it is quick.
const SHEET_SIDE = 1200; // A drawing on paper is evened out at this size.
const LARGE_CUT = 0.2; // The dialog warns if the square cuts off more than this share of a picture.
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

/**
 * The photo that is being cropped. `name` is the drawing that it will replace. `x` and `y` are the
 * frame's centre, in the photo's pixels. If `whole` is true, the photo is kept uncropped.
 * If the photo shows a drawing on paper, `drawing` is that alone, and is used while `asDrawing`.
 */
const framing = part("framing", {
  name: "",
  image: /** @type {HTMLCanvasElement | null} */ (null),
  x: 0,
  y: 0,
  zoom: 1,
  whole: false,
  drawing: /** @type {HTMLCanvasElement | null} */ (null),
  asDrawing: false,
});

/**
 * Draws a picture on white. The crop is in the picture's own pixels.
 * @param {HTMLImageElement | HTMLCanvasElement} image
 * @param {Crop} crop
 * @param {HTMLCanvasElement} [canvas] One to use instead of a new one.
 * @typedef {{left: number, top: number, width: number, height: number, scale: number}} Crop
 */
function drawCrop(image, { left, top, width, height, scale }, canvas) {
  canvas ??= document.createElement("canvas");
  canvas.width = Math.round(width * scale) || 1;
  canvas.height = Math.round(height * scale) || 1;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(context, { fillStyle: "white", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, -left * scale, -top * scale, image.width * scale, image.height * scale);
  return canvas;
}

/**
 * Returns all of a picture, with `side` pixels on its longer side.
 * @param {{width: number, height: number}} image
 * @param {number} side
 * @returns {Crop}
 */
function wholeCrop({ width, height }, side) {
  return { left: 0, top: 0, width, height, scale: side / Math.max(width, height) };
}

/** Decodes a file into a canvas of a size that is quick to crop. @param {File} file */
async function workingCopy(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    // `decode()` may unpack every pixel. Drawing lets the browser decode a JPEG at a smaller size.
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    const side = Math.min(Math.max(image.width, image.height, 2 * SIDE), WORKING_SIDE);
    return drawCrop(image, wholeCrop(image, side));
  } catch {
    throw new Error(t("design.bad-photo", { file: file.name }));
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Opens the cropping dialog for a file. @param {string} name @param {File} file */
async function choose(name, file) {
  requireReadableCanvas();
  const image = await workingCopy(file);
  const sheet = drawingOnPaper(drawCrop(image, wholeCrop(image, SHEET_SIDE)));
  const drawing = sheet && cutOut(sheet);
  update(framing, { drawing, asDrawing: Boolean(drawing) });
  // The frame starts at the top, where the head is.
  update(framing, { name, image, x: image.width / 2, y: 0, zoom: 1, whole: false });
}

/** Returns the square of the photo that is in the frame. @param {HTMLCanvasElement} image */
function square({ width, height }) {
  const side = Math.min(width, height) / framing.zoom;
  const left = Math.min(Math.max(framing.x - side / 2, 0), width - side);
  return { left, top: Math.min(Math.max(framing.y - side / 2, 0), height - side), side };
}

/**
 * Returns the part of the photo that is kept.
 * @param {HTMLCanvasElement} image
 * @returns {Crop}
 */
function keptCrop(image) {
  if (framing.whole) return wholeCrop(image, SIDE);
  const { left, top, side } = square(image);
  return { left, top, width: side, height: side, scale: SIDE / side };
}

/**
 * Returns the kept part, in the middle of a square.
 * @param {HTMLCanvasElement} image
 * @returns {Crop}
 */
function shownCrop(image) {
  const { left, top, width, height, scale } = keptCrop(image);
  const side = Math.max(width, height);
  const corner = { left: left - (side - width) / 2, top: top - (side - height) / 2 };
  return { ...corner, width: side, height: side, scale };
}

/**
 * Returns the kept part as a JPEG data URL. The quality is lowered until the URL is short enough.
 * @param {HTMLCanvasElement} image
 */
function jpeg(image) {
  requireReadableCanvas();
  const canvas = drawCrop(image, keptCrop(image));
  for (let quality = 0.9; ; quality *= 0.8) {
    const link = markPhoto(canvas.toDataURL("image/jpeg", quality));
    if (link.length <= MAX_URL_LENGTH) return framing.whole ? markWhole(link) : link;
  }
}

/** @param {HTMLCanvasElement} image */
function advice(image) {
  if (framing.whole) return t("design.whole-help");
  const cut = 1 - square(image).side ** 2 / (image.width * image.height);
  const warning = cut > LARGE_CUT ? t("design.much-cut", { share: percent(cut) }) : "";
  return `${t("design.frame-help")} ${warning}`;
}

/**
 * Moves the picture under the frame. The distances are fractions of the frame's side.
 * @param {HTMLCanvasElement} image @param {number} right @param {number} down
 */
function slide(image, right, down) {
  if (framing.whole) return;
  const { left, top, side } = square(image);
  update(framing, { x: left + side * (0.5 - right), y: top + side * (0.5 - down) });
}

/** Returns the controls with which a photo is cropped. @param {HTMLCanvasElement} image */
function cropping(image) {
  const { zoom, whole } = framing;
  const canvas = h("canvas.framed", {
    width: SIDE,
    height: SIDE,
    tabindex: 0,
    "aria-label": t("design.frame-help"),
    after: (/** @type {HTMLCanvasElement} */ element) => drawCrop(image, shownCrop(image), element),
    onpointermove(/** @type {any} */ { buttons, movementX, movementY, target }) {
      if (buttons) slide(image, movementX / target.clientWidth, movementY / target.clientWidth);
    },
    onkeydown(/** @type {KeyboardEvent} */ { key }) {
      if (ARROWS[key]) slide(image, ARROWS[key][0] / 20, ARROWS[key][1] / 20);
    },
  });
  const oninput = (/** @type {any} */ { target }) =>
    update(framing, { zoom: Number(target.value) });
  return [
    canvas,
    h(
      "label.labelled",
      {},
      t("design.zoom"),
      h("input", {
        type: "range",
        min: 1,
        max: 6,
        step: 0.05,
        value: zoom,
        disabled: whole,
        oninput,
      }),
    ),
    checkbox(t("design.whole"), whole, (on) => update(framing, { whole: on })),
    h("p.quiet", {}, advice(image)),
  ];
}

/** @param {HTMLCanvasElement} drawing */
function cutOutView(drawing) {
  const after = (/** @type {HTMLCanvasElement} */ element) => {
    Object.assign(element, { width: drawing.width, height: drawing.height });
    element.getContext("2d")?.drawImage(drawing, 0, 0);
  };
  return [
    h("canvas.cut-out", { "aria-hidden": true, after }),
    h("p.quiet", {}, t("design.cut-out")),
  ];
}

export function framingDialog() {
  const { name, image, drawing, asDrawing } = framing;
  if (!image) return null;
  const close = () => update(framing, { image: null, drawing: null });
  const use = () => {
    close();
    try {
      setPhoto(name, drawing && asDrawing ? png(drawing) : jpeg(image));
    } catch (error) {
      report(error);
    }
  };
  return dialog(
    t(drawing ? "design.your-drawing" : "design.frame-photo"),
    close,
    drawing && asDrawing ? cutOutView(drawing) : cropping(image),
    drawing &&
      checkbox(t("design.on-paper"), asDrawing, (on) => update(framing, { asDrawing: on })),
    h("footer", {}, h("button.once.primary", { onclick: use }, t("design.use-photo"))),
  );
}

/**
 * Shows the buttons that choose and remove the picture of a card or a character.
 * @param {FormSection} section
 * @param {string} [invitation] The id of the words on the button while there is no picture.
 */
export function photoButtons({ portrait, title }, invitation = "design.photo") {
  const name = photoName(portrait);
  const hasPhoto = Object.hasOwn(photos(), name);
  const label = t(hasPhoto ? "design.change-photo" : invitation);
  const remove = { onclick: () => setPhoto(name, "") };
  return h(
    "div.row",
    {},
    filePicker("image/*", (file) => choose(name, file).catch(report), icon("photo"), label),
    hasPhoto && iconButton("bin", t("design.remove-photo", { name: title }), remove),
  );
}

/** Shows a character's photo or drawing, with its buttons. @param {FormSection} section */
export function portrait(section) {
  const photo = photoOf(photos(), section.portrait);
  return h(
    "div.portrait",
    {},
    h(
      "span.swatch",
      { style: { background: section.colour } },
      photo ? h("img.art.photo", { src: photo, alt: "" }) : art(section.portrait),
    ),
    h("h3", {}, userText(section.title)),
    photoButtons(section),
  );
}
