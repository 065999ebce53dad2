// Moves files into and out of the browser.

import { isInstalledOnIos } from "./device.js";
import { offerToSave } from "./share-sheet.js";

/**
 * Hands a file to the user.
 * @param {string} name
 * @param {BlobPart} content
 * @param {string} [type]
 */
export function download(name, content, type = "application/octet-stream") {
  if (isInstalledOnIos) return offerToSave(new File([content], name, { type }));
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Turns a board's name into a file name without an ending. @param {string} name */
export const stem = (name) =>
  name
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-") ?? "board";

/**
 * Decodes base64. `Uint8Array.from` would first build a list of all the characters, which takes
 * too much memory for a large export.
 * @param {string} text
 */
export function fromBase64(text) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

/** @param {Blob} blob @returns {Promise<string>} */
export const toBase64 = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
