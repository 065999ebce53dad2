// Draws the board as a grid of described cells, for a screen reader or a keyboard to explore.

import { h } from "../shell/dom.js";
import { update } from "../shell/state.js";
import { percent, t } from "../shell/words.js";
import { boardInfo, isPrinted, gameTextId, play, scene } from "./state.js";

/** @type {Record<string, number[]>} */
export const ARROWS = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

/** Returns what the players call a cell. @param {number} cell */
export const cellName = (cell) =>
  isPrinted()
    ? t(gameTextId("tile"), { number: String(boardInfo().numbers[cell]) })
    : boardInfo().cells[cell];

/** Returns a text for each cell, with its name, what is printed on it, and what is there now. */
function descriptions() {
  const parts = boardInfo().descriptions.map((printed, cell) => [cellName(cell), printed]);
  for (const { cell, appearance, beside } of scene().pieces) {
    if (beside === undefined) {
      parts[cell].push(appearance.name);
    } else {
      parts[cell].push(t("cell.planks", { name: appearance.name, place: cellName(beside) }));
      parts[beside].push(t("cell.planks", { name: appearance.name, place: cellName(cell) }));
    }
  }
  for (const [cell, share] of scene().map) {
    parts[cell].push(
      t("cell.probability", { name: t(gameTextId("map-long")), share: percent(share) }),
    );
  }
  return parts.map((each) => each.join(t("language.comma")));
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  if (!ARROWS[event.key] || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  const [[dx, dy], { width }] = [ARROWS[event.key], boardInfo()];
  const row = /** @type {Element} */ (event.currentTarget).children[
    Math.floor(play.focusedCell / width) + dy
  ];
  /** @type {HTMLElement | undefined} */ (row?.children[(play.focusedCell % width) + dx])?.focus();
}

/** Draws the grid. Only one cell is a stop for the Tab key. The arrow keys lead to the others. */
export function cellGrid() {
  const { width, height } = boardInfo();
  const cells = descriptions().map((text, cell) =>
    h(
      "div",
      {
        role: "gridcell",
        tabindex: cell === play.focusedCell ? 0 : -1,
        onfocus: () => update(play, { focusedCell: cell }),
      },
      h("span.unseen", {}, text),
    ),
  );
  const rows = Array.from({ length: height }, (_, row) =>
    h("div", { role: "row" }, cells.slice(row * width, (row + 1) * width)),
  );
  const props = { role: "grid", "aria-label": t("turn.board"), "aria-readonly": true };
  return h("div.cell-grid", { ...props, onkeydown: moveFocus }, rows);
}
