// Provides the small controls that every screen uses.

import { h } from "./dom.js";
import { artAddress } from "./theme.js";
import { t } from "./words.js";

/** @import { Child } from "./dom.js" */

// Each icon is a stroked path on a 24 by 24 square.
const ICONS = {
  pause: "M8.5 5v14M15.5 5v14",
  first: "M6 5v14M18 5l-7 7 7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  back: "m15 5-7 7 7 7",
  on: "m9 5 7 7-7 7",
  ahead: "m5 5 7 7-7 7M12 5l7 7-7 7",
  up: "M12 20V4M5.5 10.5 12 4l6.5 6.5",
  hint: "M9.5 20.5h5M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5z",
  map: "m3.5 6.5 5.5-2 6 2 5.5-2v13l-5.5 2-6-2-5.5 2zM9 4.5v13M15 6.5v13",
  more: "M4.5 7h15M4.5 12h15M4.5 17h15",
  bot: "M4 8h16v12H4zM12 8V3.5M9 13v1M15 13v1",
  child: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M9 10h.01M15 10h.01M8.5 14.5a4.5 4.5 0 0 0 7 0",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2.5 20a6.5 5.5 0 0 1 13 0M16 4.3a3.5 3.5 0 0 1 0 6.4M18.5 15.3a6 5.5 0 0 1 3 4.7",
  clock: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M12 7v5l3.5 2",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  home: "M3 11.5 12 4l9 7.5M6 10v10h4.5v-6h3v6H18V10",
  design: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  play: "M7 4.5v15L19.5 12z",
  print: "M7 9V3.5h10V9M7 17H3.5V9h17v8H17M7 14h10v6.5H7z",
  undo: "M8 4 3.5 8.5 8 13M4 8.5h10.5a5.5 5.5 0 0 1 0 11H9",
  redo: "m16 4 4.5 4.5L16 13M20 8.5H9.5a5.5 5.5 0 0 0 0 11H15",
  check: "m4.5 12.5 5 5L19.5 7",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  download: "M12 3.5v12M7 11l5 5 5-5M4.5 20h15",
  open: "M3.5 19V5h6l2 2.5h9V19z",
  bin: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  dice: "M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
  wand: "M4 20 15 9M18 3v4M16 5h4M9 4v2M20 12v2M13 7l4 4",
  scales: "M12 4v16M7 20h10M5 7h14M5 7l-3 7h6zM19 7l-3 7h6z",
  warning: "M12 4 2.5 20h19zM12 10v4.5M12 17.5h.01",
  photo: "M3.5 7.5h4L9 5h6l1.5 2.5h4V19h-17zM12 16a3 3 0 1 0 0-6 3 3 0 0 0 0 6",
  box: "M4 4h16v16H4zM12 8.5v7M8.5 12h7",
  shape: "M4 4h8v8h8v8H4z",
  swap: "M16 4l4 4-4 4M20 8H6M8 12l-4 4 4 4M4 16h14",
  speaker: "M4 9.5v5h3.5l5 4v-13l-5 4zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  zoom: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13M15.5 15.5 20 20M8 10.5h5M10.5 8v5",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  h(
    "svg.icon",
    { class: `icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: ICONS[name] }),
  );

/**
 * Shows one of the kits' drawings.
 * @param {string} name
 * @param {Record<string, any>} [props]
 */
export const art = (name, props = {}) =>
  h("img.art", { src: artAddress(name), alt: "", draggable: "false", ...props });

/** Shows the user's own text, which may run in either direction. @param {string} text */
export const userText = (text) => h("bdi", {}, text);

/**
 * Isolates the direction of the user's own text, for use inside a sentence.
 * @param {string} text
 */
export const isolated = (text) => `\u2068${text}\u2069`;

/** @param {keyof typeof ICONS} name @param {string} label @param {Record<string, any>} props */
export const iconButton = (name, label, props) =>
  h("button.round", { "aria-label": label, title: label, ...props }, icon(name));

/**
 * Shows a few choices side by side, as a segmented control.
 * @template T
 * @param {string} label
 * @param {[T, Child][]} choices
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export function segments(label, choices, chosen, choose) {
  const buttons = choices.map(([value, text]) =>
    h("button", { "aria-pressed": value === chosen, onclick: () => choose(value) }, text),
  );
  return h("div.segments", { role: "group", "aria-label": label }, buttons);
}

/**
 * Shows a modal dialog, which is open for as long as it is rendered.
 * @param {string} title
 * @param {() => void} close
 * @param {Child[]} children
 */
export function dialog(title, close, ...children) {
  /** @param {HTMLDialogElement} element */
  const after = (element) => element.open || element.showModal();
  const closer = iconButton("close", t("app.close"), { onclick: close });
  return h(
    "dialog",
    { key: title, "aria-label": title, after, oncancel: close },
    h("header", {}, h("h2", {}, title), closer),
    children,
  );
}

/** @param {string} label @param {number} [share] From 0 to 1; without it, the bar just moves. */
export const progress = (label, share) =>
  h(
    "div.progress",
    {
      role: "progressbar",
      "aria-label": label,
      "aria-valuenow": share === undefined ? null : Math.round(100 * share),
    },
    h("div", { style: { "inline-size": `${100 * (share ?? 0.3)}%` } }),
  );

/**
 * Shows a button that asks for a file.
 * @param {string} accept
 * @param {(file: File) => void} take
 * @param {Child[]} label
 */
export function filePicker(accept, take, ...label) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    if (target.files?.[0]) take(target.files[0]);
    target.value = "";
  };
  return h("label.button", {}, label, h("input.unseen", { type: "file", accept, onchange }));
}

/** @param {Child} label @param {boolean} on @param {(on: boolean) => void} set */
export const checkbox = (label, on, set) =>
  h(
    "button.tick",
    { key: label, role: "checkbox", "aria-checked": on, onclick: () => set(!on) },
    icon("check"),
    label,
  );
