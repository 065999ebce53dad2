// Sends requests to the core on the static site. It runs in a worker, which is restarted if it
// fails.

import { report, state, update } from "../shell/state.js";
import { t } from "../shell/words.js";

/** A failed download is retried after these many milliseconds. The last delay repeats. */
const RETRIES = [2000, 5000, 15_000];

/** @type {Worker | null} */
let worker = null;
/**
 * Holds a callback for each request that waits for its answer, in order.
 * @type {((text: string | null) => void)[]}
 */
const pending = [];
let isAwaitingRetry = false;

/** @param {{trouble: string, detail?: string}} news */
const inWords = ({ trouble, detail = "" }) => t(`site.${trouble}`, { detail });

/** @param {{trouble: string, detail?: string}} news */
function dropWorker(news) {
  worker?.terminate();
  worker = null;
  const unreachable = news.trouble === "not-downloaded";
  update(state, { loaded: 1, unreachable });
  if (unreachable) {
    isAwaitingRetry = true;
    setTimeout(start, RETRIES.length > 1 ? RETRIES.shift() : RETRIES[0]);
  } else {
    report(inWords(news));
  }
  const text = unreachable ? null : JSON.stringify({ error: inWords(news) });
  for (const tell of pending.splice(0)) tell(text);
}

/** @param {MessageEvent} event */
function onMessage({ data }) {
  if (data.trouble) return dropWorker(data);
  if ("loaded" in data) return update(state, { loaded: data.loaded, unreachable: false });
  const failed = data.text.startsWith('{"trouble"');
  pending.shift()?.(failed ? JSON.stringify({ error: inWords(JSON.parse(data.text)) }) : data.text);
}

export function start() {
  if (worker) return;
  isAwaitingRetry = false;
  update(state, { loaded: 0 });
  const { platform, maxTouchPoints } = navigator;
  const name = JSON.stringify({ lang: state.lang, device: { platform, maxTouchPoints } });
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
  worker.onmessage = onMessage;
  worker.onerror = ({ message }) =>
    dropWorker({ trouble: message ? "failed" : "not-downloaded", detail: message });
}

/**
 * @param {string} name
 * @param {string} body JSON.
 * @returns {Promise<string | null>} JSON, or null if the core cannot be reached just now.
 */
export async function send(name, body) {
  if (isAwaitingRetry) return null;
  start();
  worker?.postMessage({ name, body });
  return new Promise((tell) => pending.push(tell));
}
