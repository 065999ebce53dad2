// Draws over the board, in units of cells: pawns, problems, the heat map and the stroke under way.

import { board, photos } from "../shell/board.js";
import { h } from "../shell/dom.js";
import { artAddress, photoOf } from "../shell/theme.js";
import { digits } from "../shell/words.js";
import { cellAt, middle } from "./gestures.js";
import { heat } from "./meter.js";
import { design, frame, isInFrame, layout, players, tool, xy } from "./state.js";

const INSET = 0.13; // This keeps an outline off the walls.
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** Returns an SVG path that runs just inside the rim of some cells. @param {number[]} cells */
function outline(cells) {
  const inside = new Set(cells);
  const strokes = cells.flatMap((cell) =>
    SIDES.map(([dx, dy]) => {
      const [x, y] = xy(cell);
      /** @param {number} right @param {number} down */
      const has = (right, down) => inside.has(cellAt([x + right, y + down]));
      if (has(dx, dy)) return "";
      const ends = [1, -1].map((way) => {
        const [ax, ay] = [dy * way, dx * way];
        const reach = 0.5 + (has(ax, ay) ? Number(has(ax + dx, ay + dy)) * INSET : -INSET);
        const out = 0.5 - INSET;
        return `${x + 0.5 + dx * out + ax * reach} ${y + 0.5 + dy * out + ay * reach}`;
      });
      return `M${ends.join("L")}`;
    }),
  );
  return strokes.join("");
}

function problems() {
  const radius = Math.min(0.26, frame().width / 45);
  /** @type {Map<number, number>} */
  const badgesOnCell = new Map();
  return board().view.problems.map(({ cells: all, severity }, index) => {
    const cells = all.filter((cell) => isInFrame(cell));
    if (!cells.length) return null;
    const [x, y] = xy(cells[0]);
    const before = badgesOnCell.get(cells[0]) ?? 0;
    badgesOnCell.set(cells[0], before + 1);
    return h(
      "g.flaw",
      { class: [severity, index === design.hoveredProblem && "lit"] },
      h("path", { d: outline(cells) }),
      h(
        "g",
        { transform: `translate(${x + 2 * radius * before} ${y}) scale(${radius / 10})` },
        h("circle", { r: 10 }),
        h("text", { y: 4.5 }, digits(index + 1)),
      ),
    );
  });
}

function pawns() {
  const standing = layout().pawns.filter((pawn) => pawn.players.includes(players()));
  return standing.map((pawn) => {
    const together = standing.filter(({ cell }) => cell === pawn.cell);
    const [x, y] = xy(pawn.cell);
    const turn = (2 * Math.PI * together.indexOf(pawn)) / together.length;
    const away = together.length > 1 ? 0.22 : 0;
    const place = `${x + 0.5 - away * Math.cos(turn)} ${y + 0.45 - away * Math.sin(turn)}`;
    const href = photoOf(photos(), pawn.art) ?? artAddress(pawn.art);
    return h(
      "g.pawn",
      { transform: `translate(${place}) scale(${away ? 0.021 : 0.028})` },
      h("circle", { r: 10, fill: pawn.colour }),
      h("image", { href, x: -8.5, y: -8.5, width: 17, height: 17 }),
    );
  });
}

/** Marks each end of a link, such as stairs, with the cell to which it leads. */
function links() {
  const ends = layout().tools.flatMap((each) => each.links.flatMap((l) => [l, l.toReversed()]));
  const scale = Math.max(frame().width, frame().height, 8) / 330;
  return ends.map(([here, there]) => {
    if (!isInFrame(here)) return null;
    const [x, y] = xy(here);
    const { name } = layout().cells[there];
    const half = 9 + 3.6 * name.length;
    return h(
      "g.link",
      { transform: `translate(${x + 0.5} ${y + 1}) scale(${scale})` },
      h("rect", { x: -half, y: -9, width: 2 * half, height: 15, rx: 7.5 }),
      h("path", { d: `M${4 - half} -1.5h7m-3-3 3 3-3 3` }),
      h("text", { x: 5, y: 2.5 }, name),
    );
  });
}

/** @param {string} name @param {number} first @param {number} last @param {object} [props] */
function box(name, first, last, props) {
  const [[x1, y1], [x2, y2]] = [xy(first), xy(last)];
  const [width, height] = [Math.abs(x1 - x2) + 1, Math.abs(y1 - y2) + 1];
  return h(name, { x: Math.min(x1, x2), y: Math.min(y1, y2), width, height, ...props });
}

function stroke() {
  const { touched, anchor, edge } = design;
  if (edge) {
    const [x, y] = middle(edge);
    const upright = edge[1] - edge[0] === 1;
    return h("path.edge", { d: upright ? `M${x} ${y - 0.5}v1` : `M${x - 0.5} ${y}h1` });
  }
  if (tool().gesture === "box" && touched.length)
    return box("rect.touched", touched[0], touched[1]);
  const cells = new Set(anchor < 0 ? touched : [anchor, ...touched]);
  return [...cells].map((cell) => isInFrame(cell) && box("rect.touched", cell, cell));
}

export function marks() {
  const { left, top, width, height } = frame();
  return h(
    "svg.marks",
    { viewBox: `${left} ${top} ${width} ${height}`, "aria-hidden": true },
    heat().map(
      (share, cell) => isInFrame(cell) && box("rect.heat", cell, cell, { opacity: 0.85 * share }),
    ),
    pawns(),
    links(),
    problems(),
    stroke(),
  );
}
