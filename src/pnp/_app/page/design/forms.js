// Draws Design's tabs of forms. The core says which fields there are.

import { downloadButton } from "../shell/board.js";
import { h } from "../shell/dom.js";
import { update } from "../shell/state.js";
import { userText, segments, checkbox } from "../shell/widgets.js";
import { digits, plainDigits, t } from "../shell/words.js";
import { row } from "./fields.js";
import { portrait } from "./photos.js";
import { makerButton } from "./pieces.js";
import { shareButton } from "./share.js";
import { design, edit, isOnStorey, layout, valueOf } from "./state.js";
import { toolPalette } from "./board-editor.js";

/** @import { FormSection } from "../shell/types.js" */

/** @param {FormSection} group */
const sum = ({ fields }) =>
  fields.reduce((all, field) => all + (Number(plainDigits(valueOf(field))) || 0), 0);

/** @param {FormSection} group */
function total(group) {
  if (group.total === null) return null;
  const [have, wanted] = [sum(group), group.total];
  return h("span.tag", { class: have !== wanted && "over" }, t("design.total", { have, wanted }));
}

/** Scrolls to a section that the user has just made. @param {HTMLElement} element */
function reveal(element) {
  design.made = "";
  element.scrollIntoView({ block: "center" });
}

/** @param {FormSection} group */
function section(group) {
  if (group.shown === "maker") return makerButton(group);
  const { id, title, fields, colour, help } = group;
  const [plain, folded] = [false, true].map((is) => fields.filter((each) => each.folded === is));
  return h(
    "section.group",
    {
      key: fields[0]?.id ?? title,
      class: ((colour && !group.portrait) || fields[0]?.control === "tick") && "compact",
      "aria-label": title,
      after: id && id === design.made ? reveal : null,
    },
    group.portrait
      ? portrait(group)
      : h(
          "h3",
          {},
          colour && h("span.swatch", { style: { background: colour } }),
          userText(title),
          total(group),
        ),
    help && h("p.quiet", {}, help),
    plain.map(row),
    folded.length > 0 &&
      h("details", {}, h("summary", {}, t("design.folded")), h("div.stack", {}, folded.map(row))),
  );
}

function scope() {
  /** @type {[number, string][]} */
  const choices = layout().players.map((n) => [n, digits(n)]);
  const choose = (/** @type {number} */ n) => update(design, { scope: n });
  const chosen = layout().players.includes(design.scope) ? design.scope : 0;
  return h(
    "div.labelled",
    {},
    t("design.players"),
    segments(t("design.scope"), [[0, t("design.any-players")], ...choices], chosen, choose),
  );
}

function waivers() {
  const ticks = layout().waivers.map(({ rule, label, on }) =>
    checkbox(label, on, (wanted) => edit({ waive: rule, on: wanted })),
  );
  return h("section.group", { key: "waivers" }, h("h3", {}, t("design.waivers")), ticks);
}

/** @param {string} tab */
export function form(tab) {
  const groups = layout()
    .groups.filter((group) => group.tab === tab && ["inline", "maker"].includes(group.shown))
    .filter(isOnStorey);
  const cards = groups.reduce((all, group) => all + sum(group), 0);
  return h(
    "div.form",
    { key: tab, role: "tabpanel", "aria-label": t(`design.${tab}`) },
    h("h2.unseen", {}, t(`design.${tab}`)),
    tab === "board" && toolPalette(),
    tab === "rules" && scope(),
    tab === "deck" && [scope(), h("p.deck-total", {}, t("design.deck-total", { n: cards }))],
    tab === "family" && h("p.quiet", {}, t("design.photos")),
    groups.map(section),
    tab === "rules" && waivers(),
    tab === "board" && h("div.row", {}, downloadButton(), shareButton()),
  );
}
