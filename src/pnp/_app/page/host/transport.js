// The way to the core on the local host. Another host puts its own file in this one's place.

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
