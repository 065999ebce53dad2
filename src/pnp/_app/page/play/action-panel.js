// Draws the panel beside the board. It has the log, and either a question or a callout to read
// first.

import { h } from "../shell/dom.js";
import { icon, iconButton } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { tappable } from "./board.js";
import { drawing, playerName, portrait } from "./portraits.js";
import { start, usualLineup } from "./lineup.js";
import * as game from "./live.js";
import { log, logLine } from "./seats.js";
import { skip } from "./animation.js";
import { series } from "./score.js";
import { offer, tally } from "./scoreboard.js";
import { canReadAloud, readAloud } from "./speech.js";
import { boardInfo, go, play, changeSettings, scene, snapshot } from "./state.js";
import { controls } from "./watch.js";
import { dots, smallWheel } from "./wheel.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Appearance, Lineup, Question, Snapshot, Tap, Tip } from "./types.js" */

const ARROWS = "nesw";
const { live } = game;
const actor = () => scene().seats[snapshot().toAct ?? 0].appearance;

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [kind]
 * @param {Child} [symbol] This tells a player who cannot read what the button does.
 */
const button = (label, onclick, kind = "", symbol = null) =>
  h("button", { key: label, class: kind, onclick }, symbol, label);

/**
 * The button that ends the turn stands beside the text. The row below keeps its height when it is
 * empty, so that button never takes the place of Spin, Done or Got it.
 * @param {Appearance} appearance
 * @param {Child} text
 * @param {Child} buttons
 * @param {Child} [endsTurn]
 */
function prompt(appearance, text, buttons, endsTurn) {
  const words = h("span", {}, h("b", {}, appearance.name), text);
  return [
    h(
      "div.question",
      {},
      h("p.prompt", { role: "status", tabindex: -1 }, portrait(appearance), words),
      endsTurn,
    ),
    h("div.choices", {}, buttons),
  ];
}

/** @param {Tap} tap */
function tapPicture({ art, symbol }) {
  if (symbol === "wheel") return smallWheel(boardInfo().setups[live().players].wheel);
  return symbol ? icon(symbol) : art && drawing(art);
}

/** @param {Tap} tap */
function tapButton(tap) {
  const { label, art, toward } = tap;
  if (!toward) return h("button.tap", tappable(tap), tapPicture(tap), h("span", {}, label));
  const style = { "--turns": ARROWS.indexOf(toward) / ARROWS.length };
  const props = { ...tappable(tap), "aria-label": label, title: label, style };
  return h("button.tap.arrow", props, art && drawing(art), icon("up"));
}

/** @param {Question["legend"][number]} entry */
const legendEntry = ({ sector, text, art }) =>
  h("li", {}, portrait(sector), art ? drawing(art) : icon("redo"), h("span", {}, text));

/** @param {Question} question */
function questionAndChoices({ text, legend, steps }) {
  const hint = game.hinted().map((tap) => tap.label);
  const taps = game.offered().filter((tap) => tap.cell === undefined);
  const arrows = taps.filter((tap) => tap.toward);
  const { undone } = live();
  return [
    legend.length && !play.chosen.length ? h("ul.legend", {}, legend.map(legendEntry)) : null,
    undone?.peeked && h("p.quiet.peeked", {}, t("turn.peeked")),
    prompt(
      actor(),
      hint.length
        ? t("turn.hint-is", { taps: hint.join(t("turn.then")) })
        : (play.chosen.at(-1)?.prompt ?? [steps > 0 && dots(steps), text]),
      [
        arrows.length > 0 && h("div.arrows", { dir: "ltr" }, arrows.map(tapButton)),
        taps.filter((tap) => !tap.toward && !tap.ends_turn).map(tapButton),
        play.chosen.length > 0 && button(t("turn.back"), game.goBack, "plain", icon("undo")),
      ],
      taps.filter((tap) => tap.ends_turn).map(tapButton),
    ),
  ];
}

/**
 * Draws a box that the player has to read.
 * @param {string} kind
 * @param {Child} title
 * @param {Child} body
 * @param {Child[]} buttons
 */
