// Sends requests to the core on the local host. The static site replaces this file with its own.

import { state } from "../shell/state.js";

/**
 * @param {string} name
 * @param {string} body JSON.
 * @returns {Promise<string | null>} JSON, or null if the core cannot be reached just now.
 */
export async function send(name, body) {
  const request = { method: "POST", headers: { "Accept-Language": state.lang }, body };
  try {
    return await (await fetch(`_private/core/${name}`, request)).text();
  } catch {
    return null;
  }
}
