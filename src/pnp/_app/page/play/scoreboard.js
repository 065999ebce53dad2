// Draws the score and the handicap, and the screen on which results from the table are entered.

import * as storage from "../host/storage.js";
import { h } from "../shell/dom.js";
import { state, update } from "../shell/state.js";
import { icon, iconButton } from "../shell/widgets.js";
import { digits, t } from "../shell/words.js";
import { lineup, loadGames, saveResult } from "./lineup.js";
import { portrait } from "./portraits.js";
import { isCurrent, moveToRung, resultOf, rungOf, series } from "./score.js";
import { playerCountChoice } from "./sides.js";
import { play } from "./state.js";

/** @import { Lineup, SavedGame } from "./types.js" */

const LONGEST_NAMES = 60;
const sides = () => play.standing?.sides ?? [];

/** Draws how many games each side has won. @param {Lineup} chosen */
export function tally(chosen) {
  const winners = series(chosen).map(([, saved]) => resultOf(saved).winner);
  const items = sides().map(({ id, appearance }) =>
    h(
      "li",
      { "data-side": id },
      portrait(appearance),
      h("span", {}, appearance.name),
      h("b", {}, digits(winners.filter((winner) => winner === id).length)),
    ),
  );
  return h("ul.tally", { "aria-label": t("score.title") }, items);
}

/**
 * Offers the next step of the ladder, if a lopsided run calls for one.
 * @param {Lineup} chosen
 * @param {string} label
 * @param {() => unknown} [then] This runs once the step is taken.
 */
export function offer(chosen, label, then) {
  const step = isCurrent(chosen) && play.standing?.offer;
  if (!step) return null;
  const onclick = async () => {
    await moveToRung(chosen, step.rung);
    await then?.();
  };
  const next = step.changes ? t("score.next", { changes: step.changes }) : t("score.next-none");
  return h(
    "div.handicap.next-step",
    { role: "status" },
    h("p", {}, step.reason, " ", h("b", {}, next)),
    h("button.primary", { onclick }, icon("scales"), label),
  );
}

/** Says what the next game's handicap is, and offers the next step. @param {Lineup} chosen */
export function handicap(chosen) {
  const changes = isCurrent(chosen) && rungOf(chosen) !== 0 && play.standing?.changes;
  return [
    changes &&
      h(
        "div.handicap",
        { role: "status" },
        h("p", {}, h("b", {}, t("score.handicap", { changes }))),
        h("button", { onclick: () => moveToRung(chosen, 0) }, t("score.drop")),
      ),
    offer(chosen, t("score.accept")),
  ];
}

/** Asks who plays, so that other people on the same board get a score of their own. */
export function namesField() {
  const known = new Set(play.games.map(([, saved]) => saved.lineup?.names).filter(Boolean));
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) =>
    update(play, { typedNames: target.value, lineup: { ...lineup(), names: target.value.trim() } });
  const value = play.typedNames ?? lineup().names ?? "";
  return h(
    "label.names",
    {},
    h("b", {}, t("score.names")),
    h("input", { value, oninput, list: "known-names", maxlength: LONGEST_NAMES, dir: "auto" }),
    h("small.quiet", {}, t("score.names-help")),
    h(
      "datalist",
      { id: "known-names" },
      [...known].map((names) => h("option", { value: names })),
    ),
  );
}

/** @param {[string, SavedGame]} game */
function resultRow([key, saved]) {
  const side = sides().find(({ id }) => id === resultOf(saved).winner);
  const when = new Date(saved.time).toLocaleDateString(state.lang, { dateStyle: "medium" });
  const notes = [
    when,
    !saved.result && t("score.on-screen"),
    saved.rung && t("score.with-handicap"),
  ];
  const remove = async () => {
    await storage.put("games", key, null);
    await loadGames();
  };
  return h(
    "li.result",
    { key },
    side && portrait(side.appearance),
    h(
      "div",
      {},
      h("b", {}, side ? t("lobby.won", { name: side.appearance.name }) : t("lobby.no-winner")),
      h("small.quiet", {}, notes.filter(Boolean).join(t("language.comma"))),
    ),
    saved.result && iconButton("bin", t("score.remove"), { onclick: remove }),
  );
}

export function scoreScreen() {
  const chosen = lineup();
  const buttons = sides().map(({ id, appearance }) =>
    h("button.winner", { onclick: () => saveResult(id) }, portrait(appearance), appearance.name),
  );
  return h(
    "div.scoreboard.stack",
    { "aria-busy": play.busy || !isCurrent(chosen) },
    h(
      "section.panel.stack",
      {},
      h("h2", {}, t("score.title")),
      playerCountChoice(t("lobby.players")),
      namesField(),
      tally(chosen),
      h("b", {}, t("score.who-won")),
      h("div.winners", {}, buttons),
      handicap(chosen),
      h("p.quiet", {}, t("score.help")),
    ),
    series(chosen).length > 0 &&
      h(
        "section.panel.stack",
        {},
        h("h2", {}, t("lobby.finished")),
        h("ul.stack", {}, series(chosen).map(resultRow)),
      ),
  );
}
