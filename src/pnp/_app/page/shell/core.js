// Sends requests to the core, the Python code that knows all the rules.

import { send } from "../host/transport.js";
import { pause, randomName, state, update } from "./state.js";

const RETRY = 400; // The page waits this many milliseconds before it tries again.

/**
 * Repeats an attempt until the host can be reached, so that no request is lost.
 * @template T
 * @param {() => Promise<T | null>} attempt Null if it did not get through.
 * @param {AbortSignal} [signal]
 */
export async function retrying(attempt, signal) {
  for (;;) {
    const answer = await attempt();
    if (state.unreachable !== (answer === null)) update(state, { unreachable: answer === null });
    signal?.throwIfAborted();
    if (answer !== null) return answer;
    await pause(RETRY, signal);
  }
}

/**
 * Sends one request and returns its answer. A refusal is thrown, with a message for the user.
 * @param {string} name
 * @param {object} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(name, body, signal) {
  const question = JSON.stringify({ lang: state.lang, ...body });
  const answer = JSON.parse(await retrying(() => send(name, question), signal));
  if (answer.error) throw new Error(answer.error);
  return answer;
}

/**
 * Runs a long job in the core, one time slice for each request. Changes to the board go first.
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
