// Holds what the user has chosen on the Print screen, and remembers it for each board.

import * as storage from "../host/storage.js";
import { board } from "../shell/board.js";
import { identityOf } from "../shell/identity.js";
import { printer } from "../shell/paper-size.js";
import { effect, part, report, state, update } from "../shell/state.js";

/** @typedef {Record<string, string | boolean>} Values */

const defaults = () => ({
  /** The kit's options. One that is missing has its default value. */
  kit: /** @type {Values} */ ({ paper: printer.paper }),
  /** The parts and pieces to print. The list is empty for the whole kit. */
  only: /** @type {string[]} */ ([]),
  /** The options for an export to a virtual table. */
  exporting: /** @type {Values} */ ({}),
});

export const choices = part("print choices", {
  ...defaults(),
  /** The board whose choices these are. They are stored under its `identity`. */
  board: /** @type {import("../shell/types.js").Board | null} */ (null),
  identity: "",
});

/** Tells whether the open board's choices have been loaded. */
export const areRecalled = () => choices.board === state.board;

/** Loads the open board's choices. A copy of a bundled board starts with those of the original. */
export function recall() {
  const open = board();
  effect("print choices", [open], async (signal) => {
    const identity = await identityOf(open);
    const own = await storage.get("print", identity);
    const kept = own ?? (open.draft.origin ? await storage.get("print", open.draft.origin) : null);
    signal.throwIfAborted();
    update(choices, { ...defaults(), ...kept, board: open, identity });
  });
}

/** Changes the choices and stores them. @param {Partial<ReturnType<typeof defaults>>} changes */
export function remember(changes) {
  update(choices, changes);
  const { identity, kit, only, exporting } = choices;
  storage.put("print", identity, { kit, only, exporting }).catch(report);
}
