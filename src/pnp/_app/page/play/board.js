// Draws the board of a game, with its pieces, its marks and the cells that can be tapped.

import { h } from "../shell/dom.js";
import { picture } from "../shell/picture.js";
import { update } from "../shell/state.js";
import { percent } from "../shell/words.js";
import { cellGrid, cellName } from "./cells.js";
import { drawing } from "./portraits.js";
import { choose, hinted, offered } from "./live.js";
import { STEP, speed } from "./animation.js";
import { boardInfo, isPrinted, play, scene, snapshot } from "./state.js";

/** @import { Mark, Tap } from "./types.js" */

const FINGER = 44; // Zoom is offered if a cell would have fewer pixels than this.
const SMALLEST = 26; // The board begins zoomed in if a cell would have no more pixels than this.
const STANDING = ["pile", "foe", "pawn"];

/** @param {number} cell */
export const xy = (cell) => [cell % boardInfo().width, Math.floor(cell / boardInfo().width)];
/** @param {number} cell */
export const cellStyle = (cell) => ({ "--x": xy(cell)[0], "--y": xy(cell)[1] });

/** Returns a cell's side in pixels when the whole board is in sight. */
const fittedCellSize = () =>
  Math.min(innerWidth / boardInfo().width, (innerHeight - 80) / boardInfo().height);
export const canZoom = () => fittedCellSize() < FINGER;
export const isZoomed = (smallest = SMALLEST) => play.zoom ?? fittedCellSize() <= smallest;

export const tileNumbers = () =>
  boardInfo().numbers.map(
    (number, cell) => number > 0 && h("span.tile-number", { style: cellStyle(cell) }, number),
  );

export function rulers() {
  const { cells, width, height } = boardInfo();
  const letters = cells.slice(0, width).map((name) => h("span", {}, name[0]));
  const numbers = Array.from({ length: height }, (_, row) => h("span", {}, row + 1));
  return [
    h("div.ruler.across", { "aria-hidden": true }, letters),
    h("div.ruler.down", { "aria-hidden": true }, numbers),
  ];
}

/**
 * Returns the two ends of a line along the edge between two cells.
 * @type {(a: number[], b: number[]) => number[][]}
 */
const across = ([ax, ay], [bx, by]) =>
  [-0.35, 0.35].map((far) => [(ax + bx) / 2 + far * (by - ay), (ay + by) / 2 + far * (bx - ax)]);

/** @param {Mark} mark */
function mark({ kind, cells, colour }) {
  const props = { key: `${kind}/${cells}`, class: kind, style: { "--colour": colour } };
  const middles = cells.map((cell) => xy(cell).map((at) => at + 0.5));
  const [first, last] = [middles[0], middles[middles.length - 1]];
  if (!first) return null;
  const squares = cells
    .map(xy)
    .map(([x, y]) => h("rect", { x: x + 0.05, y: y + 0.05, width: 0.9, height: 0.9, rx: 0.12 }));
  if (kind === "glow") return h("g", props, squares);
  const points = (kind === "bar" ? across(first, last) : middles).join(" ");
  return h(
    "g",
    props,
    kind === "beam" && squares,
    h("polyline.edge", { points, pathLength: kind === "trail" ? null : 1 }),
    h("polyline", { points, pathLength: kind === "trail" ? null : 1 }),
    kind !== "bar" && h("circle", { cx: first[0], cy: first[1], r: 0.09 }),
  );
}

function marks() {
  const { frame, chosen, pointed } = play;
  const past = frame ? (frame.spinning ? [] : frame.event.marks) : snapshot().marks;
  const bars = offered().flatMap((tap) => tap.marks.filter(({ kind }) => kind === "bar"));
  const planned = [...(chosen.at(-1)?.marks ?? []), ...(pointed?.marks ?? bars)];
  const { width, height } = boardInfo();
  return h(
    "svg.marks",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
    h("g.lasting", {}, scene().marks.map(mark)),
    h("g.past", { class: [frame && "fresh", chosen.length > 0 && "faint"] }, past.map(mark)),
    h("g.planned", {}, planned.map(mark)),
  );
}

/** Shades each cell by how likely the hidden seat is to be there. */
function probabilityMap() {
  const most = Math.max(...scene().map.map(([, share]) => share));
  return scene().map.map(([cell, share]) =>
    h(
      "span.probability",
      {
        key: cell,
        "data-cell": boardInfo().cells[cell],
        style: { ...cellStyle(cell), "--share": share / most },
      },
      h("span", {}, share < 0.005 ? "?" : percent(share)),
    ),
  );
}

/** Returns a hook that animates a new piece along these cells. @param {number[]} walk */
const walking = (walk) => (/** @type {HTMLElement} */ element, /** @type {boolean} */ isNew) => {
  if (!isNew) return;
  const [endX, endY] = xy(walk[walk.length - 1]);
  const steps = walk.map(xy).map(([x, y]) => ({
    translate: `${100 * (x - endX)}% ${100 * (y - endY)}%`,
  }));
  element.animate(steps, { duration: (STEP * walk.length) / speed(), easing: "ease-in-out" });
};

/**
 * Returns the style that places one of several pieces on a cell, where they stand in rows.
 * @param {number} index
 * @param {number} count
 */
