// Changes the open board's text and pictures, and undoes and redoes those changes.

import {
  abandonedPhotos,
  board,
  boardFields,
  copyBundled,
  photos,
  translatedName,
  updateDraft,
  viewOf,
} from "./board.js";
import { ask } from "./core.js";
import { fingerprint, pushed } from "./history.js";
import { enqueue, report } from "./state.js";
import { t } from "./words.js";

/** @import { PictureStep, Step, TextStep } from "./history.js" */
/** @import { Draft, View } from "./types.js" */

/**
 * Makes this the board's text. Changes in a row that share a `group`, such as the letters of a
 * name, are undone together. Call this only from a queued step.
 * @param {{text: string, view?: View, uncut?: string}} change
 * @param {string} [group]
 */
export async function commitText({ text, view, uncut }, group = "") {
  if (text === board().draft.text) return;
  if (translatedName(board().id)) {
    const base = board().draft.text;
    await copyBundled();
    text = (await ask("merge", { base, mine: text, theirs: board().draft.text })).mine;
    view = undefined;
  }
  const { draft } = board();
  const past = [...draft.past];
  const begun = group && group === board().group ? past.pop() : null;
  const start = begun ?? { before: draft.text, ...(uncut !== undefined && { uncut: draft.uncut }) };
  const [abandoned] = abandonedPhotos(view);
  const { changes = {}, opposite: photo = null } = abandoned ? withPhoto(abandoned, "") : {};
  const step = /** @type {TextStep} */ ({ ...start, after: text, ...(photo && { photo }) });
  board().group = group;
  await updateDraft(
    { ...changes, text, uncut: uncut ?? draft.uncut, past: pushed(past, step), future: [] },
    view,
  );
}

/** @typedef {{changes: Partial<Draft>, opposite: Step | null, kept: string[]}} Reversal */

/**
 * Returns the changes to the draft that set a picture, and the step that would undo them.
 * @param {string} name
 * @param {string} photo
 * @returns {Reversal}
 */
function withPhoto(name, photo) {
  const { draft, savedPhotos } = board();
  const before = photos()[name] ?? "";
  const changes = {
    photos: { ...draft.photos, [name]: photo },
    replaced: { [name]: fingerprint(savedPhotos[name]), ...draft.replaced },
  };
  if (photo === (savedPhotos[name] ?? "")) {
    delete changes.photos[name];
    delete changes.replaced[name];
  }
  const opposite = before === photo ? null : { picture: name, before, after: fingerprint(photo) };
  return { changes, opposite, kept: [] };
}

/** @param {string} name @param {string} photo Empty to remove it. */
export const setPhoto = (name, photo) =>
  enqueue(async () => {
    const { changes, opposite } = withPhoto(name, photo);
    if (!opposite) return;
    await copyBundled();
    board().group = "";
    await updateDraft({ ...changes, past: pushed(board().draft.past, opposite), future: [] });
  });

/** @param {PictureStep} step @returns {Reversal} */
const revertPicture = ({ picture, before, after }) =>
  fingerprint(photos()[picture]) === after
    ? withPhoto(picture, before)
    : { changes: {}, opposite: null, kept: [t("clash.photo")] };

/** @param {TextStep} step @returns {Promise<Reversal>} */
async function revertText({ before, after, uncut, photo }) {
  const { draft } = board();
  const { text, kept } =
    draft.text === after
      ? { text: before, kept: [] }
      : await ask("revert", { ...boardFields(), before, after, saved: draft.file?.text ?? "" });
  if (text === draft.text) return { changes: {}, opposite: null, kept };
  // A picture that was added here has been undone already, so one that is left came from elsewhere.
  const mayAbandon = !photo && Object.keys(photos()).length > 0;
  if (mayAbandon && abandonedPhotos(await viewOf(board().id, { ...draft, text })).length)
    return { changes: {}, opposite: null, kept: [t("clash.photo")] };
  const picture = photo && revertPicture(photo);
  const opposite = {
    ...(picture?.opposite && { photo: /** @type {PictureStep} */ (picture.opposite) }),
    before: draft.text,
    after: text,
    ...(uncut !== undefined && { uncut: draft.uncut }),
  };
  return { changes: { ...picture?.changes, text, uncut: uncut ?? draft.uncut }, opposite, kept };
}

/**
 * Undoes or redoes one step. What was changed elsewhere is never taken back.
 * @param {"past" | "future"} from
 * @param {"past" | "future"} to
 */
function moveInHistory(from, to) {
  return enqueue(async () => {
    const { draft } = board();
    /** @type {Step | undefined} */
    const step = draft[from].at(-1);
    if (!step) return;
    board().group = "";
    const { changes, opposite, kept } =
      "picture" in step ? revertPicture(step) : await revertText(step);
    const steps = opposite ? pushed(draft[to], opposite) : draft[to];
    await updateDraft({ ...changes, [from]: draft[from].slice(0, -1), [to]: steps });
    if (kept.length) report(t("clash.kept", { fields: kept.join(t("language.comma")) }));
  });
}

export const undo = () => moveInHistory("past", "future");
export const redo = () => moveInHistory("future", "past");
