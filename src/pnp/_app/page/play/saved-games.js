// Draws the lists of a board's saved games.

import * as storage from "../host/storage.js";
import { board } from "../shell/board.js";
import { h } from "../shell/dom.js";
import { address } from "../shell/router.js";
import { state, update } from "../shell/state.js";
import { dialog, iconButton } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { castOf } from "./lineup.js";
import { playerName, portrait } from "./portraits.js";
import { resultOf } from "./score.js";
import { play } from "./state.js";

/** @import { Lineup, SavedGame } from "./types.js" */

/**
 * Returns the appearance of each seat. One that has left the board's cast is as it was saved.
 * @param {Lineup} lineup
 * @param {SavedGame["cast"]} cast
 */
const appearances = (lineup, cast) =>
  castOf(lineup).map(
    (now, seat) =>
      now ?? cast?.[seat] ?? { name: lineup.roles[seat], art: lineup.roles[seat], colour: "" },
  );

/**
 * Draws a line for each player, with that player's roles.
 * @param {Lineup} lineup
 * @param {SavedGame["cast"]} cast
 */
const sides = (lineup, cast) =>
  [...new Set(lineup.seats)].map((player) => {
    const own = appearances(lineup, cast).filter((_, seat) => lineup.seats[seat] === player);
    const names = own.map(({ name }) => name).join(t("language.comma"));
    const text = t("lobby.plays", { player: playerName(player), names });
    return h("small.side", {}, own.map(portrait), h("span", {}, text));
  });

/** Says who won. If only some of a team did, they are named. @param {SavedGame} saved */
function result({ record, lineup, cast, game }) {
  if (!record.winner) return t("lobby.no-winner");
  /** @type {number[]} */
  const seats = record.escaped ?? [];
  const names = lineup && seats.map((seat) => appearances(lineup, cast)[seat - 1].name);
  const name = names?.join(t("language.comma")) || t(`${game}.team.${record.winner}`);
  return t("lobby.won", { name });
}

/** @param {[string, SavedGame]} game */
function gameRow([key, saved]) {
  const { text, time, round = 1, record, lineup } = saved;
  const format = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  const notes = [
    record && t("lobby.over", { n: round }),
    new Date(time).toLocaleString(state.lang, format),
    lineup?.printed && t("lobby.on-paper"),
    text !== board().draft.text && t("lobby.older"),
  ];
  const href = address("play", undefined, `${record ? "watch" : "game"}/${key}`);
  return h(
    "li.saved-game",
    { key },
    h(
      "div",
      {},
      h("b", {}, record ? result(saved) : t("play.round", { n: round })),
      notes.map((note) => note && h("small.quiet", {}, note)),
    ),
    h(
      "a.button",
      { href, class: !record && "primary" },
      t(record ? "lobby.watch" : "lobby.continue"),
    ),
    iconButton("bin", t("lobby.remove"), { onclick: () => update(play, { dialog: key }) }),
    lineup && h("div.sides", {}, sides(lineup, saved.cast)),
    play.dialog === key && removal(key),
  );
}

/** @param {string} key */
function removal(key) {
  const onclick = async () => {
    await storage.put("games", key, null);
    update(play, { games: play.games.filter(([each]) => each !== key), dialog: "" });
  };
  return dialog(
    t("lobby.remove"),
    () => update(play, { dialog: "" }),
    h("p", {}, t("lobby.remove-warning")),
    h("footer", {}, h("button.danger", { onclick }, t("lobby.remove"))),
  );
}

/** @param {string} title @param {(saved: SavedGame) => unknown} belongs */
function gameList(title, belongs) {
  const games = play.games.filter(([, saved]) => belongs(saved));
  return (
    games.length > 0 &&
    h("section.panel.stack", {}, h("h2", {}, title), h("ul.stack", {}, games.map(gameRow)))
  );
}

export const gamesInProgress = () => gameList(t("lobby.going"), (saved) => !resultOf(saved));
export const finishedGames = () => gameList(t("lobby.finished"), ({ record }) => record);
export const printedGamesInProgress = () =>
  gameList(t("lobby.going"), (saved) => !resultOf(saved) && saved.lineup?.printed);