function placeInCrowd(index, count) {
  if (count === 1) return {};
  const side = Math.ceil(Math.sqrt(count));
  const place = count === 2 ? index * 3 : index;
  const [left, top] = [place % side, Math.floor(place / side)].map((at) => at / (side - 1));
  return { "--side": `calc(var(--cell) * ${1.16 / side})`, "--left": left, "--top": top };
}

function pieces() {
  const { pieces } = scene();
  const { walk = [], by } = (!play.frame?.spinning && play.frame?.event) || {};
  const standing = pieces.filter(({ shape }) => STANDING.includes(shape));
  const arrivals = standing.filter(({ cell }) => cell === walk.at(-1));
  const walker = arrivals.find(({ appearance }) => appearance.art === by?.art) ?? arrivals[0];
  const aimedAt = new Set(offered().map((tap) => tap.cell));
  return pieces.map((piece) => {
    const { cell, appearance, shape, sign, beside, acting } = piece;
    const crowd = standing.includes(piece)
      ? standing.filter((each) => each.cell === cell)
      : [piece];
    const style = { ...cellStyle(cell), ...placeInCrowd(crowd.indexOf(piece), crowd.length) };
    const name = boardInfo().cells[cell];
    return h(
      "div.piece",
      {
        key: `${cell}/${appearance.art}/${beside}/${piece === walker}`,
        class: [
          `is-${shape}`,
          aimedAt.has(cell) && "aimed-at",
          acting && play.live && !play.frame && "acting",
          beside !== undefined && (beside - cell === 1 ? "east" : "south"),
        ],
        "data-cell": name,
        style: { ...style, "--colour": appearance.colour },
        after: piece === walker && walking(walk),
      },
      h(
        "span",
        {
          title: appearance.name,
          onclick: shape === "pile" ? () => update(play, { dialog: "seats" }) : null,
        },
        drawing(appearance.art, `${appearance.name}, ${cellName(cell)}`),
        sign && h("b", {}, sign),
      ),
    );
  });
}

/** Returns the properties that make a cell or a button respond to a tap. @param {Tap} tap */
export const tappable = (tap) => ({
  key: tap.key,
  class: [tap.tone, hinted().includes(tap) && !play.chosen.includes(tap) && "hinted"],
  onclick: () => choose(tap),
  onpointerenter: () => tap.marks.length && update(play, { pointed: tap }),
  onfocus: () => tap.marks.length && update(play, { pointed: tap }),
  onpointerleave: () => play.pointed === tap && update(play, { pointed: null }),
  onblur: () => play.pointed === tap && update(play, { pointed: null }),
});

const cellTaps = () =>
  offered()
    .flatMap((tap) => (tap.cell === undefined ? [] : { tap, cell: tap.cell }))
    .sort((a, b) => a.cell - b.cell);

function targets() {
  const next = play.chosen.at(-1)?.next;
  return cellTaps().map(({ tap, cell }) =>
    h("button.target", {
      ...tappable(tap),
      "aria-label": tap.label,
      "aria-pressed": tap.next.length ? play.chosen.includes(tap) : null,
      "data-cell": boardInfo().cells[cell],
      "data-aside": Boolean(next && !next.includes(tap)),
      style: cellStyle(cell),
    }),
  );
}

/** Returns the cell that a zoomed board keeps in the middle. */
export function centre() {
  const event = play.frame?.event;
  const choices = cellTaps().map(({ cell }) => cell);
  const marked = (event?.marks ?? (play.watched ? snapshot().marks : [])).at(-1)?.cells.at(-1);
  const acting = scene().pieces.find((piece) => piece.acting)?.cell;
  return play.chosen.at(-1)?.cell ?? hinted()[0]?.cell ?? marked ?? acting ?? choices[0];
}

let followed = "";

/**
 * Returns a viewport's `after`, which scrolls to the cell of interest whenever that changes.
 * @param {number | undefined} cell
 * @param {boolean} zoomed
 * @returns {(viewport: HTMLElement, isNew: boolean) => void}
 */
export const following = (cell, zoomed) => (viewport, isNew) => {
  const wanted = `${cell}/${zoomed}`;
  if (cell === undefined || (wanted === followed && !isNew)) return;
  followed = wanted;
  const [x, y] = xy(cell);
  viewport.scrollTo({
    left: ((x + 0.5) / boardInfo().width) * viewport.scrollWidth - viewport.clientWidth / 2,
    top: ((y + 0.5) / boardInfo().height) * viewport.scrollHeight - viewport.clientHeight / 2,
    behavior: isNew ? "instant" : "auto",
  });
};

export function gameBoard() {
  const { width, height } = boardInfo();
  const numbered = isPrinted();
  return h(
    "div.viewport",
    {
      dir: "ltr",
      class: isZoomed() && "zoomed",
      tabindex: -1,
      after: following(centre(), isZoomed()),
    },
    h(
      "div.play-board",
      {
        class: !numbered && "ruled",
        style: { "--columns": width, "--rows": height },
      },
      picture(boardInfo().picture),
      !numbered && rulers(),
      cellGrid(),
      h("div.map", { "aria-hidden": true }, probabilityMap()),
      marks(),
      h("div.pieces", { "aria-hidden": true }, pieces()),
      h("div.numbers", { "aria-hidden": true }, numbered && tileNumbers()),
      h("div.targets", {}, targets()),
    ),
  );
}
