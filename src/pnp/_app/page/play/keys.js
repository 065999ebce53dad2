// Playing by keyboard. Whatever can be tapped is a button, so this only moves the focus.

import { ARROWS } from "./cells.js";
import { goBack } from "./live.js";
import { play } from "./state.js";
import { stepBack, stepOn } from "./watch.js";

/** Where the focus goes next. It never goes to a button that ends the turn. */
const BUTTONS = [
  ".sheet button",
  ".curtain .primary",
  ".hinted",
  ".target:not([data-aside])",
  ".choices .tap",
];
/** What a screen reader should read next, when there is no such button or no keyboard. */
const TEXTS = [".sheet .reading", ".curtain h2", ".prompt", ".controls .primary"];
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

/** The element that holds the focus only until the game is ready for the next move. */
let placeholder = /** @type {Element | null} */ (null);

/**
 * Call this before a render, and its result after it. If the render removes or disables the control
 * that had the focus, the focus goes to whatever the player needs next.
 */
export function focusKeeper() {
  const before = document.activeElement ?? document.body;
  return (/** @type {HTMLElement} */ screen) => {
    const isGone = !before.isConnected || before.matches("body, main, :disabled");
    const wasInDialog = before.closest("dialog") && document.activeElement !== document.body;
    if (play.dialog || wasInDialog || !(isGone || before === placeholder)) return;
    const isBusy = screen.getAttribute("aria-busy") === "true";
    const selectors = byKeys && !isBusy ? [...BUTTONS, ...TEXTS] : TEXTS;
    const found = selectors.map((selector) => screen.querySelector(selector)).find(Boolean);
    const next = /** @type {HTMLElement} */ (found ?? screen);
    placeholder = isBusy ? next : null;
    next.focus({ preventScroll: !byKeys });
  };
}
