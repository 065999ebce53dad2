// Choosing a side, in a game where one seat keeps secrets from the others.

import { h } from "../shell/dom.js";
import { update } from "../shell/state.js";
import { segments } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { lineup, usualLineup } from "./lineup.js";
import { field, ofGame, play } from "./state.js";

/** @import { Player } from "./types.js" */
/** @typedef {"seekers" | "keeper" | "both"} Side */

/** @type {Side[]} */
const SIDES = ["seekers", "keeper", "both"];
const isPerson = (/** @type {Player} */ player) => typeof player === "number";
const chairs = () => field().tables[lineup().players].chairs;

/** The level that the bots of this lineup already have, or else the easiest. */
const botLevel = () => lineup().seats.find((player) => !isPerson(player)) ?? field().levels[0];

/** The side that people play, or nothing if there are only bots. @returns {Side | undefined} */
function chosenSide() {
  const taken = chairs().filter((_, seat) => isPerson(lineup().seats[seat]));
  const [keeps, seeks] = [true, false].map((side) => taken.some((c) => c.isKeeper === side));
  if (keeps) return seeks ? "both" : "keeper";
  return seeks ? "seekers" : undefined;
}

/** @param {Side} side @param {Player} bot */
function takeSide(side, bot) {
  const [seeker, keeper] = { seekers: [1, bot], keeper: [bot, 1], both: [1, 2] }[side];
  const seats = chairs().map((chair) => (chair.isKeeper ? keeper : seeker));
  update(play, { lineup: { ...lineup(), seats } });
}

export const sideChoice = () =>
  field().hasKeeper &&
  h(
    "div.side-choice",
    {},
    h("b", {}, t("lobby.side")),
    segments(
      t("lobby.side"),
      SIDES.map((side) => [side, t(ofGame(`side-${side}`))]),
      chosenSide(),
      (side) => side && takeSide(side, botLevel()),
    ),
  );

/** Changes the number of players, and keeps the chosen side. @param {number} players */
export function setPlayerCount(players) {
  const [side, bot] = [chosenSide(), botLevel()];
  update(play, { lineup: usualLineup(players) });
  if (field().hasKeeper && side) takeSide(side, bot);
}

/**
 * Gives a seat to a player. Nobody plays against themselves, so a person's seats on the other side
 * go to a bot.
 * @param {number} seat
 * @param {Player} player
 */
export function setPlayer(seat, player) {
  const isOpposed = (/** @type {number} */ other) =>
    chairs()[other].isKeeper !== chairs()[seat].isKeeper;
  const seats = lineup().seats.map((each, other) =>
    isPerson(each) && each === player && isOpposed(other) ? botLevel() : each,
  );
  update(play, { lineup: { ...lineup(), seats: seats.with(seat, player) } });
}
