// The name, and the form of sizes, house rules and waivers.

import { $, element, shaped } from "./dom.js";
import { edit, onChange } from "./work.js";

const opened = new Set();

function input({ id, label, allowed: [min, max], choices, default: placeholder }) {
  const control = choices.length
    ? element("select", {}, ...choices.map((choice) => new Option(choice.replace("-", " "), choice)))
    : element("input", { type: "number", min, max, placeholder });
  control.name = id;
  control.ariaLabel = label;
  control.onchange = () => edit({ field: id, value: control.value });
  return element("label", {}, label, control);
}

function tick({ rule }) {
  const box = element("input", { type: "checkbox", name: `waive/${rule}` });
  box.onchange = () => edit({ waive: rule, on: box.checked });
  return element("label", { className: "tick" }, box, rule);
}

function section(title, labels) {
  const body = element("div", { className: "fields" }, ...labels);
  const details = element("details", { open: opened.has(title) }, element("summary", {}, title), body);
  details.ontoggle = () => (details.open ? opened.add(title) : opened.delete(title));
  return details;
}

function form({ fields, waivers }) {
  const groups = [...new Set(fields.map(({ group }) => group))];
  return [
    ...groups.map((title) => section(title, fields.filter(({ group }) => group === title).map(input))),
    section("Waived rules", waivers.map(tick)),
  ];
}

// What is being typed is not overwritten by the answer to an earlier edit.
function show(control, value) {
  if (!control.dataset.typing) control.value = value;
}

document.addEventListener("input", ({ target }) => (target.dataset.typing = "yes"));
for (const type of ["change", "focusout"]) {
  document.addEventListener(type, ({ target }) => delete target.dataset.typing);
}
$("name").onchange = () => edit({ name: $("name").value });

onChange((view) => {
  if (view.unreadable) return;
  const { fields, waivers } = view;
  const named = (name) => document.getElementsByName(name)[0];
  shaped($("settings"), [fields.map(({ id }) => id), waivers.map(({ rule }) => rule)], () => form(view));
  for (const { id, value } of fields) show(named(id), value);
  for (const { rule, on } of waivers) named(`waive/${rule}`).checked = on;
  show($("name"), view.name);
  $("notes").textContent = view.notes;
});
