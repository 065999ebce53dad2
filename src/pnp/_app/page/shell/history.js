// The steps that Undo and Redo take. Each says what to restore, and what it expects to find.

/** @import { Draft } from "./types.js" */

/**
 * A change of values. If the board's text is no longer `after`, the core takes back only the
 * values in which the two texts differ. A change of size also restores the draft's `uncut`.
 * @typedef {{before: string, after: string, uncut?: string}} TextStep
 */

/**
 * A change of one picture. `before` is a data URL, or empty, and `after` is a fingerprint.
 * @typedef {{picture: string, before: string, after: number}} PictureStep
 */

/** @typedef {TextStep | PictureStep} Step */

const STEPS = 100;
const LENGTH = 1_200_000; // Characters in one list of steps, since a browser's store is small.

/** A number that tells pictures apart (FNV-1a). @param {string} [picture] */
export function fingerprint(picture = "") {
  let hash = 0x811c9dc5;
  for (let at = 0; at < picture.length; at++) {
    hash = Math.imul(hash ^ picture.charCodeAt(at), 0x01000193);
  }
  return hash;
}

/**
 * Add a step, and forget the oldest ones for which there is no room.
 * @param {Step[]} steps
 * @param {Step} step
 */
export function pushed(steps, step) {
  const kept = [step];
  let room = LENGTH;
  for (const older of steps.slice(1 - STEPS).reverse()) {
    room -= older.before.length + String(older.after).length;
    if (room < 0) break;
    kept.unshift(older);
  }
  return kept;
}

/**
 * Earlier versions stored the history as whole texts. Each text and its neighbour make a step.
 * @param {Draft} draft
 * @returns {Draft}
 */
export function upgraded(draft) {
  /** @param {any[]} steps @returns {Step[]} */
  const paired = (steps) =>
    steps.map((step, index) =>
      typeof step === "string" ? { before: step, after: steps[index + 1] ?? draft.text } : step,
    );
  return { ...draft, past: paired(draft.past), future: paired(draft.future) };
}
