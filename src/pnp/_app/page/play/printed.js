// Draws the screens for a printed board, where the app plays the hidden seat or is the spinner.

import * as storage from "../host/storage.js";
import { board } from "../shell/board.js";
import { ask } from "../shell/core.js";
import { h } from "../shell/dom.js";
import { picture } from "../shell/picture.js";
import { update } from "../shell/state.js";
import { icon, segments } from "../shell/widgets.js";
import { digits, t } from "../shell/words.js";
import { tileNumbers } from "./board.js";
import { portrait } from "./portraits.js";
import { lineup, playerCounts, start, usualLineup } from "./lineup.js";
import { tipsCheckbox } from "./lobby.js";
import { printedGamesInProgress } from "./saved-games.js";
import { SPIN, wait } from "./animation.js";
import { boardInfo, gameTextId, play } from "./state.js";
import { wheel } from "./wheel.js";

const REMEMBERED = 12; // This many of the latest spins are listed.
const setup = () => boardInfo().setups[lineup().players];
const spinsKey = () => `${boardInfo().game}/${boardInfo().name}`;

export async function loadSpins() {
  update(play, { spins: (await storage.get("spins", spinsKey())) ?? play.spins });
}

/**
 * @param {string} label
 * @param {number} [others] The buttons leave this many players out of their count.
 */
const playerChoice = (label, others = 0) => [
  h("b", {}, label),
  segments(
    label,
    playerCounts().map((count) => [count, digits(count - others)]),
    lineup().players,
    (players) => update(play, { lineup: usualLineup(players) }),
  ),
];

function hiddenSeatSetUp() {
  const { seatOptions } = setup();
  const hiddenSeat = seatOptions.findIndex((options) => options.isHidden);
  const chosen = lineup().seats[hiddenSeat];
  const level = typeof chosen === "string" ? chosen : boardInfo().levels[0];
  /** @param {string} level */
  const seated = (level) => ({
    ...lineup(),
    seats: seatOptions.map((c) => (c.isHidden ? level : 1)),
  });
  const { width, height } = boardInfo();
  return h(
    "div.lobby",
    {},
    h(
      "div.lobby-board.play-board",
      { dir: "ltr", style: { "--columns": width, "--rows": height } },
      picture(boardInfo().picture),
      tileNumbers(),
    ),
    h(
      "div.stack",
      {},
      printedGamesInProgress(),
      h(
        "section.panel.stack",
        {},
        h(
          "h2.with-portrait",
          {},
          portrait(seatOptions[hiddenSeat].roles[0].appearance),
          t(gameTextId("printed")),
        ),
        h("p", {}, t(gameTextId("printed-long"))),
        playerChoice(t(gameTextId("printed-people")), 1),
        h("b", {}, t(gameTextId("printed-level"))),
        segments(
          t(gameTextId("printed-level")),
          boardInfo().levels.map((each) => [each, t(`play.${each}`)]),
          level,
          (each) => update(play, { lineup: seated(each) }),
        ),
        tipsCheckbox(),
        h(
          "button.primary.big",
          { onclick: () => start({ ...seated(level), printed: true }) },
          icon("play"),
          t("lobby.start"),
        ),
      ),
    ),
  );
}

/**
 * Spins the wheel. The spin is counted and stored before the arrow moves, so a reload cannot dodge
 * it.
 */
async function spin() {
  if (play.busy) return;
  update(play, { busy: true });
  try {
    const body = { text: board().draft.text, players: lineup().players };
    const { sector } = await ask("play-spin", body, play.signal);
    await loadSpins();
    const { count, latest } = play.spins;
    const spins = { count: count + 1, latest: [sector, ...latest].slice(0, REMEMBERED) };
    await storage.put("spins", spinsKey(), spins).catch(() => {});
    update(play, { spins, running: true });
    await wait(SPIN);
  } finally {
    update(play, { busy: false, running: false });
  }
}

function spinner() {
  const sectors = setup().wheel;
  const { count, latest } = play.spins;
  const result = sectors[latest[0]];
  const odds = Object.values(boardInfo().setups).map((each) =>
    each.wheel.map((s) => s.weight).join(),
  );
  const earlier = latest.slice(1).map((sector, index) => {
    const { appearance } = sectors[sector];
    return h(
      "li",
      { title: appearance.name },
      portrait(appearance),
      h("span.unseen", {}, appearance.name),
      digits(count - 1 - index),
    );
  });
  return h(
    "section.spinner",
    { "aria-busy": play.busy },
    h(
      "button.wheel-button",
      { onclick: spin },
      h("span.unseen", {}, t("spinner.spin")),
      wheel(sectors, latest[0], count, play.running),
    ),
    h(
      "div.stack",
      {},
      h(
        "div.panel.spun",
        { role: "status" },
        !play.running && !result && h("h2", {}, t("spinner.first")),
        !play.running &&
          result && [
            portrait(result.appearance),
            h(
              "div",
              {},
              h("span.tag", {}, t("spinner.number", { n: count })),
              h("h2", {}, result.appearance.name),
              h("p", {}, result.meaning),
            ),
            h("b", {}, digits(result.number)),
          ],
      ),
      h("ol.earlier", { "aria-label": t("spinner.earlier") }, earlier),
      new Set(odds).size > 1 && playerChoice(t("lobby.players")),
      h("p.quiet", {}, t(gameTextId("printed-long"))),
    ),
  );
}

export const printedScreen = () => (boardInfo().hasHiddenSeat ? hiddenSeatSetUp() : spinner());
