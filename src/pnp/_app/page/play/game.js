// The screen of a game, whether it is played or watched.

import { h } from "../shell/dom.js";
import { address } from "../shell/router.js";
import { update } from "../shell/state.js";
import { dialog, icon } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { boardInPlay, canZoom, centre, isZoomed, xy } from "./board.js";
import { curtain, dock } from "./dock.js";
import { drawing, playerName, portrait } from "./faces.js";
import { focusKeeper } from "./keys.js";
import * as game from "./live.js";
import { teaching } from "./lobby.js";
import { log, news, openLog, plates, seatStrip } from "./seats.js";
import { STEP, pace, skip } from "./show.js";
import { field, ofGame, play, prefer, scene, story } from "./state.js";
import { refresh } from "./watch.js";
import { wheel } from "./wheel.js";

/** @param {string} name */
const opener = (name) => () => update(play, { dialog: name });

/** The spinner, or what came of a deed, over the half of the board where it did not happen. */
function spectacle() {
  if (!play.frame) return null;
  const { deed, spinning } = play.frame;
  const { spin, cry, tone, walk } = deed;
  const isLow = isZoomed() || xy(centre() ?? 0)[1] < field().height / 2;
  const count = story().log.length + story().frames.findIndex((frame) => frame.deed === deed);
  const [hero, foe] = spin?.between.map(portrait) ?? [];
  const sectors = field().tables[story().players].wheel;
  const shown = spinning
    ? h("div.duel", { key: count }, hero, wheel(sectors, spin?.sector, count, true), foe)
    : cry &&
      h(
        "div.cry",
        { key: count, class: tone, style: { "--delay": `${(STEP * walk.length) / pace()}ms` } },
        drawing(cry.art),
        cry.name,
      );
  return h("div.spectacle", { class: isLow && "low", onclick: skip }, shown);
}

/** @param {Parameters<typeof icon>[0]} name @param {string} label @param {Record<string, any>} props */
const tool = (name, label, props) => h("button", { key: name, ...props }, icon(name), label);

function tools() {
  const { live, settings } = play;
  const toggleMap = () => {
    prefer({ map: !settings.map });
    return live ? game.refresh() : refresh();
  };
  return h(
    "div.tools",
    {},
    live && tool("undo", t("turn.undo"), { disabled: !live.canUndo, onclick: game.undo }),
    live && tool("hint", t("turn.hint"), { disabled: !game.question(), onclick: game.hint }),
    field().hasKeeper &&
      tool("map", t(ofGame("map")), {
        title: t(ofGame("map-long")),
        "aria-pressed": settings.map,
        onclick: toggleMap,
      }),
    canZoom() &&
      tool("zoom", t("turn.zoom"), {
        "aria-pressed": isZoomed(),
        onclick: () => update(play, { zoom: !isZoomed() }),
      }),
    tool("more", t("turn.more"), { onclick: opener("more") }),
  );
}

function more() {
  const { fast } = play.settings;
  const record = play.live ? play.live.record : play.entry?.record;
  const save = record ? () => game.saveRecord(record) : opener("save");
  const box = h("input", {
    type: "checkbox",
    checked: fast,
    onchange: () => prefer({ fast: !fast }),
  });
  return [
    h("button", { onclick: openLog }, t("turn.log")),
    h("button", { onclick: save }, icon("download"), t("turn.save")),
    h("label.tick", {}, box, t("turn.fast")),
    play.live && teaching(),
    h("a.button", { href: address("play") }, t("turn.leave")),
    play.live && !record && h("p.quiet", {}, t("turn.leave-note")),
  ];
}

function whoAsks() {
  const { seats } = game.live();
  const people = [...new Set(seats)].filter((player) => typeof player === "number").sort();
  const buttons = people.map((person) => {
    const own = scene().seats.filter((_, seat) => seats[seat] === person);
    const faces = own.map(({ face }) => portrait(face));
    return h("button", { onclick: () => game.answerWhoAsks(person) }, faces, playerName(person));
  });
  return [h("p", {}, t("turn.who-asks-note")), buttons];
}

const DIALOGS = {
  more,
  "who-asks": whoAsks,
  log,
  seats: () => h("ul.plates", { tabindex: 0 }, plates()),
  save: () => [
    h("p", {}, t("turn.save-warning")),
    h("footer", {}, h("button.primary", { onclick: game.saveUnfinished }, t("turn.save"))),
  ],
};

export function gameScreen() {
  const { live, frame, busy } = play;
  const open = /** @type {keyof typeof DIALOGS} */ (play.dialog);
  const round = t("play.round", { n: scene().round });
  return h(
    "div.game",
    {
      "aria-busy": busy || Boolean(live && game.isBotDue()),
      style: { "--pace": pace() },
      tabindex: -1,
      after: focusKeeper(),
    },
    live?.handOver?.isSecret && !frame
      ? curtain()
      : [
          seatStrip(),
          h("div.stage", {}, boardInPlay(), spectacle()),
          h("div.dock", {}, dock()),
          news(),
          h("div.foot", {}, h("span.round-count", {}, round), tools()),
        ],
    open && dialog(t(`turn.${open}`), opener(""), DIALOGS[open]()),
  );
}
