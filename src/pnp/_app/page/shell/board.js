// Holds the open board, with its draft and its pictures. Every change goes through the queue in
// state.js, so that changes never overlap.

import * as storage from "../host/storage.js";
import { downloadBoard } from "./board-download.js";
import { ask } from "./core.js";
import { h } from "./dom.js";
import * as drafts from "./drafts.js";
import { upgraded } from "./history.js";
import { report, state, update } from "./state.js";
import { photoName } from "./theme.js";
import { icon } from "./widgets.js";
import { t } from "./words.js";

/** @import { Board, Draft, Photos, View } from "./types.js" */

export const board = () => /** @type {Board} */ (state.board);

/**
 * Tells whether the open board's game has this part.
 * @param {import("./types.js").OptionalPart} name
 */
export function gameHas(name) {
  const game = state.catalogue.games.find(({ id }) => id === board().view.layout?.game);
  return Boolean(game?.optionalParts[name]);
}

/** Returns the fields that every request about the open board carries. */
export const boardFields = () => ({
  text: board().draft.text,
  file: board().draft.file?.name ?? "",
});

/** Returns the board's pictures, with the unsaved changes applied. @returns {Photos} */
export function photos() {
  const all = Object.entries({ ...board().savedPhotos, ...board().draft.photos });
  return Object.fromEntries(all.filter(([, photo]) => photo));
}

/** Lists the pictures of the cards and characters that this view no longer has. @param {View} [view] */
export function abandonedPhotos(view) {
  const [before = [], after] = [board().view, view].map((each) =>
    each?.layout?.groups.map(({ portrait }) => photoName(portrait)),
  );
  return before.filter((name) => after && !after.includes(name) && Object.hasOwn(photos(), name));
}

export function downloadButton() {
  const onclick = () => downloadBoard(board(), photos());
  return state.board && h("button", { onclick }, icon("download"), t("design.download"));
}

/** Each open dialog closes as if Escape had been pressed, so none returns on another board. */
export function closeDialogs() {
  for (const each of document.querySelectorAll("dialog")) each.dispatchEvent(new Event("cancel"));
}

addEventListener("hashchange", ({ oldURL, newURL }) => {
  const [old, now] = [oldURL, newURL].map((url) => new URL(url).hash.split("/", 3).join());
  if (old !== now) closeDialogs();
});

/**
 * Returns a bundled board's name in the page's language, or "" if its text has that name already.
 * @param {string} id
 */
export function translatedName(id) {
  const names = state.catalogue.bundled.find((each) => `b:${each.id}` === id)?.names;
  return names && names[state.lang] !== names.en ? names[state.lang] : "";
}

/** @param {string} text @param {string} value @returns {Promise<{text: string, view: View}>} */
const renamed = (text, value) => ask("edit", { text, field: "name", value });

/** @param {string} id @param {Draft} draft @returns {Promise<View>} */
export async function viewOf(id, { text, file }) {
  const name = translatedName(id);
  return name ? (await renamed(text, name)).view : ask("view", { text, file: file?.name ?? "" });
}

/** @param {string} id @param {Draft} stored */
export async function show(id, stored) {
  const draft = upgraded(stored);
  const savedPhotos = draft.file ? await storage.photos(draft.file.id) : {};
  const view = await viewOf(id, draft);
  update(state, { board: { id, draft, view, savedPhotos, clash: null, group: "" } });
}

/**
 * Opens a text as a new board, which replaces nothing. Call this only from a queued step.
 * @param {string} text
 * @param {Partial<Draft>} [more]
 */
export async function openAsNew(text, more = {}) {
  await show(await drafts.newId(), { ...drafts.fresh(text), ...more });
  await updateDraft({});
}

/**
 * Changes the draft and stores it. A board gets a draft's id with its first change.
 * @param {Partial<Draft>} changes
 * @param {View} [view]
 */
export async function updateDraft(changes, view) {
  const draft = { ...board().draft, ...changes, time: Date.now() };
  const id = board().id.startsWith("d:") ? board().id : await drafts.newId();
  view ??= draft.text === board().draft.text ? board().view : await viewOf(id, draft);
  update(board(), { id, draft, view });
  await storage.put("drafts", id, draft).catch((error) => report(error, downloadButton));
}

/** Gives the user's copy of a bundled board the name that the page showed for it. */
export async function copyBundled() {
  const name = translatedName(board().id);
  if (!name) return;
  const { text, view } = await renamed(board().draft.text, name);
  await updateDraft({ text }, view);
}
