// Downloads a board, with its pictures if it has any.

import { ask } from "./core.js";
import { download, fromBase64, stem } from "./files.js";

/** @import { Draft, Photos } from "./types.js" */

/** Returns a file's name without its ending. @param {string} name */
export const fileStem = (name) => name.replace(/(\.ya?ml)?\.[^.]*$/i, "");

/**
 * Returns the name that a board's file has or would get, without its ending.
 * @param {Draft} draft
 * @param {string} [name]
 */
export const stemOf = ({ file, stem: wanted }, name = "") =>
  file ? fileStem(file.name) : wanted || stem(name);

/**
 * Downloads a board: its layout file, or a zip of that and its pictures.
 * @param {{draft: Draft, view: {layout: {name: string} | null}}} board
 * @param {Photos} photos All of the board's pictures.
 * @returns {Promise<string>} The name of the file.
 */
export async function downloadBoard({ draft, view }, photos) {
  const [name, { text }] = [stemOf(draft, view.layout?.name), draft];
  if (!Object.keys(photos).length) {
    download(`${name}.yaml`, text);
    return `${name}.yaml`;
  }
  const { content } = await ask("zip-board", { stem: name, text, photos });
  download(`${name}.zip`, fromBase64(content), "application/zip");
  return `${name}.zip`;
}
