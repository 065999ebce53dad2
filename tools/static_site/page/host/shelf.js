// Where things live on the static host: all in the browser's database.

import { download, stem } from "../shell/files.js";
import { randomName, report, state } from "../shell/state.js";
import { t } from "../shell/words.js";
import { keepOffline } from "./offline.js";
import { result, transact } from "./store.js";
import { start } from "./transport.js";

/** @import { Draft, Opening, Photos, Saved } from "../shell/types.js" */

/** @type {Record<string, string>} */
const REASONS = { QuotaExceededError: "full", VersionError: "newer" };

/** @param {any} error */
const reason = (error) => t(`store.${REASONS[error?.name] ?? "refused"}`);

/** @param {unknown} cause */
const unkeptError = (cause) => new Error(`${reason(cause)} ${t("store.download")}`, { cause });

/** What the store would not take, by kind. It lasts until the page closes. */
const unkept = /** @type {Record<string, Map<string, unknown>>} */ ({});

/**
 * A store that cannot be read is an empty one; `open` has said so.
 * @param {string} name
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 */
const read = (name, ask) =>
  transact([name], "readonly", (store) => result(ask(store))).catch(() => undefined);

/** Call this first. @returns {Promise<Opening>} */
export async function open() {
  start();
  keepOffline();
  transact(["boards"], "readonly", async () => {}).catch((error) => report(unkeptError(error)));
  return { place: "home", board: "" };
}

/** The newest first. @returns {Promise<Saved[]>} */
export async function boards() {
  /** @type {(Saved & {time: number})[]} */
  const all = (await read("boards", (store) => store.getAll())) ?? [];
  return all.sort((a, b) => b.time - a.time);
}

/** @param {string} id @returns {Promise<Saved>} */
export const look = async (id) =>
  (await read("boards", (store) => store.get(id))) ?? { id, name: id, version: "", text: null };

/** @param {string} id @returns {Promise<Photos>} */
export const photos = async (id) => (await read("photos", (store) => store.get(id))) ?? {};

/** @param {IDBObjectStore} boards @param {string} wanted */
async function freeName(boards, wanted) {
  const taken = await result(boards.getAllKeys());
  let name = `${wanted}.yaml`;
  for (let n = 2; taken.includes(name); n++) name = `${wanted}-${n}.yaml`;
  return name;
}

/**
 * If the store will not have the board, it is downloaded instead.
 * @param {Draft} draft
 * @returns {Promise<Saved | null>} Null if the shelf holds another version than the draft's.
 */
export async function save({ file, text, photos: changes }) {
  const wanted = stem(state.board?.view.layout?.name ?? "");
  // Otherwise a browser that runs short of room may clear the store.
  navigator.storage?.persist?.().catch(() => {});
  try {
    return await transact(["boards", "photos"], "readwrite", async (boards, albums) => {
      const id = file?.id ?? (await freeName(boards, wanted));
      const old = await result(boards.get(id));
      if (old && old.version !== file?.version) return null;
      const album = Object.entries({ ...(await result(albums.get(id))), ...changes });
      albums.put(Object.fromEntries(album.filter(([, photo]) => photo)), id);
      const saved = { id, name: id, version: randomName(), text, time: Date.now() };
      boards.put(saved);
      return saved;
    });
  } catch (error) {
    const name = file?.name ?? `${wanted}.yaml`;
    download(name, text);
    throw new Error(`${reason(error)} ${t("store.downloaded", { file: name })}`, { cause: error });
  }
}

/** Its drafts go too, or they would bring it back. @type {((id: string) => Promise<void>) | null} */
export const remove = async (id) => {
  for (const [key, draft] of await entries("drafts")) {
    if (draft.file?.id === id) await put("drafts", key, null);
  }
  await transact(["boards", "photos"], "readwrite", async (...stores) =>
    stores.forEach((store) => store.delete(id)),
  );
};

/** @param {string} kind Such as "drafts" or "games". @param {string} key @returns {Promise<any>} */
export const get = async (kind, key) =>
  unkept[kind]?.get(key) ?? (await read("entries", (store) => store.get([kind, key]))) ?? null;

/** @param {string} kind @returns {Promise<[string, any][]>} */
export async function entries(kind) {
  const range = IDBKeyRange.bound([kind], [kind, []]);
  /** @type {[string, any][]} */
  const kept = await transact(["entries"], "readonly", async (store) => {
    const keys = /** @type {string[][]} */ (await result(store.getAllKeys(range)));
    const values = await result(store.getAll(range));
    return keys.map(([, key], index) => /** @type {[string, any]} */ ([key, values[index]]));
  }).catch(() => []);
  return [...new Map([...kept, ...(unkept[kind] ?? [])])];
}

/** Null removes the entry. @param {string} kind @param {string} key @param {unknown} value */
export async function put(kind, key, value) {
  const held = (unkept[kind] ??= new Map());
  try {
    await transact(["entries"], "readwrite", async (store) =>
      value === null ? store.delete([kind, key]) : store.put(value, [kind, key]),
    );
    held.delete(key);
  } catch (error) {
    if (value === null) return void held.delete(key);
    const told = held.has(key);
    held.set(key, value);
    if (!told) throw unkeptError(error);
  }
}
