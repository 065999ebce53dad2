// Draws players and things. A family's photo takes the place of its drawing.

import { photos } from "../shell/board.js";
import { h } from "../shell/dom.js";
import { photoOf } from "../shell/theme.js";
import { art } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { play } from "./state.js";

/** @import { Appearance, Player } from "./types.js" */

/** @param {string} name @param {string} [alt] */
export function drawing(name, alt = "") {
  // A board's own card has an icon until it gets a photo. Its model's photo would mislead.
  const icons = play.boardInfo?.icons ?? {};
  const icon = Object.hasOwn(icons, name) && icons[name];
  const photo = photoOf(photos(), icon ? name.split(":")[0] : name);
  if (photo) return art(name, { src: photo, class: "photo", alt });
  return art(name, icon ? { src: icon, alt } : { alt });
}

/** @param {Omit<Appearance, "name">} appearance */
export const portrait = ({ art, colour }) =>
  h("span.portrait", { style: { "--colour": colour } }, drawing(art));

/** @param {Player} player */
export const playerName = (player) =>
  typeof player === "number"
    ? t("play.person", { n: player })
    : t("play.bot", { level: t(`play.${player}`) });
