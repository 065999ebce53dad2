// Plays a record back, on the screen where games are played.

import { ask } from "../shell/core.js";
import { h } from "../shell/dom.js";
import { effect, pause, update } from "../shell/state.js";
import { iconButton } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { speed, animate, skip, reducedMotion } from "./animation.js";
import { isPrinted, play, scene } from "./state.js";

/** @import { Snapshot, Watched } from "./types.js" */

const BETWEEN = 500; // The playback pauses this many milliseconds between steps.
const watched = () => /** @type {Snapshot & Watched} */ (play.watched);
const end = () => watched().steps.at(-1) ?? 0;
/** @param {number[]} stops */
const following = (stops) => stops.find((stop) => stop > wanted) ?? end();

/** This is where the latest press of a control leads, so that quick presses add up. */
let wanted = 0;
/** @type {number | undefined} */
let lastWatched;

/**
 * Goes to a moment of the record.
 * @param {number} at
 * @param {boolean} [isAnimated] Whether the events on the way are animated.
 */
async function seek(at, isAnimated = false) {
  wanted = at;
  if (play.busy) return skip();
  const { signal, saved } = play;
  update(play, { busy: true });
  try {
    do {
      const since = isAnimated && wanted === at ? watched().at : wanted;
      const shown = {
        map: play.settings.map,
        printed: isPrinted(),
        wholeLog: play.dialog === "log",
      };
      const body = { text: saved?.text, record: saved?.record, ...shown };
      const answer = await ask("play-watch", { ...body, at: wanted, since }, signal);
      const before = play.watched ? scene() : undefined;
      update(play, { watched: answer });
      await animate(answer.frames, before);
      isAnimated = false;
    } while (watched().at !== wanted);
  } finally {
    if (!signal?.aborted) update(play, { busy: false });
  }
}

/**
 * Starts the playback. A record that was being watched, as before a change of language, keeps its
 * place.
 */
export async function begin() {
  const isNew = play.saved?.time !== lastWatched;
  lastWatched = play.saved?.time;
  await seek(isNew ? 0 : wanted);
  update(play, { running: isNew && !reducedMotion.matches });
}

export const refresh = () => seek(wanted);

export function effects() {
  if (!play.running) return;
  effect("watching", [], async (signal) => {
    if (wanted === end()) await seek(0);
    while (wanted < end()) {
      await seek(following(watched().steps), true);
      await pause(BETWEEN / speed(), signal);
    }
    update(play, { running: false });
  });
}

/** @param {() => number} where @param {boolean} [isAnimated] */
const stopAnd = (where, isAnimated) => () => {
  update(play, { running: false });
  return seek(where(), isAnimated);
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
