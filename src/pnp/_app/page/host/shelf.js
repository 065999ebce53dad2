// Where things live on the local host: boards and their photos in files, and drafts and games
// in the browser. Another host puts its own file in this one's place.

import { patiently } from "../shell/core.js";
import { state } from "../shell/state.js";
import { t } from "../shell/words.js";

/** @import { Draft, Opening, Photos, Saved } from "../shell/types.js" */

const ANOTHER_FOLDER = 421; // the app now runs elsewhere, where a name may mean another file
let identity = "";
let prefix = "";

/** @param {string} route @param {object} [body] */
async function post(route, body = {}) {
  const request = { method: "POST", body: JSON.stringify({ ...body, identity, lang: state.lang }) };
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
  identity = folder;
  prefix = `pnp/${identity}/`;
  const rescued = await rescue(releasedIdentity, given).catch(() => "");
  const named = given?.version ? `f:${given.id}` : bundled && `b:${bundled}`;
  const board = rescued || named || (place === "play" ? `b:${state.catalogue.bundled[0].id}` : "");
  return { place: board ? place : "home", board, wanted: given?.version ? "" : given?.name };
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
  /** @type {Draft} */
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

/** @param {string} id @returns {Promise<Photos>} */
export const photos = (id) => post("photos", { id });

/**
 * @param {Draft} draft
 * @returns {Promise<Saved | null>} Null if the shelf holds another version than the draft's.
 */
export const save = ({ file, text, photos }) =>
  post("save", { id: file?.id ?? "", version: file?.version ?? "", text, photos });

/** Files are the user's own to delete. @type {((id: string) => Promise<void>) | null} */
export const remove = null;

/** @param {string} kind Such as "drafts" or "games". @param {string} key @returns {Promise<any>} */
export async function get(kind, key) {
  try {
    return JSON.parse(localStorage.getItem(`${prefix}${kind}/${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} kind @returns {Promise<[string, any][]>} */
export async function entries(kind) {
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
  try {
    if (value === null) localStorage.removeItem(`${prefix}${kind}/${key}`);
    else localStorage.setItem(`${prefix}${kind}/${key}`, JSON.stringify(value));
  } catch {
    throw new Error(t("app.cannot-keep"));
  }
}
