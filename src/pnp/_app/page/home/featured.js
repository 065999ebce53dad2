// Leads the home screen: each game's box, and for the chosen one its kits and a way to play now.

import { h } from "../shell/dom.js";
import { choosePaper, printer } from "../shell/paper-size.js";
import { picture } from "../shell/picture.js";
import { address } from "../shell/router.js";
import { part, state, update } from "../shell/state.js";
import { coloursOf } from "../shell/theme.js";
import { icon, segments } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { facts, wordOf } from "./cards.js";
import { coverOf } from "./files.js";
import { kits } from "./kits.js";

/** @import { BundledBoard } from "../shell/types.js" */

const chosen = part("featured board", { id: "" });

/** Returns one board for each game and theme. */
export const featuredBoards = () => state.catalogue.bundled.filter(({ featured }) => featured);

/** Returns the board of the chosen box, which at first is the one for the youngest. */
export const chosenBoard = () =>
  featuredBoards().find(({ id }) => id === chosen.id) ?? featuredBoards()[0];

/** @param {BundledBoard} board @param {boolean} isChosen */
function box(board, isChosen) {
  const cover = coverOf(board);
  return h(
    "button.box",
    {
      key: board.id,
      style: coloursOf(board),
      "aria-pressed": isChosen,
      onclick: () => update(chosen, { id: board.id }),
    },
    cover ? picture(cover, { class: "lid" }) : h("span.lid", { "aria-hidden": true }),
    h("span.unseen", {}, wordOf(board, "game.title"), " "),
    board.audience && h("span.tag", {}, t("home.age", { n: board.audience.age })),
  );
}

/** @param {BundledBoard} board */
function offer(board) {
  const id = `b:${board.id}`;
  /** @type {[string, string][]} */
  const papers = state.catalogue.papers.map((paper) => [paper, t(`kits.${paper}`)]);
  return h(
    "div.offer",
    {},
    h(
      "div.pitch",
      { "aria-live": "polite" },
      h("h3", {}, wordOf(board, "game.title")),
      h("p", {}, wordOf(board, "game.pitch")),
    ),
    facts(board),
    kits(board),
    h("a.button.once.play-now", { href: address("play", id) }, icon("play"), t("home.play-now")),
    h(
      "div.paper",
      {},
      segments(t("print.paper"), papers, printer.paper, choosePaper),
      h("a", { href: address("print", id) }, t("home.more-options")),
    ),
  );
}

export function featured() {
  const [boards, shown] = [featuredBoards(), chosenBoard()];
  return h(
    "section.featured",
    { style: coloursOf(shown), "aria-labelledby": "welcome" },
    h("h2", { id: "welcome" }, t("home.lead")),
    h(
      "div.boxes",
      { role: "group", "aria-label": t("home.games") },
      boards.map((board) => box(board, board === shown)),
    ),
    offer(shown),
  );
}
