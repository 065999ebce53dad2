// The home screen: her own boards, and each game's.

import * as extras from "../host/extras.js";
import * as shelf from "../host/shelf.js";
import { ask } from "./core.js";
import { h } from "./dom.js";
import * as drafts from "./drafts.js";
import { toBase64 } from "./files.js";
import { palette } from "./frame.js";
import { picture } from "./picture.js";
import { PLACES, address, opening, startBoard } from "./router.js";
import { effect, part, state, update } from "./state.js";
import { dialog, filePicker, icon, iconButton, own } from "./widgets.js";
import { t } from "./words.js";

/** @import { Game } from "./types.js" */
/** @typedef {{game: string, name: string, sketch?: string}} Face */
/** @typedef {{id: string, text: string, file: string, unsaved: boolean}} Mine */

const LARGEST_FILE = 300_000; // bytes: enough for the core to see that one is over its limit

const home = part("home", {
  mine: /** @type {Mine[]} */ ([]),
  /** By text. @type {Map<string, Face>} */
  faces: new Map(),
  /** Of the covers and the bundled boards, by address. @type {Record<string, string>} */
  sketches: {},
  removing: /** @type {Mine | null} */ (null),
  removed: 0,
});

/** @param {AbortSignal} signal */
async function listMine(signal) {
  const unsaved = (await drafts.all()).filter(([, draft]) => drafts.isUnsaved(draft));
  const saved = (await shelf.boards()).filter(({ id }) =>
    unsaved.every(([, draft]) => draft.file?.id !== id),
  );
  const mine = [
    ...unsaved.map(([id, { text, file }]) => ({ id, text, file: file?.name ?? "", unsaved: true })),
    ...saved.map(({ id, text, name }) => ({
      id: `f:${id}`,
      text: text ?? "",
      file: name,
      unsaved: false,
    })),
  ];
  const faces = new Map(
    [...home.faces].filter(([text]) => mine.some((each) => each.text === text)),
  );
  update(home, { mine, faces });
  for (const { text, file } of mine.filter((each) => !faces.has(each.text))) {
    const face = await ask("card", { text, file }, signal).catch(() => null);
    signal.throwIfAborted();
    if (face) update(home, { faces: faces.set(text, face) });
  }
}

const coverAddress = (/** @type {string} */ game) => `covers/${game}-${state.lang}.json`;
const boardAddress = (/** @type {string} */ id) => `boards/${id}.json`;

/** One that does not come is asked for on the next visit. */
async function fetchSketches() {
  const { games, bundled } = state.catalogue;
  const addresses = [
    ...games.map(({ id }) => coverAddress(id)),
    ...bundled.map(({ id }) => boardAddress(id)),
  ];
  const fetched = addresses.map(async (address) => {
    if (address in home.sketches) return;
    const response = await fetch(address);
    if (response.ok) update(home.sketches, { [address]: await response.text() });
  });
  await Promise.allSettled(fetched);
}

export function effects() {
  effect("sketches", [state.lang], fetchSketches);
  effect("my boards", [home.removed, state.waiting > 0], listMine);
}

/** @param {string} id @param {Face} face @param {import("./dom.js").Child[]} details */
function card(id, { game, name, sketch }, ...details) {
  const links = PLACES.map((place) =>
    h(
      "a",
      { href: address(place, id), "aria-label": `${t(`app.${place}`)}: ${name}` },
      t(`app.${place}`),
    ),
  );
  return h(
    "li.board-card",
    { key: id, style: palette(game) },
    h(
      "a.face",
      { href: address("design", id), tabindex: -1, "aria-hidden": true },
      sketch && picture(sketch),
    ),
    h("h3", {}, own(name)),
    details,
    h("div.ways", {}, links),
  );
}

/** @param {Mine} mine */
function myCard(mine) {
  const { id, text, file, unsaved } = mine;
  const face = home.faces.get(text) ?? { game: "", name: file };
  const label = `${t(unsaved ? "home.discard" : "home.delete")}: ${face.name}`;
  return card(
    id,
    face,
    h("p.detail", {}, unsaved && h("span.tag", {}, t("app.not-saved")), " ", own(file)),
    (unsaved || shelf.remove) &&
      iconButton("bin", label, { onclick: () => update(home, { removing: mine }) }),
  );
}

/** @param {Mine} mine */
function removal({ id, unsaved }) {
  const word = unsaved ? "discard" : "delete";
  const close = () => update(home, { removing: null });
  const remove = async () => {
    await (unsaved ? shelf.put("drafts", id, null) : shelf.remove?.(id.slice(2)));
    update(state, { board: null });
    update(home, { removing: null, removed: home.removed + 1 });
  };
  return dialog(
    t(`home.${word}`),
    close,
    h("p", {}, t(`home.${word}-warning`)),
    h(
      "footer",
      {},
      h("button", { onclick: close }, t("app.cancel")),
      h("button.danger", { onclick: remove }, t(`home.${word}`)),
    ),
  );
}

/** @param {File} file */
function openFile(file) {
  startBoard(async () => {
    const content = await toBase64(file.slice(0, LARGEST_FILE));
    return (await ask("import", { file: file.name, content })).text;
  });
}

/** @param {Game} game */
function gameShelf({ id }) {
  /** @param {boolean} empty */
  const start = (empty) => () =>
    startBoard(async () => (await ask("new", { game: id, empty })).text);
  const lid = home.sketches[coverAddress(id)];
  const cards = state.catalogue.bundled
    .filter(({ game }) => game === id)
    .map((each) =>
      card(
        `b:${each.id}`,
        { game: id, name: each.names[state.lang], sketch: home.sketches[boardAddress(each.id)] },
        h("p.detail", {}, t("home.size", { width: each.width, height: each.height })),
        extras.kits(each.id, each.names[state.lang]),
      ),
    );
  return h(
    "section.shelf",
    { key: id, style: palette(id), "aria-label": t(`${id}.game.title`) },
    h(
      "div.cover",
      {},
      lid ? picture(lid, { class: "lid" }) : h("div.lid"),
      h(
        "div.pitch",
        {},
        h("h2", {}, t(`${id}.game.title`)),
        h("p", {}, t(`${id}.game.pitch`)),
        h(
          "div.row",
          {},
          h("button.primary", { onclick: start(true) }, icon("plus"), t(`${id}.game.empty`)),
          h("button", { onclick: start(false) }, icon("dice"), t("home.surprise")),
        ),
      ),
    ),
    h("ul.boards", {}, cards),
  );
}

export function render() {
  const wanted = home.mine.some(({ file }) => file === opening.wanted) ? "" : opening.wanted;
  return h(
    "div.home",
    {},
    extras.notice(),
    h(
      "section.mine",
      { "aria-label": t("home.mine") },
      h(
        "header",
        {},
        home.mine.length ? h("h2", {}, t("home.mine")) : h("p.welcome", {}, t("home.welcome")),
        filePicker("", openFile, icon("open"), t("home.open")),
      ),
      wanted && h("p.note", {}, t("home.wanted", { file: wanted })),
      home.mine.length > 0 && h("ul.boards", {}, home.mine.map(myCard)),
    ),
    state.catalogue.games.map(gameShelf),
    extras.footer(),
    home.removing && removal(home.removing),
  );
}
