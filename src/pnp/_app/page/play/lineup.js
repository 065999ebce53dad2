// Keeps the lineup, which says who plays each seat, and starts a game with it.

import { board } from "../shell/board.js";
import { ask, work } from "../shell/core.js";
import { adoptGames, gamesOf, identityOf, ownership } from "../shell/identity.js";
import { randomName, update } from "../shell/state.js";
import { recordButton } from "./live.js";
import { rungOf } from "./score.js";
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

/** Returns a lineup of people at a printed board. @param {number} players @returns {Lineup} */
export function tableLineup(players) {
  const seats = boardInfo().setups[players].seatOptions.map(({ isHidden }) => (isHidden ? 2 : 1));
  return { ...usualLineup(players), seats, printed: true };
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
  const seatOptions = lineup && boardInfo().setups[lineup.players]?.seatOptions;
  return (
    seatOptions &&
    [lineup.seats, lineup.roles].every((each) => each?.length === seatOptions.length) &&
    seatOptions.every(({ roles }, seat) => roles.some(({ id }) => id === lineup.roles[seat]))
  );
}

/**
 * Loads the board's games, and offers the lineup of the latest one.
 * @param {boolean} isAtTable Whether to look at results from the table, or at games on screen.
 */
export async function loadLobby(isAtTable) {
  await loadGames();
  const alike = play.games.filter(([, saved]) =>
    isAtTable ? saved.result : !saved.lineup?.printed,
  );
  const latest = alike.map(([, saved]) => saved.lineup).find(fits);
  const usual = isAtTable ? tableLineup : usualLineup;
  update(play, { lineup: latest ?? usual(boardInfo().usualPlayers) });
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
    await loadGames();
    const scored = record ? { isFromRecord: true } : { rung: rungOf(chosen) };
    const body = { text: saved.text, ...chosen, ...scored, record };
    const { sealed } = await ask("play-start", body, play.signal);
    const owner = await ownership(board());
    const game = { ...saved, ...owner, ...scored, lineup: chosen, sealed, round: 1 };
    await storeGame(key, game, recordButton);
    go(`game/${key}`);
  } finally {
    update(play, { busy: false });
  }
}

/** Saves the result of a game that the lineup has played at its table. @param {string} winner */
export async function saveResult(winner) {
  if (play.busy) return;
  update(play, { busy: true });
  try {
    await loadGames();
    const game = { ...newSavedGame(), ...(await ownership(board())), lineup: lineup() };
    await storeGame(randomName(), { ...game, rung: rungOf(lineup()), result: { winner } });
    await loadGames();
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
