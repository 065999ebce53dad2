// Asking the core, which knows all the rules.

import { send } from "../host/transport.js";
import { pause, randomName, state, update } from "./state.js";

const RETRY = 400; // ms

/**
 * While the core is out of reach the question waits, so that nothing is lost. A refusal is
 * thrown as an error whose message is for the user.
 * @param {string} name
 * @param {object} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(name, body, signal) {
  for (;;) {
    const text = await send(name, JSON.stringify({ lang: state.lang, ...body }));
    if (state.unreachable !== (text === null)) update(state, { unreachable: text === null });
    signal?.throwIfAborted();
    if (text !== null) {
      const answer = JSON.parse(text);
      if (answer.error) throw new Error(answer.error);
      return answer;
    }
    await pause(RETRY, signal);
  }
}

/**
 * Long work, a slice at a time. Changes to the board go first.
 * @param {string} name
 * @param {object} body
 * @param {AbortSignal} signal
 * @param {(step: any) => void} [onProgress]
 * @returns {Promise<any>}
 */
export async function work(name, body, signal, onProgress) {
  const job = randomName();
  try {
    for (;;) {
      const { progress, result } = await ask(name, { ...body, job }, signal);
      for (const step of progress) onProgress?.(step);
      if (result) return result;
      while (state.waiting) await pause(10, signal);
    }
  } finally {
    if (signal.aborted) send("cancel", JSON.stringify({ job }));
  }
}
