// Turns the mouse, a finger and the keyboard into strokes of the chosen tool.
// A finger that moves at once scrolls the page; one that rests first drags the tool.

import { update } from "../shell/state.js";
import { design, edit, frame, layout, storey, storeyOf, storeys, tool, xy } from "./state.js";

/** @typedef {[number, number]} Point In cells from the top left. */

const HOLD_MS = 300; // A finger that rests this long begins a drag.
const TAP_TOLERANCE = 10; // A tap may move this many pixels.
const SNAP_DISTANCE = 0.6; // An edge is picked from up to this many cells away.
/** @type {Record<string, Point>} */
const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

/** @type {{from: PointerEvent, last: Point, drags: boolean, timer: number} | null} */
let press = null;

/** Returns the square at a point, or -1 if the point is off the storey. @param {Point} point */
export function cellAt([x, y]) {
  const { left, top, width, height } = frame();
  const isInside = x >= left && y >= top && x < left + width && y < top + height;
  return isInside ? Math.floor(y) * layout().width + Math.floor(x) : -1;
}

/** @param {Point} point @returns {Point} */
function onBoard([x, y]) {
  const { left, top, width, height } = frame();
  return [
    Math.min(Math.max(x, left), left + width - 0.01),
    Math.min(Math.max(y, top), top + height - 0.01),
  ];
}

/**
 * Returns where the pointer is on the board.
 * @param {PointerEvent} event
 * @returns {Point}
 */
function pointOf({ clientX, clientY, currentTarget }) {
  const box = /** @type {Element} */ (currentTarget).getBoundingClientRect();
  const { left, top, width, height } = frame();
  return [
    left + ((clientX - box.left) / box.width) * width,
    top + ((clientY - box.top) / box.height) * height,
  ];
}

/**
 * Returns the middle of the edge between two cells.
 * @param {number[]} pair
 * @returns {Point}
 */
export function middle(pair) {
  const [[x1, y1], [x2, y2]] = pair.map(xy);
  return [(x1 + x2 + 1) / 2, (y1 + y2 + 1) / 2];
}

/** @param {Point} point */
function nearestEdge([x, y]) {
  let [nearest, least] = [/** @type {number[] | null} */ (null), SNAP_DISTANCE];
  for (const pair of tool().edges) {
    const [mx, my] = middle(pair);
    const distance = Math.hypot(mx - x, my - y);
    if (distance < least) [nearest, least] = [pair, distance];
  }
  return nearest;
}

export const cancelStroke = () => update(design, { touched: [], anchor: -1, edge: null });

/** @param {number[]} cells */
function stroke(cells) {
  if (cells.length) edit({ tool: tool().id, cells });
  cancelStroke();
}

/** Returns the storey above the one that is shown, or else the one below. */
const nextStorey = () =>
  storey() + 1 < storeys().length ? storey() + 1 : Math.max(storey() - 1, 0);

/** @param {number} cell */
function tap(cell) {
  const { gesture, instant } = tool();
  // A link joins two storeys, and any other stroke stays on one.
  const isLink = gesture === "link";
  const ends = design.anchor >= 0 && isLink === (storeyOf(design.anchor) !== storey());
  if (ends) stroke([design.anchor, cell]);
  else if (gesture === "paint" || gesture === "edge" || instant.includes(cell)) stroke([cell]);
  else update(design, { touched: [], anchor: cell, storey: isLink ? nextStorey() : storey() });
}

/** Adds a cell to the stroke under way. @param {number} cell */
function extend(cell) {
  const { touched } = design;
  if (cell < 0 || cell === touched.at(-1)) return;
  if (tool().gesture !== "paint") update(design, { touched: [touched[0] ?? cell, cell] });
  else if (!touched.includes(cell)) update(design, { touched: [...touched, cell] });
}

function beginDrag() {
  if (!press || ["edge", "link"].includes(tool().gesture)) return;
  press.drags = true;
  extend(cellAt(press.last));
}

function release() {
  clearTimeout(press?.timer);
  press = null;
}

/** @param {PointerEvent} event */
function onpointerdown(event) {
  const second = press !== null;
  release();
  if (event.button || second) return update(design, { touched: [] });
  const finger = event.pointerType !== "mouse";
  const timer = finger ? setTimeout(beginDrag, HOLD_MS) : 0;
  press = { from: event, last: pointOf(event), drags: false, timer };
  /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
  if (!finger) beginDrag();
}

/** @param {PointerEvent} event */
function onpointermove(event) {
  const point = pointOf(event);
  if (!press) {
    const edge = nearestEdge(point);
    return edge === design.edge || update(design, { edge });
  }
  if (!press.drags) {
    const { clientX, clientY } = press.from;
    return (
      Math.hypot(event.clientX - clientX, event.clientY - clientY) > TAP_TOLERANCE && release()
    );
  }
  // A quick drag must not skip the cells between two events.
  const [[x, y], [lastX, lastY]] = [onBoard(point), press.last];
  const steps = Math.ceil(2 * Math.hypot(x - lastX, y - lastY));
  for (let step = 1; step <= steps; step += 1) {
    extend(cellAt([lastX + ((x - lastX) * step) / steps, lastY + ((y - lastY) * step) / steps]));
  }
  press.last = [x, y];
}

/** @param {PointerEvent} event */
function onpointerup(event) {
  if (!press) return;
  const [point, { gesture }, { touched }] = [pointOf(event), tool(), design];
  release();
  if (gesture === "edge") stroke(nearestEdge(point) ?? [cellAt(onBoard(point))]);
  else if (gesture === "swap" && cellAt(point) < 0) cancelStroke();
  else if (new Set(touched).size > 1) stroke(touched);
  else tap(cellAt(onBoard(point)));
}

/** @param {KeyboardEvent} event */
function onkeydown(event) {
  if (event.key === "Escape") cancelStroke();
  if (!ARROWS[event.key]) return;
  event.preventDefault();
  const [here, [dx, dy]] = [design.cursor, ARROWS[event.key]];
  const there = cellAt([xy(here)[0] + dx, xy(here)[1] + dy]);
  if (there < 0) return;
  if (event.shiftKey && tool().gesture === "edge") return stroke([here, there]);
  if (event.shiftKey && tool().gesture !== "link") [here, there].forEach(extend);
  const cells = /** @type {Element} */ (event.currentTarget);
  /** @type {HTMLElement} */ (cells.querySelector(`[data-cell="${there}"]`)).focus();
}

/** These listeners belong to the element that holds the cells. */
export const gestures = {
  onpointerdown,
  onpointermove,
  onpointerup,
  onkeydown,
  onpointercancel() {
    release();
    update(design, { touched: [] });
  },
  onpointerleave: () => design.edge && update(design, { edge: null }),
  /** @param {TouchEvent} event */
  ontouchmove: (event) => press?.drags && event.cancelable && event.preventDefault(),
  /** @param {Event} event */
  oncontextmenu: (event) => press && event.preventDefault(),
  /** @param {KeyboardEvent} event */
  onkeyup: (event) =>
    event.key === "Shift" && !press && design.touched.length && stroke(design.touched),
  /**
   * A click that no pointer made comes from Enter, Space or a screen reader.
   * @param {MouseEvent} event
   */
  onclick: (event) =>
    event.detail === 0 && tap(Number(/** @type {HTMLElement} */ (event.target).dataset.cell)),
};
