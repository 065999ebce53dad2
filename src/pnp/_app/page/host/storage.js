// The local host's storage. Boards and their photos are files, games are in the program's own
// folder, and drafts are in the browser. The static site replaces this file with its own.

import { shrinkForStorage } from "../shell/artwork.js";
import { retrying } from "../shell/core.js";
import { state } from "../shell/state.js";
import { t } from "../shell/words.js";

/** @import { Draft, Opening, Photos, SavedBoard } from "../shell/types.js" */

/** This status says that the app now runs in another folder, where a name may mean another file. */
const ANOTHER_FOLDER = 421;
/** An earlier version stored games under such keys: the folder's digest, then the game's key. */
const RELEASED_GAME = /^pnp\/(\w+)\/games\/(.+)$/;
let folderDigest = "";
let prefix = "";
/** Holds what the browser refused to store, by kind and key, until the page closes. */
const inMemory = new Map();

/**
 * Asks the server's storage. Returns null if the file has changed meanwhile.
 * @param {string} route
 * @param {object} [body]
 */
async function post(route, body = {}) {
  const sent = { ...body, identity: folderDigest, lang: state.lang };
  const headers = { "Accept-Language": state.lang };
  const request = { method: "POST", headers, body: JSON.stringify(sent) };
  const response = await retrying(async () => {
    const answer = await fetch(`_private/storage/${route}`, request).catch(() => null);
    return answer?.status === ANOTHER_FOLDER ? null : answer;
  });
  if (response.status === 409) return null;
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/**
 * Opens the storage, and returns the screen and board to start with. Call this first.
 * @returns {Promise<Opening>}
 */
export async function open() {
  const { folder, releasedIdentity, place, bundled, given } = await post("open");
  folderDigest = folder;
  prefix = `pnp/${folder}/`;
  await migrateGames().catch(() => {});
  const rescued = await migrateUnsavedWork(releasedIdentity, given).catch(() => "");
  const named = given?.version ? `f:${given.id}` : bundled && `b:${bundled}`;
  const board = rescued || named || (place === "play" ? `b:${state.catalogue.bundled[0].id}` : "");
  return { place: board ? place : "home", board, wanted: given?.version ? "" : given?.name };
}

/** Returns a digest of the folder in which the app runs. */
export const folder = () => folderDigest;

/** Moves the games that an earlier version kept in the browser to the server. */
async function migrateGames() {
  for (const name of Object.keys(localStorage)) {
    const [, folder, key] = name.match(RELEASED_GAME) ?? [];
    if (!key) continue;
    const game = { ...JSON.parse(localStorage[name]), folder };
    if (!((await get("games", key))?.time >= game.time)) await put("games", key, game);
    localStorage.removeItem(name);
  }
}

/**
 * Turns the unsaved work that version 0.1 kept for each command into a draft, and returns its id.
 * @param {string} name
 * @param {SavedBoard | null} given
 */
async function migrateUnsavedWork(name, given) {
  const old = JSON.parse(localStorage.getItem(`pnp-${name}`) ?? "null");
  if (!old) return "";
  const { text, past, future } = old;
  const file = old.file.name ? { ...old.file, id: given?.id ?? old.file.name } : null;
  const draft = { text, past, future, file, photos: {}, uncut: "", time: Date.now() };
  const edited = file || past.length || future.length || text !== old.untouched;
  if (edited) await put("drafts", `d:${name}`, draft);
  localStorage.removeItem(`pnp-${name}`);
  return edited ? `d:${name}` : "";
}

/** Lists the saved boards, the newest first. @returns {Promise<SavedBoard[]>} */
export const boards = async () => (await post("boards")).boards;

/**
 * Reads a saved board as it is now.
 * @param {string} id
 * @returns {Promise<SavedBoard>}
 */
export const look = (id) => post("look", { id });

/** @param {string} id @returns {Promise<string>} */
export const identity = async (id) => (await post("identity", { id })).identity;

/** @param {string} id @returns {Promise<Photos>} */
export const photos = async (id) => shrinkForStorage(await post("photos", { id }));

/**
 * @param {Draft} draft
 * @returns {Promise<SavedBoard | null>} Null if the storage holds another version than the draft's.
 */
export const save = ({ file, text, photos, stem, identity: board }) =>
  post("save", { id: file?.id ?? "", version: file?.version ?? "", text, photos, stem, board });

/**
 * The local app deletes no files, so it has no function for that.
 * @type {((id: string) => Promise<void>) | null}
 */
export const remove = null;

/** @param {string} kind Such as "drafts" or "games". @param {string} key @returns {Promise<any>} */
export async function get(kind, key) {
  if (kind === "games") return (await post("game", { key })).game;
  if (inMemory.has(`${kind}/${key}`)) return inMemory.get(`${kind}/${key}`);
  try {
    return JSON.parse(localStorage.getItem(`${prefix}${kind}/${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} kind @returns {Promise<[string, any][]>} */
export async function entries(kind) {
  if (kind === "games") return (await post("games")).games;
  const start = `${prefix}${kind}/`;
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
    return keys.map((key) => [key.slice(start.length), JSON.parse(localStorage[key])]);
  } catch {
    return [];
  }
}

/**
 * Stores a value, or removes the entry if it is null.
 * @param {string} kind
 * @param {string} key
 * @param {unknown} value
 */
export async function put(kind, key, value) {
  if (kind === "games") return void (await post("save-game", { key, game: value ?? {} }));
  inMemory.delete(`${kind}/${key}`);
  try {
    if (value === null) localStorage.removeItem(`${prefix}${kind}/${key}`);
    else localStorage.setItem(`${prefix}${kind}/${key}`, JSON.stringify(value));
  } catch {
    inMemory.set(`${kind}/${key}`, value);
    throw new Error(t("app.cannot-keep"));
  }
}
