// Heads the licence page in the user's language. The licences themselves are not translated.

import { h, patch } from "../shell/dom.js";
import { state } from "../shell/state.js";
import { preferredLanguage, speak, t } from "../shell/words.js";

state.catalogue = await (await fetch("catalogue.json")).json();
await speak(preferredLanguage());
document.title = t("site.licences");
patch(/** @type {Element} */ (document.querySelector("header")), [
  h("a", { href: "./" }, t("site.back")),
  h("h1", {}, t("site.licences")),
]);
