// The first tap of a double tap often changes what lies under the finger. The second is then
// ignored, so that it cannot press a button that the user has not seen.

const WITHIN = 500; // The two taps come within this many milliseconds.
const NEAR = 48; // They are at most this many pixels apart.
const SLACK = 8; // A finger this many pixels outside a button still counts as on it.
const CONTROLS = "button, a, label";
/** These may look the same after a tap, yet they then stand for the next move. */
const MOVES =
  ".action-panel .tap, .callout button, .privacy-screen button, .target, .wheel-button, .winner";
/** Outside Play, only these buttons are guarded. */
const ONCE = ".once";

/** @type {{event: MouseEvent, control: Element} | null} */
let first = null;

/** @param {MouseEvent} event @param {Element} control */
function isSecondTap(event, control) {
  if (!first || event.timeStamp - first.event.timeStamp > WITHIN) return false;
  if (control === first.control && !control.matches(`${MOVES}, ${ONCE}`)) return false;
  const { clientX: x, clientY: y } = first.event;
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return (
    Math.max(left - x, x - right, top - y, y - bottom) <= SLACK &&
    Math.hypot(event.clientX - x, event.clientY - y) <= NEAR
  );
}

/** Listens to every click before its target does. @param {MouseEvent} event */
export function ignoreSecondTap(event) {
  const control = /** @type {Element} */ (event.target).closest(CONTROLS);
  const isByKeyboard = event.detail === 0;
  if (!control || isByKeyboard) return;
  if (isSecondTap(event, control)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    first = control.closest(`.at-play main, ${ONCE}`) ? { event, control } : null;
  }
}
