// Before a game: the seats, the games so far, and records to open.

import { board } from "../shell/board.js";
import { ask } from "../shell/core.js";
import { h } from "../shell/dom.js";
import { picture } from "../shell/picture.js";
import { toBase64 } from "../shell/files.js";
import { address } from "../shell/router.js";
import { state, update } from "../shell/state.js";
import { dialog, filePicker, icon, segments } from "../shell/widgets.js";
import { digits, t } from "../shell/words.js";
import { playerName, portrait } from "./faces.js";
import { lineup, playerCounts, start, watchRecord } from "./lineup.js";
import { finishedGames, gamesInProgress } from "./saved-games.js";
import { setPlayer, setPlayerCount, sideChoice } from "./sides.js";
import { field, ofGame, play, prefer } from "./state.js";

/** @import { Chair, Player } from "./types.js" */

const HEAD = 700_000; // bytes of a file of records, which a request can carry
const closeDialog = () => update(play, { dialog: "" });

/** @param {string} label @param {Player} chosen @param {(value: Player) => void} choose @param {[Player, string][]} choices */
function select(label, chosen, choose, choices) {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => choose(choices[target.selectedIndex][0]);
  const options = choices.map(([value, text]) => h("option", { value }, text));
  return h("select", { "aria-label": label, value: chosen, onchange }, options);
}

/** Whoever had the role gets this seat's in exchange. @param {number} seat @param {Player} role */
function takeRole(seat, role) {
  const { roles } = lineup();
  const swapped = roles.map((each) => (each === role ? roles[seat] : each));
  update(play, { lineup: { ...lineup(), roles: swapped.with(seat, String(role)) } });
}

/** @param {Chair} chair @param {number} seat */
function seatRow({ roles }, seat) {
  const { seats } = lineup();
  const { id, face, note } = roles.find((each) => each.id === lineup().roles[seat]) ?? roles[0];
  const players = [...seats.map((_, index) => index + 1), ...field().levels];
  return h(
    "li.chair",
    {},
    portrait(face),
    roles.length > 1
      ? select(
          t("lobby.role", { n: seat + 1 }),
          id,
          (role) => takeRole(seat, role),
          roles.map((role) => [role.id, role.face.name]),
        )
      : h("b", {}, face.name),
    select(
      t("lobby.who", { name: face.name }),
      seats[seat],
      (player) => setPlayer(seat, player),
      players.map((player) => [player, playerName(player)]),
    ),
    note && h("small.quiet", {}, note),
  );
}

export function teaching() {
  const { teach } = play.settings;
  const onchange = () => prefer({ teach: !teach, learnt: [] });
  const box = h("input", { type: "checkbox", checked: teach, onchange });
  return h("label.tick", {}, box, t("lobby.teach"));
}

function newGame() {
  const { players } = lineup();
  return h(
    "section.panel.stack.new-game",
    {},
    h("h2", {}, t("lobby.title")),
    sideChoice(),
    h(
      "div.labelled",
      {},
      h("b", {}, t("lobby.players")),
      segments(
        t("lobby.players"),
        playerCounts().map((count) => [count, digits(count)]),
        players,
        setPlayerCount,
      ),
    ),
    h("ul.chairs", {}, field().tables[players].chairs.map(seatRow)),
    h("p.quiet", {}, t("lobby.several")),
    teaching(),
    h("button.primary.big", { onclick: () => start(lineup()) }, icon("play"), t("lobby.start")),
  );
}

/** @param {File} file */
async function openRecords(file) {
  const content = await toBase64(file.slice(0, HEAD));
  const body = { text: board().draft.text, name: file.name, content, isCut: file.size > HEAD };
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

export function lobby() {
  const { mascot } = state.catalogue.games.find(({ id }) => id === field().game) ?? {};
  return h(
    "div.lobby",
    {},
    picture(field().picture, { class: "lobby-board" }),
    h(
      "div.stack",
      {},
      gamesInProgress(),
      newGame(),
      h(
        "a.button.to-table",
        { href: address("play", undefined, "table") },
        mascot && portrait({ art: mascot }),
        h("span", {}, t(ofGame("table")), h("small", {}, t(ofGame("table-short")))),
      ),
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
