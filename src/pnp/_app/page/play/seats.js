// Who is who, what each holds, and what has happened.

import { h } from "../shell/dom.js";
import { update } from "../shell/state.js";
import { icon } from "../shell/widgets.js";
import { digits, t } from "../shell/words.js";
import { drawing, playerName, portrait } from "./faces.js";
import { refresh as refreshGame } from "./live.js";
import { field, play, scene, story } from "./state.js";
import { refresh as refreshRecord } from "./watch.js";

/** @import { Face, Line, Plate } from "./types.js" */

/** @param {number} seat */
function whoPlays(seat) {
  const player = (play.live?.seats ?? play.entry?.lineup?.seats)?.[seat];
  if (player === undefined) return null;
  const name = playerName(player);
  const sign = typeof player === "string" ? icon("bot") : null;
  return h("small.player", { title: name }, sign, h("span", {}, name));
}

/** Each kind of card is shown once, with the number of its copies. @param {Face[]} cards */
const hand = (cards) =>
  [...new Map(cards.map((card) => [card.art, card])).values()].map(({ art, name }) => {
    const copies = cards.filter((card) => card.art === art).length;
    const count = copies > 1 && h("b", {}, t("turn.copies", { n: copies }));
    return h("span.held", { title: name }, drawing(art), h("span", {}, name), count);
  });

/** @param {Plate} plate @param {number} [seat] */
function plate({ face, counts, cards, note, out }, seat = -1) {
  const acting = play.frame ? play.frame.deed.by.art === face.art : story().toAct === seat;
  const peeks = (play.live?.peeks ?? play.entry?.record?.taken_back)?.[seat];
  const held = hand(cards);
  const peeked = peeks > 0 && t("turn.peeks", { n: peeks });
  return h(
    "li.plate",
    {
      class: [out && "out", seat < 0 && "pile"],
      "aria-current": acting && seat >= 0 ? "true" : null,
      style: { "--colour": face.colour, "--kinds": held.length },
    },
    portrait(face),
    h("span.who", {}, h("b", {}, face.name), whoPlays(seat)),
    h(
      "span.counts",
      {},
      counts.map(({ face, number }) =>
        h("span.count", { key: number }, drawing(face.art, face.name), digits(number)),
      ),
    ),
    peeked && h("span.peeks.tag", { title: peeked }, icon("undo"), digits(peeks)),
    h("span.cards", {}, held),
    h("small.about", {}, [note, peeked].filter(Boolean).join(" ")),
  );
}

export const plates = () => [
  scene().seats.map((each, seat) => plate(each, seat)),
  scene().piles.map((each) => plate(each)),
];

export const seatStrip = () =>
  h(
    "div.seats",
    {},
    h("ul", { "aria-label": t("turn.seats") }, plates()),
    h("button.cover-all", {
      "aria-label": t("turn.seats"),
      onclick: () => update(play, { dialog: "seats" }),
    }),
  );

/** @param {Line} line */
export function logLine({ by, text, tone, sector, isNews }) {
  const spun = sector === null ? null : field().tables[story().players].wheel[sector];
  return h(
    "li.line",
    { class: [tone, isNews && "news"] },
    portrait(by),
    h("span", {}, text),
    spun && portrait(spun.face),
  );
}

/** While deeds are being shown, the log does not run ahead of them. */
function logSoFar() {
  const { log, frames } = story();
  const { frame } = play;
  if (!frame) return log;
  const ahead = frames.length - frames.findIndex(({ deed }) => deed === frame.deed);
  return log.slice(0, Math.max(0, log.length - ahead + (frame.spinning ? 0 : 1)));
}

/** An answer has only the latest events, unless the log's dialog is open. */
export function openLog() {
  update(play, { dialog: "log", running: false });
  return play.live ? refreshGame() : refreshRecord();
}

export function log() {
  const earlier =
    story().hasEarlierLog && h("button.plain", { onclick: openLog }, t("turn.whole-log"));
  // The column is reversed, so the button stands above the lines.
  return h(
    "div.log",
    { role: "group", "aria-label": t("turn.log"), tabindex: 0 },
    h("ol", {}, logSoFar().map(logLine)),
    earlier,
  );
}

/** For a screen reader, which is not to be read the whole log each time. */
export function news() {
  const lines = story().log.filter((line) => line.isNews);
  return h("p.unseen", { role: "status" }, lines.map((line) => line.text).join(" "));
}
