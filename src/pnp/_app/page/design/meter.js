// Shows the fairness meter and the heat map.

import { boardFields, board } from "../shell/board.js";
import { work } from "../shell/core.js";
import { h } from "../shell/dom.js";
import { address } from "../shell/router.js";
import { effect, part, pause, state, update } from "../shell/state.js";
import { icon } from "../shell/widgets.js";
import { percent, t } from "../shell/words.js";
import { fairButton } from "./fair.js";
import { layout, players } from "./state.js";
import { playerChoice } from "./board-editor.js";

/**
 * @typedef {object} Scale
 * @property {string[]} levels
 * @property {string} usualLevel
 * @property {boolean} isTeamGame
 * @property {string} side The one whose wins are shown.
 * @property {string[]} ends What each end of a gauge means.
 * @property {Record<string, number[]>} fair The fair band for each level.
 * @property {number} games
 * @property {[string, string][]} heatMaps
 */

/**
 * @typedef {object} Reading
 * @property {string} level
 * @property {number} games
 * @property {number} rate
 * @property {number[]} interval
 * @property {string} verdict
 * @property {number | null} gotAway
 * @property {Record<string, number[]>} heat
 */

const DEBOUNCE_MS = 250; // The bots begin after this long without an edit.

export const meter = part("meter", {
  scale: /** @type {Scale | null} */ (null),
  readings: /** @type {Record<string, Reading>} */ ({}),
  unplayable: /** @type {import("../shell/types.js").Problem | null} */ (null),
  heatMap: "",
});

/** @param {AbortSignal} signal */
async function measure(signal) {
  signal.onabort = () => update(meter, { readings: {}, unplayable: null });
  await pause(DEBOUNCE_MS, signal);
  const order = { ...boardFields(), players: players(), besideEdits: true };
  await work("measure", order, signal, ({ reading, ...rest }) =>
    update(meter, reading ? { readings: { ...meter.readings, [reading.level]: reading } } : rest),
  );
}

export function keepMeasuring() {
  if (board().view.legal) effect("meter", [layout().digest, players(), state.lang], measure);
}

/** Returns the chosen heat map, with a value from 0 to 1 for each cell. */
export function heat() {
  const counts = meter.readings[meter.scale?.usualLevel ?? ""]?.heat[meter.heatMap] ?? [];
  const most = Math.max(1, ...counts);
  return counts.map((count) => count / most);
}

/** @param {string} name @param {number[]} ends */
const span = (name, [low, high]) =>
  h(name, {
    style: { "inset-inline-start": `${100 * low}%`, "inline-size": `${100 * (high - low)}%` },
  });

/** @param {string} level @param {number[]} fair */
function gauge(level, fair) {
  const reading = meter.readings[level];
  const away =
    typeof reading?.gotAway === "number" &&
    t("meter.got-away", { share: percent(reading.gotAway) });
  return h(
    "div.gauge",
    { key: level },
    h("strong", {}, t(`meter.${level}`)),
    h("span.quiet", {}, reading?.verdict),
    h("b", {}, reading ? percent(reading.rate) : "…"),
    h(
      "div.track",
      {
        role: reading ? "meter" : "progressbar",
        "aria-label": t(`meter.${level}`),
        "aria-valuenow": reading && Math.round(100 * reading.rate),
      },
      span("span.fair", fair),
      reading && [
        span("span.interval", reading.interval),
        span("span.needle", [reading.rate, reading.rate]),
      ],
    ),
    away && h("p.quiet", {}, away),
  );
}

/** @param {Scale} scale */
function gauges({ levels, isTeamGame, side, ends, fair, games, heatMaps }) {
  const played = Object.values(meter.readings).reduce((all, each) => all + each.games, 0);
  const done = played === games * levels.length;
  const onchange = (/** @type {any} */ { target }) => update(meter, { heatMap: target.value });
  const maps = [["", t("meter.no-heat")], ...heatMaps];
  const chosen = maps.some(([name]) => name === meter.heatMap) ? meter.heatMap : "";
  return [
    h("p", {}, t(isTeamGame ? "meter.team-wins" : "meter.wins", { side })),
    levels.map((level) => gauge(level, fair[level])),
    h(
      "p.ends",
      {},
      ends.map((end) => h("span", {}, end)),
    ),
    h("p.quiet", {}, done ? t("meter.played", { n: games }) : t("meter.playing", { n: played })),
    h(
      "select",
      { "aria-label": t("meter.heat"), value: chosen, onchange },
      maps.map(([value, text]) => h("option", { value }, text)),
    ),
  ];
}

/** Shows the meter in one line, for a dialog that hides it. */
export function shortReading() {
  const { scale, readings } = meter;
  const reading = readings[scale?.usualLevel ?? ""];
  const [problem] = board().view.legal ? [meter.unplayable] : board().view.problems;
  if (problem) return h("p.refusal", {}, problem.message);
  if (!scale || !reading) return h("p.quiet", {}, t("meter.title"), " …");
  const wins = t("meter.short", { side: scale.side, share: percent(reading.rate) });
  return h("p.quiet", {}, h("strong", {}, reading.verdict), h("br"), wins);
}

export function fairness() {
  const { legal } = board().view;
  const watch = h(
    "a.button",
    { href: address("play", undefined, "watch") },
    icon("play"),
    t("meter.watch"),
  );
  return h(
    "section.fairness",
    {},
    h("h2", {}, t("meter.title")),
    legal
      ? [playerChoice(), meter.scale && gauges(meter.scale), h("div.row", {}, fairButton(), watch)]
      : h("p.quiet", {}, t("meter.waits")),
  );
}
