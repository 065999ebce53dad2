// Holds the open board: its text, its pictures, its history and its file. Every change goes through
// the queue in state.js, so that changes never overlap.

import * as storage from "../host/storage.js";
import { ask } from "./core.js";
import { h } from "./dom.js";
import * as drafts from "./drafts.js";
import { fingerprint, pushed, upgraded } from "./history.js";
import { downloadBoard } from "./board-download.js";
import { announce, effect, enqueue, pause, report, state, update } from "./state.js";
import { photoName } from "./theme.js";
import { icon } from "./widgets.js";
import { t } from "./words.js";

/** @import { Clash } from "./clash.js" */
/** @import { PictureStep, Step, TextStep } from "./history.js" */
/** @import { Board, Draft, Photos, SavedBoard, View } from "./types.js" */

const POLL_MS = 700; // The file is checked for changes this often.
let lastGroup = "";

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

export function downloadButton() {
  const onclick = () => downloadBoard(board(), photos());
  return state.board && h("button", { onclick }, icon("download"), t("design.download"));
}

/** Each open dialog closes as if Escape had been pressed, so none returns on another board. */
function closeDialogs() {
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
function translatedName(id) {
  const names = state.catalogue.bundled.find((each) => `b:${each.id}` === id)?.names;
  return names && names[state.lang] !== names.en ? names[state.lang] : "";
}

/** @param {string} text @param {string} value @returns {Promise<{text: string, view: View}>} */
const renamed = (text, value) => ask("edit", { text, field: "name", value });

/** @param {string} id @param {Draft} draft @returns {Promise<View>} */
async function viewOf(id, { text, file }) {
  const name = translatedName(id);
  return name ? (await renamed(text, name)).view : ask("view", { text, file: file?.name ?? "" });
}

/** @param {string} id @param {Draft} stored */
async function show(id, stored) {
  const draft = upgraded(stored);
  const savedPhotos = draft.file ? await storage.photos(draft.file.id) : {};
  lastGroup = "";
  update(state, { board: { id, draft, view: await viewOf(id, draft), savedPhotos, clash: null } });
}

/**
 * Opens a board, and returns whether it exists. Call this only from a queued step.
 * @param {string} id
 * @returns {Promise<boolean>} Whether it exists.
 */
export async function open(id) {
  const found = await drafts.find(id);
  if (!found) return false;
  await show(found.id, found.draft);
  await syncWithFile();
  return Boolean(state.board);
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
async function updateDraft(changes, view) {
  const draft = { ...board().draft, ...changes, time: Date.now() };
  const id = board().id.startsWith("d:") ? board().id : await drafts.newId();
  view ??= draft.text === board().draft.text ? board().view : await viewOf(id, draft);
  update(board(), { id, draft, view });
  await storage.put("drafts", id, draft).catch((error) => report(error, downloadButton));
}

/** Gives the user's copy of a bundled board the name that the page showed for it. */
async function copyBundled() {
  const name = translatedName(board().id);
  if (!name) return;
  const { text, view } = await renamed(board().draft.text, name);
  await updateDraft({ text }, view);
}

/** Finds the picture of a card or a character that this view no longer has. @param {View} [view] */
function abandonedPhoto(view) {
  const [before, after] = [board().view, view].map((each) =>
    each?.layout?.groups.map(({ portrait }) => photoName(portrait)),
  );
  return before?.find((name) => after && !after.includes(name) && Object.hasOwn(photos(), name));
}

/**
 * Makes this the board's text. Changes in a row that share a `group`, such as the letters of a
 * name, are undone together. Call this only from a queued step.
 * @param {{text: string, view?: View, uncut?: string}} change
 * @param {string} [group]
 */
export async function commitText({ text, view, uncut }, group = "") {
  if (text === board().draft.text) return;
  if (translatedName(board().id)) {
    const base = board().draft.text;
    await copyBundled();
    text = (await ask("merge", { base, mine: text, theirs: board().draft.text })).mine;
    view = undefined;
  }
  const { draft } = board();
  const past = [...draft.past];
  const begun = group && group === lastGroup ? past.pop() : null;
  const start = begun ?? { before: draft.text, ...(uncut !== undefined && { uncut: draft.uncut }) };
  const abandoned = abandonedPhoto(view);
  const { changes = {}, opposite: photo = null } = abandoned ? withPhoto(abandoned, "") : {};
  const step = /** @type {TextStep} */ ({ ...start, after: text, ...(photo && { photo }) });
  lastGroup = group;
  await updateDraft(
    { ...changes, text, uncut: uncut ?? draft.uncut, past: pushed(past, step), future: [] },
    view,
  );
}

/** @typedef {{changes: Partial<Draft>, opposite: Step | null, kept: string[]}} Reversal */

/**
 * Returns the changes to the draft that set a picture, and the step that would undo them.
 * @param {string} name
 * @param {string} photo
 * @returns {Reversal}
 */
function withPhoto(name, photo) {
  const { draft, savedPhotos } = board();
  const before = photos()[name] ?? "";
  const changes = {
    photos: { ...draft.photos, [name]: photo },
    replaced: { [name]: fingerprint(savedPhotos[name]), ...draft.replaced },
  };
  if (photo === (savedPhotos[name] ?? "")) {
    delete changes.photos[name];
    delete changes.replaced[name];
  }
  const opposite = before === photo ? null : { picture: name, before, after: fingerprint(photo) };
  return { changes, opposite, kept: [] };
}

/** @param {string} name @param {string} photo Empty to remove it. */
export const setPhoto = (name, photo) =>
  enqueue(async () => {
    const { changes, opposite } = withPhoto(name, photo);
    if (!opposite) return;
    await copyBundled();
    lastGroup = "";
    await updateDraft({ ...changes, past: pushed(board().draft.past, opposite), future: [] });
  });

/** @param {PictureStep} step @returns {Reversal} */
const revertPicture = ({ picture, before, after }) =>
  fingerprint(photos()[picture]) === after
    ? withPhoto(picture, before)
    : { changes: {}, opposite: null, kept: [t("clash.photo")] };

/** @param {TextStep} step @returns {Promise<Reversal>} */
async function revertText({ before, after, uncut, photo }) {
  const { draft } = board();
  const { text, kept } =
    draft.text === after
      ? { text: before, kept: [] }
      : await ask("revert", { ...boardFields(), before, after, saved: draft.file?.text ?? "" });
  if (text === draft.text) return { changes: {}, opposite: null, kept };
  const picture = photo && revertPicture(photo);
  const opposite = {
    ...(picture?.opposite && { photo: /** @type {PictureStep} */ (picture.opposite) }),
    before: draft.text,
    after: text,
    ...(uncut !== undefined && { uncut: draft.uncut }),
  };
  return { changes: { ...picture?.changes, text, uncut: uncut ?? draft.uncut }, opposite, kept };
}

/**
 * Undoes or redoes one step. What was changed elsewhere is never taken back.
 * @param {"past" | "future"} from
 * @param {"past" | "future"} to
 */
function moveInHistory(from, to) {
  return enqueue(async () => {
    const { draft } = board();
    /** @type {Step | undefined} */
    const step = draft[from].at(-1);
    if (!step) return;
    lastGroup = "";
    const { changes, opposite, kept } =
      "picture" in step ? revertPicture(step) : await revertText(step);
    const steps = opposite ? pushed(draft[to], opposite) : draft[to];
    await updateDraft({ ...changes, [from]: draft[from].slice(0, -1), [to]: steps });
    if (kept.length) report(t("clash.kept", { fields: kept.join(t("language.comma")) }));
  });
}

export const undo = () => moveInHistory("past", "future");
export const redo = () => moveInHistory("future", "past");

/** Finds the unsaved pictures whose saved ones have been changed to something else again. */
function clashingPictures() {
  const { draft, savedPhotos } = board();
  return Object.entries(draft.photos)
    .map(([name, mine]) => ({ name, mine, theirs: savedPhotos[name] ?? "" }))
    .filter(({ name, mine, theirs }) => {
      const known = draft.replaced?.[name];
      return mine !== theirs && known !== undefined && known !== fingerprint(theirs);
    });
}

/**
 * Asks the core for a three-way merge of the draft with this version of its file.
 * @param {SavedBoard} file
 * @returns {Promise<Clash>}
 */
async function merged(file) {
  const { text, file: base } = board().draft;
  const texts = { base: base?.text ?? "", mine: text, theirs: file.text };
  const answer = await ask("merge", { ...texts, file: file.name });
  return { kind: "values", ...answer, file, pictures: clashingPictures() };
}

/**
 * Makes the result of a merge the draft.
 * @param {Clash} merge
 * @param {"mine" | "theirs"} side The one that wins each clash.
 */
async function adopt({ file, kind, pictures, ...texts }, side) {
  const { draft, savedPhotos } = board();
  const text = texts[side];
  const lost = side === "theirs" ? pictures.map(({ name }) => name) : [];
  const unsaved = Object.entries(draft.photos).filter(
    ([name, photo]) => !lost.includes(name) && photo !== (savedPhotos[name] ?? ""),
  );
  const replaced = unsaved.map(([name]) => [name, fingerprint(savedPhotos[name])]);
  const givenUp = kind !== "values" && side === "theirs";
  lastGroup = "";
  await updateDraft({
    text,
    file,
    photos: Object.fromEntries(unsaved),
    replaced: Object.fromEntries(replaced),
    past: givenUp ? pushed(draft.past, { before: draft.text, after: text }) : draft.past,
  });
  update(board(), { clash: null });
}

/** Leaves a board that another tab has thrown away. */
async function close() {
  const { id } = board();
  closeDialogs();
  update(state.route, { place: "home", rest: "", ready: true });
  update(state, { board: null });
  location.replace("#/");
  report(t("clash.deleted"));
  if (id.startsWith("d:")) await storage.put("drafts", id, null);
}

/** If another tab discarded this draft, this goes back to the saved board, if there is one. */
async function followDiscard() {
  const { id, draft } = board();
  if (!(await drafts.isDiscarded(id))) return; // An edit has come in between.
  closeDialogs();
  if (draft.file?.version && (await open(`f:${draft.file.id}`))) report(t("clash.discarded"));
  else if (state.board) await close();
}

/** Reacts to the board's deletion in another tab. Unsaved changes live on as a new board. */
async function followDeletion() {
  const { draft } = board();
  if (draft.text === draft.file?.text && !Object.keys(draft.photos).length) return close();
  await updateDraft({ file: null, photos: photos(), replaced: {} });
  update(board(), { savedPhotos: {}, clash: null });
  report(t("clash.deleted-unsaved"));
}

/** @param {SavedBoard} file */
const stamp = ({ version, pictures, removed }) => [version, pictures, Boolean(removed)].join();

/** Merges into the draft whatever has happened to the file and its pictures. */
async function syncWithFile() {
  if (!state.board?.draft.file) return;
  const known = state.board.draft.file;
  const file = await storage.look(known.id);
  if (file.removed) return followDeletion();
  if (stamp(file) === stamp(known)) return update(board(), { clash: null });
  if (file.error) throw new Error(file.error);
  // Some editors delete a file to save it, so its last text stays as the base of a merge.
  if (file.text === null) return updateDraft({ file: { ...file, text: known.text } });
  update(board(), { savedPhotos: await storage.photos(file.id) });
  const merge = await merged(file);
  if (merge.clashes.length || merge.pictures.length) update(board(), { clash: merge });
  else await adopt(merge, "theirs");
}

/** @param {"mine" | "theirs"} side The one that wins each clash. */
export const settleClash = (side) =>
  enqueue(async () => {
    const { clash } = board();
    if (clash) await adopt(await merged(clash.file), side);
  });

export const save = () =>
  enqueue(async () => {
    await syncWithFile();
    if (!state.board || board().clash) return;
    await copyBundled();
    let file = await storage.save(board().draft);
    while (!file) {
      // The file has changed since the last look.
      const { version } = board().draft.file ?? {};
      await syncWithFile();
      if (!state.board || board().clash || board().draft.file?.version === version) return;
      file = await storage.save(board().draft);
    }
    update(board(), { savedPhotos: photos() });
    lastGroup = "";
    await updateDraft({ file, photos: {}, replaced: {} });
    announce(t("app.saved-as", { file: file.name }));
  });

/** Keeps the open board in step with its file, other tabs and the language. */
export function followFile() {
  if (!state.board || state.route.place === "home") return;
  const watched = board();
  /** @param {() => unknown} step */
  const whileOpen = (step) => enqueue(() => state.board === watched && step());
  effect("language", [state.lang], () =>
    whileOpen(async () => update(watched, { view: await viewOf(watched.id, watched.draft) })),
  );
  effect("file", [watched], async (signal) => {
    for (let seen = ""; ; ) {
      await pause(POLL_MS, signal);
      if (await drafts.isDiscarded(watched.id)) await whileOpen(followDiscard);
      const known = watched.draft.file;
      const file = known && (await storage.look(known.id).catch(() => null));
      if (!file) continue;
      // A question that the user has put off is not asked again until the file changes again.
      const isNews = stamp(file) !== seen || (!file.error && !drafts.isUnsaved(watched.draft));
      if (isNews && stamp(file) !== stamp(known)) await whileOpen(syncWithFile);
      seen = stamp(file);
    }
  });
}
