// The form of print options. Each shows only where it matters.

import { h } from "../shell/dom.js";
import { update } from "../shell/state.js";
import { segments, tick } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { exports } from "./exports.js";
import { choose, chosen, print } from "./state.js";

/** @import { Form } from "./state.js" */

/** @param {string} name @param {import("../shell/dom.js").Child[]} controls */
const captioned = (name, ...controls) =>
  h("div.option", { key: name }, h("span", { "aria-hidden": true }, t(`print.${name}`)), controls);

/** @param {Form} form @param {string} name */
const choice = (form, name) =>
  captioned(
    name,
    segments(t(`print.${name}`), form.choices[name], String(chosen(name)), (value) =>
      choose(name, value),
    ),
  );

/** @param {string} name @param {string[][]} choices @param {unknown} value @param {(value: string) => void} take */
const menu = (name, choices, value, take) =>
  captioned(
    name,
    h(
      "select",
      {
        "aria-label": t(`print.${name}`),
        value,
        onchange: (/** @type {any} */ { target }) => take(target.value),
      },
      choices.map(([value, label]) => h("option", { value }, label)),
    ),
  );

/** @param {string} name */
const entry = (name) =>
  captioned(
    name,
    h("input", {
      "aria-label": t(`print.${name}`),
      dir: "ltr",
      value: chosen(name),
      oninput: (/** @type {any} */ { target }) => choose(name, target.value),
    }),
  );

/** @param {string[]} names */
const pair = (...names) => h("div.pair", { key: names[0] }, names.map(entry));

/** @param {string} name */
const flag = (name) => tick(t(`print.${name}`), chosen(name) === true, (on) => choose(name, on));

/** @param {Form} form */
function contents({ parts, extras, pieces }) {
  const usual = parts.map(([name]) => name).filter((name) => !extras.includes(name));
  const wanted = print.only.length ? print.only : usual;
  /** @param {string} name @param {boolean} on */
  const set = (name, on) => {
    const only = on ? [...wanted, name] : wanted.filter((each) => each !== name);
    const whole = only.length === usual.length && usual.every((each) => only.includes(each));
    update(print, { only: whole ? [] : only });
  };
  /** A piece that is picked from the whole kit prints alone. @param {string} name */
  const pick = (name) => update(print, { only: [...print.only, name] });
  const listed = [...parts, ...pieces.filter(([name]) => wanted.includes(name))];
  const others = pieces.filter(([name]) => !wanted.includes(name));
  return [
    h(
      "div.pair",
      {},
      listed.map(([name, label]) => tick(label, wanted.includes(name), (on) => set(name, on))),
    ),
    menu("piece", [["", t("print.pick")], ...others], "", pick),
    print.only.length > 0 &&
      h("button", { onclick: () => update(print, { only: [] }) }, t("print.whole")),
  ];
}

/** @param {string} name @param {import("../shell/dom.js").Child[]} children */
const folded = (name, ...children) =>
  h("details", { key: name }, h("summary", {}, t(`print.${name}`)), h("div.stack", {}, children));

/** @param {Form} form */
export function options(form) {
  const papers = [...form.choices.paper, ["custom", t("print.custom")]];
  return [
    menu("paper", papers, chosen("paper"), (value) => choose("paper", value)),
    chosen("paper") === "custom" && pair("width", "height"),
    choice(form, "lang"),
    choice(form, "ink"),
    choice(form, "backs"),
    h("p.quiet", {}, t(`print.about-${chosen("backs")}`)),
    chosen("backs") === "duplex" && [choice(form, "flip"), pair("right", "down")],
    folded("contents", contents(form)),
    folded(
      "more",
      pair("bleed", "cell"),
      choice(form, "cutter"),
      flag("cut-lines"),
      flag("split"),
      choice(form, "format"),
      chosen("format") === "png" && entry("dpi"),
      form.lacking && h("p.quiet", {}, t("print.lacking")),
      entry("link"),
    ),
    folded("export", exports(form.exports)),
  ];
}
