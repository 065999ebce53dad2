// Which draft a tab works on. It holds a lock on its own, so no two tabs share one.

import * as shelf from "../host/shelf.js";
import { randomName, state } from "./state.js";

/** @import { Draft, Saved } from "./types.js" */

const HANDOVER = 300; // ms, for the page before a reload to let go
const SAVED_DRAFTS = 8; // kept for their undo history
const SAVED_LENGTH = 600_000; // characters: the older a saved draft, the smaller it must be to stay
let held = { id: "", release: () => {} };

/** @param {string} id @returns {Promise<boolean>} */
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
      .request(`pnp/${id}`, { signal: AbortSignal.timeout(HANDOVER) }, hold)
      .catch(() => answer(false));
  });
}

/** @param {string} text @param {Saved | null} [file] @returns {Draft} */
export function fresh(text, file = null) {
  const identity = randomName();
  return { text, past: [], future: [], file, photos: {}, uncut: "", time: Date.now(), identity };
}

/** @param {Draft} draft */
export const isUnsaved = ({ text, file, photos }) =>
  !file?.version || text !== file.text || Object.keys(photos).length > 0;

/** An earlier version stored drafts without an identity. @param {string} id @param {Draft} draft */
const identified = (id, draft) => ({ ...draft, identity: draft.identity ?? id });

/** The newest first. @returns {Promise<[string, Draft][]>} */
export async function all() {
  const stored = (await shelf.entries("drafts")).sort(([, a], [, b]) => b.time - a.time);
  return stored.map(([id, draft]) => [id, identified(id, draft)]);
}

export const unsaved = async () => (await all()).filter(([, draft]) => isUnsaved(draft));

/** Throw a draft away, and leave word for the tab that may have it open. @param {string} id */
export async function discard(id) {
  await shelf.put("drafts", id, null);
  await shelf.put("discarded", id, true).catch(() => {});
}

/** Whether the user threw this draft away, and has not changed it since. @param {string} id */
export const isDiscarded = async (id) =>
  Boolean(await shelf.get("discarded", id)) && !(await shelf.get("drafts", id));

export async function newId() {
  const id = `d:${randomName()}`;
  await claim(id);
  const saved = (await all()).filter(([, draft]) => !isUnsaved(draft));
  for (const [index, [old, draft]] of saved.entries()) {
    if (index >= SAVED_DRAFTS || JSON.stringify(draft).length * index > SAVED_LENGTH) {
      await shelf.put("drafts", old, null);
    }
  }
  return id;
}

/** @param {string} file */
async function ofFile(file) {
  const earlier = (await all()).filter(([, draft]) => draft.file?.id === file);
  earlier.sort(([, a], [, b]) => Number(isUnsaved(b)) - Number(isUnsaved(a)));
  for (const [id, draft] of earlier) if (await claim(id)) return { id, draft };
  const saved = await shelf.look(file);
  if (saved.error) throw new Error(saved.error);
  return saved.text === null ? null : { id: `f:${file}`, draft: fresh(saved.text, saved) };
}

/**
 * The draft for a board's id. That of another tab is copied.
 * @param {string} id
 * @returns {Promise<{id: string, draft: Draft} | null>}
 */
export async function find(id) {
  if (id.startsWith("f:")) return ofFile(id.slice(2));
  if (id.startsWith("b:")) {
    const bundled = state.catalogue.bundled.find((each) => each.id === id.slice(2));
    return bundled ? { id, draft: { ...fresh(bundled.text), origin: id } } : null;
  }
  const draft = await shelf.get("drafts", id);
  return draft && { id: (await claim(id)) ? id : await newId(), draft: identified(id, draft) };
}
