// Shows one storey of the board at a time, with the buttons that change between them.

import { board } from "../shell/board.js";
import { h } from "../shell/dom.js";
import { update } from "../shell/state.js";
import { segments } from "../shell/widgets.js";
import { digits, t } from "../shell/words.js";
import { button } from "./fields.js";
import { design, layout, storey, storeyOf, storeys } from "./state.js";

/** Counts the problems that are marked on a storey. @param {number} index */
const problemsOn = (index) =>
  board().view.problems.filter(({ cells }) => cells.length && storeyOf(cells[0]) === index).length;

/** @param {string} title @param {number} index */
function label(title, index) {
  const n = problemsOn(index);
  const told = h("span.unseen", {}, t("design.problems", { n }));
  return [title, n > 0 && h("span.tag.over", {}, h("b", { "aria-hidden": true }, digits(n)), told)];
}

export function storeyBar() {
  const buttons = layout().groups.flatMap(({ shown, fields }) =>
    shown === "storeys" ? fields : [],
  );
  if (storeys().length < 2 && !buttons.length) return null;
  /** @type {[number, import("../shell/dom.js").Child][]} */
  const choices = storeys().map(({ title }, index) => [index, label(title, index)]);
  const choose = (/** @type {number} */ index) => update(design, { storey: index });
  return h(
    "div.storeys",
    {},
    choices.length > 1 && segments(t("design.storeys"), choices, storey(), choose),
    buttons.map(button),
  );
}
