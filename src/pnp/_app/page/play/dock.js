// Beside the board: what is asked of the player now, or what has to be read first.

import { h } from "../shell/dom.js";
import { icon } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { tappable } from "./board.js";
import { drawing, playerName, portrait } from "./faces.js";
import { start, usualLineup } from "./lineup.js";
import * as game from "./live.js";
import { log, logLine } from "./seats.js";
import { skip } from "./show.js";
import { go, play, prefer, scene, story } from "./state.js";
import { controls } from "./watch.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Face, Lesson, Lineup, Story, Tap } from "./types.js" */

const ARROWS = "nesw";
const { live } = game;
const actor = () => scene().seats[story().toAct ?? 0].face;

/** @param {string} label @param {() => unknown} onclick @param {string} [kind] */
const button = (label, onclick, kind = "") =>
  h("button", { key: label, class: kind, onclick }, label);

/**
 * The button that ends the turn stands beside the text. The row below keeps its height when it is
 * empty, so that button never takes the place of Spin, Done or Got it.
 * @param {Face} face
 * @param {Child} text
 * @param {Child} buttons
 * @param {Child} [endsTurn]
 */
function prompt(face, text, buttons, endsTurn) {
  const words = h("span", {}, h("b", {}, face.name), text);
  return [
    h(
      "div.asking",
      {},
      h("p.prompt", { role: "status", tabindex: -1 }, portrait(face), words),
      endsTurn,
    ),
    h("div.choices", {}, buttons),
  ];
}

/** @param {Tap} tap */
function tapButton(tap) {
  const { label, art, toward } = tap;
  if (!toward) return h("button.tap", tappable(tap), art && drawing(art), h("span", {}, label));
  const style = { "--turns": ARROWS.indexOf(toward) / ARROWS.length };
  const props = { ...tappable(tap), "aria-label": label, title: label, style };
  return h("button.tap.arrow", props, art && drawing(art), icon("up"));
}

/** @param {NonNullable<ReturnType<typeof live>["question"]>} question */
function asking({ text, legend }) {
  const hint = game.hinted().map((tap) => tap.label);
  const taps = game.offered().filter((tap) => tap.cell === undefined);
  const arrows = taps.filter((tap) => tap.toward);
  const { undone } = live();
  return [
    legend.length && !play.chosen.length
      ? h(
          "ul.legend",
          {},
          legend.map((face) => h("li", {}, portrait(face), face.name)),
        )
      : null,
    undone?.peeked && h("p.quiet.peeked", {}, t("turn.peeked")),
    prompt(
      actor(),
      hint.length
        ? t("turn.hint-is", { taps: hint.join(t("turn.then")) })
        : (play.chosen.at(-1)?.asks ?? text),
      [
        arrows.length > 0 && h("div.arrows", { dir: "ltr" }, arrows.map(tapButton)),
        taps.filter((tap) => !tap.toward && !tap.ends_turn).map(tapButton),
        play.chosen.length > 0 && button(t("turn.back"), game.goBack, "plain"),
      ],
      taps.filter((tap) => tap.ends_turn).map(tapButton),
    ),
  ];
}

/** @param {string} kind @param {Child} title @param {Child} body @param {Child[]} buttons */
const sheet = (kind, title, body, ...buttons) =>
  h(
    "section.sheet",
    { key: kind, class: kind, role: "status" },
    h("div.reading", { tabindex: 0 }, h("h2.with-face", {}, title), body),
    h("div.choices", {}, buttons),
  );

/** @param {Lesson} lesson */
const teaching = (lesson) =>
  sheet(
    "lesson",
    [portrait(lesson), lesson.title],
    h("p", {}, lesson.text),
    button(t("turn.got-it"), () => game.learn(lesson), "primary"),
    button(t("turn.no-more"), () => prefer({ teach: false }), "plain"),
  );

/** What to do on the printed board, once the app has had its turn. */
function instructions() {
  if (!live().instructions.length || game.isBotDue()) return null;
  const lines = live().instructions.map(({ by, text, isUndo }) =>
    h("li.line", {}, by && !isUndo ? portrait(by) : icon(isUndo ? "undo" : "check"), text),
  );
  const done = button(t("turn.done"), game.confirmInstructions, "primary");
  return sheet("chores", t("turn.chores"), h("ol", {}, lines), done);
}

/** @param {NonNullable<Story["ending"]>} ending */
function theEnd({ title, text, winners }) {
  const lineup = /** @type {Lineup} */ (play.entry?.lineup);
  return sheet(
    "ending",
    [winners.map(portrait), title],
    h("p", {}, text),
    play.live && [
      button(t("turn.watch"), () => go(`watch/${play.key}`), "primary"),
      button(t("turn.again"), () => start(lineup)),
    ],
  );
}

const passOn = () => t("turn.pass", { person: playerName(live().seats[live().toAct ?? 0]) });
const ready = () => button(t("turn.ready", { name: actor().name }), game.takeDevice, "primary");

/** Takes the whole screen, while the device goes to or from whoever keeps secrets. */
export function curtain() {
  const { toAct, players, log, canUndo } = live();
  const toKeeper = play.field?.tables[players].chairs[toAct ?? 0].isKeeper;
  const news = toKeeper ? log.filter((line) => line.isNews).slice(-3) : [];
  return h(
    "div.curtain",
    {},
    portrait(actor()),
    h("h2", { tabindex: -1 }, passOn()),
    h("p", {}, t(toKeeper ? "turn.pass-secret" : "turn.pass-safe")),
    h("div.choices", {}, ready()),
    h("ol", {}, news.map(logLine)),
    canUndo && h("button.plain", { onclick: game.undo }, icon("undo"), t("turn.undo")),
  );
}

function watching() {
  const { ending, log: lines, players } = story();
  const { record } = play.entry ?? {};
  const stops = !ending && play.watched?.at === play.watched?.steps.at(-1);
  const playOn = () => start(usualLineup(players), record);
  return [
    lines.length ? log() : h("p.log.quiet", {}, t("watch.opening")),
    !play.frame && ending && theEnd(ending),
    stops && h("p.row", {}, t("watch.unfinished"), button(t("watch.play-on"), playOn)),
    controls(),
  ];
}

function playing() {
  const { frame } = play;
  if (frame) return prompt(frame.deed.by, "", button(t("turn.skip"), skip, "plain"));
  const { question, handOver, ending } = live();
  const lesson = play.chosen.length || live().hint ? undefined : game.lessonDue();
  const first = instructions() ?? (ending && theEnd(ending)) ?? (lesson && teaching(lesson));
  if (first) return first;
  if (question) return asking(question);
  if (!handOver) return prompt(actor(), t("turn.thinking"), null);
  const together = button(t("turn.together"), game.sitTogether, "plain");
  return sheet("hand-over", [portrait(actor()), passOn()], null, ready(), together);
}

export const dock = () => (play.live ? [log(), playing()] : watching());
