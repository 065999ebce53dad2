// The way to the core on the static host: a worker, which is started again if it is lost.

import { report, state, update } from "../shell/state.js";
import { t } from "../shell/words.js";

const RETRIES = [2000, 5000, 15_000]; // ms after a download has failed; the last repeats

/** @type {Worker | null} */
let worker = null;
/** Those who wait for an answer, in order. @type {((text: string | null) => void)[]} */
const askers = [];
let isResting = false;

/** @param {{trouble: string, detail?: string}} news */
const inWords = ({ trouble, detail = "" }) => t(`site.${trouble}`, { detail });

/** @param {{trouble: string, detail?: string}} news */
function lose(news) {
  worker?.terminate();
  worker = null;
  const unreachable = news.trouble === "not-downloaded";
  update(state, { loaded: 1, unreachable });
  if (unreachable) {
    isResting = true;
    setTimeout(start, RETRIES.length > 1 ? RETRIES.shift() : RETRIES[0]);
  } else {
    report(inWords(news));
  }
  const text = unreachable ? null : JSON.stringify({ error: inWords(news) });
  for (const tell of askers.splice(0)) tell(text);
}

/** @param {MessageEvent} event */
function hear({ data }) {
  if (data.trouble) return lose(data);
  if ("loaded" in data) return update(state, { loaded: data.loaded, unreachable: false });
  const failed = data.text.startsWith('{"trouble"');
  askers.shift()?.(failed ? JSON.stringify({ error: inWords(JSON.parse(data.text)) }) : data.text);
}

export function start() {
  if (worker) return;
  isResting = false;
  update(state, { loaded: 0 });
  const { platform, maxTouchPoints } = navigator;
  const name = JSON.stringify({ lang: state.lang, device: { platform, maxTouchPoints } });
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
  worker.onmessage = hear;
  worker.onerror = ({ message }) =>
    lose({ trouble: message ? "failed" : "not-downloaded", detail: message });
}

/**
 * @param {string} name
 * @param {string} body JSON.
 * @returns {Promise<string | null>} JSON, or null if the core cannot be reached just now.
 */
export async function send(name, body) {
  if (isResting) return null;
  start();
  worker?.postMessage({ name, body });
  return new Promise((tell) => askers.push(tell));
}
