// Handles "Open a file", which takes a layout, a board's zip, game records or a backup.

import * as storage from "../host/storage.js";
import { shrinkForStorage } from "./artwork.js";
import { areSame, everyBoard, restore } from "./backup.js";
import { ask } from "./core.js";
import { h } from "./dom.js";
import * as drafts from "./drafts.js";
import { toBase64 } from "./files.js";
import { fileStem } from "./board-download.js";
import { address } from "./router.js";
import { announce, enqueue, part, report, state, update } from "./state.js";
import { dialog, isolated } from "./widgets.js";
import { t } from "./words.js";

/** @import { Photos } from "./types.js" */
/** @typedef {{id: string, text: string, records: object[]}} Records A board, and games on it. */

const HEAD = 700_000; // This many bytes are read first, which is more than any layout has.
const READING_TIME = 10_000; // A message about a file stays for this many milliseconds.

const opened = part("opened", { records: /** @type {Records | null} */ (null) });

/**
 * Opens a board as a new draft, unless the user has saved the very same board already.
 * @param {string} name The file's.
 * @param {{text: string, photos: Photos, unused: string[]}} found
 */
async function openBoard(name, { text, unused, ...found }) {
  const photos = await shrinkForStorage(found.photos, unused);
  const [stem, file] = [fileStem(name), isolated(name)];
  const namesakes = (await everyBoard()).filter((each) => each.saved && each.stem === stem);
  const same = namesakes.find((each) => areSame(each, { text, photos }));
  const id = same?.id ?? (await drafts.newId());
  if (!same) await storage.put("drafts", id, { ...drafts.fresh(text), photos, stem }).catch(report);
  location.hash = address("design", id);
  const news = same ? "already-here" : namesakes.length ? "second-copy" : "copy";
  announce(t(`home.${news}`, { file }), READING_TIME);
}

/**
 * Opens a recorded game on the Play screen.
 * @param {Records} board
 * @param {object} record
 */
async function watch({ id, text }, record) {
  const { game, name } = (await ask("view", { text })).layout;
  await storage.put("games", "record", { text, game, name, time: Date.now(), record });
  update(opened, { records: null });
  location.hash = address("play", id, "watch/record");
}

/**
 * A record does not hold its board, so each board is tried, beginning with any that it names.
 * @param {File} file
 * @param {string} content The head of the file.
 * @param {string} name The board's, if the record gives it.
 */
async function openRecords(file, content, name) {
  const bundled = state.catalogue.bundled.map(({ id, text }) => ({ id: `b:${id}`, text }));
  const boards = [...(await everyBoard()), ...bundled];
  boards.sort((a, b) => Number(b.text.includes(name)) - Number(a.text.includes(name)));
  const body = { name: file.name, content, isCut: file.size > HEAD };
  for (const { id, text } of boards) {
    const answer = await ask("play-open", { ...body, text }).catch(() => null);
    if (!answer) continue;
    const found = { id, text, records: answer.records };
    return found.records.length > 1
      ? update(opened, { records: found })
      : watch(found, found.records[0]);
  }
  const values = { file: isolated(file.name), name: isolated(name) };
  throw new Error(t(name ? "home.record-of" : "home.record-of-none", values));
}

/** @param {File} file */
export const openFile = (file) =>
  enqueue(async () => {
    const [body, head] = [
      { file: file.name, size: file.size },
      await toBase64(file.slice(0, HEAD)),
    ];
    let found = await ask("import", { ...body, content: head });
    if (found.kind === "incomplete") {
      found = await ask("import", { ...body, content: await toBase64(file) });
    }
    if (found.kind === "board") return openBoard(file.name, found);
    if (found.kind === "records") return openRecords(file, head, found.name);
    const added = await restore(found);
    const news = added.boards || added.games ? "restored" : "nothing-new";
    announce(t(`backup.${news}`, added), READING_TIME);
  });

/** Asks which game to watch, of a file that holds several. */
export function recordChooser() {
  const found = opened.records;
  if (!found) return null;
  const buttons = found.records.map((record, index) =>
    h("button", { onclick: () => watch(found, record) }, t("lobby.game", { n: index + 1 })),
  );
  const close = () => update(opened, { records: null });
  return dialog(t("lobby.which"), close, h("div.row", {}, buttons));
}
