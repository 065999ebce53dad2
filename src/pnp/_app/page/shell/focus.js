// Keeps the keyboard's and the screen reader's place when a render takes the focused control away.

/** Text fields are left out, since the focus would bring up a phone's keyboard. */
const CONTROLS = ":is(button, a[href], summary, [tabindex='0']):not(:disabled, [tabindex='-1'])";

/** A control that was disabled, and the element that holds the focus until it is enabled again. */
let parked = { control: /** @type {Element | null} */ (null), holder: document.body };

/** @param {Element} element */
const isUsable = (element) => element.getClientRects().length > 0 && !element.matches(":disabled");

/** @param {Element} element */
function focus(element) {
  /** @type {HTMLElement} */ (element).focus({ preventScroll: true });
  return document.activeElement === element;
}

/**
 * Focuses an element that is not a control. The Tab key goes on from there.
 * @param {Element} element
 */
function focusRegion(element) {
  if (element.hasAttribute("tabindex")) return focus(element);
  element.setAttribute("tabindex", "-1");
  element.addEventListener(
    "blur",
    () => document.hasFocus() && element.removeAttribute("tabindex"),
  );
  return focus(element);
}

/** @param {Element} element */
const controlsIn = (element) =>
  [element, ...element.querySelectorAll(CONTROLS)].filter((each) => each.matches(CONTROLS));

/** Focuses the first control from this child on, or else the last one before it. */
function focusNear(/** @type {Element} */ parent, /** @type {number} */ index) {
  const children = [...parent.children];
  const screen = children.find((child) => child.matches("main"));
  if (screen) return focusRegion(screen);
  const [before, after] = [children.slice(0, index), children.slice(index)];
  const nearest = [...after.flatMap(controlsIn), ...before.flatMap(controlsIn).reverse()];
  return nearest.some(focus) || focusRegion(parent);
}

/** Call this before a render, and call the function that it returns afterwards. */
export function holdFocus() {
  const control = document.activeElement;
  if (!control || control === document.body) return () => {};
  /** @type {[Element, number][]} */
  const path = [];
  for (let node = control; node.parentElement; node = node.parentElement) {
    path.push([node.parentElement, [...node.parentElement.children].indexOf(node)]);
  }
  return () => {
    const now = document.activeElement ?? document.body;
    if (now === parked.holder && parked.control && isUsable(parked.control)) focus(parked.control);
    if (document.activeElement !== parked.holder) parked.control = null;
    if (now !== document.body && isUsable(now)) return;
    if (isUsable(control) && focus(control)) return; // It was only moved.
    if (control.isConnected && control.matches(":disabled") && focusRegion(path[0][0])) {
      // A neighbour would take the next key press, which was meant for this control.
      parked = { control, holder: /** @type {HTMLElement} */ (path[0][0]) };
      return;
    }
    path.some(([parent, index]) => isUsable(parent) && focusNear(parent, index));
  };
}
