// Draws what surrounds every screen: the top bar, the links to the screens, and messages.

import { board } from "./board.js";
import { clashDialog } from "./clash.js";
import { h } from "./dom.js";
import { PLACES, address } from "./router.js";
import { state, update } from "./state.js";
import { coloursOf } from "./theme.js";
import { art, icon, iconButton, userText, progress } from "./widgets.js";
import { chooseLanguage, t } from "./words.js";

/** @import { Child } from "./dom.js" */

function languages() {
  return Object.entries(state.catalogue.languages)
    .filter(([lang]) => lang !== state.lang)
    .map(([lang, name]) =>
      h("button.language", { lang, onclick: () => chooseLanguage(lang) }, name),
    );
}

function places() {
  const links = PLACES.map((place) =>
    h(
      "a",
      { href: address(place), "aria-current": place === state.route.place ? "page" : null },
      icon(/** @type {"design" | "play" | "print"} */ (place)),
      t(`app.${place}`),
    ),
  );
  return h("nav.places", { "aria-label": t("app.places") }, links);
}

function boardBar() {
  const { view, draft } = board();
  const name = view.layout?.name ?? draft.file?.name ?? "";
  return [
    h("a.round", { href: address("home"), "aria-label": t("app.home") }, icon("home")),
    h("h1", {}, userText(name), view.layout && h("small", {}, userText(view.layout.title))),
    places(),
  ];
}

function messages() {
  const remedy = state.remedy.error === state.error && state.remedy.button?.();
  const dismiss = iconButton("close", t("app.close"), {
    onclick: () => update(state, { error: "" }),
  });
  return h(
    "div.messages",
    { "aria-live": "polite" },
    state.unreachable && h("p.message.away", {}, icon("warning"), t("app.unreachable")),
    state.error &&
      h("p.failure.message", { role: "alert" }, h("span", {}, state.error, remedy), dismiss),
    state.news && h("p.news.message", {}, icon("check"), state.news),
  );
}

/** @param {PointerEvent} event */
function dismissOnNextAction({ target }) {
  if (state.error && !(/** @type {Element} */ (target).closest(".failure")))
    update(state, { error: "" });
}

/** @param {Child} screen Nothing while the board is opening. */
export function frame(screen) {
  const { place, ready } = state.route;
  const open = ready && place !== "home" ? state.board : null;
  document.title = open?.view.layout ? `${open.view.layout.name} – pnp` : t("app.title");
  return h(
    "div.frame",
    {
      class: `at-${place}`,
      onpointerdown: dismissOnNextAction,
      style: coloursOf(open?.view.layout ?? {}),
      "aria-busy": state.waiting > 0 || !ready,
    },
    h(
      "header.bar",
      {},
      open ? boardBar() : h("h1.brand", {}, art("bat"), t("app.title")),
      languages(),
    ),
    state.loaded < 1 && h("div.loading", {}, progress(t("app.loading"), state.loaded)),
    h("main", { key: `${place}/${ready}` }, screen ?? h("p.opening", {}, t("app.loading"))),
    open?.clash && clashDialog(open.clash),
    messages(),
  );
}
