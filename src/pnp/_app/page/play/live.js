// Carries out what the players do in a game in progress.

import { ask } from "../shell/core.js";
import { h } from "../shell/dom.js";
import { download, stem } from "../shell/files.js";
import { effect, report, update } from "../shell/state.js";
import { icon } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { animate, skip } from "./animation.js";
import { readAloud } from "./speech.js";
import { boardInfo, storeGame, storedGame, play, changeSettings, scene } from "./state.js";

/** @import { Live, SavedGame, Snapshot, Tap } from "./types.js" */

export const live = () => /** @type {Snapshot & Live} */ (play.live);

let sending = Promise.resolve();

/** Sends a request, unless one is under way. A tap made then was meant for an earlier moment. */
const send = (/** @type {string} */ name, more = {}) =>
  play.busy ? Promise.resolve() : (sending = exchange(name, more));

/**
 * Sends a request from the toolbar. It cuts the animation short, and goes before the next bot's
 * turn.
 * @param {string} name
 */
async function interrupt(name, more = {}) {
  update(play, { interrupting: true });
  skip();
  await sending.catch(() => {});
  if (!play.interrupting) return;
  update(play, { interrupting: false });
  await send(name, more);
}

/**
 * Sends a request, stores the game that comes back, and animates its events.
 * @param {string} name
 * @param {object} more
 */
async function exchange(name, more) {
  const { key, signal } = play;
  update(play, { busy: true });
  try {
    let saved = /** @type {SavedGame} */ (play.saved);
    const latest = await storedGame(key);
    // Another tab has played on, so this one only catches up.
    if (latest && latest.time > saved.time) [saved, name] = [latest, "play-look"];
    const { text, sealed, together } = saved;
    const seen = { together, holder: play.live?.holder, map: play.settings.map };
    const wholeLog = play.dialog === "log";
    /** @type {Snapshot & Live} */
    const answer = await ask(name, { text, sealed, wholeLog, ...seen, ...more }, signal);
    if (name !== "play-look") {
      const { sealed, record, scene } = answer;
      saved = { ...saved, sealed, record, round: scene.round, time: Date.now() };
      await storeGame(key, saved, recordButton);
    }
    signal?.throwIfAborted();
    const before = play.live ? scene() : undefined;
    update(play, { saved, live: answer, chosen: [], pointed: null });
    await animate(answer.frames, before);
  } finally {
    if (!signal?.aborted) update(play, { busy: false });
  }
}

export const look = () => send("play-look");
export const refresh = () => interrupt("play-look");
export const confirmInstructions = () => send("play-done");

/**
 * Makes a request that is counted against a person. If that is in doubt, a dialog asks who it is.
 * @param {(asker: number) => unknown} request
 */
function withAsker(request) {
  if (live().knowsAsker) return request(live().holder);
  update(play, { dialog: "who-asks", asked: request });
}

/** @param {number} asker */
export function answerWhoAsks(asker) {
  const request = play.asked;
  update(play, { dialog: "", asked: null });
  return request?.(asker);
}

export const undo = () => withAsker((asker) => interrupt("play-undo", { asker }));
export const takeDevice = () =>
  send("play-look", {
    holder: live().seats[live().toAct ?? 0],
    catchUp: live().handOver?.isSecret,
  });

export async function skipHandOvers() {
  update(play, { saved: { .../** @type {SavedGame} */ (play.saved), together: true } });
  await look();
}

/** Asks for a hint, and makes all of its taps but the last for the player. */
export async function hint() {
  await interrupt("play-hint");
  if (play.live) update(play, { chosen: hinted().slice(0, -1) });
}

/** Returns the taps that the current hint suggests. */
export function hinted() {
  let taps = play.live?.question?.taps ?? [];
  return (play.live?.hint ?? []).flatMap((key) => {
    const tap = taps.find((each) => each.key === key);
    taps = tap?.next ?? [];
    return tap ?? [];
  });
}

/** @param {object} record */
export const saveRecord = (record) =>
  download(`${stem(boardInfo().name)}.jsonl`, `${JSON.stringify(record)}\n`, "application/jsonl");

/** Downloads the record of an unfinished game. Its secrets do not stay in the page. */
export const saveUnfinished = () =>
  withAsker(async (asker) => {
    update(play, { dialog: "" });
    await interrupt("play-record", { asker });
    const { download: record, ...rest } = live();
    update(play, { live: rest });
    if (record) saveRecord(record);
  });

export const recordButton = () =>
  play.live && h("button", { onclick: saveUnfinished }, icon("download"), t("turn.save"));

/** Returns the current question, which is held back while instructions are still to be followed. */
export const question = () => (play.live?.instructions.length ? undefined : play.live?.question);

/** Returns what can be tapped now. Another first cell can be chosen without going back. */
export function offered() {
  const first = (!play.frame && question()?.taps) || [];
  const last = play.chosen.at(-1);
  if (!last) return first;
  const isFree = (/** @type {Tap} */ tap) => last.next.every((each) => each.key !== tap.key);
  return [...last.next, ...first.filter((tap) => tap.next.length && "cell" in tap && isFree(tap))];
}

/** Takes one tap, and sends the action if the tap completes one. @param {Tap} tap */
export function choose(tap) {
  if (play.busy) return;
  const [{ chosen }, tip] = [play, tipDue()];
  if (tip && !chosen.length) markTipSeen(tip);
  update(play, { pointed: null });
  if (!tap.next.length) return send("play-act", { action: tap.action });
  if (chosen.at(-1)?.next.includes(tap)) update(play, { chosen: [...chosen, tap] });
  else update(play, { chosen: chosen[0] === tap ? [] : [tap] });
}

export const goBack = () => update(play, { chosen: play.chosen.slice(0, -1), pointed: null });

/** @param {{id: string}} tip */
const tipKey = ({ id }) => `${boardInfo().game}/${id}`;

/** Returns the next tip that the user has not seen, if tips are on. */
export function tipDue() {
  const { teach, learnt } = play.settings;
  if (!teach || !play.live || play.live.ending || play.live.handOver?.isSecret) return undefined;
  return play.live.tips.find((tip) => !learnt.includes(tipKey(tip)));
}

/** @param {{id: string}} tip */
export const markTipSeen = (tip) =>
  changeSettings({ learnt: [...play.settings.learnt, tipKey(tip)] });

/** Returns whether a bot should play now. It waits while the player reads. */
export function isBotDue() {
  const { toAct, seats } = live();
  return toAct !== null && typeof seats[toAct] === "string" && !tipDue() && !play.dialog;
}

/** A bot was asked to play after each of these answers. If that failed, it is not asked again. */
const asked = new WeakSet();

export function effects() {
  const told = play.settings.aloud && !play.busy && (live().ending ?? tipDue());
  if (told) effect("aloud", [told.text], async (stop) => readAloud([told.title, told.text], stop));
  if (play.busy || play.interrupting || !isBotDue() || asked.has(live())) return;
  asked.add(live());
  send("play-advance").catch(report);
}
