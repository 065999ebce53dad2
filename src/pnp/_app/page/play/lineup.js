// Keeps the lineup, which says who plays each seat, and starts a game with it.

import { board } from "../shell/board.js";
import { ask, work } from "../shell/core.js";
import { adoptGames, gamesOf, identityOf, ownership } from "../shell/identity.js";
import { randomName, update } from "../shell/state.js";
import { recordButton } from "./live.js";
import { boardInfo, go, storeGame, play } from "./state.js";

/** @import { Lineup, SavedGame } from "./types.js" */

export const lineup = () => /** @type {Lineup} */ (play.lineup);
export const playerCounts = () => Object.keys(boardInfo().setups).map(Number);

/** @param {number} players @returns {Lineup} */
export function usualLineup(players) {
  const { seatOptions } = boardInfo().setups[players];
  return {
    players,
    seats: seatOptions.map((options) => options.usual ?? 1),
    roles: seatOptions.map(({ roles }, seat) => roles[seat % roles.length].id),
  };
}

/** Loads the games on this board, whatever its name and its text were when they began. */
export async function loadGames() {
  const [open, { signal }] = [board(), play];
  await adoptGames(open, open.view.layout);
  const games = await gamesOf(await identityOf(open));
  signal?.throwIfAborted();
  update(play, { games });
}

/** Returns whether a lineup can be used on this board as it is now. @param {Lineup} [lineup] */
function fits(lineup) {
  const seatOptions = lineup && !lineup.printed && boardInfo().setups[lineup.players]?.seatOptions;
  return (
    seatOptions && [lineup.seats, lineup.roles].every((each) => each?.length === seatOptions.length)
  );
}

/** Loads the board's games, and offers the lineup of the latest one. */
export async function loadLobby() {
  await loadGames();
  const latest = play.games.map(([, saved]) => saved.lineup).find(fits);
  update(play, { lineup: latest ?? usualLineup(boardInfo().usualPlayers) });
}

/** @returns {SavedGame} */
const newSavedGame = () => ({
  text: play.saved?.text ?? board().draft.text,
  game: boardInfo().game,
  name: boardInfo().name,
  time: Date.now(),
});

/**
 * Starts a game.
 * @param {Lineup} chosen
 * @param {object} [record] The game continues from this.
 */
export async function start(chosen, record) {
  if (play.busy) return;
  if (chosen.seats.every((player) => typeof player === "string")) return botsGame();
  const [key, saved] = [randomName(), newSavedGame()];
  update(play, { busy: true });
  try {
    const body = { text: saved.text, ...chosen, record };
    const { sealed } = await ask("play-start", body, play.signal);
    const owner = await ownership(board());
    await storeGame(key, { ...saved, ...owner, lineup: chosen, sealed, round: 1 }, recordButton);
    go(`game/${key}`);
  } finally {
    update(play, { busy: false });
  }
}

/**
 * Opens a record that is not one of the user's own games. Only the latest such record is stored.
 * @param {object} record
 */
export async function watchRecord(record, instead = false) {
  await storeGame("record", { ...newSavedGame(), record });
  go("watch/record", instead);
}

/**
 * Lets bots play a game, and then shows it.
 * @param {boolean} [isUsual] All bots have the usual level, whatever the user chose.
 */
export async function botsGame(isUsual = false) {
  const seats = lineup().seats.map((player) =>
    typeof player === "string" && !isUsual ? player : boardInfo().usualLevel,
  );
  const body = { text: board().draft.text, ...lineup(), seats };
  update(play, { running: true });
  try {
    const { record } = await work("play-bots", body, /** @type {AbortSignal} */ (play.signal));
    await watchRecord(record, isUsual);
  } catch (error) {
    update(play, { running: false });
    throw error;
  }
}
