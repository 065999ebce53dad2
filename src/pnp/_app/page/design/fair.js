// Runs Make it fair. The board changes only when the user accepts what the search proposes.

import { board, boardFields, gameHas } from "../shell/board.js";
import { commitText } from "../shell/changes.js";
import { work } from "../shell/core.js";
import { h } from "../shell/dom.js";
import { picture } from "../shell/picture.js";
import { effect, part, update } from "../shell/state.js";
import { dialog, icon, progress, segments, checkbox } from "../shell/widgets.js";
import { digits, percent, t } from "../shell/words.js";
import { meter } from "./meter.js";
import { layout, players, queued } from "./state.js";

/**
 * @typedef {object} Proposal
 * @property {string} text
 * @property {import("../shell/types.js").View} view
 * @property {string[]} changes
 * @property {number[][]} rates A number of players, and the wins before and after.
 * @property {boolean} reached
 * @property {string} unplayable A warning that one side never wins, or an empty text.
 */

const fair = part("fair", {
  stage: /** @type {"closed" | "asking" | "searching"} */ ("closed"),
  /** Zero stands for every number of players. */
  players: 0,
  level: "",
  keepBoard: false,
  share: 0,
  proposal: /** @type {Proposal | null} */ (null),
});

const close = () => update(fair, { stage: "closed", proposal: null });

export function fairButton() {
  if (!gameHas("tuning")) return null;
  const level = fair.level || meter.scale?.usualLevel;
  const onclick = () => update(fair, { stage: "asking", players: players(), level });
  return h("button.primary", { onclick, disabled: !level }, icon("scales"), t("fair.title"));
}

/** Runs the search if it is wanted, and returns whether it is. A changed file restarts it. */
export function keepSearching() {
  const { stage, players, level, keepBoard } = fair;
  if (stage !== "searching") return false;
  effect("make fair", [board().draft.text], async (signal) => {
    update(fair, { share: 0, proposal: null });
    const order = { ...boardFields(), players, level, keepBoard };
    try {
      update(fair, {
        proposal: await work("make-fair", order, signal, (step) => update(fair, step)),
      });
    } catch (error) {
      if (!signal.aborted) close();
      throw error;
    }
  });
  return true;
}

function questions() {
  /** @type {[number, string][]} */
  const counts = layout().players.map((n) => [n, digits(n)]);
  /** @type {[string, string][]} */
  const levels = (meter.scale?.levels ?? []).map((level) => [level, t(`meter.${level}`)]);
  const start = () => update(fair, { stage: "searching" });
  return [
    h("p", {}, t(meter.scale?.isTeamGame ? "fair.team-intro" : "fair.intro")),
    h(
      "div.labelled",
      {},
      t("design.players"),
      segments(
        t("design.players"),
        [...counts, [0, t("design.any-players")]],
        fair.players,
        (players) => update(fair, { players }),
      ),
    ),
    h(
      "div.labelled",
      {},
      t("fair.level"),
      segments(t("fair.level"), levels, fair.level, (level) => update(fair, { level })),
    ),
    checkbox(t("fair.keep-board"), fair.keepBoard, (keepBoard) => update(fair, { keepBoard })),
    h("footer", {}, h("button.primary", { onclick: start }, t("fair.start"))),
  ];
}

/** @param {number[][]} rates */
function figures(rates) {
  const heads = ["design.players", "fair.before", "fair.after"].map((key) => h("th", {}, t(key)));
  const rows = rates.map(([count, ...shares]) =>
    h(
      "tr",
      {},
      h("th", {}, digits(count)),
      shares.map((share) => h("td", {}, percent(share))),
    ),
  );
  const [side, level] = [meter.scale?.side ?? "", t(`meter.${fair.level}`)];
  const caption = h(
    "caption",
    {},
    t(meter.scale?.isTeamGame ? "fair.team-wins" : "fair.wins", { side, level }),
  );
  return h("table.rates", {}, caption, h("tr", {}, heads), rows);
}

/** @param {Proposal} proposal */
function proposalView(proposal) {
  const { changes, rates, reached, view } = proposal;
  const warning = proposal.unplayable && h("p.note", { role: "alert" }, proposal.unplayable);
  if (!changes.length)
    return [warning, h("p", {}, t(reached ? "fair.already" : "fair.none")), figures(rates)];
  const accept = () => {
    close();
    queued(() => commitText(proposal));
  };
  const hasMoved = JSON.stringify(view.layout?.cells) !== JSON.stringify(layout().cells);
  const sketch = hasMoved && view.layout?.picture;
  return [
    warning,
    !reached && h("p", {}, t("fair.near")),
    h(
      "div.note",
      {},
      h(
        "ul.steps",
        {},
        changes.map((change) => h("li", {}, change)),
      ),
    ),
    sketch && picture(sketch, { class: "proposal" }),
    figures(rates),
    h(
      "footer",
      {},
      h("button", { onclick: close }, t("fair.decline")),
      h("button.primary", { onclick: accept }, t("fair.accept")),
    ),
  ];
}

const waiting = () => [
  h("p", {}, t("fair.searching")),
  progress(t("fair.title"), fair.share),
  h("footer", {}, h("button.cancel", { onclick: close }, t("app.cancel"))),
];

export function fairDialog() {
  const { stage, proposal } = fair;
  if (stage === "closed") return null;
  return dialog(
    t("fair.title"),
    close,
    stage === "asking" ? questions() : proposal ? proposalView(proposal) : waiting(),
  );
}
