// Draws the lobby, where the user chooses seats, continues a saved game or opens a record.

import { board } from "../shell/board.js";
import { ask } from "../shell/core.js";
import { h } from "../shell/dom.js";
import { picture } from "../shell/picture.js";
import { toBase64 } from "../shell/files.js";
import { address } from "../shell/router.js";
import { state, update } from "../shell/state.js";
import { dialog, filePicker, icon } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { playerName, portrait } from "./portraits.js";
import { lineup, start, watchRecord } from "./lineup.js";
import { finishedGames, gamesInProgress } from "./saved-games.js";
import { series } from "./score.js";
import { handicap, namesField, tally } from "./scoreboard.js";
import { playerCountChoice, setPlayer, sideChoice } from "./sides.js";
import { canReadAloud } from "./speech.js";
import { boardInfo, changeSettings, gameTextId, helpsAtPrintedBoard, play } from "./state.js";

/** @import { Player, SeatOptions } from "./types.js" */

const MAX_FILE_BYTES = 700_000; // A request can carry this much of a file of records.
const closeDialog = () => update(play, { dialog: "" });

/**
 * @param {string} label
 * @param {Player} chosen
 * @param {(value: Player) => void} choose
 * @param {[Player, string][]} choices
 */
function select(label, chosen, choose, choices) {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => choose(choices[target.selectedIndex][0]);
  const options = choices.map(([value, text]) => h("option", { value }, text));
  return h("select", { "aria-label": label, value: chosen, onchange }, options);
}

/**
 * Gives a seat a role. Whoever had that role gets this seat's old one.
 * @param {number} seat
 * @param {Player} role
 */
function takeRole(seat, role) {
  const { roles } = lineup();
  const swapped = roles.map((each) => (each === role ? roles[seat] : each));
  update(play, { lineup: { ...lineup(), roles: swapped.with(seat, String(role)) } });
}

/** @param {SeatOptions} options @param {number} seat */
function seatRow({ roles }, seat) {
  const { seats } = lineup();
  const { id, appearance, note } =
    roles.find((each) => each.id === lineup().roles[seat]) ?? roles[0];
  const players = [...seats.map((_, index) => index + 1), ...boardInfo().levels];
  return h(
    "li.seat-row",
    {},
    portrait(appearance),
    roles.length > 1
      ? select(
          t("lobby.role", { n: seat + 1 }),
          id,
          (role) => takeRole(seat, role),
          roles.map((role) => [role.id, role.appearance.name]),
        )
      : h("b", {}, appearance.name),
    select(
      t("lobby.who", { name: appearance.name }),
      seats[seat],
      (player) => setPlayer(seat, player),
      players.map((player) => [player, playerName(player)]),
    ),
    note && h("small.quiet", {}, note),
  );
}

/** @param {string} label @param {boolean} checked @param {() => void} onchange */
export const setting = (label, checked, onchange) =>
  h("label.tick", { key: label }, h("input", { type: "checkbox", checked, onchange }), label);

export function tipSettings() {
  const { teach, aloud } = play.settings;
  return [
    setting(t("lobby.teach"), teach, () => changeSettings({ teach: !teach, learnt: [] })),
    teach &&
      canReadAloud() &&
      setting(t("lobby.aloud"), aloud, () => changeSettings({ aloud: !aloud })),
  ];
}

function newGame() {
  const { players } = lineup();
  return h(
    "section.panel.stack.new-game",
    {},
    h("h2", {}, t("lobby.title")),
    sideChoice(),
    playerCountChoice(t("lobby.players")),
    h("ul.seat-rows", {}, boardInfo().setups[players].seatOptions.map(seatRow)),
    h("p.quiet", {}, t("lobby.several")),
    tipSettings(),
    handicap(lineup()),
    h("button.primary.big", { onclick: () => start(lineup()) }, icon("play"), t("lobby.start")),
    play.games.length > 0 && namesField(),
    series(lineup()).length > 0 && tally(lineup()),
  );
}

/** @param {File} file */
async function openRecords(file) {
  const content = await toBase64(file.slice(0, MAX_FILE_BYTES));
  const body = {
    text: board().draft.text,
    name: file.name,
    content,
    isCut: file.size > MAX_FILE_BYTES,
  };
  const { records } = await ask("play-open", body, play.signal);
  if (records.length === 1) await watchRecord(records[0]);
  else update(play, { records, dialog: "records" });
}

function whichRecord() {
  const buttons = play.records.map((record, index) =>
    h("button", { onclick: () => watchRecord(record) }, t("lobby.game", { n: index + 1 })),
  );
  return dialog(t("lobby.which"), closeDialog, h("div.row", {}, buttons));
}

/**
 * Draws a link to a screen that helps at a printed board.
 * @param {string} rest
 * @param {import("../shell/dom.js").Child} emblem
 * @param {string} id This entry names the screen, and the one that ends in "-short" explains it.
 */
const tableLink = (rest, emblem, id) =>
  h(
    "a.button.to-printed",
    { key: rest, href: address("play", undefined, rest) },
    emblem,
    h("span", {}, t(id), h("small", {}, t(`${id}-short`))),
  );

export function lobby() {
  const { mascot = "" } = state.catalogue.games.find(({ id }) => id === boardInfo().game) ?? {};
  return h(
    "div.lobby",
    {},
    picture(boardInfo().picture, { class: "lobby-board" }),
    h(
      "div.stack",
      {},
      gamesInProgress(),
      newGame(),
      helpsAtPrintedBoard() && tableLink("table", portrait({ art: mascot }), gameTextId("printed")),
      boardInfo().hasCards && tableLink("deck", portrait({ art: "card-back" }), gameTextId("deck")),
      tableLink("score", h("span.portrait", {}, icon("scales")), "score.keep"),
      h(
        "div.row.lobby-more",
        {},
        h("a.button", { href: address("play", undefined, "watch") }, t("lobby.watch-bots")),
        // iOS greys out files whose ending it does not know, so the picker accepts every file.
        filePicker("", openRecords, icon("open"), t("lobby.open")),
      ),
      finishedGames(),
    ),
    play.dialog === "records" && whichRecord(),
  );
}
