// Family photos. The browser decodes, frames and shrinks each one, on this device.

import { photos, setPhoto } from "../shell/board.js";
import { h } from "../shell/dom.js";
import { part, report, update } from "../shell/state.js";
import { art, dialog, filePicker, icon, iconButton, own } from "../shell/widgets.js";
import { t } from "../shell/words.js";

const SIDE = 720; // px: 300 dpi on a character card
const LONGEST = 130_000; // characters of data URL, so that one request holds a whole family
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

/** The photo being framed. `x` and `y` are the frame's middle, in its pixels. */
const framing = part("framing", {
  name: "",
  image: /** @type {HTMLImageElement | null} */ (null),
  x: 0,
  y: 0,
  zoom: 1,
});

/** @param {string} name @param {File} file */
async function choose(name, file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    // Faces are more often high in a picture than low.
    update(framing, { name, image, x: image.width / 2, y: image.height * 0.4, zoom: 1 });
  } catch {
    report(t("design.bad-photo", { file: file.name }));
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** The square of the photo that is in the frame. @param {HTMLImageElement} image */
function square({ width, height }) {
  const side = Math.min(width, height) / framing.zoom;
  const left = Math.min(Math.max(framing.x - side / 2, 0), width - side);
  return { left, top: Math.min(Math.max(framing.y - side / 2, 0), height - side), side };
}

/** @param {HTMLCanvasElement} canvas @param {HTMLImageElement} image */
function draw(canvas, image) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { left, top, side } = square(image);
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, SIDE, SIDE);
  const scale = SIDE / side;
  pen.drawImage(image, -left * scale, -top * scale, image.width * scale, image.height * scale);
}

/** @param {HTMLImageElement} image */
function jpeg(image) {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  draw(canvas, image);
  for (let quality = 0.9; ; quality *= 0.8) {
    const link = canvas.toDataURL("image/jpeg", quality);
    if (link.length <= LONGEST) return link;
  }
}

/** By shares of the frame. @param {HTMLImageElement} image @param {number} right @param {number} down */
function slide(image, right, down) {
  const { left, top, side } = square(image);
  update(framing, { x: left + side * (0.5 - right), y: top + side * (0.5 - down) });
}

export function framer() {
  const { name, image, zoom } = framing;
  if (!image) return null;
  const close = () => update(framing, { image: null });
  const use = () => {
    setPhoto(name, jpeg(image));
    close();
  };
  const canvas = h("canvas.framed", {
    width: SIDE,
    height: SIDE,
    tabindex: 0,
    "aria-label": t("design.frame-help"),
    after: (/** @type {HTMLCanvasElement} */ element) => draw(element, image),
    onpointermove(/** @type {any} */ { buttons, movementX, movementY, target }) {
      if (buttons) slide(image, movementX / target.clientWidth, movementY / target.clientWidth);
    },
    onkeydown(/** @type {KeyboardEvent} */ { key }) {
      if (ARROWS[key]) slide(image, ARROWS[key][0] / 20, ARROWS[key][1] / 20);
    },
  });
  const oninput = (/** @type {any} */ { target }) =>
    update(framing, { zoom: Number(target.value) });
  return dialog(
    t("design.frame-photo"),
    close,
    canvas,
    h(
      "label.labelled",
      {},
      t("design.zoom"),
      h("input", { type: "range", min: 1, max: 6, step: 0.05, value: zoom, oninput }),
    ),
    h("p.quiet", {}, t("design.frame-help")),
    h("footer", {}, h("button.primary", { onclick: use }, t("design.use-photo"))),
  );
}

/** @param {import("../shell/types.js").Group} group */
export function portrait({ portrait: name, title, colour }) {
  const photo = photos()[name];
  const label = t(photo ? "design.change-photo" : "design.photo");
  const remove = { onclick: () => setPhoto(name, "") };
  return h(
    "div.portrait",
    {},
    h(
      "span.swatch",
      { style: { background: colour } },
      photo ? h("img.photo", { src: photo, alt: "" }) : art(name),
    ),
    h("h3", {}, own(title)),
    h(
      "div.row",
      {},
      filePicker("image/*", (file) => choose(name, file), icon("photo"), label),
      photo && iconButton("bin", t("design.remove-photo", { name: title }), remove),
    ),
  );
}
