// Holds what the user has chosen on the Print screen, and remembers it for each board.

import * as storage from "../host/storage.js";
import { board } from "../shell/board.js";
import { identityOf } from "../shell/identity.js";
import { effect, part, report, state, update } from "../shell/state.js";

/** @typedef {Record<string, string | boolean>} Values */

const ON_LETTER = /-(US|CA|MX|PH)$/; // These countries print on Letter paper.

const usual = () => ({
  /** The kit's options. One that is missing has its usual value. */
  kit: /** @type {Values} */ (ON_LETTER.test(navigator.language) ? { paper: "letter" } : {}),
  /** The parts and pieces to print. The list is empty for the whole kit. */
  only: /** @type {string[]} */ ([]),
  exporting: /** @type {Values} */ ({}),
});

export const choices = part("print choices", {
  ...usual(),
  /** The choices belong to this board. */
  board: /** @type {import("../shell/types.js").Board | null} */ (null),
  identity: "",
});

export const areRecalled = () => choices.board === state.board;

/** Loads the open board's choices. A copy of a bundled board starts with those of the original. */
export function recall() {
  const open = board();
  effect("print choices", [open], async (signal) => {
    const identity = await identityOf(open);
    const own = await storage.get("print", identity);
    const kept = own ?? (open.draft.origin ? await storage.get("print", open.draft.origin) : null);
    signal.throwIfAborted();
    update(choices, { ...usual(), ...kept, board: open, identity });
  });
}

/** @param {Partial<ReturnType<typeof usual>>} changes */
export function remember(changes) {
  update(choices, changes);
  const { identity, kit, only, exporting } = choices;
  storage.put("print", identity, { kit, only, exporting }).catch(report);
}
