// The board's picture and its cells.

import { $, element, shaped } from "./dom.js";
import { onChange } from "./work.js";

export const cells = () => [...$("cells").children];

function cell(_, index) {
  return element("button", { value: index, tabIndex: index ? -1 : 0 });
}

function mark(button, name, problems) {
  const here = problems.flatMap((problem, n) => (problem.cells.includes(name) ? [n] : []));
  for (const severity of ["error", "warning"]) {
    button.classList.toggle(severity, here.some((n) => problems[n].severity === severity));
  }
  if (here.length) button.dataset.problems = here.map((n) => n + 1).join(", ");
  else delete button.dataset.problems;
  button.title = [name, ...here.map((n) => problems[n].message)].join("\n");
}

onChange((view) => {
  if (view.unreadable) return;
  const { width, height } = view;
  $("frame").style.setProperty("--columns", width);
  $("frame").style.setProperty("--rows", height);
  const names = view.cells.map(({ name }) => name);
  const rim = (texts) => () => texts.map((text) => element("span", {}, text));
  shaped($("letters"), width, rim(names.slice(0, width).map((name) => name[0])));
  shaped($("numbers"), height, rim(Array.from({ length: height }, (_, y) => y + 1)));
  shaped($("cells"), [width, height], () => names.map(cell));
  cells().forEach((button, index) => {
    button.dataset.name = names[index];
    button.ariaLabel = `${names[index]} ${view.cells[index].holds}`;
    mark(button, names[index], view.problems);
  });
  const old = $("picture").src;
  $("picture").onload = () => URL.revokeObjectURL(old);
  $("picture").src = URL.createObjectURL(new Blob([view.svg], { type: "image/svg+xml" }));
});
