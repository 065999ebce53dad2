// The layout being edited: its text, its history, and its file on disk.

import { $, toast } from "./dom.js";
import { ask } from "./server.js";

const REMEMBERED = 100; // steps of undo
const NO_FILE = { name: "", version: "", text: null };

export const work = { text: "", view: null, file: NO_FILE, untouched: "", past: [], future: [] };
const listeners = [];
let storageKey, fileIsGiven, onDisk;
let queue = Promise.resolve();
let waiting = 0;

export const onChange = (listener) => listeners.push(listener);
export const about = () => ({ text: work.text, file: work.file.name });
const unsaved = () => work.text !== (work.file.text ?? work.untouched);

// Each step starts from the text that the one before it left.
function inTurn(step) {
  waiting += 1;
  document.body.ariaBusy = "true";
  queue = queue
    .then(step)
    .catch((error) => {
      toast(error.message);
      if (work.view) announce();
    })
    .finally(() => (document.body.ariaBusy = String(--waiting > 0)));
  return queue;
}

function status() {
  $("file").textContent = work.file.name || "no file yet";
  $("saved").textContent = work.text === work.file.text ? "saved" : "not saved";
  $("undo").disabled = !work.past.length;
  $("redo").disabled = !work.future.length;
  $("save").disabled = Boolean(work.view.unreadable);
  $("conflict").hidden = !onDisk;
  try {
    if (unsaved() || !fileIsGiven) {
      localStorage.setItem(storageKey, JSON.stringify({ ...work, view: null }));
    } else {
      localStorage.removeItem(storageKey);
    }
  } catch {
    toast("This browser cannot keep unsaved work. Save before you reload.");
  }
}

function announce() {
  status();
  for (const listener of listeners) listener(work.view);
}

const viewOf = (text) => ask("view", { ...about(), text });

function adopt(view, history = work.past) {
  if (view.text !== work.text) {
    history?.push(work.text);
    work.past = work.past.slice(-REMEMBERED);
  }
  Object.assign(work, { view, text: view.text });
  announce();
}

function advance(view) {
  if (view.text !== work.text) work.future = [];
  adopt(view);
}

function travel(from, to) {
  return inTurn(async () => {
    if (!work[from].length) return;
    const view = await viewOf(work[from].at(-1));
    work[from].pop();
    adopt(view, work[to]);
  });
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");
export const edit = (change) =>
  inTurn(async () => advance(await ask("edit", { ...about(), edit: change })));
export const replace = (text) => inTurn(async () => advance(await viewOf(text)));

// Without a file from the command line, another board gets a file of its own.
export function startFrom(fetchText) {
  return inTurn(async () => {
    const keepsComments = fileIsGiven && work.file.text !== null && !work.view.unreadable;
    const { text } = await fetchText(keepsComments ? about() : {});
    if (!fileIsGiven) [work.file, onDisk] = [NO_FILE, null];
    advance(await viewOf(text));
  });
}

async function load(file) {
  const view = await viewOf(file.text ?? work.text);
  [work.file, onDisk] = [file, null];
  if (file.error) toast(file.error);
  advance(view);
}

async function lookAtDisk() {
  if (!work.file.name) return;
  const file = await ask("file", about());
  if (file.version === work.file.version) {
    if (!onDisk) return;
    onDisk = null;
  } else if (!file.version) {
    [work.file, onDisk] = [file, null];
  } else if (unsaved() && file.text !== work.text) {
    onDisk = file;
  } else {
    return load(file);
  }
  status();
}

export function save() {
  return inTurn(async () => {
    try {
      work.file = await ask("save", { ...about(), version: work.file.version });
    } catch (error) {
      if (error.status === 409) await lookAtDisk();
      throw error;
    }
    status();
    toast(`Saved ${work.file.name}`);
  });
}

function draft() {
  try {
    return JSON.parse(localStorage.getItem(storageKey));
  } catch {
    return null;
  }
}

export async function begin(start) {
  [storageKey, fileIsGiven] = [`pnp-${start.identity}`, Boolean(start.file.name)];
  Object.assign(work, { file: start.file, text: start.file.text ?? start.text }, draft());
  work.untouched = start.text;
  await inTurn(async () => adopt(await viewOf(work.text)));
  $("take-theirs").onclick = () => inTurn(() => onDisk && load(onDisk));
  $("keep-mine").onclick = () => {
    [work.file, onDisk] = [onDisk, null];
    status();
  };
  for (;;) {
    await (queue = queue.then(lookAtDisk).catch(() => {}));
    await new Promise((resolve) => setTimeout(resolve, 700));
  }
}
