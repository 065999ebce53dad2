// Asks the user what to keep when the page and the file have changed the same value.

import { board } from "./board.js";
import { save, settleClash } from "./board-file.js";
import { h } from "./dom.js";
import { update } from "./state.js";
import { dialog, userText } from "./widgets.js";
import { photoName } from "./theme.js";
import { t } from "./words.js";

/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} Clash
 * @property {import("./types.js").SavedBoard} file The version of the file that clashes.
 * @property {"values" | "unreadable" | "unrelated"} kind The last two concern the whole text.
 * @property {{field: string, mine: string, theirs: string}[]} clashes
 * @property {{name: string, mine: string, theirs: string}[]} pictures Data URLs, or empty.
 * @property {string} mine The text in which the page wins each clash.
 * @property {string} theirs The text in which the file wins each clash.
 */

/** @param {string} field @param {Child} mine @param {Child} theirs */
const row = (field, mine, theirs) =>
  h("tr", {}, h("th", { scope: "row" }, field), h("td", {}, mine), h("td", {}, theirs));

/** @param {Clash["pictures"][number]} picture */
function pictureRow({ name, mine, theirs }) {
  const group = board().view.layout?.groups.find(({ portrait }) => photoName(portrait) === name);
  const field = t("clash.of", { group: group?.title ?? name, field: t("clash.photo") });
  /** @param {string} src */
  const shown = (src) => (src ? h("img", { src, alt: field }) : t("clash.nothing"));
  return row(field, shown(mine), shown(theirs));
}

/** @param {Clash} clash */
export function clashDialog({ file, kind, clashes, pictures }) {
  const close = () => update(board(), { clash: null });
  const replace = () => {
    settleClash("mine");
    save();
  };
  const buttons =
    kind === "unreadable"
      ? [
          h("button", { onclick: replace }, t("clash.replace")),
          h("button.primary", { onclick: close }, t("clash.wait")),
        ]
      : [
          h("button", { onclick: () => settleClash("theirs") }, t("clash.take-theirs")),
          h("button.primary", { onclick: () => settleClash("mine") }, t("clash.keep-mine")),
        ];
  const heads = ["field", "mine", "theirs"].map((key) =>
    h("th", { scope: "col" }, t(`clash.${key}`)),
  );
  return dialog(
    t("clash.title"),
    close,
    h("p", {}, t(`clash.${kind}`, { file: file.name })),
    h(
      "table.clashes",
      {},
      h("tr", {}, heads),
      clashes.map(({ field, mine, theirs }) => row(field, userText(mine), userText(theirs))),
      pictures.map(pictureRow),
    ),
    h("footer", {}, buttons),
  );
}
