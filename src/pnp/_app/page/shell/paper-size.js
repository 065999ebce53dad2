// Remembers whether this user's printer takes A4 or Letter.

import { part, update } from "./state.js";

const KEPT_AS = "pnp.paper";
const LETTER_LOCALES = /-(US|CA|MX|PH)$/; // These countries print on Letter paper.

function recalled() {
  try {
    const kept = localStorage.getItem(KEPT_AS);
    if (kept === "a4" || kept === "letter") return kept;
  } catch {
    // Storage is off: the browser's country will do.
  }
  return LETTER_LOCALES.test(navigator.language) ? "letter" : "a4";
}

export const printer = part("printer", { paper: /** @type {string} */ (recalled()) });

/** @param {string} paper */
export function choosePaper(paper) {
  update(printer, { paper });
  try {
    localStorage.setItem(KEPT_AS, paper);
  } catch {
    // The choice lasts until the page closes.
  }
}
