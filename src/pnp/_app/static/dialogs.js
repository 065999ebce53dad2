// Starting from another board, and downloading the kit.

import { $, element, offer, toast } from "./dom.js";
import { ask, post, send } from "./server.js";
import { about, startFrom, work } from "./work.js";

const LABELS = {
  paper: "Paper", backs: "Card backs", flip: "Duplex flip", ink: "Ink", lang: "Language",
  a4: "A4", a3: "A3", letter: "Letter", fold: "Folded", duplex: "Two-sided", none: "None",
  long: "Long edge", short: "Short edge", full: "Full colour", low: "Line art",
};
const languages = new Intl.DisplayNames("en", { type: "language" });

function choice(name, title, notes, className = "") {
  const onclick = () => {
    $("opening").close();
    startFrom((current) => ask("board", { ...current, name }));
  };
  return element("button", { onclick, className, value: name }, title, element("small", {}, notes));
}

function column({ id, title }, bundled) {
  return element(
    "div",
    {},
    element("h3", {}, title),
    choice(id, "Surprise me", "A random legal board.", "primary"),
    ...bundled.filter(({ game }) => game === id).map((each) => choice(each.name, each.title, each.notes)),
  );
}

function printOption([name, values, usual]) {
  const select = element("select", { name, ariaLabel: LABELS[name] });
  offer(select, values.map((v) => [v, name === "lang" ? languages.of(v) : LABELS[v]]), usual);
  return element("label", {}, LABELS[name], select);
}

async function download() {
  const chosen = [...$("print-options").querySelectorAll("select")].map((s) => [s.name, s.value]);
  const pdf = await (await post("pdf", { ...about(), ...Object.fromEntries(chosen) })).blob();
  const stem = work.view.name.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "kit";
  const link = element("a", { href: URL.createObjectURL(pdf), download: `${stem}.pdf` });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  $("printing").close();
}

export function fillDialogs({ games, bundled, printing }) {
  $("boards").append(...games.map((game) => column(game, bundled)));
  $("print-options").append(...printing.map(printOption));
}

$("open").onclick = () => $("opening").showModal();
$("print").onclick = () => $("printing").showModal();
for (const button of document.querySelectorAll("dialog .close")) {
  button.onclick = () => button.closest("dialog").close();
}
$("upload").onchange = () => {
  const [body] = $("upload").files;
  $("opening").close();
  $("upload").value = "";
  if (body) startFrom(async () => (await send("upload", { method: "POST", body })).json());
};
$("download").onclick = async () => {
  $("download").disabled = true;
  await download().catch((error) => toast(error.message));
  $("download").disabled = false;
};
