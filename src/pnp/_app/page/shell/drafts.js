// Which draft a tab works on. It holds a lock on its own, so no two tabs share one.

import * as shelf from "../host/shelf.js";
import { randomName, state } from "./state.js";

/** @import { Draft, Saved } from "./types.js" */

const HANDOVER = 300; // ms, for the page before a reload to let go
const SAVED_DRAFTS = 8; // kept for their undo history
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
  return { text, past: [], future: [], file, photos: {}, uncut: "", time: Date.now() };
}

/** @param {Draft} draft */
export const isUnsaved = ({ text, file, photos }) =>
  !file?.version || text !== file.text || Object.keys(photos).length > 0;

/** The newest first. @returns {Promise<[string, Draft][]>} */
export async function all() {
  return (await shelf.entries("drafts")).sort(([, a], [, b]) => b.time - a.time);
}

export async function newId() {
  const id = `d:${randomName()}`;
  await claim(id);
  const saved = (await all()).filter(([, draft]) => !isUnsaved(draft));
  for (const [old] of saved.slice(SAVED_DRAFTS)) await shelf.put("drafts", old, null);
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
    return bundled ? { id, draft: fresh(bundled.text) } : null;
  }
  const draft = await shelf.get("drafts", id);
  return draft && { id: (await claim(id)) ? id : await newId(), draft };
}
