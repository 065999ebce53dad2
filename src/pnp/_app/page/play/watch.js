// Watching a record, on the screen where games are played.

import { ask } from "../shell/core.js";
import { h } from "../shell/dom.js";
import { effect, pause, update } from "../shell/state.js";
import { iconButton } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { pace, show, skip, stillness } from "./show.js";
import { isPrinted, play, scene } from "./state.js";

/** @import { Story, Watched } from "./types.js" */

const BETWEEN = 500; // ms between steps
const watched = () => /** @type {Story & Watched} */ (play.watched);
const end = () => watched().steps.at(-1) ?? 0;
/** @param {number[]} stops */
const following = (stops) => stops.find((stop) => stop > wanted) ?? end();

/** Where the latest press leads, so that quick presses add up. */
let wanted = 0;
/** @type {number | undefined} */
let lastWatched;

/** @param {number} at @param {boolean} [isShown] Whether the deeds on the way are seen. */
async function seek(at, isShown = false) {
  wanted = at;
  if (play.busy) return skip();
  const { signal, entry } = play;
  update(play, { busy: true });
  try {
    do {
      const since = isShown && wanted === at ? watched().at : wanted;
      const shown = {
        map: play.settings.map,
        printed: isPrinted(),
        wholeLog: play.dialog === "log",
      };
      const body = { text: entry?.text, record: entry?.record, ...shown };
      const answer = await ask("play-watch", { ...body, at: wanted, since }, signal);
      const before = play.watched ? scene() : undefined;
      update(play, { watched: answer });
      await show(answer.frames, before);
      isShown = false;
    } while (watched().at !== wanted);
  } finally {
    if (!signal?.aborted) update(play, { busy: false });
  }
}

/** A record that was being watched, as before a change of language, keeps its place. */
export async function begin() {
  const isNew = play.entry?.time !== lastWatched;
  lastWatched = play.entry?.time;
  await seek(isNew ? 0 : wanted);
  update(play, { running: isNew && !stillness.matches });
}

export const refresh = () => seek(wanted);

export function effects() {
  if (!play.running) return;
  effect("watching", [], async (signal) => {
    if (wanted === end()) await seek(0);
    while (wanted < end()) {
      await seek(following(watched().steps), true);
      await pause(BETWEEN / pace(), signal);
    }
    update(play, { running: false });
  });
}

/** @param {() => number} where @param {boolean} [isShown] */
const stopAnd = (where, isShown) => () => {
  update(play, { running: false });
  return seek(where(), isShown);
};

export const stepBack = stopAnd(() => watched().steps.findLast((stop) => stop < wanted) ?? 0);
export const stepOn = stopAnd(() => following(watched().steps), true);

export function controls() {
  const { at, turns } = watched();
  const turn = turns.findIndex((stop) => stop >= at);
  const position = t("watch.position", { n: turn, of: turns.length - 1 });
  const state = play.running ? "pause" : "play";
  return h(
    "div.controls",
    {},
    h(
      "label.position",
      {},
      position,
      h("input", {
        type: "range",
        dir: "ltr",
        max: turns.length - 1,
        value: turns.findIndex((stop) => stop >= wanted),
        oninput: (/** @type {any} */ { target }) => stopAnd(() => turns[target.value])(),
      }),
    ),
    h(
      "div.row",
      { dir: "ltr" },
      iconButton("first", t("watch.first"), { onclick: stopAnd(() => 0) }),
      iconButton("back", t("watch.back"), { onclick: stepBack }),
      iconButton(state, t(`watch.${state}`), {
        class: "primary",
        onclick: () => update(play, { running: !play.running }),
      }),
      iconButton("on", t("watch.step"), { onclick: stepOn }),
      iconButton("ahead", t("watch.turn"), { onclick: stopAnd(() => following(turns), true) }),
      iconButton("last", t("watch.last"), { onclick: stopAnd(end) }),
    ),
  );
}
