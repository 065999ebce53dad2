// Makes a backup of all boards, drafts, photos and games, and restores one beside what is here.

import * as storage from "../host/storage.js";
import { shrinkForStorage } from "./artwork.js";
import { ask } from "./core.js";
import * as drafts from "./drafts.js";
import { download, fromBase64 } from "./files.js";
import { allGames, hasNoBoard, identityOf } from "./identity.js";
import { fileStem, stemOf } from "./board-download.js";
import { randomName } from "./state.js";

/** @import { StoredGame } from "./identity.js" */
/** @import { Photos, SavedBoard } from "./types.js" */
/**
 * A saved board or a draft. A draft of a saved board has that board's identity.
 * @typedef {object} BoardContent
 * @property {string} identity
 * @property {string} stem
 * @property {boolean} saved
 * @property {string} text
 * @property {Photos} photos
 */
/**
 * @typedef {BoardContent & {id: string, file: SavedBoard | null}} UserBoard `id` is as in the
 * address.
 */

/** @param {Photos} photos */
const withoutRemoved = (photos) =>
  Object.fromEntries(Object.entries(photos).filter(([, link]) => link));

/**
 * Lists the user's saved boards, and then the drafts that are not saved.
 * @returns {Promise<UserBoard[]>}
 */
export async function everyBoard() {
  const all = [];
  for (const file of await storage.boards()) {
    if (file.text === null) continue;
    const [identity, photos] = [await storage.identity(file.id), await storage.photos(file.id)];
    const stem = fileStem(file.name);
    all.push({ id: `f:${file.id}`, file, identity, stem, saved: true, text: file.text, photos });
  }
  for (const [id, draft] of await drafts.unsaved()) {
    const { file, text } = draft;
    const photos = withoutRemoved({
      ...(file && (await storage.photos(file.id))),
      ...draft.photos,
    });
    const [identity, stem] = [
      await identityOf({ id, draft }),
      file || draft.stem ? stemOf(draft) : "",
    ];
    all.push({ id, file, identity, stem, saved: false, text, photos });
  }
  return all;
}

/** @param {{text: string, photos: Photos}} a @param {{text: string, photos: Photos}} b */
export const areSame = (a, b) =>
  a.text === b.text &&
  Object.keys({ ...a.photos, ...b.photos }).every((name) => a.photos[name] === b.photos[name]);

export async function downloadBackup() {
  const boards = await everyBoard();
  /** @param {StoredGame} game */
  const isOurs = ({ board }) =>
    board?.startsWith("b:") || boards.some(({ identity }) => identity === board);
  const games = (await allGames())
    .filter(([, game]) => isOurs(game) || hasNoBoard(game))
    .map(([key, game]) => [key, { ...game, folder: undefined }]);
  const { content } = await ask("zip-backup", { boards, games: Object.fromEntries(games) });
  const today = new Date().toLocaleDateString("sv"); // Swedish dates are written as 2025-12-31.
  download(`pnp-backup-${today}.zip`, fromBase64(content), "application/zip");
}

/**
 * Adds a board of a backup as a new one.
 * @param {BoardContent} board
 * @param {string} identity
 * @param {UserBoard} [base] The saved board of which this is a draft.
 * @returns {Promise<UserBoard>}
 */
async function add(board, identity, base) {
  const removed = Object.fromEntries(Object.keys(base?.photos ?? {}).map((name) => [name, ""]));
  const wanted = Object.entries({ ...removed, ...board.photos });
  const photos = Object.fromEntries(wanted.filter(([name, link]) => link !== base?.photos[name]));
  const draft = { ...drafts.fresh(board.text, base?.file), identity, stem: board.stem, photos };
  // A text that cannot be read cannot be saved either, so it comes back as a draft.
  const isSavable = board.saved && (await ask("view", { text: board.text })).layout;
  const file = isSavable ? await storage.save(draft) : null;
  if (file)
    return { ...board, id: `f:${file.id}`, file, identity: await storage.identity(file.id) };
  const id = `d:${randomName()}`;
  await storage.put("drafts", id, draft);
  return { ...board, id, file: draft.file, identity, saved: false };
}

/**
 * Adds what a backup holds and the storage does not. Nothing is replaced: a board that has changed
 * since comes back as a board of its own.
 * @param {{boards: BoardContent[], games: Record<string, StoredGame>}} backup
 * @returns {Promise<{boards: number, games: number}>} How many were added.
 */
export async function restore(backup) {
  const [here, added] = [await everyBoard(), { boards: 0, games: 0 }];
  const unmatched = new Set(here);
  /** Maps an identity in the backup to the board that it is here. @type {Map<string, UserBoard>} */
  const restored = new Map();
  for (const listed of backup.boards) {
    const board = { ...listed, photos: await shrinkForStorage(listed.photos) };
    const base = restored.get(board.identity);
    const same = [...unmatched].filter((each) => areSame(each, listed) || areSame(each, board));
    let kept = same.find((each) => each.identity === board.identity) ?? same.at(0);
    if (kept) {
      unmatched.delete(kept);
    } else {
      const isTaken = here.some((each) => each.identity === board.identity);
      const identity = base?.identity ?? (isTaken ? randomName() : board.identity);
      kept = await add(board, identity, base?.saved ? base : undefined);
      added.boards += 1;
    }
    if (!base) restored.set(board.identity, kept);
  }
  const games = new Map(await allGames());
  /** @param {string} [identity] */
  const mapped = (identity = "") => restored.get(identity)?.identity ?? identity;
  for (const [key, old] of Object.entries(backup.games)) {
    const game = { ...old, board: mapped(old.board), copy: mapped(old.copy) };
    /** @param {StoredGame} other */
    const isSame = ({ time, text, board }) =>
      time === game.time && text === game.text && (!game.board || board === game.board);
    if ([...games.values()].some(isSame)) continue;
    const isFree = /^[a-z\d]+$/.test(key) && !(await storage.get("games", key));
    await storage.put("games", isFree ? key : randomName(), game);
    added.games += 1;
  }
  return added;
}
