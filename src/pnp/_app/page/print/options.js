// Shows the form of print options. Each option appears only where it matters.

import { h } from "../shell/dom.js";
import { icon, checkbox } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { choices, remember } from "./choices.js";
import { exports } from "./exports.js";
import { entry, menu, pair, sideBySide, signedEntry } from "./fields.js";
import { chosen, downloadCalibration, isQuick, picked, print } from "./state.js";

/** @import { Form } from "./state.js" */

/** @param {string} name @param {string | boolean} value */
export const choose = (name, value) => remember({ kit: { ...choices.kit, [name]: value } });

/** @param {string} name @returns {import("./fields.js").OptionField} */
const field = (name) => ({
  name,
  value: String(chosen(name)),
  set: (value) => choose(name, value),
  refusal: print.refused[name],
});

/** @param {string} name */
const flag = (name) =>
  checkbox(t(`print.${name}`), chosen(name) === true, (on) => choose(name, on));

/** @param {Form} form */
function contents({ parts, extras, pieces }) {
  const usual = parts.map(([name]) => name).filter((name) => !extras.includes(name));
  const wanted = picked().length ? picked() : usual;
  /** @param {string} name @param {boolean} on */
  const set = (name, on) => {
    const only = on ? [...wanted, name] : wanted.filter((each) => each !== name);
    if (!only.length) return; // The last part stays ticked, since an empty list is the whole kit.
    const whole = only.length === usual.length && usual.every((each) => only.includes(each));
    remember({ only: whole ? [] : only });
  };
  /** A piece that is picked from the whole kit prints alone. @param {string} name */
  const pick = (name) => remember({ only: [...picked(), name] });
  const listed = [...parts, ...pieces.filter(([name]) => wanted.includes(name))];
  const others = pieces.filter(([name]) => !wanted.includes(name));
  return [
    pair(
      "parts",
      listed.map(([name, label]) => checkbox(label, wanted.includes(name), (on) => set(name, on))),
    ),
    menu({ name: "piece", value: "", set: pick }, [["", t("print.pick")], ...others]),
    picked().length > 0 && h("button", { onclick: () => remember({ only: [] }) }, t("print.whole")),
  ];
}

/** @param {string} name @param {import("../shell/dom.js").Child[]} children */
const folded = (name, ...children) =>
  h("details", { key: name }, h("summary", {}, t(`print.${name}`)), h("div.stack", {}, children));

/** @param {Form} form @param {string} name */
const choice = (form, name) => sideBySide(field(name), form.choices[name]);

/** @param {Form} form */
function backs(form) {
  return [
    choice(form, "backs"),
    h("p.quiet", {}, t(`print.about-${chosen("backs")}`)),
    chosen("backs") === "duplex" && [
      choice(form, "flip"),
      pair("offset", signedEntry(field("right")), signedEntry(field("down"))),
    ],
    h("button.calibrate", { onclick: downloadCalibration }, icon("print"), t("print.calibration")),
    h("p.quiet", {}, t("print.about-calibration")),
  ];
}

/** @param {Form} form */
const cutting = (form) => [
  pair("sizes", entry(field("bleed")), entry(field("cell"))),
  choice(form, "cutter"),
  flag("cut-lines"),
  flag("split"),
];

/** @param {Form} form */
export function options(form) {
  const isFull = !isQuick();
  return [
    menu(field("paper"), [...form.choices.paper, ["custom", t("print.custom")]]),
    chosen("paper") === "custom" && pair("size", entry(field("width")), entry(field("height"))),
    choice(form, "lang"),
    choice(form, "ink"),
    isFull
      ? [backs(form), folded("contents", contents(form))]
      : h("p.quiet", {}, t("print.about-quick")),
    folded(
      isFull ? "more" : "more-for-quick",
      isFull && cutting(form),
      choice(form, "format"),
      (chosen("format") === "png" || (isFull && chosen("cutter") === "cricut")) &&
        entry(field("dpi"), "numeric"),
      form.lacking && h("p.quiet", {}, t("print.lacking")),
      entry(field("link"), "url"),
    ),
    folded("export", exports(form.exports)),
  ];
}
