// A small virtual DOM. The page is described as values, and the document is changed only where they
// differ, so that focus, scrolling and half-typed text stay as they are.

import { holdFocus } from "./focus.js";

/**
 * @typedef {object} Tag
 * @property {string} name
 * @property {Record<string, any>} props
 * @property {(Tag | string)[]} children
 */
/** @typedef {Tag | string | number | boolean | null | undefined | Children} Child */
/** @typedef {{[index: number]: Child, length: number}} Children */

const SVG = "http://www.w3.org/2000/svg";
/** The user can change these properties, so they are compared with the element's own values. */
const LIVE_PROPERTIES = new Set(["value", "checked"]);
/** @type {WeakMap<Node, Tag>} */
const shown = new WeakMap();

/**
 * Describes an element. `name` may carry classes, as in "button.primary".
 * Props are attributes, except that
 * `key` tells siblings apart; `class` may be a list; `style` is an object of CSS properties;
 * `onclick` and the like listen; `after(element, isNew)` runs once the element is in the page.
 * @param {string} name
 * @param {Record<string, any>} [props]
 * @param {Child[]} children
 * @returns {Tag}
 */
export function h(name, props = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const all = [classes, props.class].flat().filter(Boolean).join(" ");
  return { name: tag, props: { ...props, class: all || null }, children: flatten(children) };
}

/** @param {Child[]} children */
function flatten(children) {
  return /** @type {any[]} */ (children)
    .flat(Infinity)
    .filter((child) => child !== null && child !== undefined && typeof child !== "boolean")
    .filter((child) => child !== "")
    .map((child) => (typeof child === "object" ? /** @type {Tag} */ (child) : String(child)));
}

/**
 * Returns what matches a child with its element: its tag, and its key or else its first class.
 * @param {Tag | string} [child]
 */
function identity(child) {
  if (typeof child !== "object") return "";
  return `${child.name}/${child.props.key ?? child.props.class?.split(" ")[0]}`;
}

/** Passes an event to the listener of the latest render. @param {Event} event */
function relay(event) {
  shown.get(/** @type {Node} */ (event.currentTarget))?.props[`on${event.type}`]?.(event);
}

/** @param {HTMLElement} element @param {string} name @param {any} value @param {any} old */
function setProp(element, name, value, old) {
  if (name === "style") {
    for (const key of Object.keys({ ...old, ...value })) {
      if (value?.[key] !== old?.[key]) element.style.setProperty(key, value?.[key] ?? "");
    }
  } else if (name.startsWith("on")) {
    if (!old) element.addEventListener(name.slice(2), relay);
  } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
    element.toggleAttribute(name, value);
  } else if (value === null || value === undefined) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value);
  }
}

/** @param {any} element @param {Tag} tag @param {(() => void)[]} afterwards */
function patchElement(element, tag, afterwards) {
  const old = shown.get(element)?.props;
  shown.set(element, tag);
  for (const name of Object.keys({ ...old, ...tag.props })) {
    const plain = name !== "key" && name !== "after" && !LIVE_PROPERTIES.has(name);
    if (plain && tag.props[name] !== old?.[name]) {
      setProp(element, name, tag.props[name], old?.[name]);
    }
  }
  patchChildren(element, tag.children, afterwards);
  for (const name of LIVE_PROPERTIES) {
    const wanted = name === "value" ? String(tag.props[name]) : Boolean(tag.props[name]);
    if (name in tag.props && element[name] !== wanted) element[name] = wanted;
  }
  if (tag.props.after) afterwards.push(() => tag.props.after(element, !old));
}

/** @param {Element} parent @param {Tag | string} child */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  const drawn = child.name === "svg" || parent.namespaceURI === SVG;
  return drawn ? document.createElementNS(SVG, child.name) : document.createElement(child.name);
}

/** @param {Element} parent @param {(Tag | string)[]} children @param {(() => void)[]} afterwards */
function patchChildren(parent, children, afterwards) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const id = identity(shown.get(node));
    if (!spare.get(id)?.push(node)) spare.set(id, [node]);
  }
  const nodes = children.map(
    (child) => spare.get(identity(child))?.shift() ?? create(parent, child),
  );
  for (const node of [...spare.values()].flat()) {
    if (node instanceof HTMLDialogElement) node.close(); // Closing gives the focus back.
    node.remove();
  }
  nodes.forEach((node, index) => {
    const child = children[index];
    if (typeof child !== "string") patchElement(node, child, afterwards);
    else if (node.nodeValue !== child) node.nodeValue = child;
    const there = parent.childNodes[index] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

/**
 * Changes the content of `parent` to match `children`.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  /** @type {(() => void)[]} */
  const afterwards = [];
  const restoreFocus = holdFocus();
  patchChildren(parent, flatten(children), afterwards);
  for (const run of afterwards) run();
  restoreFocus();
}
