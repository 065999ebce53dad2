// Starts the page. Each module listens for changes to the work and draws its own part.

import { fillDialogs } from "./dialogs.js";
import { $, toast } from "./dom.js";
import "./gestures.js";
import { send } from "./server.js";
import "./settings.js";
import "./watch.js";
import { begin, onChange, redo, save, undo } from "./work.js";

onChange((view) => {
  document.body.classList.toggle("unreadable", Boolean(view.unreadable));
  for (const id of ["name", "tools", "table", "settings"]) $(id).inert = Boolean(view.unreadable);
  $("print").disabled = !view.legal;
  if (view.unreadable) return;
  document.title = `${view.name} – pnp`;
  document.documentElement.style.setProperty("--theme", view.colour);
  $("game").textContent = view.title;
});

$("undo").onclick = undo;
$("redo").onclick = redo;
$("save").onclick = save;

document.onkeydown = (event) => {
  // On a Persian or Cyrillic keyboard, the key's place stands for its letter.
  const key = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
  const action = { s: save, z: event.shiftKey ? redo : undo, y: redo }[key];
  const { dataset } = event.target;
  if (!(event.ctrlKey || event.metaKey) || !action || (dataset.typing && action !== save)) return;
  event.preventDefault();
  if (dataset.typing) event.target.dispatchEvent(new Event("change", { bubbles: true }));
  action();
};

try {
  const start = await (await send("start")).json();
  fillDialogs(start);
  begin(start);
} catch (error) {
  toast(error.message);
}
