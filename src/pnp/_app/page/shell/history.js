// Defines the steps of Undo and Redo. Each says what to restore, and what it expects to find.

/** @import { Draft } from "./types.js" */

/**
 * A change of values. If the board's text is no longer `after`, the core takes back only the
 * values in which the two texts differ. A change of size also restores the draft's `uncut`.
 * A removed card or character takes its picture along, in `photo`.
 * @typedef {{before: string, after: string, uncut?: string, photo?: PictureStep}} TextStep
 */

/**
 * A change of one picture. `before` is a data URL, or empty, and `after` is a fingerprint.
 * @typedef {{picture: string, before: string, after: number}} PictureStep
 */

/** @typedef {TextStep | PictureStep} Step */

const MOST_STEPS = 100;
/** One list of steps has at most this many characters, since a browser's storage is small. */
const MOST_CHARACTERS = 1_200_000;

/** Returns the FNV-1a hash of a picture's data URL. @param {string} [picture] */
export function fingerprint(picture = "") {
  let hash = 0x811c9dc5;
  for (let at = 0; at < picture.length; at++) {
    hash = Math.imul(hash ^ picture.charCodeAt(at), 0x01000193);
  }
  return hash;
}

/**
 * Adds a step, and forgets the oldest ones for which there is no room.
 * @param {Step[]} steps
 * @param {Step} step
 */
export function pushed(steps, step) {
  const kept = [step];
  let room = MOST_CHARACTERS;
  for (const older of steps.slice(1 - MOST_STEPS).reverse()) {
    room -= older.before.length + String(older.after).length;
    room -= ("photo" in older && older.photo?.before.length) || 0;
    if (room < 0) break;
    kept.unshift(older);
  }
  return kept;
}

/**
 * Converts the history of an earlier version, which stored whole texts, into steps.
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
