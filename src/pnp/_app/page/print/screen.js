// The Print screen: the options, the pages as they will print, and the download.

import { board } from "../shell/board.js";
import { h } from "../shell/dom.js";
import { kitLabel } from "../shell/kit-labels.js";
import { picture } from "../shell/picture.js";
import { address } from "../shell/router.js";
import { update } from "../shell/state.js";
import { dialog, icon, progress } from "../shell/widgets.js";
import { digits, t } from "../shell/words.js";
import { areRecalled } from "./choices.js";
import { keepChecking } from "./exports.js";
import { goToField } from "./fields.js";
import { choose, options } from "./options.js";
import { isQuick, keepPreviewing, print, startDownload } from "./state.js";

const BLANK_PAGES = 6; // This many are shown while the number of pages is not known.
const READABLE = 1600; // The smallest print is legible with this many pixels across a page.

export function effects() {
  keepPreviewing();
  keepChecking();
}

/** Names the refused fields. Each name leads to its field. */
function refusedFields() {
  const links = Object.keys(print.refused).map((name) =>
    h("button.plain", { key: name, onclick: () => goToField(name) }, t(`print.${name}`)),
  );
  return h("p.refusal", {}, links.length ? [t("print.correct"), " ", links] : print.refusal);
}

function action() {
  if (print.wanted) {
    const cancel = () => update(print, { wanted: null });
    return [
      h("div.stack", {}, t("print.making"), progress(t("print.making"))),
      h("button.once.cancel", { onclick: cancel }, t("app.cancel")),
    ];
  }
  const onclick = () => startDownload("print-files");
  return [
    h(
      "div.status",
      { id: "print-status", "aria-live": "polite" },
      print.refusal
        ? refusedFields()
        : [
            print.count > 0 && h("strong", {}, t("print.pages", { n: print.count })),
            h("span.quiet", {}, t("print.scale")),
          ],
    ),
    h(
      "button.once.primary",
      {
        onclick,
        disabled: Boolean(print.refusal) || !print.form,
        "aria-describedby": "print-status",
      },
      icon("download"),
      t("print.download"),
    ),
  ];
}

/** Offers the quick kit and the full kit, if the game has both. */
function kits() {
  const kinds = areRecalled() ? (print.form?.kits ?? []) : [];
  const buttons = kinds.map((kind) => {
    const isChosen = (kind === "quick") === isQuick();
    return h(
      "button.kit",
      { class: kind, "aria-pressed": isChosen, onclick: () => choose("quick", kind === "quick") },
      kitLabel(kind, print.costs[kind], isChosen && icon("check")),
    );
  });
  const props = { role: "group", "aria-label": t("kits.choose") };
  return kinds.length > 1 && h("div.kits", props, buttons);
}

function remarks() {
  const warnings = [
    ...board().view.problems.map(({ message }) => message),
    ...(print.report?.warnings ?? []),
  ];
  return h(
    "div.remarks",
    { "aria-live": "polite" },
    print.refusal && h("p.note.refused", {}, icon("warning"), print.refusal),
    warnings.map((text) => h("p.note", {}, icon("warning"), text)),
    print.report?.instructions.map((text) => h("p.panel", { dir: "auto" }, text)),
  );
}

function sheets() {
  const count = print.refusal ? print.pages.length : print.count || BLANK_PAGES;
  const items = Array.from({ length: count }, (_, index) => {
    const sketch = print.pages[index];
    const onclick = () => update(print, { enlarged: index + 1 });
    const label = t("print.page", { n: index + 1 });
    return h(
      "li",
      {},
      sketch
        ? h("button.sheet", { onclick }, picture(sketch, { label, paper: true }))
        : h("div.blank.sheet"),
      digits(index + 1),
    );
  });
  return h("ol.sheets", { "aria-busy": !print.report && !print.refusal, tabindex: 0 }, items);
}

function enlarged() {
  const { enlarged: n, pages } = print;
  /** @param {number} to @param {string} key */
  const turn = (to, key) =>
    h(
      "button",
      { disabled: !pages[to - 1], onclick: () => update(print, { enlarged: to }) },
      t(key),
    );
  return dialog(
    t("print.closer"),
    () => update(print, { enlarged: 0 }),
    picture(pages[n - 1], {
      class: "sheet",
      label: t("print.page", { n }),
      least: READABLE,
      paper: true,
    }),
    h(
      "footer",
      {},
      turn(n - 1, "print.previous"),
      t("print.page", { n }),
      turn(n + 1, "print.next"),
    ),
  );
}

export function render() {
  if (!board().view.legal) {
    const link = h(
      "a.button.primary",
      { href: address("design") },
      icon("design"),
      t("app.design"),
    );
    return h("div.not-yet.panel.stack", {}, h("p", {}, t("refusal.illegal")), link);
  }
  return h(
    "div.print",
    {},
    h("div.options.stack", {}, areRecalled() && print.form && options(print.form)),
    h(
      "section.preview",
      { "aria-label": t("print.preview"), tabindex: 0 },
      kits(),
      remarks(),
      sheets(),
      h("p.quiet.estimate", {}, print.report?.estimate),
    ),
    h("div.action", {}, action()),
    print.enlarged > 0 && enlarged(),
  );
}
