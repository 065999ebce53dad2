// The palette.

import { $, art, element, shaped } from "./dom.js";
import { onChange } from "./work.js";

const KEYS = {
  paint: "Keys: arrows move, Enter paints, Shift with the arrows paints several cells.",
  swap: "Keys: arrows move, Enter picks a tile up and puts it down; twice in one place turns it.",
  edge: "Keys: arrows move, Shift with an arrow takes that side of the cell.",
};

let tools = [];
export let tool;

function choose(id) {
  tool = tools.find((each) => each.id === id) ?? tools[0];
  for (const button of $("tools").children) button.ariaPressed = String(button.value === tool.id);
  $("help").textContent = `${tool.help}\n${KEYS[tool.gesture]}`;
}

function button({ id, art: name, gesture }) {
  const label = element("span", {}, element("span"), element("small"));
  const properties = { value: id, draggable: gesture === "paint", onclick: () => choose(id) };
  const node = element("button", properties, name ? art(name) : element("i"), label);
  node.ondragstart = (event) => {
    choose(id);
    event.dataTransfer.setData("text/plain", id);
  };
  return node;
}

onChange((view) => {
  if (view.unreadable) return;
  const added = view.tools.filter(({ id }) => !tools.some((old) => old.id === id));
  tools = view.tools;
  shaped($("tools"), tools.map(({ id }) => id), () => tools.map(button));
  tools.forEach(({ label, badge, overdrawn, colour }, index) => {
    const [icon, { children }] = $("tools").children[index].children;
    icon.style.background = colour;
    children[0].textContent = label;
    Object.assign(children[1], { textContent: badge, className: overdrawn ? "over" : "" });
  });
  // A tool that an edit has just made, such as a new room, is the one to go on with.
  choose(added.length === 1 ? added[0].id : tool?.id);
});
