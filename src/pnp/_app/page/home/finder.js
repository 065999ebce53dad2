// Helps to choose among the bundled boards, by age, players and time.

import { h } from "../shell/dom.js";
import { part, state, update } from "../shell/state.js";
import { digits, t } from "../shell/words.js";
import { card, facts, wordOf } from "./cards.js";
import { chosenBoard } from "./featured.js";
import { editionOf, sketchOf } from "./files.js";
import { kits } from "./kits.js";

/** @import { BundledBoard } from "../shell/types.js" */

const ANY = { age: 0, players: 0, minutes: 0 };
const QUARTER = 15; // The times to choose from are multiples of this many minutes.

const wishes = part("finder", { ...ANY });

const ascending = (/** @type {number[]} */ numbers) => [...new Set(numbers)].sort((a, b) => a - b);

/** @param {BundledBoard} board */
const fits = ({ audience, players }) =>
  (!wishes.players || players.includes(wishes.players)) &&
  (!wishes.age || (audience?.age ?? Infinity) <= wishes.age) &&
  (!wishes.minutes || (audience?.minutes ?? Infinity) <= wishes.minutes);

/** Ranks the boards nearest to the wished age first, or else those of the chosen box. */
const rank = (/** @type {BundledBoard} */ board) =>
  wishes.age
    ? wishes.age - (board.audience?.age ?? 0)
    : Number(editionOf(board) !== editionOf(chosenBoard()));

/** @param {keyof typeof ANY} name @param {[number, string][]} choices */
function menu(name, choices) {
  const onchange = (/** @type {any} */ { target }) =>
    update(wishes, { [name]: Number(target.value) });
  return h(
    "label",
    {},
    t(`finder.${name}`),
    h(
      "select",
      { value: wishes[name], onchange, class: wishes[name] && "chosen" },
      [[0, t("finder.any")], ...choices].map(([value, text]) => h("option", { value }, text)),
    ),
  );
}

function menus() {
  const { bundled } = state.catalogue;
  const audiences = bundled.flatMap(({ audience }) => audience ?? []);
  const ages = ascending(audiences.map(({ age }) => age));
  const counts = ascending(bundled.flatMap(({ players }) => players));
  const times = ascending(audiences.map(({ minutes }) => QUARTER * Math.ceil(minutes / QUARTER)));
  /** @param {number} n @param {number} index @returns {[number, string]} */
  const ageRange = (n, index) => [
    n,
    ages[index + 1] ? t("finder.ages", { n, to: ages[index + 1] - 1 }) : t("finder.older", { n }),
  ];
  return h(
    "div.wishes",
    {},
    menu("age", ages.map(ageRange)),
    menu(
      "players",
      counts.map((n) => [n, digits(n)]),
    ),
    menu(
      "minutes",
      times.map((n) => [n, t("finder.at-most", { n })]),
    ),
  );
}

/** @param {BundledBoard} board */
const bundledCard = (board) =>
  card(
    `b:${board.id}`,
    { ...board, name: board.names[state.lang], sketch: sketchOf(board) },
    h("p.tag.edition", {}, wordOf(board, "game.title")),
    facts(board),
    kits(board),
  );

export function finder() {
  const { bundled } = state.catalogue;
  const found = bundled.filter(fits).sort((a, b) => rank(a) - rank(b));
  const showAll = h("button.plain", { onclick: () => update(wishes, ANY) }, t("finder.show-all"));
  return h(
    "section.finder",
    { "aria-label": t("finder.title") },
    h("h2", {}, t("finder.title")),
    menus(),
    h(
      "p.found",
      {},
      h(
        "span",
        { "aria-live": "polite" },
        found.length ? t("finder.found", { n: found.length }) : t("finder.none"),
      ),
      found.length < bundled.length && showAll,
    ),
    // A new key starts the row at its first board again.
    h("ul.boards", { key: JSON.stringify([wishes, chosenBoard().id]) }, found.map(bundledCard)),
  );
}
