// Holds the page's state, the queue of changes to the open board, and the running effects.

/** @import { Board, Catalogue, Place } from "./types.js" */
/** @typedef {() => import("./dom.js").Child} Remedy */

export const state = {
  catalogue: /** @type {Catalogue} */ ({ languages: {}, games: [], bundled: [], papers: [] }),
  lang: "",
  /** `ready` is true once the board in the address is open. The screen interprets `rest`. */
  route: { place: /** @type {Place} */ ("home"), rest: "", ready: false },
  board: /** @type {Board | null} */ (null),
  /** This many steps are in the queue. */
  waiting: 0,
  /** How much of the core has loaded, from 0 to 1, on a host that has to load it. */
  loaded: 1,
  unreachable: false,
  /** An error stays until the user's next action; good news fades, and never replaces it. */
  error: "",
  /** A button that goes with one error. */
  remedy: { error: "", button: /** @type {Remedy | undefined} */ (undefined) },
  news: "",
  /** @type {Record<string, object>} */
  screens: {},
};

/**
 * Registers a screen's own part of the state, and returns it.
 * @template {object} T
 * @param {string} name
 * @param {T} initial
 */
export const part = (name, initial) => (state.screens[name] = initial);

let render = () => {};
let isRenderDue = false;

/** @param {() => void} listener */
export function onChange(listener) {
  render = listener;
  update();
}

/**
 * Changes a part of the state, if one is given, and schedules a render.
 * @template {object} T
 * @param {T} [target]
 * @param {Partial<T>} [changes]
 */
export function update(target, changes) {
  if (target) Object.assign(target, changes);
  if (isRenderDue) return;
  isRenderDue = true;
  queueMicrotask(() => {
    isRenderDue = false;
    render();
  });
}

/**
 * Shows an error to the user, with an optional button that helps. A cancellation is not shown.
 * @param {unknown} error
 * @param {Remedy} [button]
 */
export function report(error, button) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  const text = error instanceof Error ? error.message : String(error);
  update(state, { error: text, remedy: { error: text, button } });
}

/** @param {string} news @param {number} [ms] How long it stays. */
export function announce(news, ms = 3000) {
  update(state, { news });
  setTimeout(() => state.news === news && update(state, { news: "" }), ms);
}

let queue = Promise.resolve();

/**
 * Runs `step` once every earlier step has ended, so that it starts from what they left.
 * @param {() => unknown} step
 */
export function enqueue(step) {
  update(state, { waiting: state.waiting + 1 });
  queue = queue
    .then(step)
    .then(() => {}, report)
    .finally(() => update(state, { waiting: state.waiting - 1 }));
  return queue;
}

/** @type {Map<string, {inputs: unknown[], stop: AbortController, wanted: boolean}>} */
const running = new Map();

/**
 * Runs `work` once for these inputs. Call it from a screen's `effects`. The signal is aborted when
 * an input changes, or when a render no longer asks for the effect.
 * @param {string} name
 * @param {unknown[]} inputs
 * @param {(signal: AbortSignal) => Promise<unknown>} work
 */
export function effect(name, inputs, work) {
  const old = running.get(name);
  if (old && inputs.every((input, index) => input === old.inputs[index])) {
    old.wanted = true;
    return;
  }
  old?.stop.abort();
  const stop = new AbortController();
  running.set(name, { inputs, stop, wanted: true });
  work(stop.signal).catch((error) => stop.signal.aborted || report(error));
}

/**
 * Calls `declare`, and aborts each running effect that it did not ask for again.
 * @param {() => void} declare
 */
export function settleEffects(declare) {
  for (const each of running.values()) each.wanted = false;
  declare();
  for (const [name, each] of running) {
    if (each.wanted) continue;
    each.stop.abort();
    running.delete(name);
  }
}

/** @param {number} ms @param {AbortSignal} [signal] */
export async function pause(ms, signal) {
  await new Promise((resolve) => setTimeout(resolve, ms));
  signal?.throwIfAborted();
}

export const randomName = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
