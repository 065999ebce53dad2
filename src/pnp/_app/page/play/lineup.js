// Keeps the lineup, which says who plays each seat, and starts a game with it.

import * as storage from "../host/storage.js";
import { board } from "../shell/board.js";
import { ask, work } from "../shell/core.js";
import { adoptGames, gamesOf, identityOf, ownership } from "../shell/identity.js";
import { randomName, update } from "../shell/state.js";
import { recordButton } from "./live.js";
import { rungOf } from "./score.js";
import { boardInfo, go, storeGame, play } from "./state.js";

/** @import { Lineup, SavedGame, StoredDeal } from "./types.js" */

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

const hasBot = (/** @type {Lineup} */ { seats }) => seats.some((each) => typeof each === "string");

/**
 * Returns the lineup of whoever last played at a table, on screen or with the app as their deck.
 * @param {Lineup[]} lineups The newest comes first.
 * @returns {Promise<Lineup>}
 */
async function latestAtTable(lineups) {
  const people = lineups.find((each) => !hasBot(each));
  const peopleTime = play.games.find(([, saved]) => saved.lineup === people)?.[1].time ?? 0;
  /** @type {StoredDeal | null} */
  const deal = await storage.get("deals", await identityOf(board()));
  const dealt = deal?.lineup && deal.time > peopleTime && fits(deal.lineup) && deal.lineup;
  const players = lineups[0]?.players ?? boardInfo().usualPlayers;
  return { ...(dealt || people || tableLineup(players)), printed: true };
}

/**
 * Loads the board's games, and offers the lineup of the latest one that suits this screen.
 * @param {string} place The rest of the screen's address, which is empty for the lobby.
 */
export async function loadLobby(place) {
  await loadGames();
  const lineups = play.games.flatMap(([, { lineup }]) => (lineup && fits(lineup) ? [lineup] : []));
  const isAgainstApp = place === "table" && boardInfo().hasHiddenSeat;
  if (["table", "deck", "score"].includes(place) && !isAgainstApp)
    return update(play, { lineup: await latestAtTable(lineups) });
  const onPaper = isAgainstApp && lineups.find((each) => each.printed && hasBot(each));
  const usual = { ...usualLineup(boardInfo().usualPlayers), names: lineups[0]?.names };
  update(play, { lineup: onPaper || (lineups.find((each) => !each.printed) ?? usual) });
}

/** @returns {SavedGame} */
const newSavedGame = () => ({
  text: play.saved?.text ?? board().draft.text,
  game: boardInfo().game,
  name: boardInfo().name,
  time: Date.now(),
  rungTime: Date.now(),
});

/** Returns the appearance of each seat's role, where the board has it. @param {Lineup} lineup */
export const castOf = ({ players, roles }) =>
  roles.map((role, seat) => {
    const { seatOptions } =
      boardInfo().setups[players] ?? boardInfo().setups[boardInfo().usualPlayers];
    return (seatOptions[seat] ?? seatOptions[0]).roles.find(({ id }) => id === role)?.appearance;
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
    const game = {
      ...saved,
      ...owner,
      ...scored,
      lineup: chosen,
      cast: castOf(chosen),
      sealed,
      round: 1,
    };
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
