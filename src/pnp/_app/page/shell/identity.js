// Gives each board an identity that survives renaming, and finds the games that belong to it.
//
// A bundled board's identity is its id, such as "b:fox-end". Any other board gets a random one with
// its first draft, and the storage keeps it from the first save on. Boards that had none, because an
// earlier version or a text editor made them, get one that begins with "d:" or "f:".

import * as storage from "../host/storage.js";
import * as drafts from "./drafts.js";
import { upgraded } from "./history.js";
import { state } from "./state.js";

/** @import { Draft } from "./types.js" */
/** @typedef {import("../play/types.js").SavedGame & Ownership} StoredGame */
/**
 * @typedef {object} Ownership
 * @property {string} [board] The identity of the game's board. Earlier versions stored none.
 * @property {string} [copy] For a bundled board, the board that it becomes if it is then edited.
 * @property {string} [folder] Where the local app ran, if the game names no board.
 */
/** @typedef {{game: string, name: string}} BoardSummary */

/** @param {{id: string, draft: Draft}} board @returns {Promise<string>} */
export async function identityOf({ id, draft }) {
  if (id.startsWith("b:")) return id;
  return draft.file ? storage.identity(draft.file.id) : draft.identity;
}

/**
 * Returns the fields that tie a new game to this board.
 * @param {{id: string, draft: Draft}} board
 */
export async function ownership(board) {
  const identity = await identityOf(board);
  return { board: identity, copy: identity.startsWith("b:") ? board.draft.identity : "" };
}

/**
 * Lists every game that people have played, with its key.
 * @returns {Promise<[string, StoredGame][]>}
 */
export const allGames = async () =>
  (await storage.entries("games")).filter(([, game]) => game.lineup);

/** @param {StoredGame} game */
export const hasNoBoard = ({ board, folder }) => !board && (!folder || folder === storage.folder());

/**
 * Gives a board the games that an earlier version stored for it, before it can be renamed.
 * That version knew a game's board only by its name, and by the text that it had then.
 * @param {{id: string, draft: Draft}} board
 * @param {BoardSummary | null} face Null if the board cannot be read.
 */
export async function adoptGames(board, face) {
  const orphans = (await allGames()).filter(([, game]) => hasNoBoard(game));
  if (!orphans.length) return;
  const identity = await identityOf(board);
  if (!/^[df]:/.test(identity)) return;
  const { text, file, past } = upgraded(board.draft);
  const [saved, unsaved] = [await storage.boards(), await drafts.all()];
  const others = [...saved, ...unsaved.map(([, draft]) => draft)].map((each) => each.text);
  for (const [key, game] of orphans) {
    if (state.catalogue.bundled.some((each) => each.text === game.text)) continue;
    const isNamed = game.name === face?.name && game.game === face.game;
    const wasOurs = past.some((step) => step.before === game.text);
    const isLikely = (isNamed || wasOurs) && !others.includes(game.text);
    if (isLikely || [text, file?.text].includes(game.text)) {
      await storage.put("games", key, { ...game, board: identity });
    }
  }
}

/**
 * Lists a board's games, the newest first.
 * @param {string} identity
 * @returns {Promise<[string, StoredGame][]>}
 */
export async function gamesOf(identity) {
  const bundled = state.catalogue.bundled.find(({ id }) => `b:${id}` === identity);
  /** @param {StoredGame} game */
  const belongs = (game) =>
    game.board
      ? [game.board, game.copy].includes(identity)
      : game.game === bundled?.game && game.name === bundled.names.en;
  const games = (await allGames()).filter(([, game]) => belongs(game));
  return games.sort(([, a], [, b]) => b.time - a.time);
}

/** Removes what is kept for a board that has been deleted. @param {string} identity */
export async function forget(identity) {
  for (const [key, game] of await storage.entries("games")) {
    if (game.board === identity) await storage.put("games", key, null);
  }
  await storage.put("print", identity, null);
}
