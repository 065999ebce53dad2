// Finds the draft that a tab works on. Each tab holds a lock on its draft, so no two share one.

import * as storage from "../host/storage.js";
import { randomName, state } from "./state.js";

/** @import { Draft, SavedBoard } from "./types.js" */

const LOCK_WAIT_MS = 300; // After a reload, the old page has this long to release its lock.
const SAVED_DRAFTS = 8; // This many saved drafts are kept, for their undo history.
/** A saved draft is dropped if its length times its rank by age exceeds this many characters. */
const SAVED_LENGTH = 600_000;
let held = { id: "", release: () => {} };

/**
 * Takes the lock on a draft in place of the one that is held. Returns false if another tab has it.
 * @param {string} id
 * @returns {Promise<boolean>}
 */
function claim(id) {
  if (id === held.id || !navigator.locks) return Promise.resolve(true);
  return new Promise((answer) => {
    const hold = () =>
      new Promise((release) => {
        held.release();
        held = { id, release: () => release(null) };
        answer(true);
      });
    navigator.locks
      .request(`pnp/${id}`, { signal: AbortSignal.timeout(LOCK_WAIT_MS) }, hold)
      .catch(() => answer(false));
  });
}

/** @param {string} text @param {SavedBoard | null} [file] @returns {Draft} */
export function fresh(text, file = null) {
  const identity = randomName();
  return { text, past: [], future: [], file, photos: {}, uncut: "", time: Date.now(), identity };
}

/** @param {Draft} draft */
export const isUnsaved = ({ text, file, photos }) =>
  !file?.version || text !== file.text || Object.keys(photos).length > 0;

/** An earlier version stored drafts without an identity. @param {string} id @param {Draft} draft */
const identified = (id, draft) => ({ ...draft, identity: draft.identity ?? id });

/** Lists the drafts with their ids, the newest first. @returns {Promise<[string, Draft][]>} */
export async function all() {
  const stored = (await storage.entries("drafts")).sort(([, a], [, b]) => b.time - a.time);
  return stored.map(([id, draft]) => [id, identified(id, draft)]);
}

export const unsaved = async () => (await all()).filter(([, draft]) => isUnsaved(draft));

/** Throws a draft away, and leaves a note for a tab that may have it open. @param {string} id */
export async function discard(id) {
  await storage.put("drafts", id, null);
  await storage.put("discarded", id, true).catch(() => {});
}

/**
 * Tells whether the user threw this draft away, and has not changed it since.
 * @param {string} id
 */
export const isDiscarded = async (id) =>
  Boolean(await storage.get("discarded", id)) && !(await storage.get("drafts", id));

/** Returns a locked id for a new draft, and drops old saved drafts to make room. */
export async function newId() {
  const id = `d:${randomName()}`;
  await claim(id);
  const saved = (await all()).filter(([, draft]) => !isUnsaved(draft));
  for (const [index, [old, draft]] of saved.entries()) {
    if (index >= SAVED_DRAFTS || JSON.stringify(draft).length * index > SAVED_LENGTH) {
      await storage.put("drafts", old, null);
    }
  }
  return id;
}

/** Returns a draft of this file that no other tab has, or else a new one. @param {string} file */
async function ofFile(file) {
  const earlier = (await all()).filter(([, draft]) => draft.file?.id === file);
  earlier.sort(([, a], [, b]) => Number(isUnsaved(b)) - Number(isUnsaved(a)));
  for (const [id, draft] of earlier) if (await claim(id)) return { id, draft };
  const saved = await storage.look(file);
  if (saved.error) throw new Error(saved.error);
  return saved.text === null ? null : { id: `f:${file}`, draft: fresh(saved.text, saved) };
}

/**
 * Returns the draft for a board's id. If another tab has that draft, this tab gets a copy.
 * @param {string} id
 * @returns {Promise<{id: string, draft: Draft} | null>}
 */
export async function find(id) {
  if (id.startsWith("f:")) return ofFile(id.slice(2));
  if (id.startsWith("b:")) {
    const bundled = state.catalogue.bundled.find((each) => each.id === id.slice(2));
    return bundled ? { id, draft: { ...fresh(bundled.text), origin: id } } : null;
  }
  const draft = await storage.get("drafts", id);
  return draft && { id: (await claim(id)) ? id : await newId(), draft: identified(id, draft) };
}
