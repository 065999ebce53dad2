// The same pieces for print-on-demand shops and virtual tables.

import { h } from "../shell/dom.js";
import { part, update } from "../shell/state.js";
import { icon, segments } from "../shell/widgets.js";
import { digits, t } from "../shell/words.js";
import { packed } from "./packing.js";
import { print, startDownload } from "./state.js";

const TARGETS = ["images", "tabletop-simulator"];

const order = part("export", { to: TARGETS[0], bleed: "0", place: "", players: 0 });

/** @param {"bleed" | "place"} name */
const entry = (name) =>
  h(
    "label.option",
    { key: name },
    h("span", {}, t(`export.${name}`)),
    h("input", {
      dir: "ltr",
      value: order[name],
      oninput: (/** @type {any} */ { target }) => update(order, { [name]: target.value }),
    }),
  );

/** @param {import("./state.js").Exports} offer */
export function exports({ players: counts, usual }) {
  const players = counts.includes(order.players) ? order.players : usual;
  const onclick = () => startDownload("export", { ...order, players }, packed);
  return [
    segments(
      t("print.export"),
      TARGETS.map((to) => [to, t(`export.${to}`)]),
      order.to,
      (to) => update(order, { to }),
    ),
    h("p.quiet", {}, t(`export.about-${order.to}`)),
    order.to === "images"
      ? entry("bleed")
      : [
          h(
            "div.option",
            { key: "players" },
            h("span", { "aria-hidden": true }, t("export.players")),
            segments(
              t("export.players"),
              counts.map((n) => [String(n), digits(n)]),
              String(players),
              (n) => update(order, { players: Number(n) }),
            ),
          ),
          entry("place"),
          h("p.quiet", {}, t("export.about-place")),
        ],
    h("button", { onclick, disabled: Boolean(print.wanted) }, icon("download"), t("export.start")),
  ];
}
