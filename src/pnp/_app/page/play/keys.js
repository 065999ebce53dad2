// Lets a game be played by keyboard. Whatever can be tapped is a button, so this only moves the
// focus.

import { ARROWS } from "./cells.js";
import { goBack } from "./live.js";
import { play } from "./state.js";
import { stepBack, stepOn } from "./watch.js";

/** The focus goes to the first of these. It never goes to a button that ends the turn. */
const BUTTONS = [
  ".callout button",
  ".privacy-screen .primary",
  ".hinted",
  ".target:not([data-aside])",
  ".choices .tap",
];
/** Without such a button, or without a keyboard, it goes to the text that is to be read next. */
const TEXTS = [".callout .reading", ".privacy-screen h2", ".prompt", ".controls .primary"];
let byKeys = false;

/**
 * Moves the focus to the nearest tappable cell in a direction.
 * @param {Element} from
 * @param {number[]} direction
 */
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
  const [direction, target] = [ARROWS[event.key], /** @type {Element} */ (event.target)];
  if (play.dialog || event.altKey || target.matches("input, select")) return;
  if (event.key === "Escape" && play.live) goBack();
  else if (direction && target.matches(".target")) focusNearest(target, direction);
  else if (direction?.[0] && play.watched) (direction[0] > 0 ? stepOn : stepBack)();
  else return;
  event.preventDefault();
});

/** This element holds the focus only until the game is ready for the next move. */
let placeholder = /** @type {Element | null} */ (null);

/**
 * Call this before a render, and its result after it. If the render removes or disables the control
 * that had the focus, the focus goes to whatever the player needs next.
 */
export function focusRestorer() {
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
