// Provides one control for each kind of field in Design's forms.

import { h } from "../shell/dom.js";
import { update } from "../shell/state.js";
import { checkbox, icon, iconButton, segments, userText } from "../shell/widgets.js";
import { digits, plainDigits, t } from "../shell/words.js";
import { commit, design, edit, leave, scopeOf, type, typedIn, valueOf } from "./state.js";
import { thumbnail } from "./thumbnails.js";

/** @import { Field } from "../shell/types.js" */

const ONE_LINE = 200; // A field that may have more characters than this gets a text area.
const SIDE_BY_SIDE = 3; // A field with more choices than this gets a menu.

/** @param {Field} field @param {string} value */
function set(field, value) {
  type(field, value);
  commit(field);
}

/** @param {Field} field */
const entry = (field) => ({
  name: field.id,
  "aria-label": field.label,
  "aria-invalid": Boolean(typedIn(field)?.error),
  autocomplete: "off",
  onblur: () => leave(field),
});

/**
 * Steps a number from what the field shows, which may be ahead of the board.
 * @param {Field} field
 * @param {number} by
 */
function step(field, by) {
  const [least, most] = field.allowed;
  const shown = Number.parseInt(plainDigits(valueOf(field)));
  const from = Number.isNaN(shown)
    ? Number(field.by_players[scopeOf(field)] ?? field.value)
    : shown;
  set(field, String(Math.min(Math.max(from + by, least), most)));
}

/** @param {Field} field */
function stepper(field) {
  const value = valueOf(field);
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key === "Enter") commit(field);
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    step(field, event.key === "ArrowUp" ? 1 : -1);
  };
  /** @param {"minus" | "plus"} sign @param {string} key @param {number} by */
  const button = (sign, key, by) =>
    iconButton(sign, t(key, { name: field.label }), {
      tabindex: -1,
      onclick: () => step(field, by),
    });
  return h(
    "div.stepper",
    { dir: "ltr" },
    button("minus", "design.fewer", -1),
    h("input", {
      ...entry(field),
      role: "spinbutton",
      inputmode: "numeric",
      "aria-valuemin": field.allowed[0],
      "aria-valuemax": field.allowed[1],
      "aria-valuenow": plainDigits(value).match(/\d+/)?.[0],
      value: typedIn(field)?.sent === false ? value : digits(value),
      oninput: (/** @type {any} */ { target }) => type(field, target.value),
      onkeydown,
    }),
    button("plus", "design.more", 1),
  );
}

/** @param {Field} field */
function choice(field) {
  const { choices, label } = field;
  if (choices.length <= SIDE_BY_SIDE) {
    return segments(label, choices, valueOf(field), (value) => set(field, value));
  }
  const onchange = (/** @type {any} */ { target }) => set(field, target.value);
  const options = choices.map(([value, text]) => h("option", { value }, text));
  return h("select", { ...entry(field), value: valueOf(field), onchange }, options);
}

/** @param {Field} field */
const text = (field) =>
  h(field.longest > ONE_LINE ? "textarea" : "input", {
    ...entry(field),
    dir: valueOf(field) ? "auto" : null,
    placeholder: field.usual,
    value: valueOf(field),
    oninput: (/** @type {any} */ { target }) => set(field, target.value),
  });

/** Lists a rule's values, if they differ with the number of players. @param {Field} field */
function variation(field) {
  const values = Object.entries(field.by_players);
  if (new Set(values.map(([, value]) => value)).size < 2) return null;
  const named = new Map(field.choices);
  const parts = values.map(([n, value]) =>
    h("span", {}, t("design.varies", { n: Number(n), value: named.get(value) ?? Number(value) })),
  );
  return h("p.varies", {}, parts);
}

/** @param {Field} field */
export function button({ id, label, control }) {
  const onclick = () => edit({ field: id, value: "on" });
  const sign = icon(control === "add" ? "plus" : "bin");
  return h(`button.once.${control}`, { key: control, onclick }, sign, h("span", {}, label));
}

/** @param {Field} field */
function tick({ id, label, value, art: drawing }) {
  const set = (/** @type {boolean} */ on) => edit({ field: id, value: on ? "on" : "" });
  return h(
    "div.ticked",
    { key: id },
    checkbox([thumbnail(drawing), userText(label)], !!value, set),
  );
}

/** @param {Field} field */
function caption({ label, art: drawing, opens }) {
  const shown = [drawing && thumbnail(drawing), userText(label)];
  if (!opens) return h("span.caption", { "aria-hidden": true }, shown);
  const onclick = () => update(design, { open: opens });
  const told = t("design.change", { name: label });
  return h("button.caption.once", { "aria-label": told, onclick }, shown, icon("design"));
}

/** @param {Field} field */
export function row(field) {
  const help = field.help && h("p.quiet", {}, field.help);
  if (field.control) return field.control === "tick" ? tick(field) : [button(field), help];
  const control = field.allowed.length ? stepper : field.choices.length ? choice : text;
  const error = typedIn(field)?.error;
  return h(
    "div.field",
    { key: field.id, class: control === stepper && "beside" },
    caption(field),
    control(field),
    variation(field),
    help,
    error && h("p.refusal", { role: "alert" }, error),
  );
}
