// Opens and saves a board's file, and merges in what other tabs and programs do to it.

import * as storage from "../host/storage.js";
import {
  abandonedPhotos,
  board,
  closeDialogs,
  copyBundled,
  photos,
  show,
  updateDraft,
  viewOf,
} from "./board.js";
import { ask } from "./core.js";
import * as drafts from "./drafts.js";
import { fingerprint, pushed } from "./history.js";
import { announce, effect, enqueue, pause, report, state, update } from "./state.js";
import { t } from "./words.js";

/** @import { Clash } from "./clash.js" */
/** @import { SavedBoard } from "./types.js" */

const POLL_MS = 700; // The file is checked for changes this often.

/**
 * Opens a board, and returns whether it exists. Call this only from a queued step.
 * @param {string} id
 * @returns {Promise<boolean>}
 */
export async function open(id) {
  const found = await drafts.find(id);
  if (!found) return false;
  await show(found.id, found.draft);
  await syncWithFile();
  return Boolean(state.board);
}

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
 * Asks the core for a three-way merge of the draft's text with this version of its file.
 * @param {SavedBoard} file
 * @returns {Promise<Omit<Clash, "pictures">>}
 */
async function mergedTexts(file) {
  const { text, file: base } = board().draft;
  const texts = { base: base?.text ?? "", mine: text, theirs: file.text };
  return { kind: "values", ...(await ask("merge", { ...texts, file: file.name })), file };
}

/**
 * Lists the pictures whose card or character goes if the file wins a clash.
 * @param {Omit<Clash, "pictures">} merge
 */
async function picturesAtStake({ clashes, theirs }) {
  const { id, draft } = board();
  return clashes.length ? abandonedPhotos(await viewOf(id, { ...draft, text: theirs })) : [];
}

/**
 * Makes the result of a merge the draft.
 * @param {Clash} merge
 * @param {"mine" | "theirs"} side The one that wins each clash.
 */
async function adopt(merge, side) {
  const { file, kind, pictures, [side]: text } = merge;
  const { draft, savedPhotos } = board();
  const lost =
    side === "theirs"
      ? [...pictures.map(({ name }) => name), ...(await picturesAtStake(merge))]
      : [];
  const unsaved = Object.entries(draft.photos).filter(
    ([name, photo]) => !lost.includes(name) && photo !== (savedPhotos[name] ?? ""),
  );
  const replaced = unsaved.map(([name]) => [name, fingerprint(savedPhotos[name])]);
  const givenUp = kind !== "values" && side === "theirs";
  board().group = "";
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
  const shown = photos();
  const savedPhotos = await storage.photos(file.id);
  const texts = await mergedTexts(file);
  const atStake = await picturesAtStake(texts);
  update(board(), { savedPhotos });
  for (const name of atStake.filter((each) => !savedPhotos[each])) {
    // The file has lost this picture with its card, so the draft holds it until the user chooses.
    const { photos: unsaved, replaced } = board().draft;
    await updateDraft({
      photos: { ...unsaved, [name]: shown[name] },
      replaced: { ...replaced, [name]: fingerprint() },
    });
  }
  const merge = { ...texts, pictures: clashingPictures() };
  if (merge.clashes.length || merge.pictures.length) update(board(), { clash: merge });
  else await adopt(merge, "theirs");
}

/** @param {"mine" | "theirs"} side The one that wins each clash. */
export const settleClash = (side) =>
  enqueue(async () => {
    const { clash } = board();
    if (!clash) return;
    await adopt({ ...(await mergedTexts(clash.file)), pictures: clashingPictures() }, side);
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
    board().group = "";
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
