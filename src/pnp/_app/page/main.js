// Starts the page, once start.js has found the browser new enough.

import * as design from "./design/screen.js";
import * as home from "./home/screen.js";
import * as extras from "./host/extras.js";
import * as storage from "./host/storage.js";
import * as play from "./play/screen.js";
import * as print from "./print/screen.js";
import { followFile } from "./shell/board-file.js";
import { patch } from "./shell/dom.js";
import { frame } from "./shell/frame.js";
import { keepAddress, startRouting } from "./shell/router.js";
import { saveDialog } from "./shell/share-sheet.js";
import { onChange, report, settleEffects, state } from "./shell/state.js";
import { preferredLanguage, speak } from "./shell/words.js";

/** @type {Record<import("./shell/types.js").Place, import("./shell/types.js").Screen>} */
const SCREENS = { home, design, play, print };

function render() {
  const { place, ready } = state.route;
  const screen = ready ? SCREENS[place] : null;
  patch(/** @type {Element} */ (document.getElementById("app")), [
    frame(screen?.render()),
    saveDialog(),
    extras.dialogs(),
  ]);
  keepAddress();
  settleEffects(() => {
    followFile();
    screen?.effects?.();
  });
}

state.catalogue = await (await fetch("catalogue.json")).json();
await speak(preferredLanguage());
onChange(render);
// Edits that still wait for the core are not stored yet, so the user is warned before leaving.
addEventListener(
  "beforeunload",
  (event) => state.unreachable && state.waiting && event.preventDefault(),
);
addEventListener("unhandledrejection", (event) => report(event.reason));
startRouting(await storage.open());
