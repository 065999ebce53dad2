// Works out the score of the people in a lineup, and their rung on the handicap ladder.
//
// Both come from the board's saved games, so an undo, a removal or a backup needs no other care.
// A result from the table is saved as a game without any moves.

import { board } from "../shell/board.js";
import { ask } from "../shell/core.js";
import { effect, state, update } from "../shell/state.js";
import { boardInfo, play, storeGame, storedGame } from "./state.js";

/** @import { Lineup, SavedGame } from "./types.js" */

/** Returns how a finished game ended, or nothing if it is not over. @param {SavedGame} saved */
export const resultOf = (saved) => saved.record ?? saved.result;

/**
 * Returns a text that is the same for games between the same people and bots on the same sides.
 * @param {Lineup} lineup
 */
function seriesOf({ players, seats, names = "" }) {
  const options = boardInfo().setups[players]?.seatOptions;
  const sides = seats.map((player, seat) =>
    typeof player === "string" ? player : options?.[seat]?.isHidden && player === 1,
  );
  const words = names.toLocaleLowerCase().match(/[\p{L}\p{N}\p{S}]+/gu) ?? [];
  // Where one seat hides, the order of the names may say whose it is.
  return JSON.stringify([sides, boardInfo().hasHiddenSeat ? words : [...words].sort()]);
}

/** An old game that ends late must not undo a newer handicap. @param {SavedGame} saved */
const rungTime = (saved) => saved.rungTime ?? saved.time;

/** Lists the finished games of a lineup, the newest first. @param {Lineup} lineup */
export const series = (lineup) =>
  play.games
    .filter(
      ([, saved]) =>
        resultOf(saved) &&
        !saved.isFromRecord &&
        saved.lineup &&
        seriesOf(saved.lineup) === seriesOf(lineup),
    )
    .sort(([, one], [, other]) => rungTime(other) - rungTime(one));

/** Returns the rung of a lineup's next game. @param {Lineup} lineup */
export function rungOf(lineup) {
  const latest = series(lineup)[0]?.[1];
  return latest?.nextRung ?? latest?.rung ?? 0;
}

/** Returns who has won since the lineup came to its rung, the oldest first. @param {Lineup} lineup */
function winnersOnRung(lineup) {
  const games = series(lineup).map(([, saved]) => saved);
  const end = games.findIndex(({ rung = 0 }) => rung !== rungOf(lineup));
  const run = end < 0 ? games : games.slice(0, end);
  return run.map((saved) => resultOf(saved).winner).reverse();
}

/** @param {Lineup} lineup */
const question = (lineup) => ({
  text: play.saved?.text ?? board().draft.text,
  rung: rungOf(lineup),
  winners: winnersOnRung(lineup),
});

/** Keeps `play.standing` up to date. Call it from `effects`. @param {Lineup} lineup */
export function followScore(lineup) {
  const body = question(lineup);
  const about = JSON.stringify(body);
  effect("score", [about, state.lang], async (signal) =>
    update(play, { standing: { ...(await ask("play-score", body, signal)), about } }),
  );
}

/** Tells whether `play.standing` describes this lineup as it is now. @param {Lineup} lineup */
export const isCurrent = (lineup) => play.standing?.about === JSON.stringify(question(lineup));

/**
 * Moves a lineup to a rung. The choice is kept with the latest game of its series.
 * @param {Lineup} lineup
 * @param {number} nextRung
 */
export async function moveToRung(lineup, nextRung) {
  const [key, listed] = series(lineup)[0];
  const saved = { ...((await storedGame(key)) ?? listed), nextRung, rungTime: Date.now() };
  await storeGame(key, saved);
  update(play, { games: play.games.map((game) => (game[0] === key ? [key, saved] : game)) });
}
