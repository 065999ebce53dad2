// Holds the Play screen's part of the app's state, and stores its games and settings.

import * as storage from "../host/storage.js";
import { address } from "../shell/router.js";
import { part, report, update } from "../shell/state.js";
import { knows } from "../shell/words.js";

/** @import { BoardInfo, EventView, Lineup, Live, SavedGame } from "./types.js" */
/** @import { StoredDeal, Deck, Scene, Snapshot, Standing, Tap, Watched } from "./types.js" */

/** Returns the part of the state that is reset when the address changes, secrets included. */
export const initialState = () => ({
  /** The rest was loaded for this route, language and board. */
  opened: "",
  signal: /** @type {AbortSignal | undefined} */ (undefined),
  boardInfo: /** @type {BoardInfo | null} */ (null),
  games: /** @type {[string, SavedGame][]} */ ([]),
  lineup: /** @type {Lineup | null} */ (null),
  key: "",
  saved: /** @type {SavedGame | null} */ (null),
  live: /** @type {(Snapshot & Live) | null} */ (null),
  watched: /** @type {(Snapshot & Watched) | null} */ (null),
  /** This event is being animated. */
  frame: /** @type {{scene: Scene, event: EventView, spinning: boolean} | null} */ (null),
  busy: false,
  interrupting: false,
  /** These are the taps so far, when an action takes several. */
  chosen: /** @type {Tap[]} */ ([]),
  pointed: /** @type {Tap | null} */ (null),
  /** This cell of the screen reader's grid has the focus, or had it last. */
  focusedCell: 0,
  /** This request waits while the page asks who makes it. */
  asked: /** @type {((asker: number) => unknown) | null} */ (null),
  running: false,
  zoom: /** @type {boolean | null} */ (null),
  dialog: "",
  records: /** @type {any[]} */ ([]),
  spins: /** @type {{count: number, latest: number[]}} */ ({ count: 0, latest: [] }),
  deck: /** @type {(StoredDeal & Deck) | null} */ (null),
  standing: /** @type {Standing | null} */ (null),
  /** These are the players' names as they are being typed, with any spaces at their ends. */
  typedNames: /** @type {string | null} */ (null),
});

export const play = part("play", {
  ...initialState(),
  settings: {
    teach: true,
    learnt: /** @type {string[]} */ ([]),
    aloud: false,
    fast: false,
    map: false,
  },
});

export const boardInfo = () => /** @type {BoardInfo} */ (play.boardInfo);
export const snapshot = () => /** @type {Snapshot} */ (play.live ?? play.watched);
export const scene = () => play.frame?.scene ?? snapshot().scene;
export const isPrinted = () => Boolean(play.live?.printed ?? play.saved?.lineup?.printed);

/**
 * Returns the id of an entry in the `screen` section of the game's catalogue.
 * @param {string} key
 */
export const gameTextId = (key) => `${boardInfo().game}.screen.${key}`;

/** Tells whether the game has a screen to use beside a printed board. Its catalogue names it. */
export const helpsAtPrintedBoard = () => knows(gameTextId("printed"));

/**
 * Goes to another address within the Play screen.
 * @param {string} rest
 * @param {boolean} [instead] This leaves no step for the browser's Back button.
 */
export const go = (rest, instead = false) =>
  location[instead ? "replace" : "assign"](address("play", undefined, rest));

/** @param {Partial<typeof play.settings>} changes */
export function changeSettings(changes) {
  update(play, { settings: { ...play.settings, ...changes } });
  storage.put("play", "settings", play.settings).catch(() => {});
}

/**
 * These games could not be stored. They last until the page closes.
 * @type {Map<string, SavedGame>}
 */
const unstored = new Map();

/**
 * @param {string} key
 * @param {SavedGame} saved
 * @param {import("../shell/state.js").Remedy} [remedy]
 */
export async function storeGame(key, saved, remedy) {
  try {
    await storage.put("games", key, saved);
    unstored.delete(key);
  } catch (error) {
    if (!unstored.has(key)) report(error, remedy);
    unstored.set(key, saved);
  }
}

/** @param {string} key @returns {Promise<SavedGame | null>} */
export const storedGame = async (key) => unstored.get(key) ?? (await storage.get("games", key));
