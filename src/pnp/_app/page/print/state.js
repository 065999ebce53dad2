// Holds Print's part of the state, and asks the core for its previews and downloads.

import { printable } from "../shell/artwork.js";
import { boardFields, board, photos } from "../shell/board.js";
import { ask, work } from "../shell/core.js";
import { download, fromBase64, stem } from "../shell/files.js";
import { effect, part, pause, report, state, update } from "../shell/state.js";
import { areRecalled, choices, recall } from "./choices.js";

/**
 * @typedef {(job: string, body: object, signal: AbortSignal) => Promise<{name: string, content:
 * BlobPart}>} Maker
 */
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

export const TYPING_PAUSE = 200; // The core is asked after this many ms without a change.

export const print = part("print", {
  form: /** @type {Form | null} */ (null),
  count: 0,
  pages: /** @type {string[]} */ ([]),
  report: /** @type {{warnings: string[], instructions: string[]} | null} */ (null),
  /** Why the kit cannot be made, and the message for each field that is at fault. */
  refusal: "",
  refused: /** @type {Record<string, string>} */ ({}),
  /** The page that is shown large, from 1. */
  enlarged: 0,
  /** The request to the core whose answer is to be downloaded. */
  wanted: /** @type {{name: string, body: object, make: Maker} | null} */ (null),
});

/** @param {string} name */
export const chosen = (name) =>
  choices.kit[name] ?? (name === "lang" ? state.lang : (print.form?.usual[name] ?? ""));

/** Returns the picked parts and pieces, without any that the kit no longer has. */
export function picked() {
  const { parts = [], pieces = [] } = print.form ?? {};
  const offered = new Map([...parts, ...pieces]);
  return choices.only.filter((name) => offered.has(name));
}

/** Returns the fields that every request of the Print screen carries. */
export function printRequest() {
  const { id, view } = board();
  return {
    ...boardFields(),
    bundled: id.startsWith("b:") ? id.slice(2) : "",
    stem: stem(view.layout?.name ?? ""),
    options: { ...choices.kit, lang: chosen("lang"), only: picked() },
  };
}

/** Adds the board's pictures to a request. @param {object} body */
export const withPhotos = async (body) => ({ ...body, photos: await printable(photos()) });

/** @type {Maker} */
async function makeAsJob(job, body, signal) {
  const { name, content } = await work(job, await withPhotos(body), signal);
  return { name, content: fromBase64(content) };
}

/** @type {Maker} */
async function makeAtOnce(question, body, signal) {
  const { name, content } = await ask(question, body, signal);
  return { name, content: fromBase64(content) };
}

/** @param {string} name The core's job. @param {object} [more] @param {Maker} [make] */
export function startDownload(name, more, make = makeAsJob) {
  if (!print.wanted)
    update(print, { wanted: { name, body: { ...printRequest(), ...more }, make } });
}

export const downloadCalibration = () => startDownload("print-calibration", {}, makeAtOnce);

/**
 * Fetches the preview. A refusal stays in sight until the next answer, so the form does not jump.
 * @param {AbortSignal} signal
 */
async function drawPages(signal) {
  signal.onabort = () => update(print, { pages: [], report: null, enlarged: 0 });
  if (print.form) await pause(TYPING_PAUSE, signal);
  update(print, { form: await ask("print-form", printRequest(), signal) });
  try {
    const body = await withPhotos(printRequest());
    const remarks = await work("print-pages", body, signal, ({ page, count }) =>
      update(print, page ? { pages: [...print.pages, page] } : { count, refusal: "", refused: {} }),
    );
    update(print, { report: remarks });
  } catch (error) {
    const { fields } = await ask("print-refusals", printRequest(), signal);
    update(print, { refusal: /** @type {Error} */ (error).message, refused: fields });
  }
}

/** Keeps the preview in step with the choices, and makes the download that was asked for. */
export function keepPreviewing() {
  const { draft, view } = board();
  const { wanted } = print;
  if (!view.legal) return;
  recall();
  if (!areRecalled()) {
    const blank = { form: null, count: 0, refusal: "", refused: {} };
    return effect("print board", [state.board], async () => update(print, blank));
  }
  effect("pages", [draft, state.lang, JSON.stringify([choices.kit, choices.only])], drawPages);
  if (!wanted) return;
  effect("download", [wanted], async (signal) => {
    const done = () => print.wanted === wanted && update(print, { wanted: null });
    signal.onabort = done;
    try {
      const { name, content } = await wanted.make(wanted.name, wanted.body, signal);
      download(name, content);
    } catch (error) {
      // It is reported here, since `done` ends the effect, and with it the reporting of its errors.
      if (!signal.aborted) report(error);
    }
    done();
  });
}
