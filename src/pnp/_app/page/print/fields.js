// Provides the controls of the Print screen's forms. A refused value is marked at its field.

import { h } from "../shell/dom.js";
import { segments } from "../shell/widgets.js";
import { t } from "../shell/words.js";

/** @import { Child } from "../shell/dom.js" */
/**
 * @typedef {object} OptionField
 * @property {string} name Its words are under `print`, and the core knows it by this name.
 * @property {string} value
 * @property {(value: string) => void} set
 * @property {string} [refusal]
 */

/** @param {OptionField} field @param {Child[]} controls */
const captioned = ({ name, refusal }, ...controls) =>
  h(
    "div.option",
    { key: name, id: `option-${name}`, class: refusal && "refused" },
    h("span", { "aria-hidden": true }, t(`print.${name}`)),
    controls,
    refusal && h("p.refusal", { id: `refusal-${name}` }, refusal),
  );

/** @param {OptionField} field */
const controlProps = ({ name, value, refusal }) => ({
  value,
  "aria-label": t(`print.${name}`),
  "aria-invalid": refusal ? true : null,
  "aria-describedby": refusal ? `refusal-${name}` : null,
});

/** @param {OptionField} field @param {[string, string][]} choices */
export const sideBySide = (field, choices) =>
  captioned(field, segments(t(`print.${field.name}`), choices, field.value, field.set));

/** @param {OptionField} field @param {string[][]} choices */
export const menu = (field, choices) =>
  captioned(
    field,
    h(
      "select",
      {
        ...controlProps(field),
        onchange: (/** @type {any} */ { target }) => field.set(target.value),
      },
      choices.map(([value, label]) => h("option", { value }, label)),
    ),
  );

/** A text input is used for numbers too, since a number input drops Persian digits. */
const input = (/** @type {OptionField} */ field, /** @type {string} */ inputmode) =>
  h("input", {
    ...controlProps(field),
    inputmode,
    dir: "ltr",
    autocomplete: "off",
    oninput: (/** @type {any} */ { target }) => field.set(target.value),
  });

/** @param {OptionField} field @param {"decimal" | "numeric" | "url"} [keyboard] */
export const entry = (field, keyboard = "decimal") => captioned(field, input(field, keyboard));

/** An iPhone's number pad has no minus, so a button changes the sign. @param {OptionField} field */
export function signedEntry(field) {
  const value = field.value.trim();
  const onclick = () => field.set(/^[-−]/.test(value) ? value.slice(1) : `-${value}`);
  const label = t("print.sign", { name: t(`print.${field.name}`) });
  const sign = h("button.round", { onclick, "aria-label": label }, "±");
  return captioned(field, h("div.signed", { dir: "ltr" }, sign, input(field, "decimal")));
}

/** @param {string} key @param {Child[]} fields */
export const pair = (key, ...fields) => h("div.pair", { key }, fields);

/** Opens the section that holds a field, and puts the focus on the field. @param {string} name */
export function goToField(name) {
  const option = document.getElementById(`option-${name}`);
  option?.closest("details")?.toggleAttribute("open", true);
  option?.scrollIntoView({ block: "center" });
  const control = option?.querySelector("input, select, [aria-pressed='true']");
  /** @type {HTMLElement | null | undefined} */ (control)?.focus();
}
