// Beside a printed board: the app takes the seat with the secrets, or is the spinner.

import * as shelf from "../host/shelf.js";
import { board } from "../shell/board.js";
import { ask } from "../shell/core.js";
import { h } from "../shell/dom.js";
import { picture } from "../shell/picture.js";
import { update } from "../shell/state.js";
import { icon, segments } from "../shell/widgets.js";
import { digits, t } from "../shell/words.js";
import { tileNumbers } from "./board.js";
import { portrait } from "./faces.js";
import { lineup, playerCounts, start, usualLineup } from "./lineup.js";
import { teaching } from "./lobby.js";
import { printedGamesInProgress } from "./saved-games.js";
import { SPIN, wait } from "./show.js";
import { field, ofGame, play } from "./state.js";
import { wheel } from "./wheel.js";

const REMEMBERED = 12; // spins
const table = () => field().tables[lineup().players];
const spinsKey = () => `${field().game}/${field().name}`;

export async function loadSpins() {
  update(play, { spins: (await shelf.get("spins", spinsKey())) ?? play.spins });
}

/** @param {string} label @param {number} [others] Players whom the buttons do not count. */
const playerChoice = (label, others = 0) => [
  h("b", {}, label),
  segments(
    label,
    playerCounts().map((count) => [count, digits(count - others)]),
    lineup().players,
    (players) => update(play, { lineup: usualLineup(players) }),
  ),
];

function keeperSetUp() {
  const { chairs } = table();
  const keeper = chairs.findIndex((chair) => chair.isKeeper);
  const chosen = lineup().seats[keeper];
  const level = typeof chosen === "string" ? chosen : field().levels[0];
  /** @param {string} level */
  const seated = (level) => ({ ...lineup(), seats: chairs.map((c) => (c.isKeeper ? level : 1)) });
  const { width, height } = field();
  return h(
    "div.lobby.at-table",
    {},
    h(
      "div.lobby-board.field",
      { dir: "ltr", style: { "--columns": width, "--rows": height } },
      picture(field().picture),
      tileNumbers(),
    ),
    h(
      "div.stack",
      {},
      printedGamesInProgress(),
      h(
        "section.panel.stack",
        {},
        h("h2.with-face", {}, portrait(chairs[keeper].roles[0].face), t(ofGame("table"))),
        h("p", {}, t(ofGame("table-long"))),
        playerChoice(t(ofGame("table-people")), 1),
        h("b", {}, t(ofGame("table-level"))),
        segments(
          t(ofGame("table-level")),
          field().levels.map((each) => [each, t(`play.${each}`)]),
          level,
          (each) => update(play, { lineup: seated(each) }),
        ),
        teaching(),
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

/** The spin is counted and kept before the arrow moves, so a reload cannot dodge it. */
async function spin() {
  if (play.busy) return;
  update(play, { busy: true });
  try {
    const body = { text: board().draft.text, players: lineup().players };
    const { sector } = await ask("play-spin", body, play.signal);
    await loadSpins();
    const { count, latest } = play.spins;
    const spins = { count: count + 1, latest: [sector, ...latest].slice(0, REMEMBERED) };
    await shelf.put("spins", spinsKey(), spins).catch(() => {});
    update(play, { spins, running: true });
    await wait(SPIN);
  } finally {
    update(play, { busy: false, running: false });
  }
}

function spinner() {
  const sectors = table().wheel;
  const { count, latest } = play.spins;
  const result = sectors[latest[0]];
  const odds = Object.values(field().tables).map((each) => each.wheel.map((s) => s.weight).join());
  const earlier = latest.slice(1).map((sector, index) => {
    const { face } = sectors[sector];
    return h(
      "li",
      { title: face.name },
      portrait(face),
      h("span.unseen", {}, face.name),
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
            portrait(result.face),
            h(
              "div",
              {},
              h("span.tag", {}, t("spinner.number", { n: count })),
              h("h2", {}, result.face.name),
              h("p", {}, result.meaning),
            ),
            h("b", {}, digits(result.number)),
          ],
      ),
      h("ol.earlier", { "aria-label": t("spinner.earlier") }, earlier),
      new Set(odds).size > 1 && playerChoice(t("lobby.players")),
      h("p.quiet", {}, t(ofGame("table-long"))),
    ),
  );
}

export const printedScreen = () => (field().hasKeeper ? keeperSetUp() : spinner());
