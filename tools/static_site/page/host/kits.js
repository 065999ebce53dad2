// Shows the links to a bundled board's ready-made kits.

import { isInstalledOnIos } from "../shell/device.js";
import { h } from "../shell/dom.js";
import { download } from "../shell/files.js";
import { report, state } from "../shell/state.js";
import { icon } from "../shell/widgets.js";
import { t } from "../shell/words.js";

/** @import { Child } from "../shell/dom.js" */

/** The addresses that are being fetched, so that a double tap saves one file. */
const fetching = new Set();

/**
 * The page fetches the kit itself where a plain link would fail: Chromium downloads a link past
 * the service worker, and an app installed on iOS cannot download at all.
 * @param {Event} event @param {string} href @param {string} file
 */
async function saveKit(event, href, file) {
  if (!navigator.serviceWorker?.controller && !isInstalledOnIos) return;
  event.preventDefault();
  if (fetching.has(href)) return;
  fetching.add(href);
  const content = await fetch(href)
    .then((response) => (response.ok ? response.blob() : null))
    .catch(() => null);
  fetching.delete(href);
  if (content) download(file, content, "application/pdf");
  else report(t("site.kit-not-fetched"));
}

/** @param {string} id @param {string} name @returns {Child} */
export function kits(id, name) {
  const links = (state.catalogue.kits ?? []).map((href) => {
    const [, lang, size, file] = href.split("/");
    const paper = t(`site.${size}`);
    const label = t("site.kit", { name, paper });
    const onclick = (/** @type {Event} */ event) => saveKit(event, href, file);
    const props = { href, download: file, onclick, title: label, "aria-label": label };
    return lang === state.lang && file === `${id}.pdf` && h("a", props, icon("download"), paper);
  });
  return h("p.kits", {}, links);
}
