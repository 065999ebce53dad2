// Opens a pasted link. An installed app has no address bar, and iOS opens tapped links in Safari.

import { h } from "../shell/dom.js";
import { part, update } from "../shell/state.js";
import { dialog, icon } from "../shell/widgets.js";
import { t } from "../shell/words.js";

const pasting = part("pasting", { isOpen: false, text: "", refused: false });

/**
 * Only the fragment is used, so a link to another copy of the site opens here.
 * @param {Event} event
 */
function openLink(event) {
  event.preventDefault();
  const fragment = pasting.text.match(/(?:#|%23|%2523)(\d.*)/s)?.[1];
  update(pasting, { isOpen: !fragment, refused: !fragment });
  if (fragment) location.hash = fragment;
}

export function pasteButton() {
  const onclick = () => update(pasting, { isOpen: true, text: "", refused: false });
  return h("button", { onclick }, icon("link"), t("site.open-link"));
}

export function pasteDialog() {
  if (!pasting.isOpen) return null;
  const field = h("input", {
    dir: "ltr",
    inputmode: "url",
    autocomplete: "off",
    autofocus: true,
    value: pasting.text,
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
      update(pasting, { text: target.value, refused: false }),
  });
  return dialog(
    t("site.open-link"),
    () => update(pasting, { isOpen: false }),
    h(
      "form.stack",
      { onsubmit: openLink },
      h("label.stack", {}, t("site.paste-link"), field),
      pasting.refused && h("p.note", { role: "alert" }, t("link.no-board")),
      h("button.primary", { type: "submit" }, t("site.open")),
    ),
  );
}
