// Draws the players' panels and the log.

import { h } from "../shell/dom.js";
import { update } from "../shell/state.js";
import { icon } from "../shell/widgets.js";
import { digits, t } from "../shell/words.js";
import { drawing, playerName, portrait } from "./portraits.js";
import { refresh as refreshGame } from "./live.js";
import { boardInfo, play, scene, snapshot } from "./state.js";
import { refresh as refreshRecord } from "./watch.js";

/** @import { Appearance, Count, LogLine, PlayerPanel } from "./types.js" */

/** @param {number} seat */
function whoPlays(seat) {
  const player = (play.live?.seats ?? play.saved?.lineup?.seats)?.[seat];
  if (player === undefined) return null;
  const name = playerName(player);
  const sign = typeof player === "string" ? icon("bot") : null;
  return h("small.player", { title: name }, sign, h("span", {}, name));
}

/**
 * Draws a hand. Each kind of card is shown once, with the number of its copies.
 * @param {Appearance[]} cards
 */
const hand = (cards) =>
  [...new Map(cards.map((card) => [card.art, card])).values()].map(({ art, name }) => {
    const copies = cards.filter((card) => card.art === art).length;
    const times = copies > 1 && h("b", {}, t("turn.copies", { n: copies }));
    return h("span.held", { title: name }, drawing(art), h("span", {}, name), times);
  });

/** @param {Count} count */
function count({ appearance: { art, name }, number, in_pictures: inPictures, spent }) {
  if (!inPictures) return h("span.count", { key: number }, drawing(art, name), digits(number));
  const pictures = Array.from({ length: number + spent }, (_, index) =>
    h("span", { class: index >= number && "spent" }, drawing(art)),
  );
  const label = `${name} ${t("turn.copies", { n: number })}`;
  return h("span.count.in-pictures", { key: number, role: "img", "aria-label": label }, pictures);
}

/** @param {PlayerPanel} playerPanel @param {number} [seat] */
function playerPanel({ appearance, counts, cards, note, out }, seat = -1) {
  const acting = play.frame
    ? play.frame.event.by.art === appearance.art
    : snapshot().toAct === seat;
  const peeks = (play.live?.peeks ?? play.saved?.record?.taken_back)?.[seat];
  const held = hand(cards);
  const peeked = peeks > 0 && t("turn.peeks", { n: peeks });
  return h(
    "li.player-panel",
    {
      class: [out && "out", seat < 0 && "pile"],
      "aria-current": acting && seat >= 0 ? "true" : null,
      style: { "--colour": appearance.colour, "--kinds": held.length },
    },
    portrait(appearance),
    h("span.who", {}, h("b", { dir: "auto" }, appearance.name), whoPlays(seat)),
    h("span.counts", {}, counts.map(count)),
    peeked && h("span.peeks.tag", { title: peeked }, icon("undo"), digits(peeks)),
    h("span.cards", {}, held),
    h("small.about", {}, [note, peeked].filter(Boolean).join(" ")),
  );
}

export const playerPanels = () => [
  scene().seats.map((each, seat) => playerPanel(each, seat)),
  scene().piles.map((each) => playerPanel(each)),
];

export const seatStrip = () =>
  h(
    "div.seats",
    {},
    scene().shared.length > 0 && h("div.shared", {}, scene().shared.map(count)),
    h("ul", { "aria-label": t("turn.seats") }, playerPanels()),
    h("button.cover-all", {
      "aria-label": t("turn.seats"),
      onclick: () => update(play, { dialog: "seats" }),
    }),
  );

/** @param {LogLine} line */
export function logLine({ by, text, tone, sector, isNews }) {
  const spun = sector === null ? null : boardInfo().setups[snapshot().players].wheel[sector];
  return h(
    "li.line",
    { class: [tone, isNews && "news"] },
    portrait(by),
    h("span", {}, text),
    spun && portrait(spun.appearance),
  );
}

/** Returns the lines of the log, but none that is ahead of the animation. */
function logSoFar() {
  const { log, frames } = snapshot();
  const { frame } = play;
  if (!frame) return log;
  const ahead = frames.length - frames.findIndex(({ event }) => event === frame.event);
  return log.slice(0, Math.max(0, log.length - ahead + (frame.spinning ? 0 : 1)));
}

/** Opens the whole log. It has to be fetched, since other answers have only the latest events. */
export function openLog() {
  update(play, { dialog: "log", running: false });
  return play.live ? refreshGame() : refreshRecord();
}

export function log() {
  const earlier =
    snapshot().hasEarlierLog && h("button.plain", { onclick: openLog }, t("turn.whole-log"));
  // The column is reversed, so the button stands above the lines.
  return h(
    "div.log",
    { role: "group", "aria-label": t("turn.log"), tabindex: 0 },
    h("ol", {}, logSoFar().map(logLine)),
    earlier,
  );
}

/** Announces the new lines of the log, so that a screen reader need not read all of it. */
export function news() {
  const lines = snapshot().log.filter((line) => line.isNews);
  return h("p.unseen", { role: "status" }, lines.map((line) => line.text).join(" "));
}
