// Fetches the pictures and figures of the bundled boards. None of them needs the core.

import { printer } from "../shell/paper-size.js";
import { part, state, update } from "../shell/state.js";

/** @import { BundledBoard, KitCosts } from "../shell/types.js" */

/** Holds each file's text by its address. @type {Record<string, string>} */
const fetched = part("home files", {});

/** Returns `GAME`, or `GAME/THEME` for a board with a theme. @param {BundledBoard} board */
export const editionOf = ({ game, theme }) => (theme ? `${game}/${theme}` : game);

/** Returns the address of a board's kits, without an ending. @param {BundledBoard} board */
export const kitsAddress = ({ id }) => `kits/${state.lang}/${printer.paper}/${id}`;

const coverAddress = (/** @type {BundledBoard} */ board) =>
  `covers/${editionOf(board)}-${state.lang}.json`;
const boardAddress = (/** @type {BundledBoard} */ { id }) => `boards/${id}.json`;
const costsAddress = (/** @type {BundledBoard} */ board) => `${kitsAddress(board)}.json`;

export const coverOf = (/** @type {BundledBoard} */ board) => fetched[coverAddress(board)];
export const sketchOf = (/** @type {BundledBoard} */ board) => fetched[boardAddress(board)];
/** @param {BundledBoard} board @returns {KitCosts} */
export const costsOf = (board) => JSON.parse(fetched[costsAddress(board)] ?? "{}");

/** A file that fails is fetched again on the next visit. @param {string} address */
async function fetchOnce(address) {
  if (address in fetched) return;
  try {
    const response = await fetch(address);
    if (response.ok) update(fetched, { [address]: await response.text() });
  } catch {
    // The board is shown without it.
  }
}

/**
 * Fetches what is in sight first. The local host lays a kit out to count its pages, so those figures
 * come one at a time, and stop when the user goes on to a board.
 * @param {BundledBoard[]} featured
 * @param {AbortSignal} signal
 */
export async function fetchFiles(featured, signal) {
  const { bundled } = state.catalogue;
  await Promise.all([...featured.map(coverAddress), costsAddress(featured[0])].map(fetchOnce));
  await Promise.all(bundled.map(boardAddress).map(fetchOnce));
  for (const board of [...featured, ...bundled]) {
    if (signal.aborted || state.waiting) return;
    await fetchOnce(costsAddress(board));
  }
}
