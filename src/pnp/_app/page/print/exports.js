// Shows the form that exports the same pieces for print-on-demand shops and virtual tables.

import { board, gameHas } from "../shell/board.js";
import { ask } from "../shell/core.js";
import { h } from "../shell/dom.js";
import { effect, part, pause, state, update } from "../shell/state.js";
import { icon, segments } from "../shell/widgets.js";
import { digits, t } from "../shell/words.js";
import { areRecalled, choices, remember } from "./choices.js";
import { entry, goToField, menu, pair, sideBySide } from "./fields.js";
import { packed } from "./packing.js";
import { TYPING_PAUSE, chosen, printRequest, startDownload } from "./state.js";

const TARGETS = ["images", "tabletop-simulator"];
/** Shops' usual templates at 300 dpi, with the bleed. */
const TEMPLATES = { poker: "825x1125", bridge: "750x1125", mini: "600x825" };

/** What the core makes of the form: the message for each refused field, and a warning. */
const checked = part("export", { fields: /** @type {Record<string, string>} */ ({}), warning: "" });

/** @param {string} name @returns {import("./fields.js").OptionField} */
const field = (name) => ({
  name,
  value: String(choices.exporting[name] ?? ""),
  set: (value) => remember({ exporting: { ...choices.exporting, [name]: value } }),
  refusal: checked.fields[name],
});

const target = () => (gameHas("online") && field("to").value) || TARGETS[0];
const question = () => ({ to: target(), options: { ...choices.exporting, lang: chosen("lang") } });

/** @param {AbortSignal} [signal] */
async function check(signal) {
  update(checked, await ask("check-export", { ...printRequest(), ...question() }, signal));
}

export function keepChecking() {
  if (!board().view.legal || !areRecalled()) return;
  effect("check export", [choices.exporting, board().draft.text, state.lang], async (signal) => {
    if (!Object.keys(choices.exporting).length) return update(checked, { fields: {}, warning: "" });
    await pause(TYPING_PAUSE, signal);
    await check(signal);
  });
}

/** @param {number} players */
async function start(players) {
  await check();
  const [refused] = Object.keys(checked.fields);
  if (refused) goToField(refused);
  else startDownload("export", { ...question(), players }, packed);
}

function forShop() {
  const template = field("card-pixels");
  const sizes = Object.entries(TEMPLATES).map(([name, size]) => {
    const [width, height] = size.split("x").map(Number);
    return [size, t(`export.${name}`, { width, height })];
  });
  return [
    menu(template, [["", t("export.own-size")], ...sizes, ["custom", t("print.custom")]]),
    template.value === "custom" &&
      pair(
        "template",
        ["card-width", "card-height"].map((name) => entry(field(name), "numeric")),
      ),
    template.value && h("p.quiet", {}, t("export.about-template")),
    entry(field("export-bleed")),
  ];
}

/** @param {number[]} counts @param {number} players */
const forTable = (counts, players) => [
  sideBySide(
    { ...field("export-players"), value: String(players) },
    counts.map((n) => [String(n), digits(n)]),
  ),
  entry(field("export-place"), "url"),
  h("div", { "aria-live": "polite" }, checked.warning && h("p.note", {}, checked.warning)),
  h("p.quiet", {}, t("export.about-place")),
];

/** @param {import("./state.js").Exports} offer */
export function exports({ players: counts, usual }) {
  const wanted = Number(field("export-players").value);
  const players = counts.includes(wanted) ? wanted : usual;
  return [
    gameHas("online") &&
      segments(
        t("print.export"),
        TARGETS.map((to) => [to, t(`export.${to}`)]),
        target(),
        field("to").set,
      ),
    h("p.quiet", {}, t(`export.about-${target()}`)),
    target() === "images" ? forShop() : forTable(counts, players),
    entry(field("export-cell")),
    h("button", { onclick: () => start(players) }, icon("download"), t("export.start")),
  ];
}
