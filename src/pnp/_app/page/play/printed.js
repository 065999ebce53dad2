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
import { lineup, start } from "./lineup.js";
import { tipSettings } from "./lobby.js";
import { printedGamesInProgress } from "./saved-games.js";
import { series } from "./score.js";
import { handicap, tally } from "./scoreboard.js";
import { playerCountChoice } from "./sides.js";
import { SPIN, wait } from "./animation.js";
import { boardInfo, gameTextId, play } from "./state.js";
import { wheel } from "./wheel.js";

/** @import { Player } from "./types.js" */

const REMEMBERED = 12; // This many of the latest spins are listed.
const setup = () => boardInfo().setups[lineup().players];
const spinsKey = () => `${boardInfo().game}/${boardInfo().name}`;

export async function loadSpins() {
  update(play, { spins: (await storage.get("spins", spinsKey())) ?? play.spins });
}

const hiddenSeat = () => setup().seatOptions.findIndex((options) => options.isHidden);

/** Returns the lineup in which a bot has the hidden seat. @param {Player} [wanted] Its level. */
export function againstApp(wanted = lineup().seats[hiddenSeat()]) {
  const level = typeof wanted === "string" ? wanted : boardInfo().levels[0];
  return { ...lineup(), seats: setup().seatOptions.map(({ isHidden }) => (isHidden ? level : 1)) };
}

function hiddenSeatSetUp() {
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
          portrait(setup().seatOptions[hiddenSeat()].roles[0].appearance),
          t(gameTextId("printed")),
        ),
        h("p", {}, t(gameTextId("printed-long"))),
        playerCountChoice(t(gameTextId("printed-people")), 1),
        h("b", {}, t(gameTextId("printed-level"))),
        segments(
          t(gameTextId("printed-level")),
          boardInfo().levels.map((each) => [each, t(`play.${each}`)]),
          againstApp().seats[hiddenSeat()],
          (each) => update(play, { lineup: againstApp(each) }),
        ),
        tipSettings(),
        handicap(againstApp()),
        h(
          "button.primary.big",
          { onclick: () => start({ ...againstApp(), printed: true }) },
          icon("play"),
          t("lobby.start"),
        ),
        series(againstApp()).length > 0 && tally(againstApp()),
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
      new Set(odds).size > 1 && playerCountChoice(t("lobby.players")),
      h("p.quiet", {}, t(gameTextId("printed-long"))),
    ),
  );
}

export const printedScreen = () => (boardInfo().hasHiddenSeat ? hiddenSeatSetUp() : spinner());
