// Tells users of iOS to install the app first, since the installed app does not see Safari's store.

import { isInstalledOnIos, isIos } from "../shell/device.js";
import { h } from "../shell/dom.js";
import { part, update } from "../shell/state.js";
import { dialog } from "../shell/widgets.js";
import { t } from "../shell/words.js";

const TOLD = "pnp.told-to-install"; // This is a key in localStorage.
const shouldInstall = isIos && !isInstalledOnIos;

/** Returns whether this browser has been here before, and notes that it now has. */
function hasVisited() {
  try {
    const before = localStorage.getItem(TOLD);
    localStorage.setItem(TOLD, "yes");
    return Boolean(before);
  } catch {
    return false;
  }
}

// A link to a board leads past the home screen and its note, so a first visit gets a dialog.
const advice = part("install advice", {
  isOpen: shouldInstall && !hasVisited() && location.hash.length > "#/".length,
});

export const installNote = () =>
  shouldInstall &&
  h("p.note", {}, h("strong", {}, t("site.install-first")), ": ", t("site.install-on-ios"));

export function installDialog() {
  if (!advice.isOpen) return null;
  const close = () => update(advice, { isOpen: false });
  return dialog(
    t("site.install-first"),
    close,
    h("p", {}, t("site.install-on-ios")),
    h("p", {}, t("site.link-after-installing")),
    h("footer", {}, h("button.primary", { onclick: close }, t("site.stay"))),
  );
}
