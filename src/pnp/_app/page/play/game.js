// Draws the screen of a game, whether it is played or watched.

import { h } from "../shell/dom.js";
import { address } from "../shell/router.js";
import { update } from "../shell/state.js";
import { dialog, icon } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { gameBoard, canZoom, centre, isZoomed, xy } from "./board.js";
import { privacyScreen, actionPanel } from "./action-panel.js";
import { drawing, playerName, portrait } from "./portraits.js";
import { focusRestorer } from "./keys.js";
import * as game from "./live.js";
import { setting, tipSettings } from "./lobby.js";
import { log, news, openLog, playerPanels, seatStrip } from "./seats.js";
import { STEP, speed, skip } from "./animation.js";
import { boardInfo, gameTextId, play, changeSettings, scene, snapshot } from "./state.js";
import { refresh } from "./watch.js";
import { wheel } from "./wheel.js";

/** @param {string} name */
const dialogOpener = (name) => () => update(play, { dialog: name });

/** Draws the spinner or an event's caption, over the half of the board away from the event. */
function overlay() {
  if (!play.frame) return null;
  const { event, spinning } = play.frame;
  const { spin, caption, tone, walk } = event;
  const isLow = isZoomed() || xy(centre() ?? 0)[1] < boardInfo().height / 2;
  const count =
    snapshot().log.length + snapshot().frames.findIndex((frame) => frame.event === event);
  const [hero, foe] = spin?.between.map(portrait) ?? [];
  const sectors = boardInfo().setups[snapshot().players].wheel;
  const shown = spinning
    ? h("div.fight", { key: count }, hero, wheel(sectors, spin?.sector, count, true), foe)
    : caption &&
      h(
        "div.caption",
        { key: count, class: tone, style: { "--delay": `${(STEP * walk.length) / speed()}ms` } },
        drawing(caption.art),
        caption.name,
      );
  return h("div.overlay", { class: isLow && "low", onclick: skip }, shown);
}

/**
 * @param {Parameters<typeof icon>[0]} name
 * @param {string} label
 * @param {Record<string, any>} props
 */
const tool = (name, label, props) => h("button", { key: name, ...props }, icon(name), label);

function tools() {
  const { live, settings } = play;
  const toggleMap = () => {
    changeSettings({ map: !settings.map });
    return live ? game.refresh() : refresh();
  };
  return h(
    "div.tools",
    {},
    live && tool("undo", t("turn.undo"), { disabled: !live.canUndo, onclick: game.undo }),
    live && tool("hint", t("turn.hint"), { disabled: !game.question(), onclick: game.hint }),
    boardInfo().hasHiddenSeat &&
      tool("map", t(gameTextId("map")), {
        title: t(gameTextId("map-long")),
        "aria-pressed": settings.map,
        onclick: toggleMap,
      }),
    canZoom() &&
      tool("zoom", t("turn.zoom"), {
        "aria-pressed": isZoomed(),
        onclick: () => update(play, { zoom: !isZoomed() }),
      }),
    tool("more", t("turn.more"), { onclick: dialogOpener("more") }),
  );
}

function more() {
  const { fast } = play.settings;
  const record = play.live ? play.live.record : play.saved?.record;
  const save = record ? () => game.saveRecord(record) : dialogOpener("save");
  const changes = play.live?.handicap;
  return [
    changes && h("p.handicap", {}, t("score.handicap", { changes })),
    h("button", { onclick: openLog }, t("turn.log")),
    h("button", { onclick: save }, icon("download"), t("turn.save")),
    setting(t("turn.fast"), fast, () => changeSettings({ fast: !fast })),
    play.live && tipSettings(),
    h("a.button", { href: address("play") }, t("turn.leave")),
    play.live && !record && h("p.quiet", {}, t("turn.leave-note")),
  ];
}

function whoAsks() {
  const { seats } = game.live();
  const people = [...new Set(seats)].filter((player) => typeof player === "number").sort();
  const buttons = people.map((person) => {
    const own = scene().seats.filter((_, seat) => seats[seat] === person);
    const appearances = own.map(({ appearance }) => portrait(appearance));
    return h(
      "button",
      { onclick: () => game.answerWhoAsks(person) },
      appearances,
      playerName(person),
    );
  });
  return [h("p", {}, t("turn.who-asks-note")), buttons];
}

const DIALOGS = {
  more,
  "who-asks": whoAsks,
  log,
  seats: () => h("ul.player-panels", { tabindex: 0 }, playerPanels()),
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
      style: { "--speed": speed() },
      tabindex: -1,
      after: focusRestorer(),
    },
    live?.handOver?.isSecret && !frame
      ? privacyScreen()
      : [
          seatStrip(),
          h("div.board-area", {}, gameBoard(), overlay()),
          h("div.action-panel", {}, actionPanel()),
          news(),
          h("div.foot", {}, h("span.round-count", {}, round), tools()),
        ],
    open && dialog(t(`turn.${open}`), dialogOpener(""), DIALOGS[open]()),
  );
}
