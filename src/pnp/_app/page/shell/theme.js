// Follows the open board's theme, which may replace its game's words, drawings and colours.

import { state } from "./state.js";

/** @import { Photos } from "./types.js" */

/** Returns the open board's theme. There is none at home, or for a board with the usual one. */
export function openTheme() {
  const layout = state.route.place === "home" ? null : state.board?.view.layout;
  return state.catalogue.games.find((game) => game.id === layout?.game)?.themes[
    layout?.theme ?? ""
  ];
}

/**
 * Returns the colours of a game or of its theme, as CSS properties.
 * @param {{game?: string, theme?: string}} board
 */
export function coloursOf({ game, theme = "" }) {
  const found = state.catalogue.games.find(({ id }) => id === game);
  const colours = (found?.themes[theme] ?? found)?.colours ?? {};
  return Object.fromEntries(Object.entries(colours).map(([name, value]) => [`--${name}`, value]));
}

/**
 * Returns the address of one of the kits' drawings.
 * @param {string} name For a board's own card or character it is `ID:MODEL`.
 */
export function artAddress(name) {
  const [model, theme] = [name.slice(name.indexOf(":") + 1), openTheme()];
  return theme?.drawings.includes(model) ? `art/${theme.id}/${model}.svg` : `art/${model}.svg`;
}

/** Returns the name under which the user's picture for a drawing is kept. @param {string} name */
export const photoName = (name) => name.split(":")[0];

/**
 * Returns the user's picture for a drawing, if there is one.
 * @param {Photos} photos
 * @param {string} name As for `artAddress`.
 * @returns {string | undefined}
 */
export const photoOf = (photos, name) =>
  name
    .split(":")
    .map((each) => (Object.hasOwn(photos, each) ? photos[each] : ""))
    .find(Boolean);

/**
 * Returns the address of what stands for a drawing, and whether that is the user's picture.
 * A board's own card has its icon until it gets a picture, since its model's would mislead.
 * @param {Photos} photos
 * @param {Record<string, string>} icons
 * @param {string} name As for `artAddress`.
 */
export function pictureOf(photos, icons, name) {
  const icon = Object.hasOwn(icons, name) && icons[name];
  const photo = photoOf(photos, icon ? photoName(name) : name);
  return { src: photo || icon || artAddress(name), isPhoto: Boolean(photo) };
}
