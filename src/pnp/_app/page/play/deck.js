// Draws the screen on which the app holds the face-down cards of a printed board.
//
// The page keeps only a seed and the cells that were turned over. The core deals from the seed, so
// a cell always has the same card.

import * as storage from "../host/storage.js";
import { board } from "../shell/board.js";
import { ask } from "../shell/core.js";
import { h } from "../shell/dom.js";
import { identityOf } from "../shell/identity.js";
import { picture } from "../shell/picture.js";
import { randomName, update } from "../shell/state.js";
import { dialog, icon } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { canZoom, cellStyle, following, isZoomed, rulers } from "./board.js";
import { lineup } from "./lineup.js";
import { drawing } from "./portraits.js";
import { rungOf } from "./score.js";
import { playerCountChoice } from "./sides.js";
import { boardInfo, gameTextId, play } from "./state.js";

/** @import { StoredDeal, Deck } from "./types.js" */

// No pawn leads the eye here, so the whole board is shown unless a cell would have this few pixels.
const SMALLEST = 20;

const deck = () => /** @type {StoredDeal & Deck} */ (play.deck);
const closeDialog = () => update(play, { dialog: "" });

/** @returns {StoredDeal} */
const newDeal = () => ({
  text: board().draft.text,
  players: lineup().players,
  rung: rungOf(lineup()),
  seed: randomName(),
  turned: [],
  lineup: lineup(),
  time: Date.now(),
});

/**
 * Changes the stored deal, which another tab may have changed too, and shows it.
 * @param {(deal: StoredDeal) => StoredDeal} change
 * @param {number} [shown] This cell's card is shown large. Otherwise the latest one is.
 */
async function changeDeal(change, shown) {
  if (play.busy) return;
  update(play, { busy: true });
  try {
    const key = await identityOf(board());
    const stored = await storage.get("deals", key);
    const deal = change(stored?.text === board().draft.text ? stored : newDeal());
    await storage.put("deals", key, deal);
    const answer = await ask("play-cards", deal, play.signal);
    update(play, { deck: { ...deal, ...answer, shown: shown ?? deal.turned.at(-1) }, dialog: "" });
  } finally {
    update(play, { busy: false });
  }
}

/** Shows the stored deal. One that nobody has touched follows the players and their handicap. */
export const loadDeck = () =>
  changeDeal((deal) => {
    const isCurrent = deal.players === lineup().players && deal.rung === rungOf(lineup());
    return isCurrent || deal.turned.length ? deal : newDeal();
  });

/** @param {number} cell */
const turnOver = (cell) =>
  changeDeal((deal) => ({ ...deal, turned: [...new Set([...deal.turned, cell])] }), cell);

const turnBack = () => changeDeal((deal) => ({ ...deal, turned: deal.turned.slice(0, -1) }));

/** @param {number} cell */
function card(cell) {
  const [face, place] = [deck().faces[cell], boardInfo().cells[cell]];
  const name = face?.appearance.name ?? t(gameTextId("face-down"));
  return h(
    "button.dealt",
    {
      key: cell,
      class: face && ["turned", face.tone],
      style: cellStyle(cell),
      "data-cell": place,
      "aria-label": t("deck.at", { name, place }),
      "aria-current": cell === deck().shown ? "true" : null,
      onclick: () => turnOver(cell),
    },
    drawing(face?.appearance.art ?? "card-back"),
  );
}

function shownCard() {
  const { faces, shown = -1 } = deck();
  const face = faces[shown];
  if (!face) return h("h2", {}, t("deck.first"));
  return [
    h("span.face", { key: shown, class: face.tone }, drawing(face.appearance.art)),
    h(
      "div",
      {},
      h("span.tag", {}, boardInfo().cells[shown]),
      h("h2", {}, face.appearance.name),
      h("p", {}, face.note),
    ),
  ];
}

const newGameDialog = () =>
  dialog(
    t("deck.new"),
    closeDialog,
    h("p", {}, t("deck.new-warning")),
    playerCountChoice(t("lobby.players")),
    h("footer", {}, h("button.primary", { onclick: () => changeDeal(newDeal) }, t("deck.shuffle"))),
  );

export function deckScreen() {
  const { width, height } = boardInfo();
  const { cells, turned, players, handicap } = deck();
  const style = { "--columns": width, "--rows": height };
  const zoomed = isZoomed(SMALLEST);
  const zoom = { "aria-pressed": zoomed, onclick: () => update(play, { zoom: !zoomed }) };
  return h(
    "section.deck",
    { "aria-busy": play.busy, style },
    h(
      "div.deck-board",
      {},
      h(
        "div.viewport",
        { dir: "ltr", class: zoomed && "zoomed", after: following(deck().shown, zoomed) },
        h("div.play-board.ruled", {}, picture(boardInfo().picture), rulers(), cells.map(card)),
      ),
    ),
    h(
      "div.stack",
      {},
      h("div.panel.shown-card", { role: "status" }, shownCard()),
      h(
        "div.row",
        {},
        h("button", { onclick: turnBack, disabled: !turned.length }, icon("undo"), t("turn.undo")),
        h("button", { onclick: () => update(play, { dialog: "deal" }) }, t("deck.new")),
        canZoom() && h("button", zoom, icon("zoom"), t("turn.zoom")),
      ),
      h(
        "p.quiet",
        {},
        t("deck.left", { players, n: cells.length - turned.length }),
        handicap && ` ${t("score.handicap", { changes: handicap })}`,
      ),
    ),
    play.dialog === "deal" && newGameDialog(),
  );
}
