// The open board: its text, its pictures, its history and its file.
// Every change waits its turn in the queue.

import * as shelf from "../host/shelf.js";
import { ask } from "./core.js";
import { h } from "./dom.js";
import * as drafts from "./drafts.js";
import { fingerprint, pushed, upgraded } from "./history.js";
import { downloadBoard } from "./moving.js";
import { announce, effect, inTurn, pause, report, state, update } from "./state.js";
import { icon } from "./widgets.js";
import { t } from "./words.js";

/** @import { Clash } from "./clash.js" */
/** @import { PictureStep, Step, TextStep } from "./history.js" */
/** @import { Board, Draft, Photos, Saved, View } from "./types.js" */

const WATCH = 700; // Milliseconds between looks at the file.
let lastGroup = "";

export const board = () => /** @type {Board} */ (state.board);

/** Tells whether the open board's game has this part. @param {import("./types.js").OptionalPart} name */
export function gameHas(name) {
  const game = state.catalogue.games.find(({ id }) => id === board().view.layout?.game);
  return Boolean(game?.optionalParts[name]);
}

/** What every question about the open board carries. */
export const about = () => ({ text: board().draft.text, file: board().draft.file?.name ?? "" });

/** @returns {Photos} */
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

/** A bundled board's name in the page's language, if its text has another. @param {string} id */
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
  const savedPhotos = draft.file ? await shelf.photos(draft.file.id) : {};
  lastGroup = "";
  update(state, { board: { id, draft, view: await viewOf(id, draft), savedPhotos, clash: null } });
}

/** For a step in the queue. @param {string} id @returns {Promise<boolean>} Whether it exists. */
export async function open(id) {
  const found = await drafts.find(id);
  if (!found) return false;
  await show(found.id, found.draft);
  await catchUp();
  return Boolean(state.board);
}

/**
 * For a step in the queue: open a text as a new board. It replaces nothing.
 * @param {string} text
 * @param {Partial<Draft>} [more]
 */
export async function begin(text, more = {}) {
  await show(await drafts.newId(), { ...drafts.fresh(text), ...more });
  await keep({});
}

/** @param {Partial<Draft>} changes @param {View} [view] */
async function keep(changes, view) {
  const draft = { ...board().draft, ...changes, time: Date.now() };
  const id = board().id.startsWith("d:") ? board().id : await drafts.newId();
  view ??= draft.text === board().draft.text ? board().view : await viewOf(id, draft);
  update(board(), { id, draft, view });
  await shelf.put("drafts", id, draft).catch((error) => report(error, downloadButton));
}

/** The user's copy of a bundled board begins with the name that the page showed. */
async function copyBundled() {
  const name = translatedName(board().id);
  if (!name) return;
  const { text, view } = await renamed(board().draft.text, name);
  await keep({ text }, view);
}

/**
 * For a step in the queue: make this the board's text. Changes in a row that share a `group`,
 * such as the letters of a name, are undone together.
 * @param {{text: string, view?: View, uncut?: string}} change
 * @param {string} [group]
 */
export async function advance({ text, view, uncut }, group = "") {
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
  const step = /** @type {TextStep} */ ({ ...start, after: text });
  lastGroup = group;
  await keep({ text, uncut: uncut ?? draft.uncut, past: pushed(past, step), future: [] }, view);
}

/** @typedef {{changes: Partial<Draft>, opposite: Step | null, kept: string[]}} Reversal */

/** @param {string} name @param {string} photo @returns {Reversal} */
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
  inTurn(async () => {
    const { changes, opposite } = withPhoto(name, photo);
    if (!opposite) return;
    await copyBundled();
    lastGroup = "";
    await keep({ ...changes, past: pushed(board().draft.past, opposite), future: [] });
  });

/** @param {PictureStep} step @returns {Reversal} */
const revertPicture = ({ picture, before, after }) =>
  fingerprint(photos()[picture]) === after
    ? withPhoto(picture, before)
    : { changes: {}, opposite: null, kept: [t("clash.photo")] };

/** @param {TextStep} step @returns {Promise<Reversal>} */
async function revertText({ before, after, uncut }) {
  const { draft } = board();
  const { text, kept } =
    draft.text === after
      ? { text: before, kept: [] }
      : await ask("revert", { ...about(), before, after, saved: draft.file?.text ?? "" });
  if (text === draft.text) return { changes: {}, opposite: null, kept };
  const opposite = {
    before: draft.text,
    after: text,
    ...(uncut !== undefined && { uncut: draft.uncut }),
  };
  return { changes: { text, uncut: uncut ?? draft.uncut }, opposite, kept };
}

