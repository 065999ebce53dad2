// The fairness meter and the heat map.

import { cells } from "./board.js";
import { $, offer } from "./dom.js";
import { list } from "./problems.js";
import { ask } from "./server.js";
import { about, onChange, work } from "./work.js";

const percent = (share) => `${Math.round(100 * share)}%`;
let running, latest;

export const match = () => ({ ...about(), players: Number($("players").value) });

function paintHeat() {
  const counts = latest?.heat[$("heat").value] ?? [];
  document.body.classList.toggle("heated", counts.length > 0);
  const most = Math.max(1, ...counts);
  cells().forEach((cell, n) => cell.style.setProperty("--heat", (0.8 * (counts[n] ?? 0)) / most));
}

function span(id, [low, high]) {
  Object.assign($(id).style, { left: `${100 * low}%`, width: `${100 * (high - low)}%` });
}

function show() {
  const { rate, interval, fair, games, sides, verdict, done, unplayable } = latest;
  span("fair", fair);
  span("interval", interval);
  $("rate").style.left = `${100 * rate}%`;
  $("meter").ariaValueNow = Math.round(100 * rate);
  $("low-end").textContent = `easy for the ${sides[1]}`;
  $("high-end").textContent = `easy for the ${sides[0]}`;
  $("figure").textContent =
    `The ${sides[0]} win ${percent(rate)} (${interval.map(percent).join(" to ")}) ` +
    `of ${games.toLocaleString("en")} games${done ? "." : "…"}`;
  $("verdict").textContent = verdict;
  if (unplayable) list([...work.view.problems, unplayable]);
  paintHeat();
}

async function measure(signal) {
  while (!latest?.done) {
    const answer = await ask("measure", match(), signal);
    if (signal.aborted) return;
    if (!answer.games) continue; // an edit cut the slice short
    latest = answer;
    show();
  }
}

function restart() {
  running?.abort();
  running = new AbortController();
  latest = null;
  $("meter").ariaValueNow = null;
  for (const id of ["verdict", "low-end", "high-end"]) $(id).textContent = "";
  $("figure").textContent = work.view.legal ? "The bots are playing…" : "The bots play once the board is legal.";
  paintHeat();
  if (!work.view.legal) return;
  measure(running.signal).catch((error) => {
    if (error.name !== "AbortError") $("figure").textContent = error.message;
  });
}

$("players").onchange = restart;
$("heat").onchange = paintHeat;

onChange((view) => {
  if (!view.unreadable) {
    offer($("players"), view.players.map((n) => [n, `${n} players`]), view.usualPlayers);
    offer($("heat"), [["", "No heat map"], ...view.heatMaps]);
  }
  restart();
});
