// Shows a board on the home screen: its picture, who it is for, and the ways to open it.

import { h } from "../shell/dom.js";
import { picture } from "../shell/picture.js";
import { address } from "../shell/router.js";
import { coloursOf } from "../shell/theme.js";
import { icon, userText } from "../shell/widgets.js";
import { knows, t } from "../shell/words.js";
import { editionOf } from "./files.js";

/** @import { BundledBoard, Place } from "../shell/types.js" */
/** @typedef {{game: string, theme?: string, name: string, sketch?: string}} CardContent */

/** @type {Place[]} */
const WAYS = ["play", "print", "design"];

/** Returns an entry in the words of a board's theme. @param {BundledBoard} board */
export function wordOf(board, /** @type {string} */ key) {
  const themed = `${editionOf(board)}.${key}`;
  return t(knows(themed) ? themed : `${board.game}.${key}`);
}

/** Lists the age, the players, the time and the difficulty. @param {BundledBoard} board */
export function facts(board) {
  const { audience, players } = board;
  const [fewest, most] = [players[0], players[players.length - 1]];
  /** @param {Parameters<typeof icon>[0]} sign @param {string} text */
  const fact = (sign, text) => h("li", {}, icon(sign), h("span", {}, text));
  return h(
    "ul.facts",
    {},
    audience && fact("child", t("home.age", { n: audience.age })),
    fact("people", t(fewest < most ? "home.players" : "home.player-count", { fewest, n: most })),
    audience && [
      fact("clock", t("home.minutes", { n: audience.minutes })),
      fact("scales", wordOf(board, `difficulty.${audience.difficulty}`)),
    ],
  );
}

/** @param {string} id @param {CardContent} face @param {import("../shell/dom.js").Child[]} details */
export function card(id, face, ...details) {
  const links = WAYS.map((place) =>
    h(
      // A lobby's Start button may open under the finger.
      place === "play" ? "a.once" : "a",
      { href: address(place, id), "aria-label": `${t(`app.${place}`)}: ${face.name}` },
      t(`app.${place}`),
    ),
  );
  return h(
    "li.board-card",
    { key: id, style: coloursOf(face) },
    h(
      "a.face",
      { href: address("design", id), tabindex: -1, "aria-hidden": true },
      face.sketch && picture(face.sketch),
    ),
    h("h3", {}, userText(face.name)),
    details,
    h("div.ways", {}, links),
  );
}
