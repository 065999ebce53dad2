// Print's part of the state, and the work that it asks of the core.

import { about, board, photos } from "../shell/board.js";
import { ask, work } from "../shell/core.js";
import { download, fromBase64, stem } from "../shell/files.js";
import { effect, part, pause, report, state, update } from "../shell/state.js";

/** @typedef {(job: string, body: object, signal: AbortSignal) => Promise<{name: string, content: BlobPart}>} Maker */
/** @typedef {{players: number[], usual: number}} Exports */
/**
 * @typedef {object} Form
 * @property {Record<string, [string, string][]>} choices
 * @property {boolean} lacking Whether some choices need the installed program, and are left out.
 * @property {Record<string, string>} usual
 * @property {[string, string][]} parts
 * @property {string[]} extras Parts that print only when they are asked for.
 * @property {[string, string][]} pieces
 * @property {Exports} exports
 */

const CALM = 200; // ms without a change before the pages are drawn
const ON_LETTER = /-(US|CA|MX|PH)$/; // countries

export const print = part("print", {
  form: /** @type {Form | null} */ (null),
  /** What she has chosen; the rest is as usual. */
  chosen: /** @type {Record<string, string | boolean>} */ (
    ON_LETTER.test(navigator.language) ? { paper: "letter" } : {}
  ),
  /** Parts and pieces; none for the whole kit. */
  only: /** @type {string[]} */ ([]),
  count: 0,
  pages: /** @type {string[]} */ ([]),
  report: /** @type {{warnings: string[], instructions: string[]} | null} */ (null),
  refusal: "",
  /** The page that is shown large, from 1. */
  enlarged: 0,
  /** The question to the core whose answer is to be downloaded. */
  wanted: /** @type {{name: string, body: object, make: Maker} | null} */ (null),
});

/** @param {string} name */
export const chosen = (name) =>
  print.chosen[name] ?? (name === "lang" ? state.lang : (print.form?.usual[name] ?? ""));

/** @param {string} name @param {string | boolean} value */
export const choose = (name, value) =>
  update(print, { chosen: { ...print.chosen, [name]: value } });

function order() {
  const { id, view } = board();
  return {
    ...about(),
    bundled: id.startsWith("b:") ? id.slice(2) : "",
    stem: stem(view.layout?.name ?? ""),
    photos: photos(),
    options: { ...print.chosen, lang: chosen("lang"), only: print.only },
  };
}

/** @type {Maker} */
async function whole(job, body, signal) {
  const { name, content } = await work(job, body, signal);
  return { name, content: fromBase64(content) };
}

/** @param {string} name Of the core's job. @param {object} [more] @param {Maker} [make] */
export const startDownload = (name, more, make = whole) =>
  update(print, { wanted: { name, body: { ...order(), ...more }, make } });

/** @param {AbortSignal} signal */
async function drawPages(signal) {
  signal.onabort = () => update(print, { pages: [], report: null, refusal: "", enlarged: 0 });
  await pause(CALM, signal);
  try {
    const remarks = await work("print-pages", order(), signal, ({ page, count }) =>
      update(print, page ? { pages: [...print.pages, page] } : { count }),
    );
    update(print, { report: remarks });
  } catch (error) {
    signal.throwIfAborted();
    update(print, { refusal: /** @type {Error} */ (error).message });
  }
}

export function keepUp() {
  const { draft, view } = board();
  const { wanted } = print;
  if (!view.legal) return;
  effect("print board", [state.board], async () => update(print, { only: [], count: 0 }));
  effect("print form", [draft.text, state.lang], async (signal) =>
    update(print, { form: await ask("print-form", about(), signal) }),
  );
  effect("pages", [draft, state.lang, print.chosen, print.only.join()], drawPages);
  if (!wanted) return;
  effect("download", [wanted], async (signal) => {
    const done = () => print.wanted === wanted && update(print, { wanted: null });
    signal.onabort = done;
    try {
      const { name, content } = await wanted.make(wanted.name, wanted.body, signal);
      download(name, content);
    } catch (error) {
      // Here, since `done` ends the effect, and with it the reporting of its errors.
      if (!signal.aborted) report(error);
    }
    done();
  });
}