/** What was changed elsewhere is never taken back. @param {"past" | "future"} from @param {"past" | "future"} to */
function travel(from, to) {
  return inTurn(async () => {
    const { draft } = board();
    /** @type {Step | undefined} */
    const step = draft[from].at(-1);
    if (!step) return;
    lastGroup = "";
    const { changes, opposite, kept } =
      "picture" in step ? revertPicture(step) : await revertText(step);
    const steps = opposite ? pushed(draft[to], opposite) : draft[to];
    await keep({ ...changes, [from]: draft[from].slice(0, -1), [to]: steps });
    if (kept.length) report(t("clash.kept", { fields: kept.join(t("language.comma")) }));
  });
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");

/** Find the unsaved pictures whose saved ones have been changed to something else again. */
function clashingPictures() {
  const { draft, savedPhotos } = board();
  return Object.entries(draft.photos)
    .map(([name, mine]) => ({ name, mine, theirs: savedPhotos[name] ?? "" }))
    .filter(({ name, mine, theirs }) => {
      const known = draft.replaced?.[name];
      return mine !== theirs && known !== undefined && known !== fingerprint(theirs);
    });
}

/** @param {Saved} file @returns {Promise<Clash>} */
async function merged(file) {
  const { text, file: base } = board().draft;
  const texts = { base: base?.text ?? "", mine: text, theirs: file.text };
  const answer = await ask("merge", { ...texts, file: file.name });
  return { kind: "values", ...answer, file, pictures: clashingPictures() };
}

/** @param {Clash} merge @param {"mine" | "theirs"} side The one that wins each clash. */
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
  await keep({
    text,
    file,
    photos: Object.fromEntries(unsaved),
    replaced: Object.fromEntries(replaced),
    past: givenUp ? pushed(draft.past, { before: draft.text, after: text }) : draft.past,
  });
  update(board(), { clash: null });
}

/** Leave a board that another tab has thrown away. */
async function close() {
  const { id } = board();
  closeDialogs();
  update(state.route, { place: "home", rest: "", ready: true });
  update(state, { board: null });
  location.replace("#/");
  report(t("clash.deleted"));
  if (id.startsWith("d:")) await shelf.put("drafts", id, null);
}

/** If another tab discarded this draft, go back to the saved board, if there is one. */
async function followDiscard() {
  const { id, draft } = board();
  if (!(await drafts.isDiscarded(id))) return; // An edit has come in between.
  closeDialogs();
  if (draft.file?.version && (await open(`f:${draft.file.id}`))) report(t("clash.discarded"));
  else if (state.board) await close();
}

/** Unsaved changes outlive their board's deletion, as a new board. */
async function followDeletion() {
  const { draft } = board();
  if (draft.text === draft.file?.text && !Object.keys(draft.photos).length) return close();
  await keep({ file: null, photos: photos(), replaced: {} });
  update(board(), { savedPhotos: {}, clash: null });
  report(t("clash.deleted-unsaved"));
}

/** @param {Saved} file */
const stamp = ({ version, pictures, removed }) => [version, pictures, Boolean(removed)].join();

/** Take in what has happened to the file and its pictures. */
async function catchUp() {
  if (!state.board?.draft.file) return;
  const known = state.board.draft.file;
  const file = await shelf.look(known.id);
  if (file.removed) return followDeletion();
  if (stamp(file) === stamp(known)) return update(board(), { clash: null });
  if (file.error) throw new Error(file.error);
  // Some editors delete a file to save it, so its last text stays as the base of a merge.
  if (file.text === null) return keep({ file: { ...file, text: known.text } });
  update(board(), { savedPhotos: await shelf.photos(file.id) });
  const merge = await merged(file);
  if (merge.clashes.length || merge.pictures.length) update(board(), { clash: merge });
  else await adopt(merge, "theirs");
}

/** @param {"mine" | "theirs"} side The one that wins each clash. */
export const settleClash = (side) =>
  inTurn(async () => {
    const { clash } = board();
    if (clash) await adopt(await merged(clash.file), side);
  });

export const save = () =>
  inTurn(async () => {
    await catchUp();
    if (!state.board || board().clash) return;
    await copyBundled();
    let file = await shelf.save(board().draft);
    while (!file) {
      // The file has changed since the last look.
      const { version } = board().draft.file ?? {};
      await catchUp();
      if (!state.board || board().clash || board().draft.file?.version === version) return;
      file = await shelf.save(board().draft);
    }
    update(board(), { savedPhotos: photos() });
    lastGroup = "";
    await keep({ file, photos: {}, replaced: {} });
    announce(t("app.saved-as", { file: file.name }));
  });

/** Keep the open board in step with its file, other tabs and the language. */
export function followFile() {
  if (!state.board || state.route.place === "home") return;
  const watched = board();
  /** @param {() => unknown} step */
  const whileOpen = (step) => inTurn(() => state.board === watched && step());
  effect("language", [state.lang], () =>
    whileOpen(async () => update(watched, { view: await viewOf(watched.id, watched.draft) })),
  );
  effect("file", [watched], async (signal) => {
    for (let seen = ""; ; ) {
      await pause(WATCH, signal);
      if (await drafts.isDiscarded(watched.id)) await whileOpen(followDiscard);
      const known = watched.draft.file;
      const file = known && (await shelf.look(known.id).catch(() => null));
      if (!file) continue;
      // A question that the user has put off is not asked again until the file changes again.
      const isNews = stamp(file) !== seen || (!file.error && !drafts.isUnsaved(watched.draft));
      if (isNews && stamp(file) !== stamp(known)) await whileOpen(catchUp);
      seen = stamp(file);
    }
  });
}
