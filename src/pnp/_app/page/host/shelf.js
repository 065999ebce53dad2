// Where things live on the local host: boards and their photos in files, games in the
// program's own folder, and drafts in the browser. Another host puts its own file in this one's place.

import { keepable } from "../shell/artwork.js";
import { patiently } from "../shell/core.js";
import { state } from "../shell/state.js";
import { t } from "../shell/words.js";

/** @import { Draft, Opening, Photos, Saved } from "../shell/types.js" */

const ANOTHER_FOLDER = 421; // the app now runs elsewhere, where a name may mean another file
const RELEASED_GAME = /^pnp\/(\w+)\/games\/(.+)$/; // with the digest of its folder, and its key
let folderDigest = "";
let prefix = "";
/** What the browser would not take, by kind and key. It lasts until the page closes. */
const unkept = new Map();

/** @param {string} route @param {object} [body] */
async function post(route, body = {}) {
  const sent = { ...body, identity: folderDigest, lang: state.lang };
  const headers = { "Accept-Language": state.lang };
  const request = { method: "POST", headers, body: JSON.stringify(sent) };
  const response = await patiently(async () => {
    const answer = await fetch(`_private/shelf/${route}`, request).catch(() => null);
    return answer?.status === ANOTHER_FOLDER ? null : answer;
  });
  if (response.status === 409) return null;
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/** Call this first. @returns {Promise<Opening>} */
export async function open() {
  const { folder, releasedIdentity, place, bundled, given } = await post("open");
  folderDigest = folder;
  prefix = `pnp/${folder}/`;
  await moveGames().catch(() => {});
  const rescued = await rescue(releasedIdentity, given).catch(() => "");
  const named = given?.version ? `f:${given.id}` : bundled && `b:${bundled}`;
  const board = rescued || named || (place === "play" ? `b:${state.catalogue.bundled[0].id}` : "");
  return { place: board ? place : "home", board, wanted: given?.version ? "" : given?.name };
}

/** Stands for the folder in which the app runs. */
export const folder = () => folderDigest;

/** An earlier version kept games in the browser, by folder. Each leaves once the server has it. */
async function moveGames() {
  for (const name of Object.keys(localStorage)) {
    const [, folder, key] = name.match(RELEASED_GAME) ?? [];
    if (!key) continue;
    const game = { ...JSON.parse(localStorage[name]), folder };
    if (!((await get("games", key))?.time >= game.time)) await put("games", key, game);
    localStorage.removeItem(name);
  }
}

/**
 * Version 0.1 kept one piece of unsaved work for each command. It becomes a draft.
 * @param {string} name
 * @param {Saved | null} given
 */
async function rescue(name, given) {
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

/** The newest first. @returns {Promise<Saved[]>} */
export const boards = async () => (await post("boards")).boards;

/** @param {string} id @returns {Promise<Saved>} */
export const look = (id) => post("look", { id });

/** @param {string} id @returns {Promise<string>} */
export const identity = async (id) => (await post("identity", { id })).identity;

/** @param {string} id @returns {Promise<Photos>} */
export const photos = async (id) => keepable(await post("photos", { id }));

/**
 * @param {Draft} draft
 * @returns {Promise<Saved | null>} Null if the shelf holds another version than the draft's.
 */
export const save = ({ file, text, photos, stem, identity: board }) =>
  post("save", { id: file?.id ?? "", version: file?.version ?? "", text, photos, stem, board });

/** Files are the user's own to delete. @type {((id: string) => Promise<void>) | null} */
export const remove = null;

/** @param {string} kind Such as "drafts" or "games". @param {string} key @returns {Promise<any>} */
export async function get(kind, key) {
  if (kind === "games") return (await post("game", { key })).game;
  if (unkept.has(`${kind}/${key}`)) return unkept.get(`${kind}/${key}`);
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

/** Null removes the entry. @param {string} kind @param {string} key @param {unknown} value */
export async function put(kind, key, value) {
  if (kind === "games") return void (await post("save-game", { key, game: value ?? {} }));
  unkept.delete(`${kind}/${key}`);
  try {
    if (value === null) localStorage.removeItem(`${prefix}${kind}/${key}`);
    else localStorage.setItem(`${prefix}${kind}/${key}`, JSON.stringify(value));
  } catch {
    unkept.set(`${kind}/${key}`, value);
    throw new Error(t("app.cannot-keep"));
  }
}
