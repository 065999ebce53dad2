// Holds Design's part of the state, and queues its edits.

import { board, boardFields } from "../shell/board.js";
import { save } from "../shell/board-file.js";
import { commitText } from "../shell/changes.js";
import { ask } from "../shell/core.js";
import { isUnsaved } from "../shell/drafts.js";
import { enqueue, part, state, update } from "../shell/state.js";
import { t } from "../shell/words.js";

/** @import { Board, Field, Frame, Layout } from "../shell/types.js" */

/**
 * What stands in a field while it differs from the board: still being typed, on its way, or refused.
 * @typedef {{value: string, label: string, sent: boolean, accepted: boolean, error: string}} Typed
 */

const fresh = () => ({
  of: /** @type {Board | null} */ (null),
  tab: "board",
  tool: "",
  /** The palette keeps room for the most tools that it has held, so the form below stays put. */
  mostTools: 0,
  zoomed: false,
  storey: 0,
  /** The id of the section whose dialog is open, and of a new one that is to be brought into view. */
  open: "",
  made: /** @type {string | undefined} */ (""),
  /** Pawns and games are for this many players. 0 means the usual number. */
  players: 0,
  /** A rule is being set for this many players. 0 means any number. */
  scope: 0,
  typed: /** @type {Record<string, Typed>} */ ({}),
  /** The cell that has the keyboard, and the first cell of a stroke made in two taps. */
  cursor: 0,
  anchor: -1,
  /** The stroke under way, and the edge under the pointer. */
  touched: /** @type {number[]} */ ([]),
  edge: /** @type {number[] | null} */ (null),
  /** The problem under the pointer. */
  hoveredProblem: -1,
  /** These are the steps by which Fix it reached this text. */
  fixed: { text: "", steps: /** @type {string[]} */ ([]) },
});

export const design = part("design", fresh());

export function forgetOtherBoard() {
  if (design.of !== state.board) update(design, { ...fresh(), of: state.board });
  if (!board().view.layout) return;
  design.mostTools = Math.max(design.mostTools, tools().length);
  // What was typed for something that is gone could never be mended.
  for (const key of Object.keys(design.typed)) {
    const has = (/** @type {Field} */ { id }) => key.startsWith(`${id}@`);
    if (!layout().groups.some(({ fields }) => fields.some(has))) delete design.typed[key];
  }
}

export const layout = () => /** @type {Layout} */ (board().view.layout);

export const players = () =>
  layout().players.includes(design.players) ? design.players : layout().usualPlayers;

/** Returns a section for each storey. A board without storeys has one. */
export const storeys = () => layout().groups.filter(({ frame }) => frame);

export const storey = () => Math.min(design.storey, storeys().length - 1);

/** Returns the part of the grid that is shown. */
export const frame = () => /** @type {Frame} */ (storeys()[storey()].frame);

/** @param {number} cell @returns {[number, number]} */
export const xy = (cell) => [cell % layout().width, Math.floor(cell / layout().width)];

/** @param {number} cell @param {Frame | null} [within] */
export function isInFrame(cell, within = frame()) {
  const [[x, y], { left = 0, top = 0, width = 0, height = 0 }] = [xy(cell), within ?? {}];
  return x >= left && y >= top && x < left + width && y < top + height;
}

/** @param {number} cell */
export const storeyOf = (cell) => storeys().findIndex((each) => isInFrame(cell, each.frame));

/** Tells whether a tool or a section belongs with the storey shown. @param {{storeys: number[]}} it */
export const isOnStorey = (it) => !it.storeys.length || it.storeys.includes(storey());

export const tools = () =>
  layout()
    .tools.filter((tool) => !tool.players.length || tool.players.includes(players()))
    .filter(isOnStorey);

export const tool = () => tools().find(({ id }) => id === design.tool) ?? tools()[0];

let editsWaiting = 0;

/**
 * Queues a change to the board, which counts as unsaved from now on.
 * @param {() => Promise<void>} step
 */
export function queued(step) {
  editsWaiting++;
  return enqueue(() => step().finally(() => editsWaiting--));
}

/** "Saved" is said only if no change is left in the draft, in a field or in the queue. */
export function saveStatus() {
  const { id, draft } = board();
  const isPending = editsWaiting > 0 || Object.values(design.typed).some((each) => !each.accepted);
  if (isPending) return t("app.not-saved");
  return id.startsWith("b:") ? "" : t(isUnsaved(draft) ? "app.not-saved" : "design.saved");
}

/**
 * Makes one change, and shows a storey that it adds. Call this only from a queued step.
 * @param {object} change
 * @param {string} [group]
 */
export async function apply(change, group) {
  const before = storeys().length;
  await commitText(
    await ask("edit", { ...boardFields(), uncut: board().draft.uncut, ...change }),
    group,
  );
  if (storeys().length > before) update(design, { storey: before, anchor: -1 });
}

/** @param {object} change */
export function edit(change) {
  update(state, { error: "" });
  return queued(() => apply(change));
}

export const fix = () =>
  queued(async () => {
    const answer = await ask("fix", boardFields());
    await commitText(answer);
    update(design, { fixed: { text: board().draft.text, steps: answer.steps } });
  });

/** @param {Field} field */
export const scopeOf = (field) => (design.scope in field.by_players ? design.scope : 0);

/** @param {Field} field */
const keyOf = (field) => `${field.id}@${scopeOf(field)}`;

/** @param {Field} field @returns {Typed | undefined} */
export const typedIn = (field) => design.typed[keyOf(field)];

/** @param {Field} field */
export const valueOf = (field) =>
  typedIn(field)?.value ?? field.by_players[scopeOf(field)] ?? field.value;

/** @param {Field} field @param {string} value */
export function type(field, value) {
  const error = typedIn(field)?.error ?? "";
  design.typed[keyOf(field)] = { value, label: field.label, sent: false, accepted: false, error };
  update();
}

/** @param {string} key @param {boolean} staysAsTyped */
function send(key, staysAsTyped) {
  const [typed, [field, scope]] = [design.typed[key], key.split("@")];
  if (!typed || typed.sent) return;
  typed.sent = true;
  enqueue(async () => {
    if (design.typed[key]?.sent && design.typed[key] !== typed) return; // A later value is queued.
    try {
      await apply({ field, value: typed.value, players: Number(scope) }, key);
      update(typed, { accepted: true, error: "" });
      if (design.typed[key] === typed && !staysAsTyped) delete design.typed[key];
    } catch (error) {
      update(typed, { error: /** @type {Error} */ (error).message });
    }
  });
}

/**
 * Sends a field's value. Text stays as it was typed, with its last space, until the field is left.
 * @param {Field} field
 */
export const commit = (field) => send(keyOf(field), field.longest > 0);

/** @param {Field} field */
export function leave(field) {
  const key = keyOf(field);
  commit(field);
  const typed = design.typed[key];
  if (typed)
    enqueue(() => typed.accepted && design.typed[key] === typed && delete design.typed[key]);
}

/** Sends every field and saves the board. A refused value stays in its field, and is reported. */
export async function saveAll() {
  for (const key of Object.keys(design.typed)) send(key, false);
  await save();
  const refused = Object.values(design.typed).find(({ error }) => error);
  if (!refused || !state.news) return;
  const error = t("design.saved-but", { field: refused.label, reason: refused.error });
  update(state, { news: "", error });
}
