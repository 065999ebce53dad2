// The open board: its text, its history and its file. Every change waits its turn in the queue.

import * as shelf from "../host/shelf.js";
import { ask } from "./core.js";
import { h } from "./dom.js";
import * as drafts from "./drafts.js";
import { download, stem } from "./files.js";
import { announce, effect, inTurn, pause, report, state, update } from "./state.js";
import { icon } from "./widgets.js";
import { t } from "./words.js";

/** @import { Board, Clash, Draft, Photos, Saved, View } from "./types.js" */

const STEPS = 100; // of undo
const HISTORY = 200_000; // characters, so that a request can carry it
const WATCH = 700; // ms between looks at the file
let lastGroup = "";

export const board = () => /** @type {Board} */ (state.board);

/** What every question about the open board carries. */
export const about = () => ({ text: board().draft.text, file: board().draft.file?.name ?? "" });

/** @returns {Photos} */
export function photos() {
  const all = Object.entries({ ...board().savedPhotos, ...board().draft.photos });
  return Object.fromEntries(all.filter(([, photo]) => photo));
}

export function downloadButton() {
  const onclick = () => {
    const { draft, view } = board();
    download(draft.file?.name ?? `${stem(view.layout?.name ?? "")}.yaml`, draft.text);
  };
  return state.board && h("button", { onclick }, icon("download"), t("design.download"));
}

/** @param {Draft} draft @returns {Promise<View>} */
const viewOf = ({ text, file }) => ask("view", { text, file: file?.name ?? "" });

/** @param {string} id @param {Draft} draft */
async function show(id, draft) {
  const savedPhotos = draft.file ? await shelf.photos(draft.file.id) : {};
  lastGroup = "";
  update(state, { board: { id, draft, view: await viewOf(draft), savedPhotos, clash: null } });
}

/** For a step in the queue. @param {string} id @returns {Promise<boolean>} Whether it exists. */
export async function open(id) {
  const found = await drafts.find(id);
  if (!found) return false;
  await show(found.id, found.draft);
  await catchUp();
  return true;
}

/**
 * For a step in the queue: open a text as a new board. It replaces nothing.
 * @param {string} text
 */
export async function begin(text) {
  await show(await drafts.newId(), drafts.fresh(text));
  await keep({});
}

/** @param {Partial<Draft>} changes @param {View} [view] */
async function keep(changes, view) {
  const draft = { ...board().draft, ...changes, time: Date.now() };
  view ??= draft.text === board().draft.text ? board().view : await viewOf(draft);
  const id = board().id.startsWith("d:") ? board().id : await drafts.newId();
  update(board(), { id, draft, view });
  await shelf.put("drafts", id, draft).catch((error) => report(error, downloadButton));
}

/**
 * For a step in the queue: make this the board's text. Changes in a row that share a `group`,
 * such as the letters of a name, are undone together.
 * @param {{text: string, view?: View, uncut?: string}} change
 * @param {string} [group]
 */
export async function advance({ text, view, uncut = board().draft.uncut }, group = "") {
  const { draft } = board();
  if (text === draft.text) return;
  const past = group && group === lastGroup ? draft.past : [...draft.past, draft.text];
  lastGroup = group;
  const room = Math.min(STEPS, Math.ceil(HISTORY / text.length));
  await keep({ text, uncut, past: past.slice(-room), future: [] }, view);
}

/** @param {"past" | "future"} from @param {"past" | "future"} to */
function travel(from, to) {
  return inTurn(async () => {
    const { draft } = board();
    lastGroup = "";
    const text = draft[from].at(-1);
    if (text === undefined) return;
    await keep({ text, [from]: draft[from].slice(0, -1), [to]: [...draft[to], draft.text] });
  });
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");

/** @param {string} name @param {string} photo Empty to remove it. */
export const setPhoto = (name, photo) =>
  inTurn(() => keep({ photos: { ...board().draft.photos, [name]: photo } }));

/** @param {Saved} file @returns {Promise<Clash & {clean: boolean}>} */
async function merged(file) {
  const { text, past, future, file: base } = board().draft;
  const texts = { base: base?.text ?? "", mine: text, theirs: file.text };
  return { ...(await ask("merge", { ...texts, history: [...past, ...future] })), file };
}

/**
 * The history takes the file's change too, so that undo never takes it back.
 * @param {Clash} merge
 * @param {"mine" | "theirs"} side
 */
async function adopt({ file, history, ...texts }, side) {
  const text = texts[side];
  const count = board().draft.past.length;
  /** @param {string[]} steps */
  const distinct = (steps) => steps.filter((step, index) => step !== (steps[index + 1] ?? text));
  const [past, future] = [history.slice(0, count), history.slice(count)].map(distinct);
  lastGroup = "";
  await keep({ text, file, past, future });
  update(board(), { clash: null });
}

/** Take in what has happened to the file. */
async function catchUp() {
  const { draft, clash } = board();
  if (!draft.file) return;
  const file = await shelf.look(draft.file.id);
  if (file.version === draft.file.version) return clash && update(board(), { clash: null });
  if (file.error) throw new Error(file.error);
  // Some editors delete a file to save it, so its last text stays as the base of a merge.
  if (file.text === null) return keep({ file: { ...file, text: draft.file.text } });
  const merge = await merged(file);
  if (merge.clean) await adopt(merge, "theirs");
  else update(board(), { clash: merge });
}

/** @param {"mine" | "theirs"} side Whose version of the lines that both changed. */
export const settleClash = (side) =>
  inTurn(async () => {
    const { clash } = board();
    if (clash) await adopt(await merged(clash.file), side);
  });

export const save = () =>
  inTurn(async () => {
    await catchUp();
    const file = board().clash ? null : await shelf.save(board().draft);
    if (!file) return catchUp();
    update(board(), { savedPhotos: photos() });
    lastGroup = "";
    await keep({ file, photos: {} });
    announce(t("app.saved-as", { file: file.name }));
  });

/** Keeps the open board in step with its file and the language. */
export function followFile() {
  if (!state.board || state.route.place === "home") return;
  const { id } = state.board.draft.file ?? {};
  effect("language", [state.lang], () =>
    inTurn(async () => update(board(), { view: await viewOf(board().draft) })),
  );
  if (!id) return;
  effect("file", [id], async (signal) => {
    for (let seen = board().draft.file?.version; ; ) {
      await pause(WATCH, signal);
      const file = await shelf.look(id).catch(() => null);
      if (file && file.version !== seen) await inTurn(catchUp);
      seen = file?.version ?? seen;
    }
  });
}
