// Draws players and things. A family's photo takes the place of its drawing.

import { photos } from "../shell/board.js";
import { h } from "../shell/dom.js";
import { pictureOf } from "../shell/theme.js";
import { art } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { play } from "./state.js";

/** @import { Appearance, Player } from "./types.js" */

/** @param {string} name @param {string} [alt] */
export function drawing(name, alt = "") {
  const { src, isPhoto } = pictureOf(photos(), play.boardInfo?.icons ?? {}, name);
  return art(name, { src, class: isPhoto && "photo", alt });
}

/** @param {Omit<Appearance, "name">} appearance */
export const portrait = ({ art, colour }) =>
  h("span.portrait", { style: { "--colour": colour } }, drawing(art));

/** @param {Player} player */
export const playerName = (player) =>
  typeof player === "number"
    ? t("play.person", { n: player })
    : t("play.bot", { level: t(`play.${player}`) });
