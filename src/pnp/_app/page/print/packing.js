// An export's zip is made here: a browser can make a PNG, which its Python cannot.

import { work } from "../shell/core.js";
import { fromBase64 } from "../shell/files.js";
import { imagesOf, paint } from "../shell/painting.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const CRC = Uint32Array.from({ length: 256 }, (_, n) => {
  for (let bit = 0; bit < 8; bit++) n = n & 1 ? 0xedb88320 ^ (n >>> 1) : n >>> 1;
  return n;
});
const [VERSION, UTF8_NAMES, STORED, MIDNIGHT, FIRST_DAY] = [20, 0x800, 0, 0, 0x21];

/** @param {Bytes} bytes */
const crc32 = (bytes) => ~bytes.reduce((sum, byte) => CRC[(sum ^ byte) & 255] ^ (sum >>> 8), ~0);
/** @param {number[]} numbers */
const shorts = (...numbers) => numbers.flatMap((n) => [n & 255, (n >>> 8) & 255]);
/** @param {number[]} numbers */
const longs = (...numbers) => numbers.flatMap((n) => shorts(n, n >>> 16));

/** Without compression, which PNG files have already. @param {Map<string, Bytes>} files */
function zip(files) {
  const [parts, index] = [/** @type {Bytes[]} */ ([]), /** @type {number[]} */ ([])];
  let offset = 0;
  for (const [file, content] of files) {
    const name = new TextEncoder().encode(file);
    const entry = [
      ...shorts(VERSION, UTF8_NAMES, STORED, MIDNIGHT, FIRST_DAY),
      ...longs(crc32(content), content.length, content.length),
      ...shorts(name.length, 0),
    ];
    const head = Uint8Array.from([...longs(0x04034b50), ...entry, ...name]);
    index.push(...longs(0x02014b50), ...shorts(VERSION), ...entry);
    index.push(...shorts(0, 0, 0), ...longs(0, offset), ...name);
    parts.push(head, content);
    offset += head.length + content.length;
  }
  const end = [...shorts(0, 0, files.size, files.size), ...longs(index.length, offset), 0, 0];
  return new Blob([...parts, Uint8Array.from([...index, ...longs(0x06054b50), ...end])]);
}

/** @param {string} text A sketch, whose size is that of the PNG. @returns {Promise<Bytes>} */
async function png(text) {
  const sketch = JSON.parse(text);
  const { width, height } = sketch;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  paint(canvas, sketch, await imagesOf(sketch));
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  canvas.width = 0; // phones are slow to take its memory back
  return new Uint8Array(await blob.arrayBuffer());
}

/** @type {import("./state.js").Maker} */
export async function packed(job, body, signal) {
  /** @type {{file: string, picture?: string, content: string}[]} */
  const steps = [];
  const { name } = await work(job, body, signal, (step) => steps.push(step));
  const files = new Map();
  for (const { file, picture, content } of steps) {
    files.set(file, picture ? await png(picture) : fromBase64(content));
    signal.throwIfAborted();
  }
  return { name, content: zip(files) };
}
