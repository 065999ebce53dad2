// Shows the small pictures of cards and characters in Design's forms.

import { board, boardFields, photos } from "../shell/board.js";
import { ask } from "../shell/core.js";
import { effect, part, state, update } from "../shell/state.js";
import { pictureOf } from "../shell/theme.js";
import { art } from "../shell/widgets.js";

const own = part("thumbnails", { icons: /** @type {Record<string, string>} */ ({}) });

/** @param {string} name A drawing's name. */
export const thumbnail = (name) => art(name, { src: pictureOf(photos(), own.icons, name).src });

/** Keeps the icons of the board's own cards in step with their names and the theme. */
export function keepIconsDrawn() {
  const { layout } = board().view;
  const cards = layout?.groups.filter(({ face, portrait }) => face && portrait.includes(":"));
  if (!layout || !cards?.length) return;
  const names = JSON.stringify(cards.map(({ portrait, title }) => [portrait, title]));
  effect("icons", [names, layout.theme, state.lang], async (signal) =>
    update(own, await ask("icons", boardFields(), signal)),
  );
}
