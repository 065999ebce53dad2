// What the players can do in a game in progress.

import { ask } from "../shell/core.js";
import { h } from "../shell/dom.js";
import { download, stem } from "../shell/files.js";
import { report, update } from "../shell/state.js";
import { icon } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { show, skip } from "./show.js";
import { field, keep, kept, play, prefer, scene } from "./state.js";

/** @import { Entry, Live, Story, Tap } from "./types.js" */

export const live = () => /** @type {Story & Live} */ (play.live);

let sending = Promise.resolve();

/** A tap made while an answer is awaited was meant for another moment, and is dropped. */
const send = (/** @type {string} */ name, more = {}) =>
  play.busy ? Promise.resolve() : (sending = exchange(name, more));

/**
 * Sends a tool's request. It cuts short what is being shown, and goes before the next bot's turn.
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

/** @param {string} name @param {object} more */
async function exchange(name, more) {
  const { key, signal } = play;
  update(play, { busy: true });
  try {
    let entry = /** @type {Entry} */ (play.entry);
    const latest = await kept(key);
    // Another tab has played on, so this one only catches up.
    if (latest && latest.time > entry.time) [entry, name] = [latest, "play-look"];
    const { text, sealed, together } = entry;
    const seen = { together, holder: play.live?.holder, map: play.settings.map };
    const wholeLog = play.dialog === "log";
    /** @type {Story & Live} */
    const answer = await ask(name, { text, sealed, wholeLog, ...seen, ...more }, signal);
    if (name !== "play-look") {
      const { sealed, record, scene } = answer;
      entry = { ...entry, sealed, record, round: scene.round, time: Date.now() };
      await keep(key, entry, recordButton);
    }
    signal?.throwIfAborted();
    const before = play.live ? scene() : undefined;
    update(play, { entry, live: answer, chosen: [], pointed: null });
    await show(answer.frames, before);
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

export async function sitTogether() {
  update(play, { entry: { .../** @type {Entry} */ (play.entry), together: true } });
  await look();
}

/** All taps of the hint but its last are made for the player. */
export async function hint() {
  await interrupt("play-hint");
  if (play.live) update(play, { chosen: hinted().slice(0, -1) });
}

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
  download(`${stem(field().name)}.jsonl`, `${JSON.stringify(record)}\n`, "application/jsonl");

/** The secrets in it go to the file, and do not stay in the page. */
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

/** The game waits while something is still to be done on a printed board. */
export const question = () => (play.live?.instructions.length ? undefined : play.live?.question);

/** What can be tapped now. Another first cell can be chosen without going back. */
export function offered() {
  const first = (!play.frame && question()?.taps) || [];
  const last = play.chosen.at(-1);
  if (!last) return first;
  const isFree = (/** @type {Tap} */ tap) => last.next.every((each) => each.key !== tap.key);
  return [...last.next, ...first.filter((tap) => tap.next.length && "cell" in tap && isFree(tap))];
}

/** @param {Tap} tap */
export function choose(tap) {
  if (play.busy) return;
  const [{ chosen }, lesson] = [play, lessonDue()];
  if (lesson && !chosen.length) learn(lesson);
  update(play, { pointed: null });
  if (!tap.next.length) return send("play-act", { action: tap.action });
  if (chosen.at(-1)?.next.includes(tap)) update(play, { chosen: [...chosen, tap] });
  else update(play, { chosen: chosen[0] === tap ? [] : [tap] });
}

export const goBack = () => update(play, { chosen: play.chosen.slice(0, -1), pointed: null });

/** @param {{id: string}} lesson */
const lessonKey = ({ id }) => `${field().game}/${id}`;

export function lessonDue() {
  const { teach, learnt } = play.settings;
  if (!teach || !play.live || play.live.ending || play.live.handOver?.isSecret) return undefined;
  return play.live.lessons.find((lesson) => !learnt.includes(lessonKey(lesson)));
}

/** @param {{id: string}} lesson */
export const learn = (lesson) => prefer({ learnt: [...play.settings.learnt, lessonKey(lesson)] });

/** A bot waits while the player reads. */
export function isBotDue() {
  const { toAct, seats } = live();
  return toAct !== null && typeof seats[toAct] === "string" && !lessonDue() && !play.dialog;
}

/** The moments at which a bot was asked. If that failed, it is not asked again and again. */
const asked = new WeakSet();

export function effects() {
  if (play.busy || play.interrupting || !isBotDue() || asked.has(live())) return;
  asked.add(live());
  send("play-advance").catch(report);
}
