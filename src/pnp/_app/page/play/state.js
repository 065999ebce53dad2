// The Play screen's part of the state, and what of it is kept on the shelf.

import * as shelf from "../host/shelf.js";
import { address } from "../shell/router.js";
import { part, report, update } from "../shell/state.js";

/** @import { Deed, Entry, Field, Lineup, Live, Scene, Story, Tap, Watched } from "./types.js" */

/** All that goes when the address changes, secrets among it. */
export const unopened = () => ({
  /** The route and language for which the rest was loaded. */
  opened: "",
  signal: /** @type {AbortSignal | undefined} */ (undefined),
  field: /** @type {Field | null} */ (null),
  games: /** @type {[string, Entry][]} */ ([]),
  lineup: /** @type {Lineup | null} */ (null),
  key: "",
  entry: /** @type {Entry | null} */ (null),
  live: /** @type {(Story & Live) | null} */ (null),
  watched: /** @type {(Story & Watched) | null} */ (null),
  /** The deed that is being seen to happen. */
  frame: /** @type {{scene: Scene, deed: Deed, spinning: boolean} | null} */ (null),
  busy: false,
  interrupting: false,
  /** The taps so far of an action that takes several. */
  chosen: /** @type {Tap[]} */ ([]),
  pointed: /** @type {Tap | null} */ (null),
  /** The cell of the described grid that has the focus, or had it last. */
  explored: 0,
  /** The request that waits while the page asks who makes it. */
  asked: /** @type {((asker: number) => unknown) | null} */ (null),
  running: false,
  zoom: /** @type {boolean | null} */ (null),
  dialog: "",
  records: /** @type {any[]} */ ([]),
  spins: /** @type {{count: number, latest: number[]}} */ ({ count: 0, latest: [] }),
});

export const play = part("play", {
  ...unopened(),
  settings: { teach: true, learnt: /** @type {string[]} */ ([]), fast: false, map: false },
});

export const field = () => /** @type {Field} */ (play.field);
export const story = () => /** @type {Story} */ (play.live ?? play.watched);
export const scene = () => play.frame?.scene ?? story().scene;
export const isPrinted = () => Boolean(play.live?.printed ?? play.entry?.lineup?.printed);

/** A key of the game's own words. @param {string} key */
export const ofGame = (key) => `${field().game}.screen.${key}`;

/** @param {string} rest @param {boolean} [instead] Leave no step for the browser's Back. */
export const go = (rest, instead = false) =>
  location[instead ? "replace" : "assign"](address("play", undefined, rest));

/** @param {Partial<typeof play.settings>} changes */
export function prefer(changes) {
  update(play, { settings: { ...play.settings, ...changes } });
  shelf.put("play", "settings", play.settings).catch(() => {});
}

/** What the shelf refused. It lasts until the page closes. @type {Map<string, Entry>} */
const unkept = new Map();

/** @param {string} key @param {Entry} entry @param {import("../shell/state.js").Remedy} [remedy] */
export async function keep(key, entry, remedy) {
  try {
    await shelf.put("games", key, entry);
    unkept.delete(key);
  } catch (error) {
    if (!unkept.has(key)) report(error, remedy);
    unkept.set(key, entry);
  }
}

/** @param {string} key @returns {Promise<Entry | null>} */
export const kept = async (key) => unkept.get(key) ?? (await shelf.get("games", key));
