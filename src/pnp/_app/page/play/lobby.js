// Before a game: the seats, the games so far, and records to open.

import * as shelf from "../host/shelf.js";
import { board } from "../shell/board.js";
import { ask } from "../shell/core.js";
import { h } from "../shell/dom.js";
import { picture } from "../shell/picture.js";
import { toBase64 } from "../shell/files.js";
import { address } from "../shell/router.js";
import { state, update } from "../shell/state.js";
import { dialog, filePicker, icon, iconButton, segments } from "../shell/widgets.js";
import { digits, t } from "../shell/words.js";
import { playerName, portrait } from "./faces.js";
import { lineup, loadLobby, playerCounts, start, usualLineup, watchRecord } from "./lineup.js";
import { field, ofGame, play, prefer } from "./state.js";

/** @import { Chair, Entry, Player } from "./types.js" */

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
      (player) => update(play, { lineup: { ...lineup(), seats: seats.with(seat, player) } }),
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
    h(
      "div.labelled",
      {},
      h("b", {}, t("lobby.players")),
      segments(
        t("lobby.players"),
        playerCounts().map((count) => [count, digits(count)]),
        players,
        (count) => update(play, { lineup: usualLineup(count) }),
      ),
    ),
    h("ul.chairs", {}, field().tables[players].chairs.map(seatRow)),
    h("p.quiet", {}, t("lobby.several")),
    teaching(),
    h("button.primary.big", { onclick: () => start(lineup()) }, icon("play"), t("lobby.start")),
  );
}

/** @param {[string, Entry]} game */
export function gameRow([key, { text, time, round = 1, record, lineup }]) {
  const format = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  const notes = [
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
      h("b", {}, t(record ? "lobby.over" : "play.round", { n: round })),
      notes.map((note) => note && h("small.quiet", {}, note)),
    ),
    h(
      "a.button",
      { href, class: !record && "primary" },
      t(record ? "lobby.watch" : "lobby.continue"),
    ),
    iconButton("bin", t("lobby.remove"), { onclick: () => update(play, { dialog: key }) }),
    play.dialog === key && removal(key),
  );
}

/** @param {string} key */
function removal(key) {
  const onclick = () => shelf.put("games", key, null).then(loadLobby);
  return dialog(
    t("lobby.remove"),
    closeDialog,
    h("p", {}, t("lobby.remove-warning")),
    h("footer", {}, h("button.danger", { onclick }, t("lobby.remove"))),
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

/** @param {string} title @param {[string, Entry][]} games */
export const gameList = (title, games) =>
  games.length > 0 &&
  h("section.panel.stack", {}, h("h2", {}, title), h("ul.stack", {}, games.map(gameRow)));

export function lobby() {
  const { mascot } = state.catalogue.games.find(({ id }) => id === field().game) ?? {};
  const [over, going] = [true, false].map((isOver) =>
    play.games.filter(([, entry]) => Boolean(entry.record) === isOver),
  );
  return h(
    "div.lobby",
    {},
    picture(field().picture, { class: "lobby-board" }),
    h(
      "div.stack",
      {},
      gameList(t("lobby.going"), going),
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
        filePicker(".jsonl,.json,.txt", openRecords, icon("open"), t("lobby.open")),
      ),
      gameList(t("lobby.finished"), over),
    ),
    play.dialog === "records" && whichRecord(),
  );
}
