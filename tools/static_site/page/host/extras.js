// What the static host adds to the home screen.

import { h } from "../shell/dom.js";
import { download } from "../shell/files.js";
import { state } from "../shell/state.js";
import { icon } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { offline } from "./offline.js";

/** @import { Child } from "../shell/dom.js" */

/**
 * Chromium downloads a link past the service worker, which would fail offline.
 * @param {string} href @param {string} file
 */
const fromTheKeptSite = (href, file) => async (/** @type {Event} */ event) => {
  if (!navigator.serviceWorker?.controller) return;
  event.preventDefault();
  download(file, await (await fetch(href)).arrayBuffer(), "application/pdf");
};

/** A bundled board's ready-built kits. @param {string} id @param {string} name @returns {Child} */
export function kits(id, name) {
  const links = (state.catalogue.kits ?? []).map((href) => {
    const [, lang, size, file] = href.split("/");
    const paper = t(`site.${size}`);
    const label = t("site.kit", { name, paper });
    const onclick = fromTheKeptSite(href, file);
    const props = { href, download: file, onclick, title: label, "aria-label": label };
    return lang === state.lang && file === `${id}.pdf` && h("a", props, icon("download"), paper);
  });
  return h("p.kits", {}, links);
}

/** @returns {Child} */
export function notice() {
  const onclick = () => offline.next?.postMessage("take over");
  return (
    offline.next &&
    h("p.note.row", {}, t("site.new-version"), h("button.primary", { onclick }, t("site.update")))
  );
}

/** @returns {Child} */
export function footer() {
  const { status, offer } = offline;
  return h(
    "footer.about-site",
    {},
    h("p", { role: "status" }, status === "kept" && icon("check"), t(`site.${status}`)),
    offer && h("button", { onclick: () => offer.prompt() }, icon("plus"), t("site.install")),
    h("p.quiet", {}, t("site.private"), " ", h("a", { href: "licences.html" }, t("site.licences"))),
  );
}
