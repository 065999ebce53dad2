// Shows the list of broken rules, and the Fix it button.

import { board } from "../shell/board.js";
import { h } from "../shell/dom.js";
import { update } from "../shell/state.js";
import { icon } from "../shell/widgets.js";
import { digits, t } from "../shell/words.js";
import { meter } from "./meter.js";
import { design, edit, fix } from "./state.js";

const MOST_STEPS = 8;

const found = () => [...board().view.problems, ...(meter.unplayable ? [meter.unplayable] : [])];
const errors = () => found().filter(({ severity }) => severity === "error").length;

export function problemCount() {
  const text = errors() ? t("design.problems", { n: errors() }) : t("design.legal");
  return h(
    "span.standing",
    { class: errors() ? "bad" : "good" },
    icon(errors() ? "warning" : "check"),
    text,
  );
}

/** @param {import("../shell/types.js").Problem} problem @param {number} index */
function item({ severity, message, hint, waiver }, index) {
  const allow = () => edit({ waive: waiver, on: true });
  return h(
    "li.problem",
    {
      class: severity,
      onpointerenter: () => update(design, { hoveredProblem: index }),
      onpointerleave: () => update(design, { hoveredProblem: -1 }),
    },
    h("span.number", {}, digits(index + 1)),
    h("p", {}, message),
    h("p.quiet", {}, hint, " ", waiver && h("button.plain", { onclick: allow }, t("design.allow"))),
  );
}

function changes() {
  const { text, steps } = design.fixed;
  if (text !== board().draft.text || !steps.length) return null;
  const more = steps.length - MOST_STEPS;
  const lines = [
    ...steps.slice(0, MOST_STEPS),
    ...(more > 0 ? [t("design.more-steps", { n: more })] : []),
  ];
  return h(
    "div.note",
    {},
    h("strong", {}, t("design.fixed")),
    h(
      "ul.steps",
      {},
      lines.map((line) => h("li", {}, line)),
    ),
  );
}

export const problemList = () => h("ol.problems", {}, found().map(item));

export const problems = () =>
  h(
    "section.verdict",
    {},
    h(
      "header",
      {},
      h("h2", { "aria-live": "polite" }, problemCount()),
      !board().view.legal && h("button.primary", { onclick: fix }, icon("wand"), t("design.fix")),
    ),
    found().length > 0 && problemList(),
    changes(),
  );
