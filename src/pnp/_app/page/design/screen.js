// The Design screen. A wide window shows the forms, the board and the checks side by side, and a
// narrow one shows them in tabs.

import { board } from "../shell/board.js";
import { redo, undo } from "../shell/changes.js";
import { h } from "../shell/dom.js";
import { ignoreSecondTap } from "../shell/double-tap.js";
import { effect, update } from "../shell/state.js";
import { iconButton, userText } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { fairDialog, keepSearching } from "./fair.js";
import { form } from "./forms.js";
import { fairness, keepMeasuring } from "./meter.js";
import { framingDialog } from "./photos.js";
import { keepFaceDrawn, pieceDialog } from "./pieces.js";
import { problemList, problems, problemCount } from "./problems.js";
import { shareDialog } from "./share.js";
import { design, forgetOtherBoard, layout, saveAll, saveStatus } from "./state.js";
import { boardEditor } from "./board-editor.js";
import { keepIconsDrawn } from "./thumbnails.js";

addEventListener("click", ignoreSecondTap, { capture: true });

/** @param {KeyboardEvent} event */
function shortcut(event) {
  // On a Persian or Cyrillic keyboard, the key's place stands for its letter.
  const key = (
    /^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "")
  ).toLowerCase();
  const action = { s: saveAll, z: event.shiftKey ? redo : undo, y: redo }[key];
  const writing = /** @type {Element} */ (event.target).matches("textarea, input:not([role])");
  if (!(event.ctrlKey || event.metaKey) || !action || (writing && action !== saveAll)) return;
  event.preventDefault();
  action();
}

export function effects() {
  forgetOtherBoard();
  keepFaceDrawn();
  keepIconsDrawn();
  if (!keepSearching()) keepMeasuring();
  effect("shortcuts", [], async (signal) => addEventListener("keydown", shortcut, { signal }));
}

function toolbar() {
  const { draft, view } = board();
  const zoom = () => update(design, { zoomed: !design.zoomed });
  return h(
    "div.toolbar",
    {},
    iconButton("undo", t("design.undo"), { disabled: !draft.past.length, onclick: undo }),
    iconButton("redo", t("design.redo"), { disabled: !draft.future.length, onclick: redo }),
    view.layout &&
      iconButton("zoom", t("design.zoom"), { "aria-pressed": design.zoomed, onclick: zoom }),
    h(
      "div.status",
      {},
      view.layout &&
        h("button.summary", { onclick: () => update(design, { tab: "check" }) }, problemCount()),
      h("p.file", {}, draft.file && userText(draft.file.name), h("span", {}, saveStatus())),
    ),
    h("button.primary", { disabled: !view.layout, onclick: saveAll }, t("design.save")),
  );
}

function tabs() {
  const names = ["board", "rules", "deck", "family"].filter((name) =>
    layout().groups.some(({ tab }) => tab === name),
  );
  const buttons = [...names, "check"].map((tab) =>
    h(
      `button.to-${tab}`,
      { role: "tab", "aria-selected": tab === design.tab, onclick: () => update(design, { tab }) },
      t(`design.${tab}`),
    ),
  );
  return h(
    "div.tabs",
    {},
    h("div.segments", { role: "tablist", "aria-label": t("design.sections") }, buttons),
  );
}

export function render() {
  if (!board().view.layout) {
    const heading = [h("h2", {}, t("design.unreadable")), h("p", {}, t("design.mend-file"))];
    return h("div.unreadable", {}, toolbar(), h("div.panel.stack", {}, heading, problemList()));
  }
  return h(
    "div.design",
    { class: `on-${design.tab}` },
    toolbar(),
    tabs(),
    boardEditor(),
    form(design.tab === "check" ? "board" : design.tab),
    h("div.checks", {}, problems(), fairness()),
    pieceDialog(),
    framingDialog(),
    fairDialog(),
    shareDialog(),
  );
}
