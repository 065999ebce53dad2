// Holds the Print screen's state, and asks the core for its previews and downloads.

import { printable } from "../shell/artwork.js";
import { boardFields, board, photos } from "../shell/board.js";
import { ask, work } from "../shell/core.js";
import { download, fromBase64, stem } from "../shell/files.js";
import { effect, part, pause, report, state, update } from "../shell/state.js";
import { areRecalled, choices, recall } from "./choices.js";

/**
 * Asks the core for a file to download.
 * @typedef {(job: string, body: object, signal: AbortSignal) => Promise<{name: string, content:
 * BlobPart}>} Maker
 */
/**
 * The numbers of players for which the game can be exported, and the default number.
 * @typedef {{players: number[], usual: number}} Exports
 */
/**
 * What the Print form offers for this board. Each pair is a value and its label.
 * @typedef {object} Form
 * @property {Record<string, [string, string][]>} choices
 * @property {boolean} lacking Whether some choices need the installed program, and are left out.
 * @property {Record<string, string>} usual The default value of each option.
 * @property {[string, string][]} parts
 * @property {string[]} extras Parts that print only when they are asked for.
 * @property {[string, string][]} pieces
 * @property {Exports} exports
 * @property {import("../shell/types.js").KitKind[]} kits
 */

export const TYPING_PAUSE = 200; // The core is asked after this many ms without a change.

export const print = part("print", {
  form: /** @type {Form | null} */ (null),
  /** The kit's number of pages. `pages` holds the previews that have arrived so far. */
  count: 0,
  pages: /** @type {string[]} */ ([]),
  /** The pages and minutes of each kind of kit, with the chosen options. */
  costs: /** @type {import("../shell/types.js").KitCosts} */ ({}),
  report: /** @type {{warnings: string[], instructions: string[], estimate: string} | null} */ (
    null
  ),
  /** Why the kit cannot be made, and the message for each field that is at fault. */
  refusal: "",
  refused: /** @type {Record<string, string>} */ ({}),
  /** The number of the page that is enlarged, from 1. It is 0 if none is. */
  enlarged: 0,
  /** The request to the core whose answer is to be downloaded. */
  wanted: /** @type {{name: string, body: object, make: Maker} | null} */ (null),
});

/** Returns the user's choice for an option, or else its default. @param {string} name */
export const chosen = (name) =>
  choices.kit[name] ?? (name === "lang" ? state.lang : (print.form?.usual[name] ?? ""));

export const isQuick = () => choices.kit.quick === true;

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

/**
 * Asks for a download, unless one is under way. `keepPreviewing` then makes it.
 * @param {string} name The core's job.
 * @param {object} [more] Fields to add to the request.
 * @param {Maker} [make]
 */
export function startDownload(name, more, make = makeAsJob) {
  if (!print.wanted)
    update(print, { wanted: { name, body: { ...printRequest(), ...more }, make } });
}

export const downloadCalibration = () => startDownload("print-calibration", {}, makeAtOnce);

/**
 * Fetches the preview. A refusal stays in sight until the next answer, so the form does not jump.
 * @param {AbortSignal} signal
 */
async function fetchPreview(signal) {
  signal.onabort = () => update(print, { pages: [], report: null, enlarged: 0 });
  if (print.form) await pause(TYPING_PAUSE, signal);
  update(print, { form: await ask("print-form", printRequest(), signal) });
  try {
    const body = await withPhotos(printRequest());
    const remarks = await work("print-pages", body, signal, ({ page, count, costs }) => {
      if (count) update(print, { count, refusal: "", refused: {} });
      if (page) update(print, { pages: [...print.pages, page] });
      if (costs) update(print, { costs: { ...print.costs, ...costs } });
    });
    update(print, { report: remarks });
  } catch (error) {
    const { fields } = await ask("print-refusals", printRequest(), signal);
    update(print, { refusal: /** @type {Error} */ (error).message, refused: fields });
  }
}

/**
 * Declares the effects that keep the preview up to date and make the download that was asked for.
 * It is called on each render of the Print screen.
 */
export function keepPreviewing() {
  const { draft, view } = board();
  const { wanted } = print;
  if (!view.legal) return;
  recall();
  if (!areRecalled()) {
    const blank = { form: null, count: 0, costs: {}, refusal: "", refused: {} };
    return effect("print board", [state.board], async () => update(print, blank));
  }
  effect("pages", [draft, state.lang, JSON.stringify([choices.kit, choices.only])], fetchPreview);
  if (!wanted) return;
  effect("download", [wanted], async (signal) => {
    const done = () => print.wanted === wanted && update(print, { wanted: null });
    signal.onabort = done;
    try {
      const { name, content } = await wanted.make(wanted.name, wanted.body, signal);
      download(name, content);
    } catch (error) {
      // `done` aborts this effect, and `effect` ignores errors after that. So it is reported here.
      if (!signal.aborted) report(error);
    }
    done();
  });
}
