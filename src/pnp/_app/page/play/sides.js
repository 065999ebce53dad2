// Lets the user choose how many play, and a side in a game where one seat keeps secrets.

import { h } from "../shell/dom.js";
import { update } from "../shell/state.js";
import { segments } from "../shell/widgets.js";
import { digits, t } from "../shell/words.js";
import { lineup, playerCounts, tableLineup, usualLineup } from "./lineup.js";
import { boardInfo, gameTextId, play } from "./state.js";

/** @import { Player } from "./types.js" */
/** @typedef {"seekers" | "hidden" | "both"} Side */

/** @type {Side[]} */
const SIDES = ["seekers", "hidden", "both"];
const isPerson = (/** @type {Player} */ player) => typeof player === "number";
const seatOptions = () => boardInfo().setups[lineup().players].seatOptions;

/** Returns the level that the bots of this lineup already have, or else the easiest. */
const botLevel = () => lineup().seats.find((player) => !isPerson(player)) ?? boardInfo().levels[0];

/**
 * Returns the side that people play, or nothing if there are only bots.
 * @returns {Side | undefined}
 */
function chosenSide() {
  const taken = seatOptions().filter((_, seat) => isPerson(lineup().seats[seat]));
  const [hides, seeks] = [true, false].map((side) => taken.some((c) => c.isHidden === side));
  if (hides) return seeks ? "both" : "hidden";
  return seeks ? "seekers" : undefined;
}

/** @param {Side} side @param {Player} bot */
function takeSide(side, bot) {
  const [seeker, hiddenSeat] = { seekers: [1, bot], hidden: [bot, 1], both: [1, 2] }[side];
  const seats = seatOptions().map((options) => (options.isHidden ? hiddenSeat : seeker));
  update(play, { lineup: { ...lineup(), seats } });
}

export const sideChoice = () =>
  boardInfo().hasHiddenSeat &&
  h(
    "div.side-choice",
    {},
    h("b", {}, t("lobby.side")),
    segments(
      t("lobby.side"),
      SIDES.map((side) => [side, t(gameTextId(`side-${side}`))]),
      chosenSide(),
      (side) => side && takeSide(side, botLevel()),
    ),
  );

/** Changes the number of players, and keeps their names and side. @param {number} players */
function setPlayerCount(players) {
  const [side, bot, { names, printed }] = [chosenSide(), botLevel(), lineup()];
  update(play, { lineup: { ...(printed ? tableLineup : usualLineup)(players), names } });
  if (boardInfo().hasHiddenSeat && side) takeSide(side, bot);
}

/**
 * @param {string} label
 * @param {number} [others] The buttons leave this many players out of their count.
 */
export const playerCountChoice = (label, others = 0) =>
  h(
    "div.labelled",
    {},
    h("b", {}, label),
    segments(
      label,
      playerCounts().map((count) => [count, digits(count - others)]),
      lineup().players,
      setPlayerCount,
    ),
  );

/**
 * Gives a seat to a player. Nobody plays against themselves, so a person's seats on the other side
 * go to a bot.
 * @param {number} seat
 * @param {Player} player
 */
export function setPlayer(seat, player) {
  const isOpposed = (/** @type {number} */ other) =>
    seatOptions()[other].isHidden !== seatOptions()[seat].isHidden;
  const seats = lineup().seats.map((each, other) =>
    isPerson(each) && each === player && isOpposed(other) ? botLevel() : each,
  );
  update(play, { lineup: { ...lineup(), seats: seats.with(seat, player) } });
}
