// Turning the pointer and the keyboard into strokes of the chosen tool.

import { cells } from "./board.js";
import { $ } from "./dom.js";
import { tool } from "./tools.js";
import { edit, work } from "./work.js";

const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
const grid = $("cells");
let touched = [];
let dragging = null; // where the pointer last was, in cells

function touch(indices) {
  touched = indices;
  cells().forEach((cell, index) => cell.classList.toggle("touched", touched.includes(index)));
}

function finish(indices = touched) {
  if (indices?.length) edit({ tool: tool.id, cells: indices });
  touch([]);
}

function extend(index) {
  if (index === null) return;
  if (tool.gesture === "swap") touch([touched[0] ?? index, index]);
  else if (!touched.includes(index)) touch([...touched, index]);
}

function at(x, y) {
  const { width, height } = work.view;
  return x >= 0 && y >= 0 && x < width && y < height ? Math.floor(y) * width + Math.floor(x) : null;
}

function place(event) {
  const box = grid.getBoundingClientRect();
  return [
    ((event.clientX - box.left) / box.width) * work.view.width,
    ((event.clientY - box.top) / box.height) * work.view.height,
  ];
}

function nearestEdge([x, y]) {
  const upright = Math.abs(x - Math.round(x)) < Math.abs(y - Math.round(y));
  const [mx, my] = upright ? [Math.round(x), Math.floor(y) + 0.5] : [Math.floor(x) + 0.5, Math.round(y)];
  const [dx, dy] = upright ? [0.5, 0] : [0, 0.5];
  const pair = [at(mx - dx, my - dy), at(mx + dx, my + dy)];
  return pair.includes(null) ? null : { pair, mx, my, upright };
}

function showEdge(edge) {
  $("edge").hidden = !edge;
  if (!edge) return;
  const [across, down] = [100 / work.view.width, 100 / work.view.height];
  Object.assign($("edge").style, {
    left: `${edge.mx * across}%`,
    top: `${edge.my * down}%`,
    width: edge.upright ? 0 : `${across}%`,
    height: edge.upright ? `${down}%` : 0,
  });
}

grid.onpointerdown = (event) => {
  if (event.button) return;
  if (tool.gesture === "edge") return finish(nearestEdge(place(event))?.pair ?? []);
  dragging = place(event);
  grid.setPointerCapture(event.pointerId);
  touch([]);
  extend(at(...dragging));
};

grid.onpointermove = (event) => {
  const [x, y] = place(event);
  showEdge(tool.gesture === "edge" && nearestEdge([x, y]));
  if (!dragging) return;
  // A quick drag must not skip the cells between two events.
  const [dx, dy] = [x - dragging[0], y - dragging[1]];
  for (let back = Math.floor(Math.hypot(dx, dy)), all = back + 1; back >= 0; back -= 1) {
    extend(at(x - (dx * back) / all, y - (dy * back) / all));
  }
  dragging = [x, y];
};

grid.onpointerup = grid.onpointercancel = (event) => {
  if (!dragging) return;
  const droppedOutside = tool.gesture === "swap" && at(...place(event)) === null;
  dragging = null;
  finish(event.type === "pointercancel" || droppedOutside ? [] : touched);
};

grid.onpointerleave = () => showEdge(null);
grid.ondragover = (event) => event.preventDefault();
grid.ondrop = (event) => {
  event.preventDefault();
  if (event.dataTransfer.getData("text/plain") === tool.id) finish([at(...place(event))]);
};

// A click that no pointer made comes from Enter, Space or a screen reader.
grid.onclick = (event) => {
  if (event.detail || tool.gesture === "edge") return;
  const putsDown = tool.gesture === "paint" || touched.length;
  extend(Number(event.target.value));
  if (putsDown) finish();
};

grid.onkeydown = (event) => {
  if (event.key === "Escape") touch([]);
  if (!ARROWS[event.key]) return;
  event.preventDefault();
  const [here, [dx, dy], { width }] = [Number(event.target.value), ARROWS[event.key], work.view];
  const there = at((here % width) + dx, Math.floor(here / width) + dy);
  if (there === null) return;
  if (event.shiftKey && tool.gesture === "edge") return finish([here, there]);
  if (event.shiftKey && tool.gesture === "paint") [here, there].forEach(extend);
  cells()[there].focus();
};

grid.onkeyup = (event) => {
  if (event.key === "Shift" && tool.gesture === "paint" && !dragging) finish();
};

// Tab enters and leaves the board in one step.
grid.addEventListener("focusin", ({ target }) => {
  for (const cell of cells()) cell.tabIndex = cell === target ? 0 : -1;
});
$("tools").addEventListener("click", () => touch([]));
