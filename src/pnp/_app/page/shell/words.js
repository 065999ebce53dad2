// Looks up the app's words. They come from the same catalogues as the printed ones.

import { state, update } from "./state.js";
import { openTheme } from "./theme.js";

const KEPT_AS = "pnp.language";
/** @type {Record<string, string>} */
let words = {};

export function preferredLanguage() {
  const wishes = navigator.languages.map((tag) => tag.split("-")[0]);
  try {
    wishes.unshift(localStorage.getItem(KEPT_AS) ?? "");
  } catch {
    // Storage is off: the browser's own languages will do.
  }
  return wishes.find((lang) => lang in state.catalogue.languages) ?? "en";
}

/** Shows the page in a language. @param {string} lang */
export async function speak(lang) {
  words = await (await fetch(`words/${lang}.json`)).json();
  Object.assign(document.documentElement, { lang, dir: words["language.direction"] });
  update(state, { lang });
}

/** Shows the page in a language, and remembers the choice. @param {string} lang */
export async function chooseLanguage(lang) {
  await speak(lang);
  try {
    localStorage.setItem(KEPT_AS, lang);
  } catch {
    // The choice lasts until the page closes.
  }
}

/** Returns a number in the language's own digits. @param {number | string} value */
export const digits = (value) =>
  String(value).replace(/[\d.]/g, (sign) => words["language.digits"]["0123456789.".indexOf(sign)]);

/** Turns the Persian and Arabic digits that a user typed into 0 to 9. @param {string} text */
export const plainDigits = (text) =>
  text.replace(/[۰-۹٠-٩]/g, (digit) => String(digit.charCodeAt(0) % 16));

/**
 * Returns which form of a noun goes with a count. A fraction takes the last one.
 * @param {number} count
 */
function pluralForm(count) {
  if (!Number.isInteger(count)) return -1;
  const whole = Math.abs(count);
  return Number(words["language.plural-forms"][whole < 100 ? whole : 100 + (whole % 100)]);
}

/** @param {string} key */
export const knows = (key) => key in words;

/** Returns the open board's theme's wording of an entry, or else the usual one. @param {string} key */
function entry(key) {
  const id = openTheme()?.id;
  return (id && words[`${id}.${key.replace(`${id.split("/")[0]}.`, "")}`]) ?? words[key] ?? key;
}

/**
 * Returns an entry with its arguments filled in.
 * `{n}` is a value, and `{n:bat/bats}` a number with its noun. A game's keys begin with its id.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  if (!knows(key)) console.error(`no words for ${key}`);
  return entry(key).replace(/\{(\w+)(?::([^}]*))?\}/g, (_, name, forms) => {
    const value = values[name];
    if (typeof value !== "number") return value;
    const nouns = forms?.replace(/^,/, "").split("/") ?? [""];
    const noun = nouns.at(Math.min(pluralForm(value), nouns.length - 1));
    return `${digits(value)}\u00a0${noun}`.trimEnd();
  });
}

/** @param {number} share From 0 to 1. */
export const percent = (share) => t("app.percent", { n: Math.round(100 * share) });
