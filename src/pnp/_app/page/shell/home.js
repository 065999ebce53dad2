// The home screen, which lists the user's own boards and each game's bundled ones.

import * as extras from "../host/extras.js";
import * as storage from "../host/storage.js";
import { downloadBackup } from "./backup.js";
import { ask } from "./core.js";
import { h } from "./dom.js";
import * as drafts from "./drafts.js";
import { palette } from "./frame.js";
import { allGames } from "./identity.js";
import { openFile, recordChooser } from "./opening.js";
import { picture } from "./picture.js";
import { removalDialog, removeButton } from "./removal.js";
import { PLACES, address, opening, startBoard } from "./router.js";
import { effect, enqueue, part, pause, report, state, update } from "./state.js";
import { filePicker, icon, userText } from "./widgets.js";
import { t } from "./words.js";

/** @import { OwnBoard } from "./removal.js" */
/** @import { Game } from "./types.js" */
/** @typedef {{game: string, name: string, sketch?: string}} CardContent */

const POLL_MS = 1500; // The storage is read this often, since other tabs change it.

const home = part("home", {
  mine: /** @type {OwnBoard[]} */ ([]),
  /**
   * Maps a board's text to its card, or to null if the text cannot be read.
   * @type {Map<string, CardContent | null>}
   */
  cards: new Map(),
  /** Holds the covers and the bundled boards by address. @type {Record<string, string>} */
  sketches: {},
  hasGames: false,
});

/** @param {AbortSignal} signal */
async function listOwnBoards(signal) {
  const unsaved = await drafts.unsaved();
  const saved = (await storage.boards()).filter(({ id }) =>
    unsaved.every(([, draft]) => draft.file?.id !== id),
  );
  const mine = [
    ...unsaved.map(([id, draft]) => ({ id, draft, unsaved: true })),
    ...saved.map((file) => {
      const draft = { ...drafts.fresh(file.text ?? "", file), identity: "", time: 0 };
      return { id: `f:${file.id}`, draft, unsaved: false };
    }),
  ];
  signal.throwIfAborted();
  const texts = new Set(mine.map(({ draft }) => draft.text));
  const cards = new Map([...home.cards].filter(([text]) => texts.has(text)));
  /** @param {OwnBoard[]} boards */
  const summary = (boards) => JSON.stringify(boards.map(({ id, draft }) => [id, draft.text]));
  if (summary(mine) !== summary(home.mine)) update(home, { mine, cards });
  else Object.assign(home, { mine });
  for (const { text, file } of mine.map(({ draft }) => draft)) {
    if (home.cards.has(text)) continue;
    const face = await ask("card", { text, file: file?.name ?? "" }, signal).catch(() => null);
    signal.throwIfAborted();
    update(home, { cards: home.cards.set(text, face) });
  }
}

/** @param {AbortSignal} signal */
async function followStorage(signal) {
  allGames().then((games) => update(home, { hasGames: games.length > 0 }), report);
  for (await listOwnBoards(signal); ; ) {
    await pause(POLL_MS, signal);
    if (!document.hidden) await listOwnBoards(signal);
  }
}

const coverAddress = (/** @type {string} */ game) => `covers/${game}-${state.lang}.json`;
const boardAddress = (/** @type {string} */ id) => `boards/${id}.json`;

/** Fetches the covers and boards. One that fails is fetched again on the next visit. */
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
  effect("my boards", [state.waiting > 0], followStorage);
}

/** @param {string} id @param {CardContent} face @param {import("./dom.js").Child[]} details */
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
    h("h3", {}, userText(name)),
    details,
    h("div.ways", {}, links),
  );
}

/** @param {OwnBoard} mine */
function myCard(mine) {
  const { id, draft, unsaved } = mine;
  const file = draft.file?.name ?? "";
  const face = home.cards.get(draft.text) ?? { game: "", name: file };
  return card(
    id,
    face,
    h("p.detail", {}, unsaved && h("span.tag", {}, t("app.not-saved")), " ", userText(file)),
    (unsaved || storage.remove) && removeButton(mine, face),
  );
}

const backupButton = () =>
  h(
    "button",
    { disabled: state.waiting > 0, onclick: () => enqueue(downloadBackup) },
    icon("download"),
    t("backup.download"),
  );

/** @param {Game} game */
function gameSection({ id, optionalParts }) {
  /** @param {boolean} empty */
  const start = (empty) => () =>
    startBoard(async () => (await ask("new", { game: id, empty })).text);
  const cover = home.sketches[coverAddress(id)];
  const bundledCards = state.catalogue.bundled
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
    "section.game-section",
    { key: id, style: palette(id), "aria-label": t(`${id}.game.title`) },
    h(
      "div.cover",
      {},
      cover ? picture(cover, { class: "lid" }) : h("div.lid"),
      h(
        "div.pitch",
        {},
        h("h2", {}, t(`${id}.game.title`)),
        h("p", {}, t(`${id}.game.pitch`)),
        h(
          "div.row",
          {},
          h("button.primary", { onclick: start(true) }, icon("plus"), t(`${id}.game.empty`)),
          optionalParts.generate &&
            h("button", { onclick: start(false) }, icon("dice"), t("home.surprise")),
        ),
      ),
    ),
    h("ul.boards", {}, bundledCards),
  );
}

export function render() {
  const wanted = home.mine.some(({ draft }) => draft.file?.name === opening.wanted)
    ? ""
    : opening.wanted;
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
        h(
          "div.row",
          {},
          filePicker("", openFile, icon("open"), t("home.open")),
          (home.mine.length > 0 || home.hasGames) && backupButton(),
        ),
      ),
      wanted && h("p.note", {}, t("home.wanted", { file: wanted })),
      home.mine.length > 0 && h("ul.boards", {}, home.mine.map(myCard)),
    ),
    state.catalogue.games.map(gameSection),
    extras.footer(),
    removalDialog(home.mine),
    recordChooser(),
  );
}
