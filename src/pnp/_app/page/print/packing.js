// Makes an export. The page paints the PNG files, which Python in a browser cannot do.

import { requireReadableCanvas } from "../shell/canvas.js";
import { ask, work } from "../shell/core.js";
import { fromBase64 } from "../shell/files.js";
import { imagesOf, paint } from "../shell/painting.js";
import { withPhotos } from "./state.js";

/** Paints a sketch at its own size, and returns the PNG file in base64. @param {string} text */
async function png(text) {
  const sketch = JSON.parse(text);
  const { width, height } = sketch;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  paint(canvas, sketch, await imagesOf(sketch));
  const link = canvas.toDataURL();
  canvas.width = 0; // Phones are slow to take a canvas's memory back.
  await new Promise((resolve) => setTimeout(resolve)); // This lets a tap on Cancel through.
  return link.slice(link.indexOf(",") + 1);
}

/** @type {import("./state.js").Maker} */
export async function packed(job, body, signal) {
  requireReadableCanvas();
  /** @type {{file: string, picture?: string, content: string}[]} */
  const steps = [];
  const { name } = await work(job, await withPhotos(body), signal, (step) => steps.push(step));
  const files = [];
  for (const { file, picture, content } of steps) {
    files.push([file, picture ? await png(picture) : content]);
    signal.throwIfAborted();
  }
  const { content } = await ask("zip-export", { files }, signal);
  return { name, content: fromBase64(content) };
}