const callout = (kind, title, body, ...buttons) =>
  h(
    "section.callout",
    { key: kind, class: kind, role: "status" },
    h("div.reading", { tabindex: 0 }, h("h2.with-portrait", {}, title), body),
    h("div.choices", {}, buttons),
  );

/** @param {Tip} tip */
const tipCallout = (tip) =>
  callout(
    "tip",
    [portrait(tip), tip.title],
    h("p", {}, tip.text),
    button(t("turn.got-it"), () => game.markTipSeen(tip), "primary", icon("check")),
    canReadAloud() &&
      iconButton("speaker", t("turn.read-aloud"), {
        onclick: () => readAloud([tip.title, tip.text], play.signal),
      }),
    button(t("turn.no-more"), () => changeSettings({ teach: false }), "plain"),
  );

/** Lists what to do on the printed board, once the bot has had its turn. */
function instructions() {
  if (!live().instructions.length || game.isBotDue()) return null;
  const lines = live().instructions.map(({ by, text, isUndo }) =>
    h("li.line", {}, by && !isUndo ? portrait(by) : icon(isUndo ? "undo" : "check"), text),
  );
  const done = button(t("turn.done"), game.confirmInstructions, "primary");
  return callout("instructions", t("turn.instructions"), h("ol", {}, lines), done);
}

/** @param {NonNullable<Snapshot["ending"]>} ending */
function endingCallout({ title, text, winners }) {
  const lineup = /** @type {Lineup} */ (play.saved?.lineup);
  const again = () => start(lineup);
  const isScored = play.live && series(lineup).some(([key]) => key === play.key);
  return callout(
    "ending",
    [winners.map(portrait), title],
    [
      h("p", {}, text),
      isScored && [offer(lineup, t("score.accept-and-play"), again), tally(lineup)],
    ],
    play.live && [
      button(t("turn.watch"), () => go(`watch/${play.key}`), "primary"),
      button(t("turn.again"), again, "", icon("play")),
    ],
  );
}

const handOverText = () => t("turn.pass", { person: playerName(live().seats[live().toAct ?? 0]) });
const readyButton = () =>
  button(t("turn.ready", { name: actor().name }), game.takeDevice, "primary", icon("check"));

/** Covers the whole game while the device passes to or from the person in the hidden seat. */
export function privacyScreen() {
  const { toAct, players, log, canUndo } = live();
  const toHiddenSeat = play.boardInfo?.setups[players].seatOptions[toAct ?? 0].isHidden;
  const news = toHiddenSeat ? log.filter((line) => line.isNews).slice(-3) : [];
  return h(
    "div.privacy-screen",
    {},
    portrait(actor()),
    h("h2", { tabindex: -1 }, handOverText()),
    h("p", {}, t(toHiddenSeat ? "turn.pass-secret" : "turn.pass-safe")),
    h("div.choices", {}, readyButton()),
    h("ol", {}, news.map(logLine)),
    canUndo && h("button.plain", { onclick: game.undo }, icon("undo"), t("turn.undo")),
  );
}

function watching() {
  const { ending, log: lines, players } = snapshot();
  const { record } = play.saved ?? {};
  const stops = !ending && play.watched?.at === play.watched?.steps.at(-1);
  const playOn = () => start(usualLineup(players), record);
  return [
    lines.length ? log() : h("p.log.quiet", {}, t("watch.opening")),
    !play.frame && ending && endingCallout(ending),
    stops && h("p.row", {}, t("watch.unfinished"), button(t("watch.play-on"), playOn)),
    controls(),
  ];
}

function playing() {
  const { frame } = play;
  if (frame) return prompt(frame.event.by, "", button(t("turn.skip"), skip, "plain"));
  const { question, handOver, ending } = live();
  const tip = play.chosen.length || live().hint ? undefined : game.tipDue();
  const first = instructions() ?? (ending && endingCallout(ending)) ?? (tip && tipCallout(tip));
  if (first) return first;
  if (question) return questionAndChoices(question);
  if (!handOver) return prompt(actor(), t("turn.thinking"), null);
  const together = button(t("turn.together"), game.skipHandOvers, "plain");
  return callout("hand-over", [portrait(actor()), handOverText()], null, readyButton(), together);
}

export const actionPanel = () => (play.live ? [log(), playing()] : watching());
