// Offers a bundled board's ready-made kits side by side. One tap saves a kit.

import { isInstalledOnIos } from "../shell/device.js";
import { h } from "../shell/dom.js";
import { download } from "../shell/files.js";
import { kitLabel } from "../shell/kit-labels.js";
import { printer } from "../shell/paper-size.js";
import { announce, report, state } from "../shell/state.js";
import { icon } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { costsOf, kitsAddress } from "./files.js";

const DOUBLE_TAP_MS = 1000;
const ADVICE_MS = 8000;

/** These addresses were tapped just now or are being fetched, so a double tap saves one file. */
const busy = new Set();

/** @param {string} href @param {string} file */
async function fetchAndSave(href, file) {
  const content = await fetch(href)
    .then((response) => (response.ok ? response.blob() : null))
    .catch(() => null);
  if (content) download(file, content, "application/pdf");
  else report(t("kits.not-fetched"));
  return Boolean(content);
}

/**
 * The page fetches the kit itself where a plain link would fail: Chromium downloads a link past
 * the service worker, and an app installed on iOS cannot download at all.
 * @param {Event} event @param {string} href @param {string} file
 */
async function saveKit(event, href, file) {
  const isLinkEnough = !navigator.serviceWorker?.controller && !isInstalledOnIos;
  if (busy.has(href) || !isLinkEnough) event.preventDefault();
  if (busy.has(href)) return;
  busy.add(href);
  const isSaved = isLinkEnough || (await fetchAndSave(href, file));
  setTimeout(() => busy.delete(href), DOUBLE_TAP_MS);
  if (isSaved && !isInstalledOnIos) announce(t("kits.saved", { paper: paperName() }), ADVICE_MS);
}

const paperName = () => t(`kits.${printer.paper}`);

/** @param {import("../shell/types.js").BundledBoard} board */
export function kits(board) {
  const costs = costsOf(board);
  const links = board.kits.map((kind) => {
    const ending = kind === "quick" ? "-quick.pdf" : ".pdf";
    const [href, file] = [kitsAddress(board) + ending, board.id + ending];
    const onclick = (/** @type {Event} */ event) => saveKit(event, href, file);
    return h(
      "a.button.kit",
      { key: kind, class: kind, href, download: file, onclick },
      kitLabel(kind, costs[kind], icon("print")),
      h("span.unseen", {}, t("kits.of", { name: board.names[state.lang], paper: paperName() })),
    );
  });
  return h("div.kits", {}, links);
}
