// Adds the static site's notes, footer and dialogs to the page.

import { isInstalledOnIos } from "../shell/device.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { installDialog, installNote } from "./installing.js";
import { offline } from "./offline.js";
import { pasteButton, pasteDialog } from "./pasting.js";

/** @import { Child } from "../shell/dom.js" */

function updateNote() {
  const onclick = () => offline.next?.postMessage("take over");
  return (
    offline.next &&
    h("p.note.row", {}, t("site.new-version"), h("button.primary", { onclick }, t("site.update")))
  );
}

/**
 * On iOS, a link reaches the installed app only by pasting, so that button stands at the top.
 * @returns {Child}
 */
export const notice = () => [
  updateNote(),
  installNote(),
  isInstalledOnIos && h("p.row", {}, pasteButton()),
];

/** @returns {Child} */
export function footer() {
  const { status, offer } = offline;
  return h(
    "footer.about-site",
    {},
    h("p", { role: "status" }, status === "kept" && icon("check"), t(`site.${status}`)),
    offer && h("button", { onclick: () => offer.prompt() }, icon("plus"), t("site.install")),
    !isInstalledOnIos && pasteButton(),
    h("p.quiet", {}, t("site.private"), " ", h("a", { href: "licences.html" }, t("site.licences"))),
  );
}

/** @returns {Child} */
export const dialogs = () => [installDialog(), pasteDialog()];
