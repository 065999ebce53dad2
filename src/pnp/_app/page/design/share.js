// Shares the board as a link, which carries all of its text.

import { boardFields } from "../shell/board.js";
import { ask } from "../shell/core.js";
import { h } from "../shell/dom.js";
import { PLACES } from "../shell/router.js";
import { enqueue, part, update } from "../shell/state.js";
import { dialog, icon, segments } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { layout } from "./state.js";

/** @import { Place } from "../shell/types.js" */

const SAFE_LENGTH = 4000; // Messengers carry this many characters in one piece.
const sharing = part("sharing", { place: /** @type {Place} */ ("play"), link: "", copied: false });

/** @param {Place} place */
const makeLink = (place) =>
  enqueue(async () => {
    const url = location.href;
    const { link } = await ask("link", { ...boardFields(), url, place });
    // The user may have left the board while the link was being made.
    if (location.href === url) update(sharing, { place, link, copied: false });
  });

export const shareButton = () =>
  h("button", { onclick: () => makeLink(sharing.place) }, icon("link"), t("link.share"));

/**
 * Copies the link. If the clipboard is not allowed, the link stays selected for the user to copy.
 */
async function copy() {
  document.querySelector("dialog")?.querySelector("input")?.select();
  await navigator.clipboard.writeText(sharing.link);
  update(sharing, { copied: true });
}

export function shareDialog() {
  const { place, link, copied } = sharing;
  if (!link) return null;
  /** @type {[Place, string][]} */
  const places = PLACES.map((each) => [each, t(`app.${each}`)]);
  const send = () => navigator.share({ title: layout().name, url: link }).catch(() => {});
  return dialog(
    t("link.share"),
    () => update(sharing, { link: "" }),
    h("p", {}, t("link.about")),
    h("div.labelled", {}, t("link.opens"), segments(t("link.opens"), places, place, makeLink)),
    h("input", { "aria-label": t("link.link"), dir: "ltr", readonly: true, value: link }),
    ["127.0.0.1", "localhost"].includes(location.hostname) && h("p.note", {}, t("link.only-here")),
    link.length > SAFE_LENGTH && h("p.note", {}, t("link.long")),
    h(
      "footer",
      {},
      "share" in navigator && h("button", { onclick: send }, t("link.send")),
      h(
        "button.primary",
        { onclick: () => copy().catch(() => {}) },
        copied && icon("check"),
        t(copied ? "link.copied" : "link.copy"),
      ),
    ),
  );
}
