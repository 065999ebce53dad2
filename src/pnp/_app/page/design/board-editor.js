// Shows the board that is being edited, and its tools.

import { h } from "../shell/dom.js";
import { picture } from "../shell/picture.js";
import { update } from "../shell/state.js";
import { art, icon, userText, segments } from "../shell/widgets.js";
import { digits, t } from "../shell/words.js";
import { cancelStroke, gestures } from "./gestures.js";
import { marks } from "./marks.js";
import { design, frame, isInFrame, layout, players, tool, tools } from "./state.js";
import { storeyBar } from "./storeys.js";

/** @type {Record<string, "box" | "shape">} */
const ICONS = { box: "box", paint: "shape" }; // A tool with no drawing or colour has an icon.

/** Returns the names of the pawns that start on a cell. @param {number} cell */
const pawnsOn = (cell) =>
  layout()
    .pawns.filter((pawn) => pawn.cell === cell && pawn.players.includes(players()))
    .map((pawn) => tools().find(({ art }) => art === pawn.art)?.label);

/** Returns the tool's help, or what to do next once a link has its first end. */
function help() {
  const { gesture, help: usual } = tool();
  if (gesture === "link" && design.anchor >= 0) return h("strong", {}, t("design.other-end"));
  const drags = gesture !== "edge" && gesture !== "link";
  return [usual, drags && h("span.for-touch", {}, " ", t("design.hold"))];
}

export function boardEditor() {
  const [{ left, top, width, height }, whole] = [frame(), layout()];
  const cells = whole.cells
    .map((each, cell) => ({ ...each, cell }))
    .filter(({ cell }) => isInFrame(cell));
  const cursor = isInFrame(design.cursor) ? design.cursor : cells[0].cell;
  const buttons = cells.map(({ name, holds, gap, cell }) =>
    h("button", {
      "data-cell": cell,
      "data-name": name,
      "data-gap": gap,
      "aria-label": `${name} ${[holds, ...pawnsOn(cell)].join(t("language.comma"))}`,
      "aria-pressed": cell === design.anchor || null,
      tabindex: cell === cursor ? 0 : -1,
      onfocus: () => update(design, { cursor: cell }),
    }),
  );
  const letters = cells.slice(0, width).map(({ name }) => h("span", {}, name[0]));
  const numbers = Array.from({ length: height }, (_, row) => h("span", {}, top + row + 1));
  /** @type {import("../shell/picture.js").Part} */
  const part = [left / whole.width, top / whole.height, width / whole.width, height / whole.height];
  return h(
    "div.table",
    {},
    storeyBar(),
    h(
      "div.viewport",
      {
        dir: "ltr",
        class: design.zoomed && "zoomed",
        style: { "--columns": width, "--rows": height },
      },
      h(
        "div.plan",
        {},
        h("div.letters", { "aria-hidden": true }, letters),
        h("div.numbers", { "aria-hidden": true }, numbers),
        h(
          "div.surface",
          {},
          picture(whole.picture, { part }),
          marks(),
          h("div.cells", { role: "group", "aria-label": t("design.board"), ...gestures }, buttons),
        ),
      ),
    ),
    h("p.help", {}, help(), h("span.for-keys", {}, " ", t("design.keys"))),
  );
}

/** @param {import("../shell/types.js").Tool} each */
function toolButton({ id, label, gesture, art: drawing, colour, left }) {
  const onclick = () => {
    cancelStroke();
    update(design, { tool: id });
  };
  const stock = left && t(left < 0 ? "design.over" : "design.left", { n: Math.abs(left) });
  return h(
    "button.tool",
    { key: id, "aria-pressed": id === tool().id, onclick },
    h(
      "span.swatch",
      { style: { background: colour } },
      drawing ? art(drawing) : !colour && icon(ICONS[gesture] ?? "swap"),
    ),
    userText(label),
    stock ? h("span.tag", { class: Number(left) < 0 && "over" }, stock) : null,
  );
}

export function playerChoice() {
  /** @type {[number, string][]} */
  const choices = layout().players.map((n) => [n, digits(n)]);
  const choose = (/** @type {number} */ n) => update(design, { players: n });
  return h(
    "div.labelled",
    {},
    t("design.players"),
    segments(t("design.players"), choices, players(), choose),
  );
}

const spareRoom = () => Array.from({ length: design.mostTools - tools().length }, () => h("span"));

export const toolPalette = () =>
  h(
    "section.palette",
    { "aria-label": t("design.tools") },
    h("div.tools", {}, tools().map(toolButton), spareRoom()),
    layout().pawns.length > 0 && playerChoice(),
  );
