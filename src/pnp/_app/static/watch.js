// Stepping through one simulated game on the board.

import { $, art, element, toast } from "./dom.js";
import { match } from "./fairness.js";
import { ask } from "./server.js";
import { onChange, work } from "./work.js";

let game, timer;
let watched = 0;

function pile(markers) {
  const [{ cell, beside }, { width }] = [markers[0], work.view];
  const className = beside !== null ? "between" : markers.length > 1 ? "crowd" : "";
  const node = element("div", { className }, ...markers.map((marker) => art(marker.art, marker.label)));
  node.style.gridArea = `${Math.floor(cell / width) + 1} / ${(cell % width) + 1}`;
  if (beside !== null) node.style.translate = beside === cell + 1 ? "50% 0" : "0 50%";
  return node;
}

function go(turn) {
  const last = game.frames.length - 1;
  const { title, events, status, markers } = game.frames[turn];
  const piles = {};
  for (const marker of markers) (piles[[marker.cell, marker.beside]] ??= []).push(marker);
  Object.assign($("position"), { max: last, value: turn });
  $("turn").textContent = title;
  $("events").replaceChildren(...events.map((event) => element("li", {}, event)));
  $("standing").textContent = turn === last ? `${game.ending} ${status}` : status;
  $("markers").replaceChildren(...Object.values(piles).map(pile));
  if (turn === last) play(false);
}

function step(by) {
  go(Math.max(0, Math.min(game.frames.length - 1, $("position").valueAsNumber + by)));
}

function play(on) {
  clearInterval(timer);
  timer = on && setInterval(() => step(1), 900);
  $("play").textContent = on ? "Pause" : "Play";
}

function reveal(on) {
  play(false);
  $("watching").hidden = !on;
  $("cells").inert = on;
  document.body.classList.toggle("watching", on);
  if (!on) $("markers").replaceChildren();
}

$("watch").onclick = async () => {
  const asked = match();
  try {
    game = await ask("watch", { ...asked, number: watched++ });
  } catch (error) {
    return toast(error.message);
  }
  if (asked.text !== work.text) return;
  reveal(true);
  go(0);
  $("forward").focus({ preventScroll: true });
  scrollTo(0, 0);
};
$("back").onclick = () => step(-1);
$("forward").onclick = () => step(1);
$("position").oninput = () => step(0);
$("play").onclick = () => play(!timer);
$("stop-watching").onclick = () => {
  reveal(false);
  $("watch").focus();
};

onChange((view) => {
  reveal(false);
  $("watch").disabled = !view.legal;
});
