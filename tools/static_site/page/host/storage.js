// The static site's storage, which keeps everything in the browser's IndexedDB.

import { downloadBoard, stemOf } from "../shell/board-download.js";
import { randomName, report, state } from "../shell/state.js";
import { t } from "../shell/words.js";
import { followLanguageWithManifest } from "./manifest.js";
import { keepOffline } from "./offline.js";
import { result, transact } from "./store.js";
import { start } from "./transport.js";

/** @import { Draft, Opening, Photos, SavedBoard } from "../shell/types.js" */
/**
 * @typedef {SavedBoard & {time: number, identity?: string}} Stored An earlier version gave no
 * identity.
 */

/** @type {Record<string, string>} */
const REASONS = { QuotaExceededError: "full", VersionError: "newer" };

/** @param {any} error */
const reason = (error) => t(`store.${REASONS[error?.name] ?? "refused"}`);

/** @param {unknown} cause */
const notStoredError = (cause) => new Error(`${reason(cause)} ${t("store.download")}`, { cause });

/** Holds what the database refused to store, by kind, until the page closes. */
const inMemory = /** @type {Record<string, Map<string, unknown>>} */ ({});

/**
 * Reads from a store. One that cannot be read counts as empty, and `open` has reported that.
 * @param {string} name
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 */
const read = (name, ask) =>
  transact([name], "readonly", (store) => result(ask(store))).catch(() => undefined);

/**
 * Starts the host, and returns the screen to start with. Call this first.
 * @returns {Promise<Opening>}
 */
export async function open() {
  start();
  keepOffline();
  followLanguageWithManifest();
  transact(["boards"], "readonly", async () => {}).catch((error) => report(notStoredError(error)));
  return { place: "home", board: "" };
}

/** Lists the saved boards, the newest first. @returns {Promise<SavedBoard[]>} */
export async function boards() {
  /** @type {Stored[]} */
  const all = (await read("boards", (store) => store.getAll())) ?? [];
  return all.sort((a, b) => b.time - a.time);
}

/** The site has no folders. */
export const folder = () => "";

/** @param {string} id @returns {Promise<SavedBoard>} */
export async function look(id) {
  /** @type {Stored | undefined} */
  const board = await read("boards", (store) => store.get(id));
  if (board) return { pictures: "", removed: false, ...board };
  const removed = Boolean(await get("removed", id));
  return { id, name: id, version: "", text: null, pictures: "", removed };
}

/** @param {string} id @returns {Promise<string>} */
export const identity = async (id) =>
  (await read("boards", (store) => store.get(id)))?.identity ?? `f:${id}`;

/** @param {string} id @returns {Promise<Photos>} */
export const photos = async (id) => (await read("photos", (store) => store.get(id))) ?? {};

/**
 * Returns the name, id and identity of a new board. A deleted board's name is free again, but its
 * id is not, since another tab may still have that board open.
 * @param {Stored[]} others
 * @param {IDBObjectStore} entries
 * @param {string} stem
 * @param {string} wanted The identity of the board's draft.
 */
async function newBoard(others, entries, stem, wanted) {
  let name = `${stem}.yaml`;
  for (let n = 2; others.some((each) => each.name === name); n++) name = `${stem}-${n}.yaml`;
  const id = (await result(entries.get(["removed", name]))) ? randomName() : name;
  const isTaken = others.some((each) => (each.identity ?? `f:${each.id}`) === wanted);
  return { id, name, identity: isTaken ? randomName() : wanted };
}

/**
 * Saves a board. If the database refuses it, the board is downloaded instead.
 * @param {Draft} draft
 * @returns {Promise<SavedBoard | null>} Null if the storage holds another version than the draft's.
 */
export async function save(draft) {
  const { file, text, photos: changes } = draft;
  const view = state.board?.view ?? { layout: null };
  /** @param {Photos} [saved] */
  const withChanges = (saved) =>
    Object.fromEntries(Object.entries({ ...saved, ...changes }).filter(([, photo]) => photo));
  // Otherwise a browser that runs short of room may clear the store.
  navigator.storage?.persist?.().catch(() => {});
  try {
    const stores = ["boards", "photos", "entries"];
    return await transact(stores, "readwrite", async (boards, photoStore, entries) => {
      /** @type {Stored[]} */
      const all = await result(boards.getAll());
      const old = all.find(({ id }) => id === file?.id);
      if (old && old.version !== file?.version) return null;
      const stem = stemOf(draft, view.layout?.name);
      const board = old ?? (await newBoard(all, entries, stem, draft.identity));
      photoStore.put(withChanges(await result(photoStore.get(board.id))), board.id);
      const pictures = Object.keys(changes).length ? randomName() : (old?.pictures ?? "");
      const saved = { ...board, version: randomName(), text, pictures, time: Date.now() };
      boards.put(saved);
      return saved;
    });
  } catch (error) {
    const name = await downloadBoard(
      { draft, view },
      withChanges(file ? await photos(file.id) : {}),
    );
    throw new Error(`${reason(error)} ${t("store.downloaded", { file: name })}`, { cause: error });
  }
}

/**
 * Deletes a board, and also its drafts, which would otherwise bring it back.
 * @type {((id: string) => Promise<void>) | null}
 */
export const remove = async (id) => {
  for (const [key, draft] of await entries("drafts")) {
    if (draft.file?.id === id) await put("drafts", key, null);
  }
  await transact(["boards", "photos"], "readwrite", async (...stores) =>
    stores.forEach((store) => store.delete(id)),
  );
  // A full store must still let the user delete.
  await put("removed", id, true).catch(() => {});
};

/** @param {string} kind Such as "drafts" or "games". @param {string} key @returns {Promise<any>} */
export const get = async (kind, key) =>
  inMemory[kind]?.get(key) ?? (await read("entries", (store) => store.get([kind, key]))) ?? null;

/** @param {string} kind @returns {Promise<[string, any][]>} */
export async function entries(kind) {
  const range = IDBKeyRange.bound([kind], [kind, []]);
  /** @type {[string, any][]} */
  const kept = await transact(["entries"], "readonly", async (store) => {
    const keys = /** @type {string[][]} */ (await result(store.getAllKeys(range)));
    const values = await result(store.getAll(range));
    return keys.map(([, key], index) => /** @type {[string, any]} */ ([key, values[index]]));
  }).catch(() => []);
  return [...new Map([...kept, ...(inMemory[kind] ?? [])])];
}

/**
 * Stores a value, or removes the entry if it is null.
 * @param {string} kind
 * @param {string} key
 * @param {unknown} value
 */
export async function put(kind, key, value) {
  const held = (inMemory[kind] ??= new Map());
  try {
    await transact(["entries"], "readwrite", async (store) =>
      value === null ? store.delete([kind, key]) : store.put(value, [kind, key]),
    );
    held.delete(key);
  } catch (error) {
    if (value === null) return void held.delete(key);
    const told = held.has(key);
    held.set(key, value);
    if (!told) throw notStoredError(error);
  }
}
