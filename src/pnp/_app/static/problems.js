// The list of broken rules, and the offer to fix them.

import { cells } from "./board.js";
import { $, element } from "./dom.js";
import { ask } from "./server.js";
import { about, onChange, replace } from "./work.js";

let asking;

function light(names) {
  for (const cell of cells()) cell.classList.toggle("lit", names.includes(cell.dataset.name));
}

function item(problem, withLine) {
  return element(
    "li",
    {
      className: problem.severity,
      onpointerenter: () => light(problem.cells),
      onpointerleave: () => light([]),
    },
    element("p", {}, `${withLine ? `line ${problem.line}: ` : ""}${problem.message}.`),
    element("p", { className: "quiet" }, `${problem.hint}. (${problem.rule})`),
  );
}

export function list(problems, unreadable = false) {
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const broken = unreadable ? "The file cannot be read" : `${errors} problem${errors > 1 ? "s" : ""}`;
  $("legality").textContent = errors ? broken : "✓ The board is legal";
  $("legality").className = errors ? "" : "legal";
  $("problems").replaceChildren(...problems.map((problem) => item(problem, unreadable)));
  light([]);
}

async function offerFix(signal) {
  // The search is not free, so it waits until the edits pause.
  await new Promise((resolve) => setTimeout(resolve, 250));
  const fix = await ask("fix", about(), signal);
  if (!fix.text || signal.aborted) return;
  $("fix-steps").textContent = `${fix.steps}.`;
  $("fix").onclick = () => replace(fix.text);
  $("fixing").hidden = false;
}

onChange((view) => {
  list(view.problems, view.unreadable);
  $("fixing").hidden = true;
  asking?.abort();
  asking = new AbortController();
  if (!view.legal && !view.unreadable) offerFix(asking.signal).catch(() => {});
});
