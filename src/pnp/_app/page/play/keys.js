// Playing by keyboard. Whatever can be tapped is a button, so this only moves the focus.

import { goBack } from "./live.js";
import { play } from "./state.js";
import { stepBack, stepOn } from "./watch.js";

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
const FIRST = [".sheet button", ".hinted", ".target:not([data-aside])", ".choices button"];
let byKeys = false;

/** @param {Element} from @param {number[]} way */
function focusNearest(from, [dx, dy]) {
  const here = from.getBoundingClientRect();
  let [nearest, least] = [/** @type {HTMLElement | null} */ (null), Infinity];
  for (const target of document.querySelectorAll("button.target")) {
    const { x, y } = target.getBoundingClientRect();
    const ahead = (x - here.x) * dx + (y - here.y) * dy;
    const far = ahead + 2 * Math.abs((x - here.x) * dy + (y - here.y) * dx);
    if (ahead > 1 && far < least) [nearest, least] = [/** @type {HTMLElement} */ (target), far];
  }
  nearest?.focus();
}

addEventListener("pointerdown", () => (byKeys = false));
addEventListener("keydown", (event) => {
  byKeys = true;
  const [way, target] = [ARROWS[event.key], /** @type {Element} */ (event.target)];
  if (play.dialog || event.altKey || target.matches("input, select")) return;
  if (event.key === "Escape" && play.live) goBack();
  else if (way && target.matches(".target")) focusNearest(target, way);
  else if (way?.[0] && play.watched) (way[0] > 0 ? stepOn : stepBack)();
  else return;
  event.preventDefault();
});

/** When the button that had the focus is gone, the likeliest next one gets it. @param {HTMLElement} screen */
export function keepFocus(screen) {
  if (!byKeys || play.busy || document.activeElement !== document.body) return;
  const next = FIRST.map((selector) => screen.querySelector(selector)).find(Boolean);
  /** @type {HTMLElement | undefined} */ (next)?.focus();
}
