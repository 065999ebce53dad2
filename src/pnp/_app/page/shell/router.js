// Follows the address. It is "#/" for home, or "#/PLACE/BOARD" with anything more that the screen
// wants, where PLACE names the screen. Any other fragment is a link that carries a board.

import { board, openAsNew } from "./board.js";
import { open } from "./board-file.js";
import { ask } from "./core.js";
import * as drafts from "./drafts.js";
import { adoptGames } from "./identity.js";
import { enqueue, report, state, update } from "./state.js";
import { t } from "./words.js";

/** @import { Opening, Place } from "./types.js" */

/** @type {Place[]} */
export const PLACES = ["design", "play", "print"];
const LONGEST_LINK = 400_000; // This is more characters than the largest board needs.
/** @type {Opening} */
export let opening;

/** @param {Place} place @param {string} [id] @param {string} [rest] */
export function address(place, id = state.board?.id ?? "", rest = "") {
  if (place === "home") return "#/";
  return `#/${place}/${encodeURIComponent(id).replace("%3A", ":")}${rest && `/${rest}`}`;
}

/** Opens a text as a new board. @param {() => Promise<string>} getText @param {Place} [place] */
export const startBoard = (getText, place = "design", rest = "") =>
  enqueue(async () => {
    await openAsNew(await getText());
    location.hash = address(place, board().id, rest);
  });

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return "";
  }
}

/**
 * A linked board becomes a draft of its own, unless the user has that very board already. The link
 * gives way to the board's address, so that a reload or Back does not open it again.
 */
function followLink() {
  const { hash } = location;
  update(state.route, { ready: false });
  enqueue(async () => {
    let next = address("home");
    try {
      const { text, place, rest } = await ask("open-link", { link: hash.slice(0, LONGEST_LINK) });
      if (location.hash !== hash) return;
      const same = (await drafts.all()).find(([, draft]) => draft.text === text);
      if (!same) await openAsNew(text);
      next = address(place, same?.[0], rest);
    } finally {
      if (location.hash === hash) location.replace(next);
    }
  });
}

function follow() {
  if (/^#[^/]/.test(location.hash)) return followLink();
  const [, name, encoded = "", ...rest] = location.hash.split("/");
  const [place, id] = [PLACES.find((each) => each === name), decoded(encoded)];
  update(state.route, { ready: state.route.ready && id === state.board?.id });
  // Home does not wait for the queue, which may be waiting for the core.
  if (!place) return update(state.route, { place: "home", rest: "", ready: true });
  const { hash } = location;
  enqueue(async () => {
    let found = false;
    try {
      const isNew = id !== state.board?.id;
      found = !isNew || (await open(id));
      if (!found) throw new Error(t("app.no-board"));
      if (isNew) await adoptGames(board(), board().view.layout).catch(report);
    } finally {
      if (location.hash === hash) arrive(found ? place : "home", rest.join("/"));
    }
  });
}

/** @param {Place} place @param {string} rest */
function arrive(place, rest) {
  if (place !== state.route.place) scrollTo(0, 0);
  update(state.route, { place, rest, ready: true });
}

/** Updates the address when a board's id changes with its first edit, so that a reload finds it. */
export function keepAddress() {
  const { place, rest, ready } = state.route;
  const wanted = address(place, undefined, rest);
  const id = decoded(location.hash.split("/")[2] ?? "");
  const moved = place === "home" ? id !== "" : id !== state.board?.id;
  if (ready && !state.waiting && moved && location.hash === followed) {
    history.replaceState(null, "", (followed = wanted));
  }
}

let followed = "";

/** @param {Opening} first */
export function startRouting(first) {
  opening = first;
  if (!location.hash) history.replaceState(null, "", address(first.place, first.board));
  const onAddress = () => {
    followed = location.hash;
    follow();
  };
  addEventListener("hashchange", onAddress);
  onAddress();
}
