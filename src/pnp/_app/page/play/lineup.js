// Who sits where, and beginning a game with them.

import { board } from "../shell/board.js";
import { ask, work } from "../shell/core.js";
import { adoptGames, gamesOf, identityOf, ownership } from "../shell/identity.js";
import { randomName, update } from "../shell/state.js";
import { recordButton } from "./live.js";
import { field, go, keep, play } from "./state.js";

/** @import { Entry, Lineup } from "./types.js" */

export const lineup = () => /** @type {Lineup} */ (play.lineup);
export const playerCounts = () => Object.keys(field().tables).map(Number);

/** @param {number} players @returns {Lineup} */
export function usualLineup(players) {
  const { chairs } = field().tables[players];
  return {
    players,
    seats: chairs.map((chair) => chair.usual ?? 1),
    roles: chairs.map(({ roles }, seat) => roles[seat % roles.length].id),
  };
}

/** Load the games on this board, whatever its name and its text were when they began. */
export async function loadGames() {
  const [open, { signal }] = [board(), play];
  await adoptGames(open, open.view.layout);
  const games = await gamesOf(await identityOf(open));
  signal?.throwIfAborted();
  update(play, { games });
}

/** Whether a lineup can sit down at this board as it is now. @param {Lineup} [lineup] */
function fits(lineup) {
  const chairs = lineup && !lineup.printed && field().tables[lineup.players]?.chairs;
  return chairs && [lineup.seats, lineup.roles].every((each) => each?.length === chairs.length);
}

/** Load the board's games, and offer the seats of the latest. */
export async function loadLobby() {
  await loadGames();
  const latest = play.games.map(([, entry]) => entry.lineup).find(fits);
  update(play, { lineup: latest ?? usualLineup(field().usualPlayers) });
}

/** @returns {Entry} */
const newEntry = () => ({
  text: play.entry?.text ?? board().draft.text,
  game: field().game,
  name: field().name,
  time: Date.now(),
});

/** @param {Lineup} chosen @param {object} [record] To play on from. */
export async function start(chosen, record) {
  if (play.busy) return;
  if (chosen.seats.every((player) => typeof player === "string")) return botsGame();
  const [key, entry] = [randomName(), newEntry()];
  update(play, { busy: true });
  try {
    const body = { text: entry.text, ...chosen, record };
    const { sealed } = await ask("play-start", body, play.signal);
    const owner = await ownership(board());
    await keep(key, { ...entry, ...owner, lineup: chosen, sealed, round: 1 }, recordButton);
    go(`game/${key}`);
  } finally {
    update(play, { busy: false });
  }
}

/** Only the latest record that is not of the user's own game is kept. @param {object} record */
export async function watchRecord(record, instead = false) {
  await keep("record", { ...newEntry(), record });
  go("watch/record", instead);
}

/** @param {boolean} [isUsual] With equal bots, and not those that the user chose. */
export async function botsGame(isUsual = false) {
  const seats = lineup().seats.map((player) =>
    typeof player === "string" && !isUsual ? player : field().usualLevel,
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
